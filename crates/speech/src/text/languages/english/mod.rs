mod homographs;
mod notation;

use super::{Language, LanguageData, Place, StressRule, Symbol};

#[rustfmt::skip]
pub(super) const DATA: LanguageData = LanguageData {
    tag: "en",
    rules: include_str!("spelling.rules"),
    stress: StressRule::English,
    function_words: &[
        ("a", "ah"),          ("an", "ah n"),       ("the", "dh ah | dh iy"), ("and", "ae n d"),
        ("or", "ao r"),       ("but", "b ah2 t"),   ("as", "ae z"),           ("if", "ih2 f"),
        ("than", "dh ah n"),  ("that", "dh ae2 t"), ("of", "ah v"),           ("to", "t ah | t uw"),
        ("at", "ae t"),       ("for", "f ao r"),    ("from", "f r ah m"),     ("in", "ih n"),
        ("on", "aa2 n"),      ("by", "b ay2"),      ("with", "w ih th"),      ("into", "ih2 n t uw"),
        ("i", "ay2"),         ("you", "y uw"),      ("he", "hh iy2"),         ("she", "sh iy2"),
        ("it", "ih t"),       ("we", "w iy2"),      ("they", "dh ey2"),       ("me", "m iy"),
        ("him", "hh ih m"),   ("her", "hh er2"),    ("us", "ah s"),           ("them", "dh eh m"),
        ("my", "m ay2"),      ("your", "y ao r"),   ("his", "hh ih z"),       ("its", "ih t s"),
        ("our", "aw2 r"),     ("their", "dh eh2 r"), ("there", "dh eh2 r"),   ("some", "s ah2 m"),
        ("am", "ae m"),       ("is", "ih z"),       ("are", "aa r"),          ("was", "w ah z"),
        ("were", "w er"),     ("be", "b iy"),       ("been", "b ih2 n"),      ("has", "hh ae2 z"),
        ("have", "hh ae2 v"), ("had", "hh ae2 d"),  ("do", "d uw2"),          ("does", "d ah2 z"),
        ("can", "k ae n"),    ("will", "w ih2 l"),  ("would", "w uh2 d"),     ("could", "k uh2 d"),
        ("shall", "sh ae2 l"), ("should", "sh uh2 d"),
    ],
    alphabet: "ey1, b iy1, s iy1, d iy1, iy1, eh1 f, jh iy1, ey1 ch, ay1, jh ey1, k ey1, eh1 l, \
        eh1 m, eh1 n, ow1, p iy1, k y uw1, aa1 r, eh1 s, t iy1, y uw1, v iy1, d ah1 b ah l y uw, \
        eh1 k s, w ay1, z iy1",
    notation: &notation::NOTATION,
    pronounce,
};

fn pronounce(place: Place) -> Vec<Symbol> {
    let word = &place.word.text;
    place
        .weak_form(word)
        .or_else(|| homographs::choose(place))
        .or_else(|| (place.dictionary)(word))
        .unwrap_or_else(|| Language::English.sound_out(word))
}
