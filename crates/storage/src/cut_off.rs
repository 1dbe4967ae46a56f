//! Telling a TOML file that has lost its end from one that a player has edited.
//!
//! Both parse, so only the file's last line and its backup can tell them apart. Where they cannot,
//! the file counts as cut off, since that loses nothing: it is kept, and the player is told.

use toml::{Table, Value};

use crate::guarded::text_of;
use crate::versioned::{self, FIRST_LINE, LAST_LINE};

/// If `file` is empty or cut off, the text of `backup` to put in its place.
pub(crate) fn replacement(file: &[u8], backup: &[u8]) -> Option<String> {
    let file = text_of(file).ok()?;
    let backup = text_of(backup).ok()?;
    if !is_cut_off(&file.replace("\r\n", "\n"), &backup.replace("\r\n", "\n")) {
        return None;
    }
    // With a last line, the same edit will stand if the player meant it and makes it again.
    Some(if ends_in_last_line(backup) { backup.into() } else { versioned::with_last_line(backup) })
}

/// Whether `file` starts as the game writes it, and lacks the last line that the game also writes.
pub(crate) fn lacks_last_line(file: &str) -> bool {
    file.starts_with(FIRST_LINE.trim_end()) && !file.contains(LAST_LINE.trim_end())
}

fn is_cut_off(file: &str, backup: &str) -> bool {
    if file.trim() == backup.trim() || ends_in_last_line(file) {
        return false;
    }
    let is_empty = file.trim().is_empty();
    let is_start_of_backup = backup.starts_with(file);
    let has_lost_last_line = lacks_last_line(file) && !lacks_last_line(backup);
    if !(is_empty || is_start_of_backup || has_lost_last_line) {
        return false;
    }
    let (Ok(values), Ok(old_values)) = (file.parse::<Table>(), backup.parse::<Table>()) else {
        return false;
    };
    if is_start_of_backup && !is_empty {
        // As text, since `nan` does not equal itself.
        return values.to_string() != old_values.to_string();
    }
    is_empty || count(&values.into()) < count(&old_values.into())
}

fn ends_in_last_line(text: &str) -> bool {
    text.trim_end().ends_with(LAST_LINE.trim_end())
}

/// How many plain values there are in `value`.
fn count(value: &Value) -> usize {
    match value {
        Value::Table(table) => table.values().map(count).sum(),
        Value::Array(items) => items.iter().map(count).sum(),
        _ => 1,
    }
}
