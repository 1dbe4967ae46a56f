//! Language tags: their spellings, and the best match for a wish.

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
    (!id.language.is_empty() && id.language.as_str().len() <= 3).then(|| id.to_string())
}

/// `zh-Hant-TW`, then `zh-Hant`, then `zh`.
pub(crate) fn widening(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0))
}

/// The wish itself, a wider language, or else the same language of another region.
pub(crate) fn best<'a>(wish: &str, available: &[&'a str]) -> Option<&'a str> {
    let mut available = available.iter().copied();
    widening(wish)
        .find_map(|wider| available.clone().find(|&tag| tag == wider))
        .or_else(|| available.find(|tag| widening(tag).last() == widening(wish).last()))
}
