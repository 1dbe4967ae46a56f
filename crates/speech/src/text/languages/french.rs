use super::{LanguageData, StressRule, by_scale, nth, with_rest};

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "fr",
    rules: include_str!("french.rules"),
    stress: StressRule::Last,
    function_words: &[
        ("le", "lc ax"),              ("la", "lc a"),               ("les", "lc e | lc e z"),
        ("de", "d ax"),               ("du", "d ue"),               ("des", "d e | d e z"),
        ("un", "in | in n"),          ("une", "ue n"),              ("en", "an | an n"),
        ("à", "a"),                   ("a", "a"),                   ("y", "i"),
        ("au", "o"),                  ("aux", "o | o z"),           ("et", "e"),
        ("ou", "u"),                  ("est", "eh | eh tt"),        ("c'est", "s eh | s eh tt"),
        ("je", "zh ax"),              ("tu", "tt ue"),              ("il", "i lc"),
        ("on", "on | on n"),          ("nous", "n u | n u z"),      ("vous", "v u | v u z"),
        ("ce", "s ax"),               ("ces", "s e | s e z"),       ("mes", "m e | m e z"),
        ("mon", "m on | m on n"),     ("vos", "v o | v o z"),       ("que", "kk ax"),
        ("ne", "n ax"),               ("par", "pp a rh"),           ("pour", "pp u rh"),
        ("sur", "s ue rh"),           ("dans", "d an | d an z"),    ("plein", "pp lc in2 | pp lc eh2 n"),
    ],
    abbreviations: &[("mme", "madame"), ("ctrl", "contrôle"), ("ok", "oké"), ("maj", "majuscule")],
    alphabet: "a1, b e1, s e1, d e1, oe1, eh1 f, zh e1, a1 sh, i1, zh i1, kk a1, eh1 lc, eh1 m, \
        eh1 n, o1, pp e1, kk ue1, eh1 rh, eh1 s, tt e1, ue1, v e1, d u b lc ax v e1, i1 kk s, \
        i g rh eh1 kk, z eh1 d",
    signs: ["moins", "point", "virgule", "pour cent", "et", "plus", "égale", "par", "arobase", "euros", "dollars"],
    group_marks: &['\u{202f}', '\u{a0}'],
    cardinal,
    ordinal: |_, _| None,
};

fn cardinal(number: u64) -> String {
    const ONES: &str = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize \
        quatorze quinze seize dissept dizuit dizneuf";
    const TENS: &str = "vingt trente quarante cinquante soixante soixante";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "cent", "cent"),
        (1_000, "mille", "mille"),
        (1_000_000, "un million", "millions"),
        (1_000_000_000, "un milliard", "milliards"),
    ];
    match number {
        0..20 => nth(ONES, number).to_owned(),
        20..80 => {
            let rest = if number < 60 { number % 10 } else { number - 60 };
            // The t of vingt is heard before a unit.
            let tens =
                if (21..30).contains(&number) { "vinte" } else { nth(TENS, number / 10 - 2) };
            let and = if rest % 10 == 1 { " et" } else { "" };
            with_rest(&format!("{tens}{and}"), rest, cardinal)
        }
        80..100 => with_rest("quatre vingt", number - 80, cardinal),
        _ => by_scale(number, SCALES, cardinal),
    }
}
