//! Language tags: their spellings, and the best match for the player's preference.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

pub(crate) const ENGLISH: &str = "en";
/// It serves as English where there is no other.
pub(crate) const AMERICAN: &str = "en-US";

const TRADITIONAL: &str = "zh-Hant";
const SIMPLIFIED: &str = "zh-Hans";

#[rustfmt::skip]
const LATIN_AMERICA: &[&str] = &[
    "AR", "BO", "BR", "BZ", "CL", "CO", "CR", "CU", "DO", "EC", "GT", "HN", "MX", "NI", "PA", "PE",
    "PR", "PY", "SV", "US", "UY", "VE",
];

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

/// `de` for `de-AT`.
pub(crate) fn base(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

fn has_subtag(tag: &str, any_of: &[&str]) -> bool {
    tag.split('-').any(|subtag| any_of.contains(&subtag))
}

/// Which script a Chinese tag means, where it may name only a region.
fn chinese_script(tag: &str) -> Option<&'static str> {
    let is_traditional =
        has_subtag(tag, &["Hant", "HK", "MO", "TW"]) && !has_subtag(tag, &["Hans"]);
    (base(tag) == "zh").then_some(if is_traditional { TRADITIONAL } else { SIMPLIFIED })
}

/// A tag, then the ever wider ones that its readers read too: `es-MX`, `es-419`, `es`.
pub(crate) fn widening(tag: &str) -> Vec<&str> {
    let shorter = std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0));
    let mut tags: Vec<&str> = shorter.collect();
    let last = tags.len() - 1;
    match base(tag) {
        "zh" if chinese_script(tag) == Some(TRADITIONAL) => tags[last] = TRADITIONAL,
        "zh" => tags.insert(last.max(1), SIMPLIFIED),
        "es" if has_subtag(tag, LATIN_AMERICA) => tags.insert(last, "es-419"),
        "no" => tags.push("nb"),
        "nb" => tags.push("no"),
        _ => {}
    }
    tags.dedup();
    tags
}

/// The preferred language itself, a wider one, or else the same language of another region.
pub(crate) fn best(preferred: &str, available: &[&str]) -> Option<String> {
    let script = chinese_script(preferred);
    let same_script: Vec<&str> =
        available.iter().copied().filter(|tag| chinese_script(tag) == script).collect();
    let wider = widening(preferred);
    // Whoever writes `zh-Hant-HK` means the same as whoever writes `zh-HK`.
    let without_script = preferred.replace("-Hant-", "-").replace("-Hans-", "-");
    let mut exact = [preferred, &without_script].into_iter().chain(wider.iter().copied());
    if let Some(tag) = exact.find(|tag| same_script.contains(tag)) {
        return Some(tag.into());
    }
    let others = if script == Some(TRADITIONAL) { &same_script } else { available };
    closest(preferred, &same_script).or_else(|| wider.iter().find_map(|tag| closest(tag, others)))
}

fn closest(preferred: &str, available: &[&str]) -> Option<String> {
    let preferred: LanguageIdentifier = preferred.parse().ok()?;
    // The first match wins, so `sr-Latn` must come before `sr`.
    let mut available: Vec<LanguageIdentifier> =
        available.iter().filter_map(|tag| tag.parse().ok()).collect();
    available.sort_by_key(|id| id.script.is_none());
    // The language alone comes last, so that a file in another script is better than English.
    let language = LanguageIdentifier::from_parts(preferred.language, None, None, &[]);
    let requested = [preferred, language];
    let matches = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
    matches.first().map(ToString::to_string)
}
