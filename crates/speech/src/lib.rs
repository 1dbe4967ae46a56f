#![doc = include_str!("../README.md")]

mod error;
mod phoneme;
mod phrase;
mod phrasebook;
mod speech;
mod synthesis;
mod text;
mod voice;

pub use coinop_sound as sound;
pub use error::Error;
pub use phoneme::Phoneme;
pub use phrase::Phrase;
pub use phrasebook::Phrasebook;
pub use speech::{Speech, Timing};
pub use text::Language;
pub use voice::Voice;

/// The licence of the pronouncing dictionary, if the feature `dictionary` has built that in.
pub const DICTIONARY_LICENCE: Option<&str> =
    if cfg!(feature = "dictionary") { Some(include_str!("../LICENSE-CMUDICT")) } else { None };
