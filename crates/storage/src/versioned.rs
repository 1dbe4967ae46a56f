//! What our TOML files share: a version, and a first and a last line that show them whole.

use toml::{Table, Value};

use crate::guarded::Flaw;

pub(crate) const VERSION_KEY: &str = "version";

/// No player starts a file so, which keeps a short typed file from looking like a cut-off one.
pub(crate) const FIRST_LINE: &str = "# The game writes this file. You may edit it.\n";
/// TOML that is cut off is often still valid, and a checksum would forbid editing.
pub(crate) const LAST_LINE: &str = "# End of file.\n";

/// Whether `file` is just the start of its last good copy, and stops short of the last line.
pub(crate) fn is_cut_off(file: &[u8], good_copy: &[u8]) -> bool {
    good_copy.strip_prefix(file).is_some_and(|lost| {
        let (lost, last_line) = (String::from_utf8_lossy(lost), LAST_LINE.trim_end());
        lost.find(last_line).is_some_and(|start| !lost[..start].trim().is_empty())
    })
}

/// Parses a file that this game knows up to `version`. One that names none is of the first.
pub(crate) fn parse(text: &str, version: u32) -> Result<Table, Flaw> {
    let table: Table = text.parse().map_err(|error: toml::de::Error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        Flaw::Damaged(format!("line {line}: {}", error.message()))
    })?;
    let is_newer = |(key, value): (&String, &Value)| {
        key.eq_ignore_ascii_case(VERSION_KEY) && number(value) > Some(version.into())
    };
    if table.iter().any(is_newer) { Err(Flaw::Newer) } else { Ok(table) }
}

/// A version, however it is typed: `2`, `2.0` or `"2"`.
pub(crate) fn number(value: &Value) -> Option<f64> {
    value.to_string().trim_matches('"').parse().ok()
}

/// A serde error of `toml`, which ends in lines that name the key, as one line.
pub(crate) fn one_line(error: impl ToString) -> String {
    error.to_string().trim().replace('\n', " ")
}
