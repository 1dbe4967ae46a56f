mod chords;
mod steps;
mod tempo;
mod track;

use std::ops::Range;
use std::str::FromStr;

use coinop_sound::{DEFAULT_RATE, Sound};

use crate::number::{factor, key_hz, within};
use crate::{Dialect, Error, Instrument, Sequencer, mml};
pub use chords::Chords;
pub(crate) use tempo::{TempoMap, clamp_tempo};
pub(crate) use track::{Change, Program, Track, TrackNote};

/// The volume and the sounding share of a note, where nothing else is said: `v12 q7`.
pub(crate) const DEFAULT_GAIN: f32 = 12.0 / 15.0;
pub(crate) const DEFAULT_GATE: f64 = 7.0 / 8.0;

/// A piece of music: channels of notes, and their tempo. It comes from Music Macro Language, from
/// steps or from a MIDI file, and is played by a [`Sequencer`].
///
/// Channels are counted from 0. A call that names one that the tune lacks does nothing.
///
/// ```
/// use coinop_synth::{Tune, Wave};
///
/// let tune = Tune::parse("t120 l8 c e g > c, o2 c2")?.instrument(1, Wave::Triangle);
/// assert_eq!(tune.channels(), 2);
/// assert_eq!(tune.sound().seconds(), 1.0);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tune {
    pub(crate) tracks: Vec<Track>,
    pub(crate) tempo: TempoMap,
    pub(crate) beats: f64,
    /// The beats that repeat when it loops, if they are not all.
    pub(crate) marked_loop: Option<Range<f64>>,
    #[cfg(feature = "soundfont")]
    pub(crate) sound_font: crate::SoundFont,
}

/// A note of a [`Tune`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// Counted from 0.
    pub channel: usize,
    /// When it starts.
    pub seconds: f64,
    /// How long it is held.
    pub held_seconds: f64,
    /// Its pitch.
    pub hz: f32,
    /// Its volume, from 0 to 1.
    pub gain: f32,
}

impl Tune {
    /// The most notes in a text or file. In a text every command counts, with repeats written out.
    pub const MAX_NOTES: usize = 1_000_000;
    /// The largest text or file: 16 MB.
    pub const MAX_BYTES: usize = 16 << 20;
    /// The longest that a text or file may play: three hours.
    pub const MAX_SECONDS: f64 = 3.0 * 3600.0;

    /// Reads Music Macro Language, such as `t140 l8 c e g > c`.
    ///
    #[doc = include_str!("../mml/commands.md")]
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_dialect(text, Dialect::Standard)
    }

    /// Reads Music Macro Language as another program wrote it.
    pub fn parse_dialect(text: &str, dialect: Dialect) -> Result<Self, Error> {
        mml::read(text, dialect)
    }

    /// Starts at so many quarter notes a minute. Later changes of tempo keep their proportion.
    #[must_use]
    pub fn tempo(self, beats_a_minute: f32) -> Self {
        let scale = clamp_tempo(beats_a_minute) / self.tempo.first();
        let changes = self.tempo.changes().map(|(beat, tempo)| (beat, tempo * scale)).collect();
        Self { tempo: TempoMap::new(changes), ..self }
    }

    /// Has a [`Wave`](crate::Wave) or an [`Instrument`] play all of a channel.
    #[must_use]
    pub fn instrument(self, channel: usize, instrument: impl Into<Instrument>) -> Self {
        self.change(channel, |track| track.instrument = Some(instrument.into()))
    }

    /// Has a [`Wave`](crate::Wave) or an [`Instrument`] play every channel.
    #[must_use]
    pub fn played_by(mut self, instrument: impl Into<Instrument>) -> Self {
        let instrument = instrument.into();
        for track in &mut self.tracks {
            track.instrument = Some(instrument);
        }
        self
    }

    /// A factor on a channel's level. At 1, a note of full volume peaks near 0.25.
    #[must_use]
    pub fn gain(self, channel: usize, gain: f32) -> Self {
        self.change(channel, |track| track.gain = factor(gain))
    }

    /// Places a channel from left (−1) to right (1), which makes the tune stereo.
    #[must_use]
    pub fn pan(self, channel: usize, pan: f32) -> Self {
        self.change(channel, |track| track.pan = Some(within(pan, -1.0, 1.0)))
    }

    /// This tune with the channels of `other` after its own, at this tune's tempo, as long as the
    /// longer. It loops as a whole, unless this tune has loop marks.
    #[must_use]
    pub fn mix(mut self, other: &Self) -> Self {
        self.tracks.extend_from_slice(&other.tracks);
        self.beats = self.beats.max(other.beats);
        self
    }

    /// This tune followed by `next`, channel by channel. Each keeps its tempo. A channel that both
    /// have keeps this tune's instrument, gain and pan. If `next` has loop marks, all before them
    /// is the intro; otherwise the result loops as a whole.
    #[must_use]
    pub fn then(mut self, next: &Self) -> Self {
        let start = self.beats;
        for (channel, track) in next.tracks.iter().enumerate() {
            if channel == self.tracks.len() {
                self.tracks.push(Track { notes: Vec::new(), changes: Vec::new(), ..*track });
            }
            self.tracks[channel].append(track, start);
        }
        let later = next.tempo.changes().map(|(beat, tempo)| (beat + start, tempo));
        self.tempo = TempoMap::new(self.tempo.changes().chain(later).collect());
        self.beats += next.beats;
        self.marked_loop = next.marked_loop.as_ref().map(|it| start + it.start..start + it.end);
        self
    }

    /// How many channels it has, empty ones included.
    pub fn channels(&self) -> usize {
        self.tracks.len()
    }

    /// Its length in quarter notes.
    pub fn beats(&self) -> f64 {
        self.beats
    }

    /// Its length in time.
    pub fn seconds(&self) -> f64 {
        self.tempo.seconds(self.beats)
    }

    /// Its notes, in the order in which they start.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (channel, track) in self.tracks.iter().enumerate() {
            notes.extend(track.notes.iter().map(|note| {
                let seconds = self.tempo.seconds(note.beat);
                let held_seconds = self.tempo.seconds(note.beat + note.held_beats) - seconds;
                Note { channel, seconds, held_seconds, hz: key_hz(note.key), gain: note.gain }
            }));
        }
        notes.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        notes
    }

    /// The tune at 44,100 samples a second, exactly as long as it is written. That is 10 MB a
    /// minute and channel, so play anything longer than a jingle through a [`Sequencer`].
    pub fn sound(&self) -> Sound {
        self.sound_at(DEFAULT_RATE)
    }

    /// As [`sound`](Self::sound), at another rate. It is cut off at [`Self::MAX_SECONDS`].
    pub fn sound_at(&self, rate: u32) -> Sound {
        let (_, source) = Sequencer::new(self).rate(rate).start();
        Sound::render(source, (Self::MAX_SECONDS * f64::from(rate.max(1_000))) as usize)
    }

    pub(crate) fn note_count(&self) -> usize {
        self.tracks.iter().map(|track| track.notes.len()).sum()
    }

    fn change(mut self, channel: usize, change: impl FnOnce(&mut Track)) -> Self {
        if let Some(track) = self.tracks.get_mut(channel) {
            change(track);
        }
        self
    }
}

impl FromStr for Tune {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text)
    }
}
