use std::str::FromStr;

use crate::{Error, Phrase, Speech, error::check, synthesis};

/// A voice to speak with: its pitch, the size of its vocal tract, its pace and its breathiness.
///
/// ```
/// use coinop_speech::{Language, Phrase, Voice};
///
/// let phrase = Phrase::from_text("Game over", Language::English);
/// let usual = Voice::WOMAN.say(&phrase, 0.8)?;
/// let hurried = Voice::WOMAN.at_pace(1.5)?.say(&phrase, 0.8)?;
/// assert!(hurried.sound().seconds() < usual.sound().seconds());
/// # Ok::<(), coinop_speech::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pitch_hz: f32,
    formants: f32,
    pace: f32,
    breath: f32,
}

impl Voice {
    /// The male voice, which is the default.
    pub const MAN: Self = Self { pitch_hz: 112.0, formants: 1.0, pace: 1.0, breath: 0.04 };
    /// The female voice.
    pub const WOMAN: Self = Self { pitch_hz: 205.0, formants: 1.15, pace: 1.0, breath: 0.08 };
    /// A child's voice.
    pub const CHILD: Self = Self { pitch_hz: 280.0, formants: 1.28, pace: 0.95, breath: 0.06 };
    /// An old male voice: low, slow and hoarse.
    pub const OLD_MAN: Self = Self { pitch_hz: 92.0, formants: 0.97, pace: 0.85, breath: 0.16 };
    /// A robot's voice, which has no breath and a perfectly steady pitch.
    pub const ROBOT: Self = Self { pitch_hz: 100.0, formants: 1.05, pace: 1.0, breath: 0.0 };

    /// The voices that have names.
    pub const NAMED: &[(&str, Self)] = &[
        ("man", Self::MAN),
        ("woman", Self::WOMAN),
        ("child", Self::CHILD),
        ("old-man", Self::OLD_MAN),
        ("robot", Self::ROBOT),
    ];

    /// A voice of your own.
    ///
    /// `pitch_hz` is 40 to 600. `formants` is a factor from 0.7 (a giant) to 1.5 (a mouse). `pace`
    /// is above 0, and under 1 is slower. `breath` is 0 to 1.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for any other value.
    pub fn new(pitch_hz: f32, formants: f32, pace: f32, breath: f32) -> Result<Self, Error> {
        Ok(Self {
            pitch_hz: check("pitch", "from 40 to 600 Hz", pitch_hz, 40.0..=600.0)?,
            formants: check("the formant factor", "from 0.7 to 1.5", formants, 0.7..=1.5)?,
            pace: check("pace", "a finite number above 0", pace, f32::MIN_POSITIVE..=f32::MAX)?,
            breath: check("breath", "from 0 to 1", breath, 0.0..=1.0)?,
        })
    }

    /// The same voice at another pitch.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless it is 40 to 600 Hz.
    pub fn at_pitch(self, pitch_hz: f32) -> Result<Self, Error> {
        Self::new(pitch_hz, self.formants, self.pace, self.breath)
    }

    /// The same voice at another pace.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless it is above 0.
    pub fn at_pace(self, pace: f32) -> Result<Self, Error> {
        Self::new(self.pitch_hz, self.formants, pace, self.breath)
    }

    /// The pitch round which the melody of a sentence moves.
    pub fn pitch_hz(self) -> f32 {
        self.pitch_hz
    }

    /// The factor by which its formants (resonances) lie above those of the male voice.
    pub fn formants(self) -> f32 {
        self.formants
    }

    /// The factor on the usual speed.
    pub fn pace(self) -> f32 {
        self.pace
    }

    /// How much breath noise and unsteadiness of pitch the voice has.
    pub fn breath(self) -> f32 {
        self.breath
    }

    /// Speaks a phrase so that its loudest sample is `volume`, the same every time.
    ///
    /// An empty phrase gives an empty sound.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless `volume` is 0 to 1, and [`Error::TooLong`].
    pub fn say(self, phrase: &Phrase, volume: f32) -> Result<Speech, Error> {
        synthesis::speak(phrase, self, check("volume", "from 0 to 1", volume, 0.0..=1.0)?)
    }
}

impl Default for Voice {
    fn default() -> Self {
        Self::MAN
    }
}

/// Finds one of [`Voice::NAMED`], in either case, with `-`, `_` or a space between words.
impl FromStr for Voice {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let wanted = name.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let found = Self::NAMED.iter().find(|(known, _)| *known == wanted);
        found.map(|(_, voice)| *voice).ok_or_else(|| Error::UnknownVoice(name.to_owned()))
    }
}
