//! What our TOML files share: a version, and a first and a last line that show them whole.

use toml::{Table, Value};

use crate::guarded::Flaw;

pub(crate) const VERSION_KEY: &str = "version";

/// No player starts a file so, which keeps a short typed file from looking like a cut-off one.
pub(crate) const FIRST_LINE: &str = "# The game writes this file. You may edit it.\n";
/// TOML that is cut off is often still valid, and a checksum would forbid editing.
pub(crate) const LAST_LINE: &str = "# End of file.\n";

/// `text` with the last line after it, in the line ends that `text` has.
pub(crate) fn with_last_line(text: &str) -> String {
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    format!("{}{line_end}{line_end}{}{line_end}", text.trim_end(), LAST_LINE.trim_end())
}

/// A whole file, around the TOML text of its values.
pub(crate) fn file_text(version: u32, body: &str) -> String {
    format!("{FIRST_LINE}{VERSION_KEY} = {version}\n\n{body}\n{LAST_LINE}")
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
