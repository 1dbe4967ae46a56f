mod endings;
mod notation;

use std::sync::LazyLock;

use super::{Language, LanguageData, Place, StressRule, Symbol};
use crate::phrase::Stress;
use crate::text::lexicon::Lexicon;
use crate::text::reader::with_stress;

static WORDS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(include_str!("words.txt")));

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "fr",
    rules: include_str!("spelling.rules"),
    stress: StressRule::Last,
    function_words: &[
        ("le", "lc ax"),      ("la", "lc a"),       ("les", "lc e"),       ("de", "d ax"),
        ("du", "d ue"),       ("des", "d e"),       ("un", "in"),          ("une", "ue n"),
        ("en", "an"),         ("à", "a"),           ("a", "a"),            ("y", "i"),
        ("au", "o"),          ("aux", "o"),         ("et", "e"),           ("ou", "u"),
        ("est", "eh"),        ("es", "eh"),         ("ai", "e"),           ("as", "a"),
        ("ont", "on"),        ("sont", "s on"),     ("je", "zh ax"),       ("tu", "tt ue"),
        ("il", "i lc"),       ("ils", "i lc"),      ("elle", "eh lc"),     ("elles", "eh lc"),
        ("on", "on"),         ("nous", "n u"),      ("vous", "v u"),       ("me", "m ax"),
        ("te", "tt ax"),      ("se", "s ax"),       ("ce", "s ax"),        ("cet", "s eh tt"),
        ("cette", "s eh tt"), ("ces", "s e"),       ("mon", "m on"),       ("ma", "m a"),
        ("mes", "m e"),       ("ton", "tt on"),     ("ta", "tt a"),        ("tes", "tt e"),
        ("son", "s on"),      ("sa", "s a"),        ("ses", "s e"),        ("nos", "n o"),
        ("vos", "v o"),       ("que", "kk ax"),     ("qui", "kk i"),       ("ne", "n ax"),
        ("par", "pp a rh"),   ("pour", "pp u rh"),  ("sur", "s ue rh"),    ("dans", "d an"),
        ("notre", "n ao tt rh"), ("votre", "v ao tt rh"),
    ],
    alphabet: "a1, b e1, s e1, d e1, oe1, eh1 f, zh e1, a1 sh, i1, zh i1, kk a1, eh1 lc, eh1 m, \
        eh1 n, o1, pp e1, kk ue1, eh1 rh, eh1 s, tt e1, ue1, v e1, d u b lc ax v e1, i1 kk s, \
        i g rh eh1 kk, z eh1 d",
    notation: &notation::NOTATION,
    pronounce,
};

fn pronounce(place: Place) -> Vec<Symbol> {
    let text = place.word.text.as_str();
    let (elided, word) = text.split_at(text.rfind('\'').map_or(0, |at| at + 1));
    // The pronoun of "donne-le" and "allez-vous" has the stress.
    let is_joined = place.before.last().is_some_and(|verb| verb.is_hyphenated);
    let weak = place.weak_form(word).filter(|_| !is_joined);
    let mut symbols = with_stress(Language::French.sound_out(elided), Stress::None);
    symbols.extend(weak.unwrap_or_else(|| sound_out(endings::as_heard(word, place))));

    endings::settle_mute_e(&mut symbols, word, place);
    symbols.extend(endings::liaison(word, place).map(|link| Symbol::Phoneme(link, Stress::None)));
    symbols
}

fn sound_out(word: &str) -> Vec<Symbol> {
    let respelled = WORDS.get(word).or_else(|| WORDS.get(word.strip_suffix('s')?));
    Language::French.sound_out(respelled.unwrap_or(word))
}
