mod notation;

use super::{Language, LanguageData, Place, StressRule, Symbol};
use crate::phrase::Stress;
use crate::text::reader::with_stress;

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "es",
    rules: include_str!("spelling.rules"),
    stress: StressRule::LastButOne,
    function_words: &[
        ("el", "e lc"),     ("la", "lc a"),       ("los", "lc o s"),     ("las", "lc a s"),
        ("un", "u n"),      ("de", "d e"),        ("del", "d e lc"),     ("a", "a"),
        ("al", "a lc"),     ("en", "e n"),        ("con", "kk o n"),     ("por", "pp o dx"),
        ("y", "i"),         ("e", "e"),           ("o", "o"),            ("u", "u"),
        ("que", "kk e"),    ("me", "m e"),        ("te", "tt e"),        ("se", "s e"),
        ("mi", "m i"),      ("tu", "tt u"),       ("su", "s u"),         ("lo", "lc o"),
        ("le", "lc e"),     ("les", "lc e s"),    ("nos", "n o s"),      ("ni", "n i"),
        ("mis", "m i s"),   ("tus", "tt u s"),    ("sus", "s u s"),      ("sin", "s i n"),
        ("si", "s i"),      ("para", "pp a dx a"), ("pero", "pp e dx o"), ("una", "u2 n a"),
        ("ha", "a2"),       ("has", "a2 s"),      ("he", "e2"),          ("han", "a2 n"),
    ],
    alphabet: "a1, b e1, s e1, d e1, e1, e1 f e, kh e1, a1 ch e, i1, kh o1 tt a, kk a1, e1 lc e, \
        e1 m e, e1 n e, o1, pp e1, kk u1, e1 rr e, e1 s e, tt e1, u1, u1 b e, u2 b e d o1 b lc e, \
        e1 kk i s, y e1, s e1 tt a",
    notation: &notation::NOTATION,
    pronounce,
};

fn pronounce(place: Place) -> Vec<Symbol> {
    let word = &place.word.text;
    let sound_out = |word| Language::Spanish.sound_out(word);
    match word.strip_suffix("mente").filter(|adjective| adjective.len() > 3) {
        // Such an adverb keeps the stress of its adjective too.
        Some(adjective) => {
            [with_stress(sound_out(adjective), Stress::Secondary), sound_out("mente")].concat()
        }
        None => place.weak_form(word).unwrap_or_else(|| sound_out(word)),
    }
}
