use std::ops::Range;
use std::sync::Arc;

use crate::Tune;
use crate::number::{AtomicF64, factor};
use crate::tune::{TempoMap, clamp_tempo};

/// What the game and the audio thread both see.
#[derive(Debug)]
pub(super) struct Shared {
    /// A factor on the written tempo.
    pub(super) speed: AtomicF64,
    /// How far the tune has come, at its written tempo, with all loops counted.
    pub(super) seconds: AtomicF64,
    pub(super) gains: Vec<AtomicF64>,
    pub(super) brightnesses: Vec<AtomicF64>,
}

/// Changes a playing [`Sequencer`](crate::Sequencer), from any thread and with no glitch.
///
/// A call that names a channel that the tune lacks does nothing.
///
/// ```
/// use coinop_sound::Sound;
/// use coinop_synth::{Sequencer, Tune};
///
/// let tune = Tune::parse("c e g e, o2 c1")?;
/// let (music, source) = Sequencer::new(&tune).looping().start();
/// music.set_tempo(240.0);
/// music.set_gain(1, 0.0); // Silences the bass.
///
/// Sound::render(source, 44_100);
/// assert_eq!(music.beat().round(), 4.0);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SequencerHandle {
    pub(super) shared: Arc<Shared>,
    tempo: Arc<TempoMap>,
    repeated_beats: Range<f64>,
}

impl SequencerHandle {
    pub(super) fn new(tune: &Tune, repeated_beats: Range<f64>) -> Self {
        let ones = || tune.tracks.iter().map(|_| AtomicF64::new(1.0)).collect();
        let shared = Shared {
            speed: AtomicF64::new(1.0),
            seconds: AtomicF64::new(0.0),
            gains: ones(),
            brightnesses: ones(),
        };
        Self { shared: Arc::new(shared), tempo: Arc::new(tune.tempo.clone()), repeated_beats }
    }

    /// Plays at so many quarter notes a minute, at the same pitch. If the tune changes its own
    /// tempo, this stands for the first and the others keep their proportion.
    pub fn set_tempo(&self, beats_a_minute: f32) {
        self.shared.speed.set(clamp_tempo(beats_a_minute) / self.tempo.first());
    }

    /// Multiplies a channel's level. The default is 1.
    pub fn set_gain(&self, channel: usize, gain: f32) {
        if let Some(shared) = self.shared.gains.get(channel) {
            shared.set(factor(gain));
        }
    }

    /// Changes a channel's timbre, also for notes that are sounding. The default is 1. For FM it
    /// multiplies the modulators' depths. A plain wave turns into a sine as it goes from 1 to 0.
    pub fn set_brightness(&self, channel: usize, brightness: f32) {
        if let Some(shared) = self.shared.brightnesses.get(channel) {
            shared.set(factor(brightness));
        }
    }

    /// How many quarter notes have been played. It counts on through loops, and its fraction is
    /// the way to the next beat.
    pub fn beat(&self) -> f64 {
        self.beat_at(self.shared.seconds.get())
    }

    /// The beat after so many seconds at the written tempo.
    pub(super) fn beat_at(&self, played: f64) -> f64 {
        let Range { start, end } = self.repeated_beats;
        let intro = self.tempo.seconds(start);
        let length = self.tempo.seconds(end) - intro;
        if length == 0.0 {
            return 0.0;
        }
        let loops = ((played - intro) / length).floor().max(0.0);
        loops * (end - start) + self.tempo.beat(played - loops * length)
    }
}
