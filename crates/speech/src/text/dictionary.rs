//! The CMU Pronouncing Dictionary, searched in its packed form, so that there is nothing to load.
//!
//! `cargo xtask dictionary` packs it, and describes the layout.

use super::letters;
use crate::Phoneme::{self, *};
use crate::phrase::{Stress, Symbol};

static PACKED: &[u8] = include_bytes!("../../data/cmudict.bin");

/// The width of a symbol's name, and of a number.
const CELL: usize = 4;
/// Set in the last byte of a run of letters or symbols.
const LAST: u8 = 0x80;

pub(super) fn pronounce(word: &str) -> Option<Vec<Symbol>> {
    let word: String = word.chars().map(|c| letters::plain(c).unwrap_or(c)).collect();
    find(&word).or_else(|| {
        let mut symbols = find(word.strip_suffix("'s").or(word.strip_suffix('s'))?)?;
        let ending: &[Phoneme] = match symbols.last()? {
            Symbol::Phoneme(S | Z | Sh | Zh | Ch | Jh, _) => &[Ih, Z],
            Symbol::Phoneme(last, _) if !last.is_voiced() => &[S],
            _ => &[Z],
        };
        symbols.extend(ending.iter().map(|phoneme| Symbol::Phoneme(*phoneme, Stress::None)));
        Some(symbols)
    })
}

fn find(word: &str) -> Option<Vec<Symbol>> {
    let (names, rest) = table(PACKED);
    let (starts, entries) = table(rest);
    let block = |start: &[u8; CELL]| &entries[u32::from_le_bytes(*start) as usize..];
    let mut spelling = Vec::new();
    let mut codes = Vec::new();

    let blocks_before = starts.partition_point(|start| {
        read_entry(block(start), &mut spelling, &mut codes);
        spelling.as_slice() <= word.as_bytes()
    });
    let mut rest = block(&starts[blocks_before.checked_sub(1)?]);
    loop {
        rest = read_entry(rest, &mut spelling, &mut codes);
        if spelling.as_slice() >= word.as_bytes() || rest.is_empty() {
            break;
        }
    }
    if spelling != word.as_bytes() {
        return None;
    }
    let name = |code: &u8| str::from_utf8(names[usize::from(*code)].trim_ascii_end()).ok();
    codes.iter().map(|code| Symbol::named(name(code)?)).collect()
}

/// A count, that many cells, and what follows them.
fn table(bytes: &[u8]) -> (&[[u8; CELL]], &[u8]) {
    let (cells, _) = bytes.as_chunks();
    let count = u32::from_le_bytes(cells[0]) as usize;
    (&cells[1..=count], &bytes[(count + 1) * CELL..])
}

/// Turns the entry before into the one at the start of `bytes`, and gives what follows it.
fn read_entry<'a>(bytes: &'a [u8], spelling: &mut Vec<u8>, codes: &mut Vec<u8>) -> &'a [u8] {
    let mut rest = &bytes[1..];
    for (run, kept) in [(spelling, bytes[0] >> 4), (codes, bytes[0] & 15)] {
        let length = rest.iter().take_while(|byte| **byte < LAST).count() + 1;
        run.truncate(usize::from(kept));
        run.extend(rest[..length].iter().map(|byte| byte & !LAST));
        rest = &rest[length..];
    }
    rest
}
