//! English words with two readings, told apart by their neighbours.

use crate::phrase::Symbol;
use crate::text::clauses::Kind;
use crate::text::is_among;
use crate::text::reader::Place;

const BEFORE_VERB: &str = "to will shall can could would should must may might don't doesn't \
    cannot can't won't didn't please i you we they he she it who i'll you'll we'll let's never";
const BEFORE_OTHER: &str = "a an the my your his her its our their no any some every each more \
    extra new old best last first world high of in with for from at on by is are was were be \
    it's that's too so very stay get got getting go going came come how many few all";
/// What an object starts with.
const AFTER_VERB: &str = "a an the my your his her its our their this these those it them me him \
    us all some yourself";

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Verb,
    Other,
}
use Reading::*;

/// The fourth column is the reading that a word has when it stands alone, as on a button or a
/// label. Before the words of the fifth it has the other.
#[rustfmt::skip]
const HOMOGRAPHS: &[(&str, &str, &str, Reading, &str)] = &[
    //             as a verb                 otherwise
    ("close",     "k l ow1 z",              "k l ow1 s",              Verb,  "to by call one range combat enough behind quarters shave"),
    ("use",       "y uw1 z",                "y uw1 s",                Verb,  "of"),
    ("uses",      "y uw1 z ih z",           "y uw1 s ih z",           Verb,  "left remaining"),
    ("excuse",    "ih k s k y uw1 z",       "ih k s k y uw1 s",       Other, ""),
    ("refuse",    "r ih f y uw1 z",         "r eh1 f y uw2 s",        Verb,  ""),
    ("live",      "l ih1 v",                "l ay1 v",                Other, "in on here there long forever again with and or alone"),
    ("lives",     "l ih1 v z",              "l ay1 v z",              Other, "in on here there near with alone under behind beyond"),
    ("wind",      "w ay1 n d",              "w ih1 n d",              Other, "up down back"),
    ("tear",      "t eh1 r",                "t ih1 r",                Other, "down up off apart through open"),
    ("bow",       "b aw1",                  "b ow1",                  Other, "to down before"),
    ("record",    "r ih k ao1 r d",         "r eh1 k er d",           Other, "replay video audio"),
    ("present",   "p r ih z eh1 n t",       "p r eh1 z ah n t",       Other, ""),
    ("object",    "ah b jh eh1 k t",        "aa1 b jh eh k t",        Other, ""),
    ("project",   "p r ah jh eh1 k t",      "p r aa1 jh eh k t",      Other, ""),
    ("subject",   "s ah b jh eh1 k t",      "s ah1 b jh ih k t",      Other, ""),
    ("progress",  "p r ah g r eh1 s",       "p r aa1 g r eh2 s",      Other, "through"),
    ("produce",   "p r ah d uw1 s",         "p r ow1 d uw s",         Verb,  ""),
    ("permit",    "p er m ih1 t",           "p er1 m ih2 t",          Other, ""),
    ("desert",    "d ih z er1 t",           "d eh1 z er t",           Other, ""),
    ("rebel",     "r ih b eh1 l",           "r eh1 b ah l",           Other, "against"),
    ("suspect",   "s ah s p eh1 k t",       "s ah1 s p eh2 k t",      Other, ""),
    ("increase",  "ih n k r iy1 s",         "ih1 n k r iy2 s",        Verb,  ""),
    ("decrease",  "d ih k r iy1 s",         "d iy1 k r iy2 s",        Verb,  ""),
    ("console",   "k ah n s ow1 l",         "k aa1 n s ow2 l",        Other, ""),
    ("construct", "k ah n s t r ah1 k t",   "k aa1 n s t r ah2 k t",  Verb,  ""),
    ("contest",   "k ah n t eh1 s t",       "k aa1 n t eh2 s t",      Other, ""),
    ("contract",  "k ah n t r ae1 k t",     "k aa1 n t r ae2 k t",    Other, ""),
    ("conduct",   "k ah n d ah1 k t",       "k aa1 n d ah2 k t",      Verb,  ""),
    ("conflict",  "k ah n f l ih1 k t",     "k aa1 n f l ih2 k t",    Other, "with"),
    ("convert",   "k ah n v er1 t",         "k aa1 n v er2 t",        Verb,  ""),
    ("escort",    "eh s k ao1 r t",         "eh1 s k ao2 r t",        Other, ""),
    ("extract",   "ih k s t r ae1 k t",     "eh1 k s t r ae2 k t",    Verb,  ""),
    ("insert",    "ih n s er1 t",           "ih1 n s er2 t",          Verb,  ""),
    ("transport", "t r ae n s p ao1 r t",   "t r ae1 n s p ao2 r t",  Other, ""),
    ("separate",  "s eh1 p er ey2 t",       "s eh1 p er ih t",        Other, ""),
    ("estimate",  "eh1 s t ah m ey2 t",     "eh1 s t ah m ah t",      Other, ""),
    ("duplicate", "d uw1 p l ah k ey2 t",   "d uw1 p l ah k ah t",    Verb,  "name"),
];

pub(super) fn choose(place: Place) -> Option<Vec<Symbol>> {
    let follows = |list| is_among(place.previous(), list);
    let leads = |list| is_among(place.next(), list);
    let phonemes = match place.word.text.as_str() {
        "read" if follows("have has had i've you've we've been be is was were already") => {
            "r eh1 d"
        }
        "read" => "r iy1 d",
        "lead" if follows("of") || leads("pipe ore ingot bullet bullets weight shot") => "l eh1 d",
        "lead" => "l iy1 d",
        "wound" if leads("up down around") => "w aw1 n d",
        "wound" => "w uw1 n d",
        "perfect" => "p er1 f ih k t",
        "content" if follows("am is are was be feel i'm") => "k ah n t eh1 n t",
        "content" => "k aa1 n t eh2 n t",
        _ => return by_part_of_speech(place),
    };
    Some(Symbol::list(phonemes))
}

fn by_part_of_speech(place: Place) -> Option<Vec<Symbol>> {
    let word = place.word.text.as_str();
    let row = |word: &str| HOMOGRAPHS.iter().find(|(spelling, ..)| *spelling == word);
    let (spelling, verb, other, usual, cues) = row(word).or_else(|| {
        // An s after a hiss would need a vowel, and such words have rows or one reading.
        row(word.strip_suffix('s')?).filter(|(_, verb, ..)| !verb.ends_with(['s', 'z']))
    })?;
    let follows_number = place.before.last().is_some_and(|word| word.kind == Kind::Number);
    let is_verb = if follows_number || is_among(place.previous(), BEFORE_OTHER) {
        false
    } else if is_among(place.previous(), BEFORE_VERB) || is_among(place.next(), AFTER_VERB) {
        true
    } else {
        (*usual == Verb) != is_among(place.next(), cues)
    };
    let phonemes = if is_verb { verb } else { other };
    let ending = match word.len() - spelling.len() {
        0 => "",
        _ if phonemes.ends_with('t') => "s",
        _ => "z",
    };
    Some(Symbol::list(&format!("{phonemes} {ending}")))
}
