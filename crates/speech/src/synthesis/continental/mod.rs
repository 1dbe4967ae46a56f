//! The sounds and the timing of German, French, Spanish and Italian, where they are not English.

pub(super) mod consonants;
pub(super) mod rhythm;
pub(super) mod vowels;
