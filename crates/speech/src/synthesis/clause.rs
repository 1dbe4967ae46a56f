//! The phonemes between two pauses, each with its place in word and syllable.

use std::ops::Range;

use super::FRAME_MS;
use crate::Phoneme::{self, *};
use crate::phrase::{Mark, Stress, Symbol};

pub(super) struct Clause {
    pub segments: Vec<Segment>,
    pub mark: Mark,
    pub pause_frames: usize,
}

pub(super) struct Segment {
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
    /// Takes the symbols up to and including the first mark.
    pub(super) fn take(symbols: &mut &[Symbol]) -> Self {
        let end = symbols.iter().position(|symbol| matches!(symbol, Symbol::Mark(_)));
        let (taken, rest) = symbols.split_at(end.map_or(symbols.len(), |end| end + 1));
        *symbols = rest;
        let mark = if let Some(Symbol::Mark(mark)) = taken.last() { *mark } else { Mark::FullStop };
        let segments = taken.split(|symbol| *symbol == Symbol::WordEnd).flat_map(word).collect();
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

    fn allophone(self) -> Phoneme {
        let Self { before, this, after } = self;
        let is_flapped = !this.starts_word
            && before.is_some_and(|s| s.written.is_english_vowel() || s.written == R)
            && after.is_some_and(|s| {
                s.written.is_english_vowel() && (!s.is_stressed() || this.ends_word)
            });
        match this.written {
            Ah if !this.is_stressed() => Ax,
            T | D if is_flapped => Dx,
            written => written,
        }
    }
}

fn word(symbols: &[Symbol]) -> Vec<Segment> {
    let mut segments: Vec<Segment> = Vec::new();
    let mut vowels = 0;
    for symbol in symbols {
        let Symbol::Phoneme(phoneme, stress) = *symbol else { continue };
        segments.push(Segment {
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
        | (M | V, Y) => true,
        _ => second.is_vowel(),
    }
}
