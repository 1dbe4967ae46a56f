//! A save's file: five lines of text.
//!
//! ```text
//! coinop-save 1
//! (version:1,sequence:7,slot:Numbered(1),kind:Manual,player:"Ada",unix_seconds:1798230000,run:0)
//! the screenshot, in base64
//! the game's state, in RON, which unlike TOML can hold any serde type
//! the CRC-32 of the lines above, without their line ends, in hexadecimal
//! ```

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{FOLDER, Save, SaveKind, SaveLabel, Slot};
use crate::guarded::Flaw;

const MAGIC: &str = "coinop-save ";
const FORMAT: u32 = 1;
pub(super) const EXTENSION: &str = ".save";

pub(super) const MAX_NAME_BYTES: usize = 1000;
/// Enough for the first two lines, even if both names are all escapes.
pub(super) const HEADER_BYTES: u64 = 16_384;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    sequence: u64,
    slot: Slot,
    kind: SaveKind,
    player: String,
    unix_seconds: i64,
    #[serde(default)]
    run: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed_percent: Option<u8>,
}

/// The file of a player's slot. Names only go into its hash, so they can neither leave the folder
/// nor meet a system's reserved words, letter case or limit of length.
pub(super) fn file_name(player: &str, slot: &Slot) -> String {
    let (stem, name) = match slot {
        Slot::Numbered(number) => (format!("slot-{number}"), ""),
        Slot::Auto(number) => (format!("auto-{number}"), ""),
        Slot::Named(name) => ("named".into(), name.as_str()),
    };
    // FNV-1a. No UTF-8 holds the byte that parts the two names.
    let bytes = player.bytes().chain([0xff]).chain(name.bytes());
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{FOLDER}{stem}-{hash:016x}{EXTENSION}")
}

fn checksum(lines: &[&str]) -> String {
    let mut crc = crc32fast::Hasher::new();
    lines.iter().for_each(|line| crc.update(line.as_bytes()));
    format!("{:08x}", crc.finalize())
}

pub(super) fn encode(save: &Save, state: &str) -> Result<String, ron::Error> {
    let Save { slot, label, version, sequence, .. } = save.clone();
    let SaveLabel { kind, player, unix_seconds, screenshot, run, speed_percent } = label;
    let header = Header { version, sequence, slot, kind, player, unix_seconds, run, speed_percent };
    let header = ron::to_string(&header)?;
    let lines = [&format!("{MAGIC}{FORMAT}"), &header, &BASE64_STANDARD.encode(screenshot), state];
    Ok(format!("{}\n{}\n", lines.join("\n"), checksum(&lines)))
}

/// The save in the file `file` and its state, for a game whose state is at `newest`.
pub(super) fn decode(file: &str, text: &str, newest: u32) -> Result<(Save, String), Flaw> {
    let damaged = |cause: &str| Flaw::Damaged(cause.into());
    let lines: Vec<&str> = text.trim_end().lines().take(6).collect();
    match lines.first().and_then(|line| line.strip_prefix(MAGIC)?.parse::<u32>().ok()) {
        None => return Err(damaged("it is not a save")),
        Some(format) if format > FORMAT => return Err(Flaw::Newer),
        Some(_) => {}
    }
    let [_, header, screenshot, state, sum] = lines[..] else {
        return Err(damaged("it is cut off, or has other lines"));
    };
    if sum != checksum(&lines[..4]) {
        return Err(damaged("its checksum is wrong"));
    }
    // The header is as it was written, so what is unknown in it is a later release's.
    let Header { version, sequence, slot, kind, player, unix_seconds, run, speed_percent } =
        ron::from_str(header).map_err(|_| Flaw::Newer)?;
    if version > newest {
        return Err(Flaw::Newer);
    }
    let screenshot = BASE64_STANDARD.decode(screenshot).unwrap_or_default();
    let label = SaveLabel { kind, player, unix_seconds, screenshot, run, speed_percent };
    Ok((Save { slot, label, version, sequence, file: file.into() }, state.into()))
}

/// The sequence number in the start of a file, unchecked.
pub(super) fn sequence(start: &[u8]) -> Option<u64> {
    let start = String::from_utf8_lossy(start);
    Some(ron::from_str::<Header>(start.lines().nth(1)?).ok()?.sequence)
}
