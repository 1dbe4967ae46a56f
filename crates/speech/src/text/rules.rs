//! Letters to sounds by rules that look at the letters on both sides.
//!
//! The method is that of NRL Report 7948 (Elovitz and others, 1976). A rule is written
//! `before[letters]after phonemes`, and rules are parted by `;` or a new line. From left to right
//! through a word, the first rule that fits gives its phonemes and uses up its letters.
//!
//! | In `before` and `after` | Fits |
//! |---|---|
//! | `#` | the edge of the word |
//! | `V`, `C`, `F` | a vowel, a consonant, a front vowel (e, i or y) |
//! | `(abc)` | one of these letters, or the edge if `#` is among them |
//! | `*` | all the consonants that come, if any |
//! | `+`, `-` | a place with a vowel somewhere further out, or with none |
//! | `S` | the edge, or a last s |
//! | `E` | an English ending that makes the vowel before it long |
//!
//! Among the phonemes, a vowel with `1` has the stress and one with `0` cannot have it, and `<`
//! puts it on the vowel before. Otherwise the language's [`StressRule`] chooses.

use super::letters;
use crate::Phoneme::{self, *};
use crate::phrase::{Stress, Symbol};

/// Which vowel has the stress when no rule says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StressRule {
    /// The first, but no earlier than the third from the end. Other short vowels weaken.
    English,
    First,
    Last,
    LastButOne,
}

pub(super) struct Rules(Vec<Rule>);

struct Rule {
    /// Reversed, so that both contexts read outwards.
    before: Vec<char>,
    letters: Vec<char>,
    after: Vec<char>,
    sounds: &'static str,
}

impl Rules {
    pub(super) fn parse(table: &'static str) -> Self {
        let rules = table.split([';', '\n']).map(str::trim).filter(|rule| !rule.is_empty());
        Self(rules.map(|rule| Rule::parse(rule).expect("a rule has brackets")).collect())
    }

    pub(super) fn pronounce(&self, word: &str, stress_rule: StressRule) -> Vec<Symbol> {
        let mut word: Vec<char> = word.chars().collect();
        let mut sounds = Vec::new();
        let mut at = 0;
        while at < word.len() {
            if let Some(rule) = self.0.iter().find(|rule| rule.fits(&word, at)) {
                sounds.extend(rule.sounds.split_whitespace());
                at += rule.letters.len();
            } else if let Some(plain) = letters::plain(word[at]).filter(|plain| *plain != word[at])
            {
                word[at] = plain;
            } else {
                at += 1;
            }
        }
        stressed(&sounds, stress_rule)
    }
}

impl Rule {
    fn parse(rule: &'static str) -> Option<Self> {
        let (pattern, sounds) = rule.split_once(' ').unwrap_or((rule, ""));
        let (before, rest) = pattern.split_once('[')?;
        let (letters, after) = rest.split_once(']')?;
        Some(Self {
            before: before.chars().rev().collect(),
            letters: letters.chars().collect(),
            after: after.chars().collect(),
            sounds,
        })
    }

    fn fits(&self, word: &[char], at: usize) -> bool {
        word[at] == self.letters[0]
            && word[at..].starts_with(&self.letters)
            && fits(&self.after, word[at + self.letters.len()..].iter().copied())
            && fits(&self.before, word[..at].iter().rev().copied())
    }
}

fn fits(pattern: &[char], outwards: impl Iterator<Item = char> + Clone) -> bool {
    const ENDINGS: &str = "e es ed e's er ers ing ings ely eless eful ement ements eness able";
    let is_consonant = |letter: char| letter != '#' && !letters::is_vowel(letter);
    let is_bracket = |c: &char| matches!(c, '(' | ')');
    let mut pattern = pattern.iter().copied();
    let mut rest = outwards.peekable();
    while let Some(wanted) = pattern.next() {
        let is_rest = |ending: &str| rest.clone().eq(ending.chars());
        let is_met = match wanted {
            'S' => is_rest("") || is_rest("s"),
            'E' => ENDINGS.split(' ').any(is_rest),
            '+' | '-' => rest.clone().any(letters::is_vowel) == (wanted == '+'),
            '*' => {
                while rest.next_if(|letter| is_consonant(*letter)).is_some() {}
                true
            }
            _ => match (wanted, rest.next().unwrap_or('#')) {
                ('V', letter) => letters::is_vowel(letter),
                ('C', letter) => is_consonant(letter),
                ('F', letter) => matches!(letters::plain(letter), Some('e' | 'i' | 'y')),
                ('(' | ')', letter) => {
                    let set = pattern.by_ref().take_while(|c| !is_bracket(c));
                    set.filter(|c| *c == letter).count() > 0
                }
                (wanted, letter) => wanted == letter,
            },
        };
        if !is_met {
            return false;
        }
    }
    true
}

fn stressed(sounds: &[&str], rule: StressRule) -> Vec<Symbol> {
    let mut phonemes: Vec<(Phoneme, Stress)> = Vec::new();
    let mut vowels = Vec::new();
    let mut candidates = Vec::new();
    let mut marked: Vec<usize> = Vec::new();
    for sound in sounds {
        let Some(Symbol::Phoneme(phoneme, stress)) = Symbol::named(sound) else {
            assert_eq!(*sound, "<", "a rule has an unknown phoneme");
            marked.extend(vowels.last());
            continue;
        };
        if phoneme.is_vowel() {
            vowels.push(phonemes.len());
            match stress {
                Stress::Primary => marked.push(phonemes.len()),
                Stress::None if phoneme != Ax && !sound.ends_with('0') => {
                    candidates.push(phonemes.len());
                }
                _ => {}
            }
        }
        phonemes
            .push((phoneme, if stress == Stress::Primary { Stress::Secondary } else { stress }));
    }

    let from_end = |list: &[usize], back| list.get(list.len().saturating_sub(back)).copied();
    // A written accent overrules the ending after it, but elsewhere an ending has the last word.
    let chosen = if rule == StressRule::LastButOne { marked.first() } else { marked.last() };
    let chosen = chosen.copied().or_else(|| match rule {
        StressRule::English => {
            let earliest = from_end(&vowels, 3).unwrap_or(0);
            candidates.iter().find(|at| **at >= earliest).or(candidates.last()).copied()
        }
        StressRule::First => candidates.first().copied(),
        StressRule::Last => candidates.last().copied(),
        StressRule::LastButOne => from_end(&candidates, 2),
    });
    if let Some(chosen) = chosen.or(vowels.first().copied()) {
        phonemes[chosen].1 = Stress::Primary;
        if rule == StressRule::English {
            weaken(&mut phonemes, &vowels);
        }
    }
    phonemes.into_iter().map(|(phoneme, stress)| Symbol::Phoneme(phoneme, stress)).collect()
}

/// A short English vowel beside the stress, or after it, becomes neutral.
fn weaken(phonemes: &mut [(Phoneme, Stress)], vowels: &[usize]) {
    let main = vowels.iter().position(|at| phonemes[*at].1 == Stress::Primary).unwrap_or(0);
    for (number, at) in vowels.iter().enumerate() {
        match &mut phonemes[*at] {
            (_, stress @ Stress::None) if number + 2 == main => *stress = Stress::Secondary,
            (vowel @ (Ae | Aa | Eh), Stress::None) => *vowel = Ah,
            _ => {}
        }
    }
}
