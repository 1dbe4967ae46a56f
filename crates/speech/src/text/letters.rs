//! The Latin alphabet with its accents.

/// A longer run of letters is cut into words of this length, which keeps the rules' work linear.
const MAX_LETTERS: usize = 64;

/// Each combining accent, the letters that take it, and what they become.
#[rustfmt::skip]
const ACCENTS: &[(char, &str, &str)] = &[
    ('\u{300}', "aeiou",       "àèìòù"),
    ('\u{301}', "aeiouycnszl", "áéíóúýćńśźĺ"),
    ('\u{302}', "aeiou",       "âêîôû"),
    ('\u{303}', "ano",         "ãñõ"),
    ('\u{304}', "aeiou",       "āēīōū"),
    ('\u{306}', "ag",          "ăğ"),
    ('\u{307}', "ezi",         "ėżı"),
    ('\u{308}', "aeiouy",      "äëïöüÿ"),
    ('\u{30a}', "au",          "åů"),
    ('\u{30b}', "ou",          "őű"),
    ('\u{30c}', "cdenrstz",    "čďěňřšťž"),
    ('\u{326}', "st",          "șț"),
    ('\u{327}', "cst",         "çşţ"),
    ('\u{328}', "ae",          "ąę"),
    // Strokes and ligatures, for the sake of their nearest plain letters.
    ('\u{338}', "oldaosdt",    "øłđæœßðþ"),
];

/// The letter from a to z that a lower-case letter is built on.
pub(super) fn plain(letter: char) -> Option<char> {
    if letter.is_ascii() {
        return letter.is_ascii_lowercase().then_some(letter);
    }
    ACCENTS.iter().find_map(|(_, bare, accented)| translate(letter, accented, bare))
}

pub(super) fn is_vowel(letter: char) -> bool {
    plain(letter).is_some_and(|plain| "aeiouy".contains(plain))
}

pub(super) fn is_letter(c: char) -> bool {
    c.to_lowercase().next().and_then(plain).is_some()
}

fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// The word that a text starts with, which may be empty, and what follows it.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let ends_before = |at: usize, c: char| match c {
        '\'' | '’' => !text[at + c.len_utf8()..].starts_with(is_letter),
        _ => !is_letter(c) && !is_accent(c),
    };
    let mut chars = text.char_indices().enumerate();
    let end = chars.find(|&(count, (at, c))| count == MAX_LETTERS || ends_before(at, c));
    text.split_at(end.map_or(text.len(), |(_, (at, _))| at))
}

/// What follows `start` in a text, whatever the case of its letters, unless that cuts a word.
pub(super) fn strip_word<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(start.len())?;
    let is_same = head.chars().flat_map(char::to_lowercase).eq(start.chars());
    let cuts_word = || start.ends_with(is_letter) && !split_word(rest).0.is_empty();
    (is_same && !cuts_word()).then_some(rest)
}

/// A word in lower case, with each accent joined to its letter and one kind of apostrophe.
pub(super) fn normalize(word: &str) -> String {
    let mut normal = String::new();
    for c in word.chars().flat_map(char::to_lowercase) {
        if !is_accent(c) {
            normal.push(if c == '’' { '\'' } else { c });
        } else if let Some(letter) = normal.pop() {
            let row = ACCENTS.iter().find(|(accent, ..)| *accent == c);
            let joined = row.and_then(|(_, bare, accented)| translate(letter, bare, accented));
            normal.push(joined.unwrap_or(letter));
        }
    }
    normal
}

fn translate(letter: char, from: &str, to: &str) -> Option<char> {
    let index = from.chars().position(|candidate| candidate == letter)?;
    to.chars().nth(index)
}
