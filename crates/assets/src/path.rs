//! Paths as texts with `/`, which mean the same on every system.

/// `path` with `/` between its parts, with no `.`, and with `..` only at its start.
pub(crate) fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    let root = if path.starts_with(['/', '\\']) { "/" } else { "" };
    format!("{root}{}", parts.join("/"))
}

/// What all spellings of a path have in common.
pub(crate) fn key(path: &str) -> String {
    normalize(path).to_lowercase()
}

/// The path of the file that `reference` names from inside the file `from`.
pub(crate) fn resolve(from: &str, reference: &str) -> String {
    let reference = normalize(reference);
    if is_absolute(&reference) { reference } else { normalize(&format!("{from}/../{reference}")) }
}

/// Whether a normalized path leads out of the folder.
pub(crate) fn is_outside(path: &str) -> bool {
    is_absolute(path) || path.starts_with("../")
}

fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || path.get(1..3) == Some(":/")
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

pub(crate) fn extension(path: &str) -> Option<&str> {
    file_name(path).rsplit_once('.').map(|(_, extension)| extension)
}

pub(crate) fn has_extension(path: &str, extensions: &[&str]) -> bool {
    extension(path).is_some_and(|own| extensions.iter().any(|it| it.eq_ignore_ascii_case(own)))
}

/// Sorts as people count, with `2.tmx` before `10.tmx`.
pub(crate) fn natural_order(path: &str) -> Vec<u8> {
    const DIGITS: usize = 20;
    let mut order = Vec::new();
    for run in key(path).as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            order.resize(order.len() + DIGITS.saturating_sub(run.len()), b'0');
        }
        order.extend(run);
    }
    order
}
