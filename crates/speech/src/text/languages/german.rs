use super::{LanguageData, StressRule, by_scale, nth};

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "de",
    rules: include_str!("german.rules"),
    stress: StressRule::First,
    function_words: &[
        ("der", "d e ax"),     ("die", "d i"),       ("das", "d a s"),      ("den", "d e n"),
        ("dem", "d e m"),      ("des", "d eh s"),    ("ein", "ay2 n"),      ("eine", "ay2 n ax"),
        ("und", "uh n t"),     ("oder", "o2 d ax"),  ("in", "ih n"),        ("im", "ih m"),
        ("an", "a n"),         ("am", "a m"),        ("zu", "tt s u"),      ("zum", "tt s uh m"),
        ("zur", "tt s u ax"),  ("mit", "m ih t"),    ("von", "f ao n"),     ("vom", "f ao m"),
        ("für", "f ue ax"),    ("auf", "aw2 f"),     ("ich", "ih hy"),      ("du", "d u"),
        ("er", "e ax"),        ("sie", "z i"),       ("es", "eh s"),        ("wir", "v i ax"),
        ("ist", "ih s t"),     ("hat", "hh a t"),    ("bin", "b ih n"),     ("mich", "m ih hy"),
    ],
    abbreviations: &[("nr", "nummer"), ("strg", "steuerung"), ("ok", "okee"), ("esc", "eskäip")],
    alphabet: "a1, b e1, tt s e1, d e1, e1, eh1 f, g e1, hh a1, i1, y ao1 t, k a1, eh1 lc, eh1 m, \
        eh1 n, o1, p e1, k u1, eh1 rh, eh1 s, t e1, u1, f aw1, v e1, ih1 k s, ue1 p s i lc ao n, \
        tt s eh1 t",
    signs: ["minus", "punkt", "komma", "prozent", "und", "plus", "gleich", "mal", "ätt", "euro", "dollar"],
    group_marks: &['.'],
    cardinal,
    ordinal: |_, _| None,
};

/// In several words, so that the rules see each part as they would alone.
fn cardinal(number: u64) -> String {
    const ONES: &str = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf \
        dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn";
    const TENS: &str = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "ein hundert", "hundert"),
        (1_000, "ein tausend", "tausend"),
        (1_000_000, "eine million", "millionen"),
        (1_000_000_000, "eine milliarde", "milliarden"),
    ];
    match (number, number % 10) {
        (0..20, _) => nth(ONES, number).to_owned(),
        (20..100, 0) => nth(TENS, number / 10 - 2).to_owned(),
        (20..100, ones) => format!("{} und {}", nth(ONES, ones), nth(TENS, number / 10 - 2)),
        _ => by_scale(number, SCALES, cardinal),
    }
    .replace("eins ", "ein ")
}
