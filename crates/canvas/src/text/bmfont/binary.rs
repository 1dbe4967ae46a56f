//! The binary form: blocks that each have a type and a length, with little-endian numbers.

use super::{Character, Description};
use crate::Vec2;

const VERSION: u8 = 3;
const INFO: u8 = 1;
const COMMON: u8 = 2;
const PAGES: u8 = 3;
const CHARACTERS: u8 = 4;
const KERNINGS: u8 = 5;

/// `bytes` is what follows `BMF`.
pub(super) fn parse(bytes: &[u8]) -> Result<Description, String> {
    let cut_short = || "the file is cut short".to_owned();
    let (&version, mut rest) = bytes.split_first().ok_or_else(cut_short)?;
    if version != VERSION {
        return Err(format!("it is a binary BMFont file of version {version}, and not {VERSION}"));
    }
    let mut font = Description::default();
    while !rest.is_empty() {
        let (head, after) = rest.split_first_chunk::<5>().ok_or_else(cut_short)?;
        let block;
        (block, rest) = after.split_at_checked(long(head, 1) as usize).ok_or_else(cut_short)?;
        match head[0] {
            INFO if block.len() >= 2 => font.size = signed(block, 0),
            COMMON if block.len() >= 11 => {
                font.line_height = signed(block, 0);
                font.base = signed(block, 2);
                // The format numbers the bits from the top, and writers differ on that.
                font.is_packed = block[10] & 0x81 != 0;
            }
            PAGES => {
                let names = block.split(|&byte| byte == 0).filter(|name| !name.is_empty());
                let names = names.map(|name| String::from_utf8_lossy(name).into_owned());
                font.pages = (0..).zip(names).take(super::MAX_PAGES + 1).collect();
            }
            CHARACTERS => font.characters = block.as_chunks().0.iter().map(character).collect(),
            KERNINGS => font.kernings = block.as_chunks().0.iter().map(kerning).collect(),
            _ => {}
        }
    }
    Ok(font)
}

fn character(record: &[u8; 20]) -> Character {
    Character {
        id: long(record, 0),
        region: [4, 6, 8, 10].map(|at| u16::from_le_bytes([record[at], record[at + 1]]).into()),
        offset: Vec2::new(signed(record, 12), signed(record, 14)),
        advance: signed(record, 16),
        page: record[18].into(),
    }
}

fn kerning(record: &[u8; 10]) -> (u32, u32, f32) {
    (long(record, 0), long(record, 4), signed(record, 8))
}

fn signed(bytes: &[u8], at: usize) -> f32 {
    i16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

fn long(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}
