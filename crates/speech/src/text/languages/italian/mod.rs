mod notation;

use std::sync::LazyLock;

use super::{Language, LanguageData, Place, StressRule, Symbol};
use crate::phrase::Stress;
use crate::text::lexicon::Lexicon;
use crate::text::reader::with_stress;
use crate::text::{ends_in, letters};

static STEMS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(include_str!("stems.txt")));

/// Endings that leave the stress where it is without them, and what may stand before each: the
/// "-no" of a verb's plural, and pronouns that are joined to a verb.
#[rustfmt::skip]
const WEAK_ENDINGS: &[(&str, &str)] = &[
    ("no",   "a o"),
    ("mi",   "a i te ndo"),
    ("lo",   "a i te ndo iamo"),
    ("la",   "ate ete ite ndo iamo"),
    ("li",   "ate ete ite ndo iamo"),
    ("le",   "ate ete ite ndo iamo"),
    ("ci",   "ate ete ite ndo iamo"),
    ("si",   "ndo"),
    ("ti",   "ndo"),
    ("vi",   "ate ete ite ndo"),
];

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "it",
    rules: include_str!("spelling.rules"),
    stress: StressRule::LastButOne,
    function_words: &[
        ("il", "i lc"),     ("lo", "lc o"),       ("la", "lc a"),        ("le", "lc e"),
        ("i", "i"),         ("gli", "ly i"),      ("un", "u n"),         ("una", "u2 n a"),
        ("di", "d i"),      ("del", "d e lc"),    ("dei", "d e y"),      ("della", "d e2 lc lc a"),
        ("a", "a"),         ("al", "a lc"),       ("ai", "a y"),         ("alla", "a2 lc lc a"),
        ("da", "d a"),      ("dal", "d a lc"),    ("in", "i n"),         ("nel", "n e lc"),
        ("con", "kk o n"),  ("su", "s u"),        ("sul", "s u lc"),     ("per", "pp e dx"),
        ("e", "e"),         ("ed", "e d"),        ("o", "o"),            ("che", "kk e"),
        ("ma", "m a"),      ("se", "s e"),        ("mi", "m i"),         ("ti", "tt i"),
        ("si", "s i"),      ("ci", "ch i"),       ("vi", "v i"),         ("ne", "n e"),
        ("non", "n o2 n"),  ("ha", "a2"),         ("ho", "ao2"),         ("sono", "s o2 n o"),
    ],
    alphabet: "a1, b i1, ch i1, d i1, e1, eh1 f f e, jh i1, a1 kk kk a, i1, i lc u1 ng g a, \
        kk a1 pp pp a, eh1 lc lc e, eh1 m m e, eh1 n n e, o1, pp i1, kk u1, eh1 rr e, eh1 s s e, \
        tt i1, u1, v u1, d o2 pp y a v u1, i1 kk s, i1 pp s i lc o n, d z eh1 tt a",
    notation: &notation::NOTATION,
    pronounce,
};

fn pronounce(place: Place) -> Vec<Symbol> {
    let word = &place.word.text;
    match word.split_once('\'') {
        // "c'è" and "dell'oro"
        Some(("c", tail)) => [Symbol::list("ch"), stressed(tail)].concat(),
        Some((head, tail)) => [unstressed(head), stressed(tail)].concat(),
        None => place.weak_form(word).unwrap_or_else(|| stressed(word)),
    }
}

fn unstressed(word: &str) -> Vec<Symbol> {
    with_stress(Language::Italian.sound_out(word), Stress::None)
}

fn stressed(word: &str) -> Vec<Symbol> {
    if let Some(accented) = accented(word) {
        return Language::Italian.sound_out(&accented);
    }
    let split = WEAK_ENDINGS.iter().find_map(|(ending, before)| {
        let verb = word.strip_suffix(ending).filter(|verb| ends_in(verb, before))?;
        let syllables = verb.split(|c| !letters::is_vowel(c)).filter(|run| !run.is_empty());
        (syllables.count() > 1).then_some((verb, ending))
    });
    match split {
        Some((verb, ending)) => [stressed(verb), unstressed(ending)].concat(),
        None => Language::Italian.sound_out(word),
    }
}

/// The word with an accent on its stressed vowel, if it or its stem is listed.
fn accented(word: &str) -> Option<String> {
    // The stem "leggì" is not the word "leggi".
    let whole = STEMS.get(word).filter(|listed| !listed.ends_with('ì'));
    whole.map(str::to_owned).or_else(|| {
        let stem = word.strip_suffix(['a', 'e', 'i', 'o'])?;
        let stem = stem.strip_suffix('h').unwrap_or(stem);
        Some(STEMS.get(stem)?.to_owned() + &word[stem.len()..])
    })
}
