//! What the About dialog tells of a game's makers, and of what it was made with.

use super::Game;
use coinop_i18n_texts::Text;

#[derive(Clone)]
pub(crate) struct Licence {
    /// What it is the licence of.
    pub name: Text,
    pub text: String,
}

impl<S> Game<S> {
    /// Adds a line to the About dialog, such as who made the music.
    #[must_use]
    pub fn credit(self, line: impl Into<Text>) -> Self {
        self.change(|design| design.credits.push(line.into()))
    }

    /// Adds the licence of something in the game, such as a font, to those that About lists. In
    /// `text`, an empty line ends a paragraph.
    #[must_use]
    pub fn licence(self, name: impl Into<Text>, text: impl Into<String>) -> Self {
        let licence = Licence { name: name.into(), text: text.into() };
        self.change(|design| design.licences.push(licence))
    }
}

/// Those of the data that every game has in it, and of the engine.
pub(crate) fn built_in_licences() -> Vec<Licence> {
    let all = [
        ("Coinop", Some(include_str!("../../LICENSE-MIT"))),
        ("Inter", Some(coinop_canvas::FONT_LICENCE)),
        #[cfg(feature = "speech")]
        ("CMU Pronouncing Dictionary", coinop_speech::DICTIONARY_LICENCE),
    ];
    let licence = |(name, text): (&str, Option<&str>)| {
        Some(Licence { name: Text::literal(name), text: text?.into() })
    };
    all.into_iter().filter_map(licence).collect()
}
