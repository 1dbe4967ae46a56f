use super::{LanguageData, StressRule, by_scale, nth, with_rest};

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "es",
    rules: include_str!("spanish.rules"),
    stress: StressRule::LastButOne,
    function_words: &[
        ("el", "e lc"),     ("la", "lc a"),       ("los", "lc o s"),     ("las", "lc a s"),
        ("un", "u n"),      ("de", "d e"),        ("del", "d e lc"),     ("a", "a"),
        ("al", "a lc"),     ("en", "e n"),        ("con", "kk o n"),     ("por", "pp o dx"),
        ("y", "i"),         ("e", "e"),           ("o", "o"),            ("u", "u"),
        ("que", "kk e"),    ("me", "m e"),        ("te", "tt e"),        ("se", "s e"),
        ("mi", "m i"),      ("tu", "tt u"),       ("su", "s u"),         ("lo", "lc o"),
    ],
    abbreviations: &[("sr", "señor"), ("sra", "señora"), ("ctrl", "control"), ("esc", "escape")],
    alphabet: "a1, b e1, s e1, d e1, e1, e1 f e, kh e1, a1 ch e, i1, kh o1 tt a, kk a1, e1 lc e, \
        e1 m e, e1 n e, o1, pp e1, kk u1, e1 rr e, e1 s e, tt e1, u1, u1 b e, u2 b e d o1 b lc e, \
        e1 kk i s, y e1, s e1 tt a",
    signs: ["menos", "punto", "coma", "por ciento", "y", "más", "igual", "por", "arroba", "euros", "dólares"],
    group_marks: &['.'],
    cardinal,
    ordinal: |_, _| None,
};

fn cardinal(number: u64) -> String {
    const ONES: &str = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece \
        catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós \
        veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve";
    const TENS: &str = "treinta cuarenta cincuenta sesenta setenta ochenta noventa";
    const HUNDREDS: &str = "ciento doscientos trescientos cuatrocientos quinientos seiscientos \
        setecientos ochocientos novecientos";
    const SCALES: &[(u64, &str, &str)] =
        &[(1_000, "mil", "mil"), (1_000_000, "un millón", "millones")];
    match (number, number % 10) {
        (0..30, _) => nth(ONES, number).to_owned(),
        (30..100, 0) => nth(TENS, number / 10 - 3).to_owned(),
        (30..100, ones) => format!("{} y {}", nth(TENS, number / 10 - 3), nth(ONES, ones)),
        (100, _) => "cien".to_owned(),
        (101..1000, _) => with_rest(nth(HUNDREDS, number / 100 - 1), number % 100, cardinal),
        _ => by_scale(number, SCALES, cardinal).replace("uno mil", "ún mil"),
    }
}
