//! The edit list of an M4A file, which says how much the encoder added at each end.

use std::ops::Range;

use crate::decode::Input;
use crate::decode::input::big_endian;

const MAX_BOXES: usize = 10_000;

/// The part of a track that is meant to be heard.
#[derive(Clone)]
pub(super) struct Edit {
    pub(super) track: u32,
    /// In the track's own ticks.
    pub(super) start: u64,
    pub(super) seconds: f64,
    /// `seconds` is rounded to this, which is often a whole millisecond.
    pub(super) tick_seconds: f64,
}

pub(super) fn edits(input: &Input) -> Option<Vec<Edit>> {
    let file = 0..input.len();
    let movie = boxes(input, file, b"moov").pop()?;
    let tick_seconds = 1.0 / f64::from(after_dates(input, movie.clone(), b"mvhd")?.max(1));
    let tracks = boxes(input, movie, b"trak");
    Some(tracks.into_iter().filter_map(|track| edit(input, track, tick_seconds)).collect())
}

/// Where the samples end, if the file is all there.
pub(super) fn claimed_length(input: &Input) -> Option<u64> {
    boxes(input, 0..u64::from(u32::MAX), b"mdat").pop().map(|samples| samples.end)
}

fn edit(input: &Input, within: Range<u64>, tick_seconds: f64) -> Option<Edit> {
    let track = after_dates(input, within.clone(), b"tkhd")?;
    let edits = boxes(input, within, b"edts").pop()?;
    let list = boxes(input, edits, b"elst").pop()?;
    let list = input.read_at(list.start, (list.end - list.start).min(256)).ok()?;
    let width = if *list.first()? == 1 { 8 } else { 4 };
    // An entry whose start is negative is a pause, not a part of the track.
    let entry = list.get(8..)?.chunks_exact(2 * width + 4).find(|entry| entry[width] < 0x80)?;
    let seconds = number(&entry[..width]) as f64 * tick_seconds;
    Some(Edit { track, start: number(&entry[width..2 * width]), seconds, tick_seconds })
}

/// The number that follows the two dates of a header: a movie's ticks a second, or a track's id.
fn after_dates(input: &Input, within: Range<u64>, name: &[u8; 4]) -> Option<u32> {
    let start = boxes(input, within, name).pop()?.start;
    let header = input.read_at(start, 24).ok()?;
    let at = if *header.first()? == 1 { 20 } else { 12 };
    Some(number(header.get(at..at + 4)?) as u32)
}

/// The contents of the boxes of this name that lie directly `within`.
fn boxes(input: &Input, within: Range<u64>, name: &[u8; 4]) -> Vec<Range<u64>> {
    let mut found = Vec::new();
    let mut at = within.start;
    for _ in 0..MAX_BOXES {
        let head = input.read_at(at, 16.min(within.end - at)).unwrap_or_default();
        let (header, size) = match head.get(..4).map(number) {
            Some(1) => (16, head.get(8..16).map_or(0, number)),
            size => (8, size.unwrap_or(0)),
        };
        if size < header || size > within.end - at {
            break;
        }
        if head.get(4..8) == Some(name) {
            found.push(at + header..at + size);
        }
        at += size;
    }
    found
}

fn number(bytes: &[u8]) -> u64 {
    big_endian(bytes, 0, bytes.len())
}
