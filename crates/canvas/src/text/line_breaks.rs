//! Where a paragraph may break, by Unicode's line breaking algorithm, and where it does.

use super::characters::{SOFT_HYPHEN, is_breaking_space, is_invisible};
use super::letters::Letter;

/// Whether a line may start with a letter.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Break {
    /// It belongs to the letter before it, as an accent does.
    Never,
    /// Only in a word that is too long for a line of its own.
    AtNeed,
    Allowed,
    /// It follows a soft hyphen, which then shows.
    WithHyphen,
}

/// Where a line ends, in letters. The spaces at a break belong to neither line.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) end: usize,
    /// Where the next line starts.
    pub(super) next: usize,
    /// Whether the line's last letter is a soft hyphen that shows.
    pub(super) has_hyphen: bool,
}

pub(super) fn mark_breaks(letters: &mut [Letter], paragraph: &str) {
    let mut breaks = unicode_linebreak::linebreaks(paragraph).map(|(byte, _)| byte).peekable();
    for index in 1..letters.len() {
        let previous = letters[index - 1];
        let letter = &mut letters[index];
        if letter.byte <= previous.byte {
            continue;
        }
        let nearest = std::iter::from_fn(|| breaks.next_if(|&byte| byte <= letter.byte)).last();
        // A break before an invisible character, which has no letter, holds for the one after it.
        let is_allowed =
            nearest.is_some_and(|byte| paragraph[byte..letter.byte].chars().all(is_invisible));
        letter.break_before = match is_allowed {
            true if previous.character == SOFT_HYPHEN => Break::WithHyphen,
            true => Break::Allowed,
            false if letter.width > 0.0 || is_breaking_space(previous.character) => Break::AtNeed,
            false => Break::Never,
        };
    }
}

/// The longest first line that is no wider than `max_width`, or else the shortest.
pub(super) fn first_line(letters: &[Letter], max_width: f32, hyphen_width: f32) -> Cut {
    let mut width = letters.first().map_or(0.0, |first| -first.gap);
    let mut between_words = None;
    let mut inside_word = None;
    let mut word_end = 0;
    for (index, letter) in letters.iter().enumerate() {
        let hyphen_fits = width + hyphen_width <= max_width;
        width += letter.gap + letter.width;
        if is_breaking_space(letter.character) {
            continue;
        }
        let cut = Cut { end: word_end, next: index, has_hyphen: false };
        match letter.break_before {
            Break::Allowed if word_end > 0 => between_words = Some(cut),
            Break::WithHyphen if word_end > 1 && hyphen_fits => {
                between_words = Some(Cut { has_hyphen: true, ..cut });
            }
            Break::Never => {}
            _ if index > 0 => inside_word = Some(cut),
            _ => {}
        }
        // The spaces before a letter count from now on, even if it has no width itself.
        let widens = letter.width > 0.0 || word_end < index;
        if width > max_width
            && widens
            && let Some(cut) = between_words.or(inside_word)
        {
            return cut;
        }
        word_end = index + 1;
    }
    let end = if width > max_width { word_end } else { letters.len() };
    Cut { end, next: letters.len(), has_hyphen: false }
}
