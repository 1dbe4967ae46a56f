//! A module's order list, which names the pattern to play at each position.
//!
//! xmrs works out at loading which rows follow each other, starting from the first position. It
//! cannot play what no row leads to, though games keep their jingles there, and it miscounts
//! positions behind a separator. So it is given a copy of the file with another order list.

use std::ops::Range;

/// In S3M and IT, an entry that is passed over and one that ends a song.
const SEPARATOR: u8 = 254;
const END: u8 = 255;
/// xmrs passes over an entry that names no pattern, and still counts its position.
const NO_PATTERN: u8 = 253;

const MOD_ORDERS: Range<usize> = 952..1080;
const MOD_PATTERNS_START: usize = 1084;
const MOD_ROWS: usize = 64;
const MOD_JUMP_EFFECT: u8 = 0xb;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Mod { channels: usize },
    Xm,
    S3m,
    It,
}

impl Format {
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        if file.starts_with(b"Extended Module:") {
            return Some(Self::Xm);
        } else if file.starts_with(b"IMPM") {
            return Some(Self::It);
        } else if file.get(44..48) == Some(b"SCRM") {
            return Some(Self::S3m);
        }
        let channels = match file.get(MOD_ORDERS.end..MOD_PATTERNS_START)? {
            b"M.K." | b"M!K!" | b"M&K!" | b"N.T." | b"FLT4" => 4,
            b"CD81" | b"OKTA" | b"OCTA" => 8,
            [digits @ .., b'C', b'H', b'N'] | [digits @ .., b'C', b'H' | b'N'] => {
                str::from_utf8(digits).ok()?.parse().ok()?
            }
            _ => return None,
        };
        Some(Self::Mod { channels })
    }

    /// Changes `file` so that it starts at `position`. It returns what to add to the positions of
    /// the changed file, or `None` if there is no such position.
    pub(super) fn start_at(self, file: &mut [u8], position: usize) -> Option<usize> {
        let (count_at, list_at) = match self {
            Self::Mod { channels } => return rotate_mod(file, channels, position),
            Self::Xm => (0x40, 0x50),
            Self::S3m => (0x20, 0x60),
            Self::It => (0x20, 0xc0),
        };
        let count = u16::from_le_bytes(*file.get(count_at..)?.first_chunk()?);
        let orders = file.get_mut(list_at..list_at + usize::from(count))?;
        if *orders.get(position)? == END {
            return None;
        }
        for (index, order) in orders.iter_mut().enumerate() {
            if index < position || *order == SEPARATOR {
                *order = NO_PATTERN;
            }
        }
        Some(0)
    }
}

/// A MOD has no entry that is passed over, so its list is turned and its jumps are renumbered.
fn rotate_mod(file: &mut [u8], channels: usize, position: usize) -> Option<usize> {
    let count = &mut file[MOD_ORDERS.start - 2];
    *count = count.checked_sub(position.try_into().ok()?).filter(|left| *left > 0)?;
    let restart = &mut file[MOD_ORDERS.start - 1];
    *restart = restart.saturating_sub(position as u8);
    file[MOD_ORDERS].rotate_left(position.min(MOD_ORDERS.len()));

    let patterns = 1 + usize::from(*file[MOD_ORDERS].iter().max()?);
    let cells = file[MOD_PATTERNS_START..].as_chunks_mut().0.iter_mut();
    for [_, _, effect, target] in cells.take(patterns * MOD_ROWS * channels) {
        if *effect & 15 == MOD_JUMP_EFFECT {
            *target = target.saturating_sub(position as u8);
        }
    }
    Some(position)
}
