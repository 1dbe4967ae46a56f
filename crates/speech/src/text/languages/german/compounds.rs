//! Splits a German word into prefixes, stems with their endings, and suffixes.
//!
//! Of all the ways to cut a word, the cheapest wins. A stem that is not listed costs by its length,
//! so a word is split wherever a listed stem or a prefix explains a part of it.

use std::sync::LazyLock;

use crate::text::lexicon::Lexicon;
use crate::text::{is_among, letters};

static STEMS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::parse(include_str!("stems.txt")));
static PREFIXES: LazyLock<Lexicon> = LazyLock::new(|| {
    Lexicon::parse(
        "ab=app an=ann auf aus bei da:r durch ein fort gegen he:r hin=hinn mit=mitt miss na:ch \
        um=umm un=unn u:r vo:r weg=weck wieder zu: zurü!ck zusammen=zusa!mmen",
    )
});
static WEAK_PREFIXES: LazyLock<Lexicon> = LazyLock::new(|| {
    Lexicon::parse("be=bə ge=gə ver=fɐ zer=zɐ er=err ent emp hinter über unter wider")
});

const SUFFIXES: &str = "lich heit keit schaft bar los sam haft lein ling nis niss tum wärts";
/// Inflections, and the letters that link the parts of a compound.
const ENDINGS: &str = "e em en ens end ende enden ender endes er ere erem eren erer eres ern ers \
    ert erte erten es est et ete eten n s st ste stem sten ster stes t te tem ten ter tes test \
    tet ig ige igen iger iges igt igte isch ische ischen in innen erin ung ungen ungs \
    ler iere ieren ierst iert ierte ierten ierung";
const ONSETS: &str = "b bl br d dr f fl fr g gl gn gr h j k kl kn kr l m n p pf pfl ph pl pr \
    q r s sch schl schm schn schr schw sk sp spl spr st str t th tr v w z zw";

const PREFIX_COST: usize = 2;
const STEM_COST: usize = 6;
const ENDING_COST: usize = 1;
/// For each letter of a stem that is not listed.
const LETTER_COST: usize = 2;

#[derive(Clone)]
pub(super) struct Part {
    /// As the spelling rules should see it.
    pub spelling: String,
    /// Whether it cannot have stress.
    pub is_weak: bool,
}

/// The cheapest way to read a word from some letter on.
#[derive(Clone)]
struct Step {
    cost: usize,
    part: Part,
    end: usize,
}

pub(super) fn split(word: &str) -> Vec<Part> {
    let mut best: Vec<Option<Step>> = vec![None; word.len() + 1];
    for (start, _) in word.char_indices().rev() {
        let steps = candidates(word, start).into_iter().filter_map(|step| {
            let rest = if step.end == word.len() { 0 } else { best[step.end].as_ref()?.cost };
            Some(Step { cost: step.cost + rest, ..step })
        });
        best[start] = steps.min_by_key(|step| step.cost);
    }
    let steps = std::iter::successors(best[0].as_ref(), |step| best[step.end].as_ref());
    steps.map(|step| step.part.clone()).collect()
}

/// Every part that may start here, each with its own cost, and the longest first.
fn candidates(word: &str, start: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for end in (start + 1..=word.len()).rev().filter(|end| word.is_char_boundary(*end)) {
        let (piece, rest) = (&word[start..end], &word[end..]);
        let mut add = |cost, spelling, is_weak, end| {
            steps.push(Step { cost, part: Part { spelling, is_weak }, end });
        };
        if starts_syllable(rest) && has_full_vowel(rest) {
            if let Some(prefix) = PREFIXES.get(piece) {
                add(PREFIX_COST, prefix.to_owned(), start > 0 && piece == "zu", end);
            }
            // The e of "bei" and "Geist" belongs to the letter after it.
            let is_diphthong = piece.ends_with('e') && rest.starts_with(['i', 'u']);
            if let Some(prefix) = WEAK_PREFIXES.get(piece).filter(|_| !is_diphthong) {
                add(PREFIX_COST, prefix.to_owned(), true, end);
            }
        }
        let is_suffix = start > 2 && is_among(piece, SUFFIXES);
        if let Some(stem) = STEMS.get(piece).or(is_suffix.then_some(piece)) {
            let stem = lengthened(stem);
            let cost = if is_suffix { PREFIX_COST } else { STEM_COST };
            add(cost, stem.clone(), is_suffix, end);
            for ending in ENDINGS.split(' ').filter(|ending| rest.starts_with(ending)) {
                add(cost + ENDING_COST, format!("{stem}{ending}"), is_suffix, end + ending.len());
            }
        } else if piece == word || may_be_stem(&word[..start], piece, rest) {
            add(STEM_COST + LETTER_COST * piece.chars().count(), piece.to_owned(), false, end);
        }
    }
    steps
}

/// Whether letters that are not listed look enough like a stem to be cut out of a word.
fn may_be_stem(before: &str, piece: &str, rest: &str) -> bool {
    let is_first = before.is_empty() || WEAK_PREFIXES.get(before).is_some();
    let starts_well = starts_syllable(piece) && (is_first || !piece.starts_with(letters::is_vowel));
    let has_prefix =
        [2, 3].iter().any(|n| piece.get(..*n).and_then(|it| WEAK_PREFIXES.get(it)).is_some());
    let ends_well = piece.len() > 3
        && !has_prefix
        && !piece.ends_with('c')
        && !rest.starts_with(letters::is_vowel);
    starts_well && has_full_vowel(piece) && (rest.is_empty() || ends_well)
}

fn starts_syllable(text: &str) -> bool {
    text.find(letters::is_vowel).is_some_and(|at| at == 0 || is_among(&text[..at], ONSETS))
}

/// Whether it is more than consonants and an ending, as the "ben" of "geben" is not.
fn has_full_vowel(text: &str) -> bool {
    let tail = text.trim_start_matches(|c| !letters::is_vowel(c));
    !tail.is_empty() && !is_among(tail, "e el eln elt em en ens er ern ers ert es est et")
}

/// A stem's only vowel is long before one consonant, and stays so before an ending.
fn lengthened(stem: &str) -> String {
    let onset = stem.len() - stem.trim_start_matches(|c| !letters::is_vowel(c)).len();
    match Vec::from_iter(stem[onset..].chars())[..] {
        [vowel, last] if last.is_alphabetic() && !letters::is_vowel(last) && last != 'h' => {
            format!("{}{vowel}:{last}", &stem[..onset])
        }
        _ => stem.to_owned(),
    }
}
