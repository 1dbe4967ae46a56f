mod compounds;
mod notation;

use super::{Language, LanguageData, Place, StressRule, Symbol};
use crate::Phoneme;
use crate::phrase::Stress;
use crate::text::reader::with_stress;

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "de",
    rules: include_str!("spelling.rules"),
    stress: StressRule::First,
    function_words: &[
        ("der", "d e rh"),      ("die", "d i"),          ("das", "d a s"),        ("den", "d e2 n"),
        ("dem", "d e2 m"),      ("des", "d eh s"),       ("ein", "ay n"),         ("eine", "ay n ax"),
        ("einen", "ay2 n ax n"), ("einem", "ay2 n ax m"), ("einer", "ay2 n er"),  ("eines", "ay2 n ax s"),
        ("und", "uh n t"),      ("oder", "o2 d er"),     ("als", "a lc s"),       ("dass", "d a2 s"),
        ("in", "ih n"),         ("im", "ih m"),          ("ins", "ih n s"),       ("an", "a n"),
        ("am", "a m"),          ("zu", "tt s u"),        ("zum", "tt s uh m"),    ("zur", "tt s u rh"),
        ("mit", "m ih t"),      ("von", "f ao n"),       ("vom", "f ao m"),       ("für", "f ue rh"),
        ("auf", "aw2 f"),       ("aus", "aw2 s"),        ("bei", "b ay2"),        ("bis", "b ih s"),
        ("um", "uh m"),         ("vor", "f o2 rh"),      ("nach", "n aa2 kh"),    ("ich", "ih hy"),
        ("du", "d u2"),         ("er", "e2 rh"),         ("sie", "z i2"),         ("es", "eh s"),
        ("wir", "v i2 rh"),     ("ihr", "i2 rh"),        ("mir", "m i2 rh"),      ("dir", "d i2 rh"),
        ("mich", "m ih hy"),    ("dich", "d ih hy"),     ("sich", "z ih hy"),     ("uns", "uh2 n s"),
        ("man", "m a n"),       ("mein", "m ay2 n"),     ("dein", "d ay2 n"),     ("sein", "z ay2 n"),
        ("ist", "ih s t"),      ("sind", "z ih2 n t"),   ("bin", "b ih2 n"),      ("bist", "b ih2 s t"),
        ("hat", "hh a2 t"),     ("hast", "hh a2 s t"),   ("war", "v aa2 rh"),     ("wird", "v ih2 rh t"),
    ],
    alphabet: "aa1, b e1, tt s e1, d e1, e1, eh1 f, g e1, hh aa1, i1, y ao1 t, k aa1, eh1 lc, eh1 m, \
        eh1 n, o1, p e1, k u1, eh1 rh, eh1 s, t e1, u1, f aw1, v e1, ih1 k s, yh1 p s i lc ao n, \
        tt s eh1 t",
    notation: &notation::NOTATION,
    pronounce,
};

fn pronounce(place: Place) -> Vec<Symbol> {
    let word = &place.word.text;
    place.weak_form(word).unwrap_or_else(|| by_parts(&word.replace('\'', "")))
}

/// Each part sounds as it would alone, and the first that can have the main stress has it.
fn by_parts(word: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    let mut stress = Stress::Primary;
    for part in compounds::split(word) {
        let sounds = Language::German.sound_out(&part.spelling);
        let first = sounds.first().and_then(|symbol| symbol.phoneme());
        if !symbols.is_empty() && first.is_some_and(Phoneme::is_vowel) {
            symbols.push(Symbol::Phoneme(Phoneme::Q, Stress::None));
        }
        symbols.extend(with_stress(sounds, if part.is_weak { Stress::None } else { stress }));
        if !part.is_weak {
            stress = Stress::Secondary;
        }
    }
    symbols
}
