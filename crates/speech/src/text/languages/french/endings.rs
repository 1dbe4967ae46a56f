//! The ends of French words, which are heard or silent by the words around them.

use crate::Phoneme::{self, *};
use crate::phrase::{Stress, Symbol};
use crate::text::clauses::Kind;
use crate::text::reader::Place;
use crate::text::{ends_in, is_among, letters};

/// The words whose last consonant is heard before a vowel.
const LINKING: &str = "les des ces mes tes ses nos vos leurs aux un aucun mon ton son quels \
    quelles quelques plusieurs certains tout nous vous ils elles on en dans sans chez sous très \
    plus bien rien trop quand dont est sont ont deux trois six dix vingt cent cents petit petits \
    petites grand grands grandes gros bons bonnes mauvais premier premiers dernier derniers autres \
    nouveaux nouvelles beaux belles vieux anciens";
/// Starts of words that allow no liaison, though they sound as if they began with a vowel.
const ASPIRATED: &str = "hach haie hain hall halt hamac hameau hanch hand hang hant harc hard \
    hareng haric harp hasard hât hauss haut héros hériss hêtr heurt hibou hiérar hock homard hont \
    hoquet horde hors hott hou hubl huit hurl hutt onz oui ya yo";
/// Words in -ent that are no verbs, besides those with the endings of `is_plural_verb`.
const NASAL: &str = "absent accent accident adjacent adolescent agent ardent argent client \
    compétent concurrent content continent décent différent efficient équivalent évident excellent \
    fréquent impatient imprudent incident indécent ingrédient innocent insolent intelligent \
    inconvénient occident omniprésent orient parent patient permanent pertinent polyvalent \
    précédent présent président prudent quotient récent récipient régent résident ressent sergent \
    serpent souvent talent torrent transparent trident urgent violent imminent apparent couvent \
    conséquent éloquent affluent strident";
const VERBS_IN_MENT: &str = "aiment allument animent arment calment dorment endorment ferment \
    forment transforment enferment fument rament réclament estiment expriment suppriment nomment \
    consomment confirment sèment abîment";

/// The word without the letters at its end that are silent in this place.
pub(super) fn as_heard<'a>(word: &'a str, place: Place) -> &'a str {
    let counts = place.next_sound.is_some() && !is_among(place.next(), "et ou à sur de pour");
    match word {
        "six" if counts => "si",
        "dix" if counts => "di",
        "huit" if counts && !leads_vowel(place) => "hui",
        "bon" if leads_vowel(place) => "bonne",
        "plein" if leads_vowel(place) => "pleine",
        "prochain" if leads_vowel(place) => "prochaine",
        "neuf" if is_among(place.next(), "ans heures") => "neuve",
        "tous" if !is_among(place.next(), "les ces mes tes ses nos vos leurs deux") => "tousse",
        "plus" if is_sum(place) => "plusse",
        "est" if is_among(place.previous(), "nord sud") || is_east(place) => "èste",
        _ if is_plural_verb(word, place) => &word[..word.len() - 2],
        _ => word,
    }
}

fn is_sum(place: Place) -> bool {
    place.after.first().is_some_and(|next| next.kind == Kind::Number)
}

fn is_east(place: Place) -> bool {
    place.word.text == "l'est" && is_among(place.previous(), "à de vers par")
}

fn is_plural_verb(word: &str, place: Place) -> bool {
    let Some(stem) = word.strip_suffix("ent") else { return false };
    if !stem.contains(letters::is_vowel) || ends_in(word, "vient tient") {
        return false;
    }
    let follows_subject = is_among(place.previous(), "ils elles qu'ils qu'elles s'ils");
    let is_other = is_among(word, NASAL) || (stem.ends_with('m') && !is_among(word, VERBS_IN_MENT));
    follows_subject || !is_other
}

fn leads_vowel(place: Place) -> bool {
    let is_aspirated = ASPIRATED.split(' ').any(|start| place.next().starts_with(start));
    place.next_sound.is_some_and(|next| next.is_vowel() || matches!(next, W | Y | Wy))
        && !place.next().starts_with('w')
        && !is_aspirated
}

/// A last e is heard only where three consonants, or two of a kind, would otherwise meet.
pub(super) fn settle_mute_e(symbols: &mut Vec<Symbol>, word: &str, place: Place) {
    let Some(next) = place.next_sound.filter(|next| !next.is_vowel()) else { return };
    let mut sounds = symbols.iter().rev().filter_map(|symbol| symbol.phoneme());
    let (Some(last), Some(before)) = (sounds.next(), sounds.next()) else { return };
    let is_crowded = !last.is_vowel() && (!before.is_vowel() || last == next);
    if is_crowded && ends_in(word, "e es ent") {
        symbols.push(Symbol::Phoneme(Ax, Stress::None));
    }
}

/// The consonant that joins a word to the next.
pub(super) fn liaison(word: &str, place: Place) -> Option<Phoneme> {
    // "sont-ils" and "allez-y" link, but the "vous" of "allez-vous" does not.
    let leads_pronoun = is_among(place.next(), "il ils elle elles on y en");
    let is_inverted = place.before.last().is_some_and(|verb| verb.is_hyphenated)
        && is_among(word, "nous vous ils elles on en les");
    let links = place.word.is_hyphenated && leads_pronoun
        || is_among(word, LINKING) && !is_inverted && !is_among(place.next(), "et ou");
    match word.chars().next_back().filter(|_| links && leads_vowel(place))? {
        's' | 'x' | 'z' => Some(Z),
        't' | 'd' => Some(Tt),
        'n' => Some(N),
        'p' => Some(Pp),
        'r' => Some(Rh),
        _ => None,
    }
}
