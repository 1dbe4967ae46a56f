//! English words that sound one way as a verb and another way otherwise.

use crate::phrase::Symbol;

/// The words after which a verb is likely, as it is at the start of a clause.
const BEFORE_VERB: &str = "to will shall can could would should must may might not don't cannot \
    can't won't didn't please i you we they i'll you'll we'll let's never and then";

#[rustfmt::skip]
const HOMOGRAPHS: &[(&str, &str, &str)] = &[
    //            as a verb                 otherwise
    ("close",    "k l ow1 z",              "k l ow1 s"),
    ("use",      "y uw1 z",                "y uw1 s"),
    ("excuse",   "ih k s k y uw1 z",       "ih k s k y uw1 s"),
    ("live",     "l ih1 v",                "l ay1 v"),
    ("read",     "r iy1 d",                "r eh1 d"),
    ("lead",     "l iy1 d",                "l iy1 d"),
    ("wind",     "w ay1 n d",              "w ih1 n d"),
    ("tear",     "t eh1 r",                "t ih1 r"),
    ("bow",      "b aw1",                  "b ow1"),
    ("record",   "r ih k ao1 r d",         "r eh1 k er d"),
    ("present",  "p r ih z eh1 n t",       "p r eh1 z ah n t"),
    ("object",   "ah b jh eh1 k t",        "aa1 b jh eh k t"),
    ("project",  "p r ah jh eh1 k t",      "p r aa1 jh eh k t"),
    ("progress", "p r ah g r eh1 s",       "p r aa1 g r eh2 s"),
    ("produce",  "p r ah d uw1 s",         "p r ow1 d uw s"),
    ("permit",   "p er m ih1 t",           "p er1 m ih2 t"),
    ("desert",   "d ih z er1 t",           "d eh1 z er t"),
    ("rebel",    "r ih b eh1 l",           "r eh1 b ah l"),
    ("suspect",  "s ah s p eh1 k t",       "s ah1 s p eh2 k t"),
    ("increase", "ih n k r iy1 s",         "ih1 n k r iy2 s"),
    ("wound",    "w uw1 n d",              "w uw1 n d"),
    ("perfect",  "p er1 f ih k t",         "p er1 f ih k t"),
];

pub(super) fn choose(word: &str, previous: Option<&str>) -> Option<Vec<Symbol>> {
    let (_, verb, other) = HOMOGRAPHS.iter().find(|(spelling, ..)| *spelling == word)?;
    let is_verb = previous.is_none_or(|previous| BEFORE_VERB.split(' ').any(|cue| cue == previous));
    Some(Symbol::list(if is_verb { verb } else { other }))
}
