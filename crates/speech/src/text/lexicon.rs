//! Words and stems that the spelling rules would get wrong, respelled so that they get them right.
//!
//! A list has spaces or new lines between its entries, and a line that starts with `#` is a
//! comment. An entry is `spelling=respelling`, or a respelling that only adds the marks `:` and `!`
//! and acute or grave accents to the spelling.

use super::letters;

pub(super) struct Lexicon(Vec<(String, &'static str)>);

impl Lexicon {
    pub(super) fn parse(list: &'static str) -> Self {
        let lines = list.lines().filter(|line| !line.starts_with('#'));
        let mut entries = Vec::from_iter(lines.flat_map(str::split_whitespace).map(|entry| {
            match entry.split_once('=') {
                Some((spelling, respelling)) => (spelling.to_owned(), respelling),
                None => (entry.chars().filter_map(unmarked).collect(), entry),
            }
        }));
        entries.sort_unstable();
        Self(entries)
    }

    pub(super) fn get(&self, spelling: &str) -> Option<&'static str> {
        let index = self.0.binary_search_by(|(known, _)| known.as_str().cmp(spelling)).ok()?;
        Some(self.0[index].1)
    }
}

fn unmarked(c: char) -> Option<char> {
    match c {
        ':' | '!' => None,
        _ if "àèéìòóù".contains(c) => letters::plain(c),
        _ => Some(c),
    }
}
