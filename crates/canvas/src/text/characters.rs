//! The kinds of character that are not simply drawn one after the other.

pub(super) const SOFT_HYPHEN: char = '\u{ad}';

/// A line feed, and Unicode's own ends of a line and of a paragraph.
pub(super) fn ends_line(character: char) -> bool {
    matches!(character, '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Controls, the soft hyphen, joiners, direction and isolation marks, variation selectors and the
/// byte-order mark.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, SOFT_HYPHEN | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

pub(super) fn needs_glyph(character: char) -> bool {
    !character.is_whitespace() && !is_invisible(character)
}

/// A space that is dropped where a line breaks.
pub(super) fn is_breaking_space(character: char) -> bool {
    let is_no_break = matches!(character, '\u{a0}' | '\u{2007}' | '\u{202f}');
    (character.is_whitespace() && !is_no_break) || character == '\u{200b}'
}

/// Whether its script runs from right to left, or joins, stacks or reorders its letters.
pub(super) fn needs_shaping(character: char) -> bool {
    matches!(
        u32::from(character),
        0x0590..=0x08ff // Hebrew, Arabic, Syriac, Thaana and N'Ko
        | 0x0900..=0x109f // the Indic scripts, Thai, Lao, Tibetan and Myanmar
        | 0x1100..=0x11ff // the parts of Hangul syllables
        | 0x1700..=0x18af // the Philippine scripts, Khmer and Mongolian
        | 0x1900..=0x1aaf | 0x1b00..=0x1c4f | 0xa800..=0xaaff | 0xabc0..=0xabff // more of Asia
        | 0xfb1d..=0xfdff | 0xfe70..=0xfefc // presentation forms of Hebrew and Arabic
        | 0x10800..=0x11fff | 0x1e800..=0x1efff // rare and historic scripts, and Adlam
    )
}

/// The character that looks like this one turned round, for text that runs from right to left.
/// These are the pairs of the built-in font. A shaper knows all others.
pub(super) fn mirrored(character: char) -> char {
    const PAIRS: [[char; 2]; 7] =
        [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»'], ['‹', '›'], ['≤', '≥']];
    let characters = PAIRS.as_flattened();
    characters.iter().position(|&it| it == character).map_or(character, |at| characters[at ^ 1])
}
