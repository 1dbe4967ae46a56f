use crate::Instrument;

/// What plays a note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Program {
    /// `@n` in a tune's text.
    Numbered(u8),
    /// Only a SoundFont has banks and kits.
    GeneralMidi {
        bank: u8,
        number: u8,
    },
    Drums {
        kit: u8,
    },
}

/// A note as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrackNote {
    pub(crate) beat: f64,
    pub(crate) held_beats: f64,
    /// As MIDI counts: 69 is 440 Hz.
    pub(crate) key: f32,
    pub(crate) gain: f32,
    pub(crate) program: Program,
}

/// A change to a whole channel, sounding notes included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Gain(f32),
    Pan(f32),
    Bend {
        semitones: f32,
    },
    Wheel {
        semitones: f32,
    },
    /// How much goes to a SoundFont's effect, from 0 to 127.
    Reverb(u8),
    Chorus(u8),
    Silence,
}

/// All that one channel plays.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Track {
    pub(crate) notes: Vec<TrackNote>,
    /// Each with its beat.
    pub(crate) changes: Vec<(f64, Change)>,
    /// Plays every note, whatever its program.
    pub(crate) instrument: Option<Instrument>,
    pub(crate) gain: f32,
    pub(crate) pan: Option<f32>,
}

impl Track {
    pub(crate) fn new(notes: Vec<TrackNote>) -> Self {
        Self { notes, changes: Vec::new(), instrument: None, gain: 1.0, pan: None }
    }

    /// Adds what `other` plays, `beats` later.
    pub(crate) fn append(&mut self, other: &Self, beats: f64) {
        self.notes.extend(other.notes.iter().map(|&n| TrackNote { beat: n.beat + beats, ..n }));
        self.changes.extend(other.changes.iter().map(|&(beat, change)| (beat + beats, change)));
    }
}
