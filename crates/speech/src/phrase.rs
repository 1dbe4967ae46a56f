use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr};

use crate::{Error, Language, Phoneme};

/// Something to say: phonemes with their stresses, word boundaries and punctuation.
///
/// It is made from ARPAbet by [`Phrase::parse`] or from words by [`Phrase::from_text`], and it
/// prints as ARPAbet that parses to the same phrase.
///
/// ```
/// use coinop_speech::Phrase;
///
/// let get = Phrase::parse("g eh1 t")?;
/// let ready = Phrase::parse("r eh1 d iy !")?;
/// assert_eq!(get.then(&ready).to_string(), "g eh1 t / r eh1 d iy !");
/// # Ok::<(), coinop_speech::Error>(())
/// ```
#[derive(Clone, Debug, Default, Eq)]
pub struct Phrase {
    symbols: Vec<Symbol>,
    caption: String,
    /// The accent of the last phoneme, and the one that the next will have.
    accent: Language,
    next_accent: Language,
}

/// Phrases that sound alike are equal, whatever their captions.
impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.symbols == other.symbols
    }
}

impl Hash for Phrase {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.symbols.hash(state);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Phoneme(Phoneme, Stress),
    WordEnd,
    Mark(Mark),
    /// The language whose sounds and rhythm the phonemes after it have. A phrase starts in English.
    Accent(Language),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stress {
    None,
    Primary,
    Secondary,
}

/// What ends a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Comma,
    FullStop,
    Exclamation,
    Question,
}

impl Phrase {
    /// Reads ARPAbet in either case, such as `g eh1 t / r eh1 d iy , g ow1 !`.
    ///
    /// A digit after a vowel is its stress: `1` main, `2` second, `0` or no digit none. `/` ends a
    /// word, `,` is a short pause, and `.`, `!` and `?` end a sentence with a long one. A tag such
    /// as `[de]` gives what follows it the accent of that language instead of an English one.
    ///
    /// # Errors
    /// [`Error::UnknownSymbol`] quotes the first symbol that is none of these.
    pub fn parse(arpabet: &str) -> Result<Self, Error> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        let mut phrase = Self::default();
        let mut rest = arpabet.trim_start_matches(is_blank);
        while !rest.is_empty() {
            // Punctuation is a symbol of its own even with no space before it.
            let end = rest.find(|c| is_blank(c) || "/,.!?".contains(c)).unwrap_or(rest.len());
            let (name, after) = rest.split_at(end.max(1));
            phrase.push(Symbol::named(name).ok_or_else(|| Error::UnknownSymbol {
                symbol: name.chars().take(40).collect(),
                position: arpabet[..arpabet.len() - rest.len()].chars().count() + 1,
            })?);
            rest = after.trim_start_matches(is_blank);
        }
        Ok(phrase.finished())
    }

    /// This phrase and then another, as the next word.
    #[must_use]
    pub fn then(mut self, next: &Self) -> Self {
        self.extend([Symbol::WordEnd, Symbol::Accent(Language::English)]);
        self.extend(next.symbols.iter().copied());
        let caption = [self.caption(), next.caption()].join(" ");
        self.finished().with_caption(&caption)
    }

    /// The text that it was read from, which becomes the caption of its sound. A phrase that was
    /// parsed from phonemes has none.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// Sets the caption. An empty one is none.
    #[must_use]
    pub fn with_caption(self, caption: &str) -> Self {
        Self { caption: caption.trim().into(), ..self }
    }

    /// This phrase and then a short pause, unless it is empty or ends in punctuation already.
    #[must_use]
    pub fn pause(mut self) -> Self {
        if matches!(self.symbols.last(), Some(Symbol::Phoneme(..))) {
            self.push(Symbol::Mark(Mark::Comma));
        }
        self
    }

    /// Whether it has no phoneme.
    pub fn is_empty(&self) -> bool {
        self.phonemes().next().is_none()
    }

    /// Its phonemes, in order.
    pub fn phonemes(&self) -> impl Iterator<Item = Phoneme> {
        self.symbols.iter().filter_map(|symbol| symbol.phoneme())
    }

    pub(crate) fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    pub(crate) fn extend(&mut self, symbols: impl IntoIterator<Item = Symbol>) {
        for symbol in symbols {
            self.push(symbol);
        }
    }

    /// Keeps a word boundary only between phonemes, and an accent only where it changes one, so
    /// that phrases that sound alike are equal.
    pub(crate) fn push(&mut self, symbol: Symbol) {
        match (self.symbols.last_mut(), symbol) {
            (Some(last @ Symbol::WordEnd), Symbol::Mark(_)) => *last = symbol,
            (None | Some(Symbol::WordEnd | Symbol::Mark(_)), Symbol::WordEnd) => {}
            (_, Symbol::Accent(language)) => self.next_accent = language,
            (_, Symbol::Phoneme(..)) if self.accent != self.next_accent => {
                self.accent = self.next_accent;
                self.symbols.extend([Symbol::Accent(self.accent), symbol]);
            }
            _ => self.symbols.push(symbol),
        }
    }

    pub(crate) fn finished(mut self) -> Self {
        self.symbols.pop_if(|last| *last == Symbol::WordEnd);
        self
    }
}

impl Symbol {
    /// The symbols of an entry in one of this crate's tables.
    pub(crate) fn list(arpabet: &str) -> Vec<Self> {
        let symbol = |name| Self::named(name).expect("a table has an unknown phoneme");
        arpabet.split_whitespace().map(symbol).collect()
    }

    pub(crate) fn phoneme(self) -> Option<Phoneme> {
        if let Self::Phoneme(phoneme, _) = self { Some(phoneme) } else { None }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let stressed = |stress| {
            let vowel = Phoneme::named(&name[..name.len() - 1]).filter(|p| p.is_vowel())?;
            Some(Self::Phoneme(vowel, stress))
        };
        match name.as_bytes() {
            b"/" => Some(Self::WordEnd),
            b"," => Some(Self::Mark(Mark::Comma)),
            b"." => Some(Self::Mark(Mark::FullStop)),
            b"!" => Some(Self::Mark(Mark::Exclamation)),
            b"?" => Some(Self::Mark(Mark::Question)),
            [b'[', .., b']'] => Language::from_tag(&name[1..name.len() - 1]).map(Self::Accent),
            [.., b'0'] => stressed(Stress::None),
            [.., b'1'] => stressed(Stress::Primary),
            [.., b'2'] => stressed(Stress::Secondary),
            _ => Some(Self::Phoneme(Phoneme::named(name)?, Stress::None)),
        }
    }
}

impl FromStr for Phrase {
    type Err = Error;

    fn from_str(arpabet: &str) -> Result<Self, Error> {
        Self::parse(arpabet)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, symbol) in self.symbols.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            let (name, digit) = match symbol {
                Symbol::Accent(language) => {
                    write!(f, "[{}]", language.tag())?;
                    continue;
                }
                Symbol::Phoneme(phoneme, Stress::None) => (phoneme.name(), ""),
                Symbol::Phoneme(phoneme, Stress::Primary) => (phoneme.name(), "1"),
                Symbol::Phoneme(phoneme, Stress::Secondary) => (phoneme.name(), "2"),
                Symbol::WordEnd => ("/", ""),
                Symbol::Mark(Mark::Comma) => (",", ""),
                Symbol::Mark(Mark::FullStop) => (".", ""),
                Symbol::Mark(Mark::Exclamation) => ("!", ""),
                Symbol::Mark(Mark::Question) => ("?", ""),
            };
            write!(f, "{name}{digit}")?;
        }
        Ok(())
    }
}
