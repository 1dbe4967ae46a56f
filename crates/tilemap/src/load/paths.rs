//! Paths as texts with `/`, the same on every platform.

/// The path of the file that `path` names from inside the file `from`, with no `.` and with `..`
/// only at its start.
pub(super) fn resolve(from: &str, path: &str) -> String {
    let path = path.replace('\\', "/");
    let is_absolute = path.starts_with('/') || path.get(1..3) == Some(":/");
    let joined = match from.rsplit_once('/') {
        Some((folder, _)) if !is_absolute => format!("{folder}/{path}"),
        _ => path,
    };
    let mut parts = Vec::new();
    for part in joined.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    // Two slashes start the path of a shared folder on Windows.
    let root = ["//", "/"].into_iter().find(|root| joined.starts_with(root)).unwrap_or("");
    format!("{root}{}", parts.join("/"))
}

/// The name of a file without its folder and its extension.
pub(super) fn stem(path: &str) -> &str {
    let name = path.rsplit_once('/').map_or(path, |(_, name)| name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
