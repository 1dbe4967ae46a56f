use super::{LanguageData, StressRule, by_scale, nth};

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "it",
    rules: include_str!("italian.rules"),
    stress: StressRule::LastButOne,
    function_words: &[
        ("il", "i lc"),     ("lo", "lc o"),       ("la", "lc a"),        ("le", "lc e"),
        ("i", "i"),         ("gli", "lc y i"),    ("un", "u n"),         ("di", "d i"),
        ("del", "d e lc"),  ("a", "a"),           ("al", "a lc"),        ("da", "d a"),
        ("in", "i n"),      ("con", "kk o n"),    ("su", "s u"),         ("per", "pp e dx"),
        ("e", "e"),         ("o", "o"),           ("che", "kk e"),       ("mi", "m i"),
        ("ti", "tt i"),     ("si", "s i"),        ("ci", "ch i"),        ("non", "n o n"),
    ],
    abbreviations: &[("sig", "signor"), ("ctrl", "còntrol"), ("ok", "okèi")],
    alphabet: "a1, b i1, ch i1, d i1, e1, eh1 f f e, jh i1, a1 kk kk a, i1, i lc u1 ng g a, \
        kk a1 pp pp a, eh1 lc lc e, eh1 m m e, eh1 n n e, o1, pp i1, kk u1, eh1 rr e, eh1 s s e, \
        tt i1, u1, v u1, d o2 pp y a v u1, i1 kk s, i1 pp s i lc o n, d z eh1 tt a",
    signs: ["meno", "punto", "vìrgola", "per cento", "e", "più", "uguale", "per", "chiòcciola", "èuro", "dòllari"],
    group_marks: &['.'],
    cardinal,
    ordinal: |_, _| None,
};

/// With accents where the stress is not the usual one.
fn cardinal(number: u64) -> String {
    const ONES: &str = "zèro uno due tré quattro cinque sèi sètte òtto nòve dièci ùndici dódici \
        trédici quattórdici quìndici sédici diciassètte diciòtto diciannòve";
    const TENS: &str = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "cènto", "cènto"),
        (1_000, "mille", "mila"),
        (1_000_000, "un milione", "milioni"),
        (1_000_000_000, "un miliardo", "miliardi"),
    ];
    match number {
        0..20 => nth(ONES, number).to_owned(),
        20..100 => match (nth(TENS, number / 10 - 2), number % 10) {
            (tens, 0) => tens.to_owned(),
            (tens, ones @ (1 | 8)) => format!("{}{}", &tens[..tens.len() - 1], nth(ONES, ones)),
            (tens, ones) => format!("{tens}{}", nth(ONES, ones)),
        },
        _ => by_scale(number, SCALES, cardinal),
    }
}
