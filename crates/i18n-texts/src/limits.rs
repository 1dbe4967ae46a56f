//! What Fluent would panic on, found before it sees the file.

const MAX_NESTING: usize = 64;
const MAX_DIGITS: usize = 15;

pub(crate) fn leading_id(text: &str) -> &str {
    let is_id = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    &text[..text.find(|c| !is_id(c)).unwrap_or(text.len())]
}

/// The first line that Fluent would not survive, and why.
pub(crate) fn past_limits(source: &str) -> Option<(usize, String)> {
    let mut depth = 0_usize;
    for (line, text) in (1..).zip(source.lines()).filter(|(_, text)| !text.starts_with('#')) {
        let id = leading_id(text);
        if !id.is_empty() && text[id.len()..].trim_start().starts_with('=') {
            depth = 0;
        }
        let mut digits = 0;
        for (index, byte) in text.bytes().enumerate() {
            digits = if byte.is_ascii_digit() && depth > 0 { digits + 1 } else { 0 };
            match byte {
                b'{' | b'(' => depth += 1,
                b'}' | b')' => depth = depth.saturating_sub(1),
                b'\\' if is_bad_escape(&text[index + 1..]) => {
                    return Some((line, "\\u needs four hexadecimal digits, and \\U six".into()));
                }
                _ => {}
            }
            if depth > MAX_NESTING {
                return Some((line, format!("brackets nest more than {MAX_NESTING} deep")));
            }
            if digits > MAX_DIGITS {
                return Some((line, format!("a number has more than {MAX_DIGITS} digits")));
            }
        }
    }
    None
}

/// Fluent quotes the byte that ends an escape too early, and panics if it is part of a letter.
fn is_bad_escape(escape: &str) -> bool {
    let needed = match escape.bytes().next() {
        Some(b'u') => 4,
        Some(b'U') => 6,
        _ => return false,
    };
    let mut digits = escape.bytes().skip(1).take(needed);
    digits.find(|byte| !byte.is_ascii_hexdigit()).is_some_and(|byte| !byte.is_ascii())
}
