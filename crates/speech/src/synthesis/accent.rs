//! What sets the sound of one language apart, besides its vowels.

use crate::Language::{self, *};

/// The accents on stressed vowels, as shares of the voice's pitch.
pub(super) struct Melody {
    pub first: f32,
    pub middle: f32,
    pub last: f32,
    /// How long an accent that is not the last reaches its peak after an English one would.
    pub delay_ms: f32,
    /// The factor by which the pitch falls at the end of a statement.
    pub fall: f32,
}

/// Levels and speeds of the parts of the mouth.
pub(super) struct Articulation {
    /// The voice behind the closure of b, d and g, after a voiced sound and after another.
    pub closure_db: [f32; 2],
    /// The bursts of voiced stops, beside those of English.
    pub burst_db: f32,
    pub nasal_db: f32,
    /// A vowel without stress.
    pub weak_db: f32,
    /// How deep the catch in the voice is before a word that begins with a vowel: a stressed one
    /// after an open sound, a stressed one elsewhere, and a weak one.
    pub catch: [f32; 3],
    /// A factor on the time that the formants take from one sound to the next.
    pub transitions: f32,
}

#[rustfmt::skip]
pub(super) fn melody(language: Language) -> Melody {
    let (first, middle, last, delay_ms, fall) = match language {
        English => (0.17, 0.16, 0.16,  0.0, 0.80),
        German  => (0.12, 0.19, 0.17, 40.0, 0.78),
        French  => (0.18, 0.17, 0.12, 38.0, 0.92),
        Spanish => (0.16, 0.20, 0.13, 49.0, 0.79),
        Italian => (0.22, 0.18, 0.16,  3.0, 0.79),
    };
    Melody { first, middle, last, delay_ms, fall }
}

#[rustfmt::skip]
pub(super) fn articulation(language: Language) -> Articulation {
    let (closure_db, burst_db, nasal_db, weak_db, catch, transitions) = match language {
        English => ([-13.0, -24.0],  0.0, -4.0, -1.0, [0.69, 0.59, 0.17], 1.00),
        German  => ([-21.0, -26.0], -0.5, -6.0, -3.0, [0.80, 0.65, 0.59], 1.06),
        French  => ([ -9.5, -10.5], -6.5, -8.0, -0.5, [0.22, 0.37, 0.47], 0.80),
        Spanish => ([-12.0, -10.5], -5.5, -8.5, -2.0, [0.49, 0.59, 0.51], 0.93),
        Italian => ([ -5.5, -10.0], -8.0, -5.5, -2.5, [0.49, 0.43, 0.46], 1.05),
    };
    Articulation { closure_db, burst_db, nasal_db, weak_db, catch, transitions }
}
