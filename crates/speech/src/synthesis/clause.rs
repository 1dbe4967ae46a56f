//! The phonemes between two pauses, each with its place in word and syllable.

use std::ops::Range;

use super::FRAME_MS;
use crate::Language;
use crate::Phoneme::{self, *};
use crate::phoneme::Manner;
use crate::phrase::{Mark, Stress, Symbol};

pub(super) struct Clause {
    pub segments: Vec<Segment>,
    pub mark: Mark,
    pub pause_frames: usize,
}

pub(super) struct Segment {
    pub language: Language,
    pub written: Phoneme,
    /// The phoneme as it sounds in this place.
    pub phoneme: Phoneme,
    /// A consonant before a vowel shares that vowel's stress.
    pub stress: Stress,
    pub starts_word: bool,
    pub ends_word: bool,
    /// Whether it is a consonant that closes a syllable.
    pub is_coda: bool,
    /// How many vowels of its word come before it, and after it.
    pub vowels_before: usize,
    pub vowels_after: usize,
    pub frames: Range<usize>,
}

/// A segment with its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub before: Option<&'a Segment>,
    pub this: &'a Segment,
    pub after: Option<&'a Segment>,
}

impl Clause {
    /// Takes the symbols up to and including the first mark, and follows their `language`.
    pub(super) fn take(symbols: &mut &[Symbol], language: &mut Language) -> Self {
        let end = symbols.iter().position(|symbol| matches!(symbol, Symbol::Mark(_)));
        let (taken, rest) = symbols.split_at(end.map_or(symbols.len(), |end| end + 1));
        *symbols = rest;
        let mark = if let Some(Symbol::Mark(mark)) = taken.last() { *mark } else { Mark::FullStop };
        let words = taken.split(|symbol| *symbol == Symbol::WordEnd);
        let segments = words.flat_map(|symbols| word(symbols, language)).collect();
        let mut clause = Self { segments, mark, pause_frames: 0 };
        for index in 0..clause.segments.len() {
            clause.segments[index].phoneme = clause.context(index).allophone();
        }
        clause
    }

    pub(super) fn context(&self, index: usize) -> Context<'_> {
        Context {
            before: index.checked_sub(1).map(|before| &self.segments[before]),
            this: &self.segments[index],
            after: self.segments.get(index + 1),
        }
    }

    pub(super) fn contexts(&self) -> impl Iterator<Item = Context<'_>> {
        (0..self.segments.len()).map(|index| self.context(index))
    }

    /// The index of the last vowel with a main stress.
    pub(super) fn nucleus(&self) -> Option<usize> {
        self.segments.iter().rposition(|it| it.phoneme.is_vowel() && it.stress == Stress::Primary)
    }

    pub(super) fn spoken_frames(&self) -> usize {
        self.segments.last().map_or(0, |last| last.frames.end)
    }

    pub(super) fn frames(&self) -> usize {
        self.spoken_frames().saturating_add(self.pause_frames)
    }
}

impl Segment {
    pub(super) fn ms(&self) -> f32 {
        self.frames.len() as f32 * FRAME_MS
    }

    pub(super) fn is_english(&self) -> bool {
        self.language == Language::English
    }

    pub(super) fn is_stressed(&self) -> bool {
        self.stress != Stress::None
    }
}

impl Context<'_> {
    pub(super) fn previous(self) -> Option<Phoneme> {
        self.before.map(|segment| segment.phoneme)
    }

    pub(super) fn next(self) -> Option<Phoneme> {
        self.after.map(|segment| segment.phoneme)
    }

    /// The next phoneme, if it belongs to the same word.
    pub(super) fn next_in_word(self) -> Option<Phoneme> {
        if self.this.ends_word { None } else { self.next() }
    }

    /// Spanish b, d and g close the mouth only after a pause or a nasal, and d after l.
    pub(super) fn is_approximant(self) -> bool {
        let phoneme = self.this.phoneme;
        let keeps_stop = |it: Phoneme| it.manner() == Manner::Nasal || (it, phoneme) == (Lc, D);
        self.this.language == Language::Spanish
            && matches!(phoneme, B | D | G)
            && !self.previous().is_none_or(keeps_stop)
    }

    fn allophone(self) -> Phoneme {
        let Self { before, this, after } = self;
        let is_flapped = !this.starts_word
            && before.is_some_and(|s| s.written.is_english_vowel() || s.written == R)
            && after.is_some_and(|s| {
                s.written.is_english_vowel() && (!s.is_stressed() || this.ends_word)
            });
        match this.written {
            Ah if !this.is_stressed() => Ax,
            T | D if is_flapped && this.is_english() => Dx,
            // A German r after its vowel is all but a vowel itself.
            Rh if this.is_coda && this.language == Language::German => R,
            written => written,
        }
    }
}

fn word(symbols: &[Symbol], language: &mut Language) -> Vec<Segment> {
    let mut segments: Vec<Segment> = Vec::new();
    let mut vowels = 0;
    for symbol in symbols {
        if let Symbol::Accent(accent) = *symbol {
            *language = accent;
        }
        let Symbol::Phoneme(phoneme, stress) = *symbol else { continue };
        segments.push(Segment {
            language: *language,
            written: phoneme,
            phoneme,
            stress,
            starts_word: segments.is_empty(),
            ends_word: false,
            is_coda: !phoneme.is_vowel() && vowels > 0,
            vowels_before: vowels,
            vowels_after: 0,
            frames: 0..0,
        });
        vowels += usize::from(phoneme.is_vowel());
    }

    // Backwards, each vowel takes as many consonants as can begin a syllable.
    let mut syllable: Option<(Phoneme, Stress)> = None;
    for (index, segment) in segments.iter_mut().rev().enumerate() {
        let phoneme = segment.phoneme;
        segment.ends_word = index == 0;
        segment.vowels_after = vowels - segment.vowels_before - usize::from(phoneme.is_vowel());
        syllable = match syllable {
            _ if phoneme.is_vowel() => Some((phoneme, segment.stress)),
            Some((next, stress)) if segment.vowels_before == 0 || can_begin(phoneme, next) => {
                segment.is_coda = false;
                segment.stress = stress;
                Some((phoneme, stress))
            }
            _ => None,
        };
    }
    segments
}

/// Whether a syllable may begin with these two.
fn can_begin(first: Phoneme, second: Phoneme) -> bool {
    match (first, second) {
        (Ng, _) => false,
        (S, P | T | K)
        | (P | B | K | G | F, L | R | Y)
        | (T | D | Th, R)
        | (T | K | G | S, W)
        | (P | Pp | B | K | Kk | G | F, Lc | Dx | Rh)
        | (T | Tt | D | V, Dx | Rh)
        | (M | V, Y) => true,
        _ => second.is_vowel(),
    }
}
