//! Language tags: their spellings, and the best match for the player's preference.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub(crate) const ENGLISH: &str = "en";

/// The standard tag for a spelling such as `de_AT.UTF-8`, `DE` or `de_DE@euro`.
pub(crate) fn tag(spelling: &str) -> Option<String> {
    let name = spelling.split(['.', '@', ';']).next()?.trim();
    if ["C", "POSIX"].iter().any(|neutral| name.eq_ignore_ascii_case(neutral)) {
        return Some(ENGLISH.into());
    }
    let id: LanguageIdentifier = name.parse().ok()?;
    // The grammar also allows five to eight letters, which would make a language of `german.ftl`.
    if id.language.is_empty() || id.language.as_str().len() > 3 {
        return None;
    }
    Some(id.to_string())
}

/// `zh-Hant-TW`, then `zh-Hant`, then `zh`.
pub(crate) fn widening(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0))
}

/// The preferred language itself, a wider one, or else the same language of another region.
pub(crate) fn best(preferred: &str, available: &[&str]) -> Option<String> {
    let preferred: LanguageIdentifier = preferred.parse().ok()?;
    // The first match wins, so `zh-Hant` must come before `zh`.
    let mut available: Vec<LanguageIdentifier> =
        available.iter().filter_map(|tag| tag.parse().ok()).collect();
    available.sort_by_key(|id| id.script.is_none());
    // The language alone comes last, so that a file in another script is better than English.
    let language = LanguageIdentifier::from_parts(preferred.language, None, None, &[]);
    let requested = [preferred, language];
    let matches = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
    matches.first().map(ToString::to_string)
}
