//! The crate as its users call it.

mod acoustics;
#[cfg(feature = "dictionary")]
mod dictionary;
mod measure;
mod mutation;
mod numbers;
mod phrasebook;
mod phrases;
mod texts;
mod voices;

use coinop_speech::{Phrase, Speech, Voice};

fn say(voice: Voice, arpabet: &str) -> Speech {
    voice.say(&Phrase::parse(arpabet).unwrap(), 0.8).unwrap()
}
