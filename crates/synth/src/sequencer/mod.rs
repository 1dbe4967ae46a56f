mod channel;
mod events;
mod handle;
mod limiter;
mod player;
mod polyphony;
#[cfg(feature = "soundfont")]
mod sampler;
mod source;

use std::ops::Range;

use coinop_sound::{Channels, DEFAULT_RATE, Music, Source};

use crate::Tune;
use crate::chunk::Chunked;
use crate::number::clamp_rate;
pub use handle::SequencerHandle;
use player::Ending;
pub(crate) use player::Player;
use source::TuneSource;

/// Plays a [`Tune`] live, while the game changes its tempo and timbre.
///
/// For looping music, a mixer's `play_tune` sets one up in a single call.
///
/// Up to 64 notes sound at once; one more ends the quietest. The sum is held within full scale.
///
/// ```
/// use coinop_sound::Sound;
/// use coinop_synth::{Instrument, Sequencer, Tune};
///
/// let tune = Tune::parse("q8 c e g")?.played_by(Instrument::general_midi(48));
/// let (_, source) = Sequencer::new(&tune).ringing_out().start();
/// assert!(Sound::render(source, usize::MAX).seconds() > tune.seconds());
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sequencer<'a> {
    tune: &'a Tune,
    rate: u32,
    ending: Ending,
}

impl<'a> Sequencer<'a> {
    /// Plays once, for exactly the tune's length, at 44,100 frames a second.
    pub fn new(tune: &'a Tune) -> Self {
        Self { tune, rate: DEFAULT_RATE, ending: Ending::Exact }
    }

    /// Frames a second. The mixer's own rate saves it converting.
    pub fn rate(self, rate: u32) -> Self {
        Self { rate: clamp_rate(rate), ..self }
    }

    /// Starts again at the end, on the beat, while the last notes ring on. A MIDI file with loop
    /// marks plays its intro once, and then repeats what lies between them.
    pub fn looping(self) -> Self {
        Self { ending: Ending::Loop, ..self }
    }

    /// Plays once, and goes on until the last notes have died away.
    pub fn ringing_out(self) -> Self {
        Self { ending: Ending::RingOut, ..self }
    }

    /// The handle for the game to keep, and the source to hand to a mixer. The source plays on if
    /// the handle is dropped.
    pub fn start(self) -> (SequencerHandle, impl Source + use<>) {
        let stereo = self.tune.tracks.iter().any(|track| track.pan.is_some());
        let channels = if stereo { Channels::Stereo } else { Channels::Mono };
        let (handle, player) = self.player(channels);
        let chunks = Chunked::new(player, self.rate, channels);
        (handle.clone(), TuneSource { chunks, handle })
    }

    pub(crate) fn player(&self, channels: Channels) -> (SequencerHandle, Player) {
        let handle = SequencerHandle::new(self.tune, self.repeated_beats());
        let player = Player::new(self, channels, handle.shared.clone());
        (handle, player)
    }

    /// The loop's marks if they are followed, and otherwise the whole tune.
    fn repeated_beats(&self) -> Range<f64> {
        let marks = self.tune.marked_loop.clone().filter(|_| self.ending == Ending::Loop);
        marks.unwrap_or(0.0..self.tune.beats)
    }
}

/// As music, a tune loops.
impl Music for Tune {
    type Controls = SequencerHandle;

    fn start_music(&self, rate: u32) -> (SequencerHandle, impl Source + 'static) {
        Sequencer::new(self).rate(rate).looping().start()
    }
}
