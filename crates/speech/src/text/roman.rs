//! Roman numerals.

#[rustfmt::skip]
const LETTERS: &[(&str, u64)] = &[
    ("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1),
];

/// The value of a numeral below 400 that is written in capitals, in the usual way.
pub(super) fn value(word: &str) -> Option<u64> {
    let mut rest = word;
    let mut total = 0;
    for (letters, value) in LETTERS {
        let repeats = if matches!(*letters, "C" | "X" | "I") { 3 } else { 1 };
        for _ in 0..repeats {
            if let Some(after) = rest.strip_prefix(letters) {
                rest = after;
                total += value;
            }
        }
    }
    rest.is_empty().then_some(total)
}
