use crate::number::{factor, within};
use crate::{Envelope, Operator, Wave, programs};

/// How a note sounds: a wave or three FM operators, with an envelope, a slide and vibrato.
///
/// ```
/// use coinop_synth::{Envelope, Instrument, Tune, Wave};
///
/// let flute = Instrument::new(Wave::Triangle)
///     .envelope(Envelope::new(0.05, 0.1, 0.8, 0.2))
///     .vibrato(5.0, 0.2);
/// let tune = Tune::parse("c e g")?.played_by(flute);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    /// The last is the carrier, and all that a plain wave has.
    pub(crate) operators: [Operator; 3],
    pub(crate) is_fm: bool,
    pub(crate) gain: f32,
    pub(crate) slide_semitones: f32,
    pub(crate) slide_seconds: f32,
    pub(crate) vibrato_hz: f32,
    pub(crate) vibrato_semitones: f32,
}

impl Instrument {
    /// A plain wave at full level for as long as a note is held.
    pub const fn new(wave: Wave) -> Self {
        let carrier = Operator::new(1.0, 1.0).wave(wave);
        Self { is_fm: false, ..Self::fm(Operator::OFF, Operator::OFF, carrier) }
    }

    /// Three oscillators in a row: `first` modulates `second`, which modulates `carrier`, which
    /// is heard. Whole ratios sound like strings, reeds and brass; others like bells and metal.
    pub const fn fm(first: Operator, second: Operator, carrier: Operator) -> Self {
        Self {
            operators: [first, second, carrier],
            is_fm: true,
            gain: 1.0,
            slide_semitones: 0.0,
            slide_seconds: 0.0,
            vibrato_hz: 0.0,
            vibrato_semitones: 0.0,
        }
    }

    /// What plays a General MIDI program, counted from 0 (a piano) to 127. Each eight programs
    /// are a family and share a timbre.
    pub const fn general_midi(program: u8) -> Self {
        programs::family(program)
    }

    /// How the level moves over a note. For FM this is the carrier's envelope.
    #[must_use]
    pub const fn envelope(mut self, envelope: Envelope) -> Self {
        self.operators[2].envelope = envelope;
        self
    }

    /// Multiplies the level. The default is 1.
    #[must_use]
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain: factor(gain), ..self }
    }

    /// Each note starts `semitones` off its pitch (120 at most) and slides to it over `seconds`.
    #[must_use]
    pub const fn slide(self, semitones: f32, seconds: f32) -> Self {
        let slide_semitones = within(semitones, -120.0, 120.0);
        Self { slide_semitones, slide_seconds: within(seconds, 0.0, f32::MAX), ..self }
    }

    /// The pitch swings `hz` times a second (100 at most), by `semitones` (24) to either side.
    #[must_use]
    pub const fn vibrato(self, hz: f32, semitones: f32) -> Self {
        let vibrato_semitones = within(semitones, -24.0, 24.0);
        Self { vibrato_hz: within(hz, 0.0, 100.0), vibrato_semitones, ..self }
    }

    pub(crate) const fn carrier(&self) -> &Operator {
        &self.operators[2]
    }
}

impl From<Wave> for Instrument {
    fn from(wave: Wave) -> Self {
        Self::new(wave)
    }
}
