//! Replays: their formats, recording, playing, and the checksums that tell when one goes astray.

mod checksum;
mod format1;
mod ghost;
mod head;
mod playback;
mod record;
mod record_file;
mod recorder;
mod replayer;
mod verify;

pub(crate) use checksum::{Checksum, checksum};
pub(crate) use format1::{Script, WindowEvent};
pub(crate) use ghost::Ghost;
pub(crate) use head::{Claim, Ending, Start};
pub(crate) use playback::Playback;
pub(crate) use record::Grid;
pub(crate) use record_file::RecordFile;
pub(crate) use recorder::Recorder;
pub(crate) use replayer::Replayer;
pub(crate) use verify::verify;

use crate::error::Error;
use crate::game::Design;
use crate::store::Platform;
use head::{Lines, SIGNATURE, first_word, value};
use std::path::Path;

const MAX_FILE_BYTES: u64 = 256 << 20;
/// More than a week at sixty steps a second.
const MAX_STEPS: u64 = 40_000_000;
/// The most that may happen between two steps.
const MAX_EVENTS_A_STEP: usize = 10_000;

/// What a replay holds after its head.
pub(crate) enum Body {
    /// Format 1: what reached the window.
    Script(Script),
    /// Format 2: what reached the game.
    Playback(Box<Playback>),
}

pub(crate) fn read_file(path: &Path, platform: &Platform) -> Result<Vec<u8>, Error> {
    platform.files.read(path, MAX_FILE_BYTES).map_err(|cause| Error::file(path, cause))
}

/// Reads a replay of either format. Of `platform` it keeps only the files.
pub(crate) fn read(
    path: &Path,
    game: &Design,
    platform: &Platform,
) -> Result<(Start, Body), Error> {
    let (mut start, body) = parse(path, &read_file(path, platform)?, game)?;
    start.platform.files = platform.files.clone();
    Ok((start, body))
}

fn parse(path: &Path, bytes: &[u8], game: &Design) -> Result<(Start, Body), Error> {
    let mut lines = Lines::new(bytes);
    let mut start = Start::of_replay();
    let body = format_of(&mut lines).and_then(|format| match format {
        1 => format1::read(&mut lines, game, &mut start).map(Body::Script),
        _ => Playback::read(path, &mut lines, game, &mut start).map(Box::new).map(Body::Playback),
    });
    let at_line = |cause| Error::Replay { path: path.into(), line: lines.number(), cause };
    Ok((start, body.map_err(at_line)?))
}

fn format_of(lines: &mut Lines) -> Result<u32, String> {
    let (word, format) = first_word(lines.next().ok().flatten().unwrap_or_default());
    if word != SIGNATURE {
        return Err(format!("not a replay: it must start with {SIGNATURE:?}"));
    }
    match value(format)? {
        ..=1_u32 => Ok(1),
        head::FORMAT => Ok(head::FORMAT),
        _ => Err(format!("version {format} needs a newer game")),
    }
}
