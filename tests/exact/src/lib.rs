//! A recorded game of each sample game. It is built into the program, so that a platform needs no
//! files to play it.

use std::error::Error;
use std::io;
use std::path::Path;
use std::sync::Arc;

use coinop::prelude::*;
use coinop::shell::host::{Flags, Platform};
use coinop::storage::{Files, OpenFile};
use serde::Serialize;

/// A value, or why a replay did not play.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A replay of format 2, and what its rules did where it was recorded.
pub struct Recording {
    /// The game's package.
    pub name: &'static str,
    /// The replay.
    pub replay: &'static [u8],
    /// What [`play`](Self::play) gave for it.
    pub summary: &'static str,
    /// Plays so many steps of a replay of this game, and gives their number and a hash of the rules
    /// after each. It fails if one of the replay's own checksums does.
    pub play: fn(&[u8], u32) -> Result<String>,
}

macro_rules! recording {
    ($game:ident . $rules:ident) => {
        Recording {
            name: stringify!($game),
            replay: include_bytes!(concat!("../recordings/", stringify!($game), ".replay")),
            summary: include_str!(concat!("../recordings/", stringify!($game), ".txt")),
            play: |replay, steps| play($game::game(), |scene| &scene.$rules, replay, steps),
        }
    };
}

/// Each game, with the field of its scene that holds its rules.
pub const RECORDINGS: [Recording; 5] = [
    recording!(blocks.contest),
    recording!(bricks.world),
    recording!(burrow.journey),
    recording!(cab.shift),
    recording!(towers.siege),
];

impl Recording {
    /// Plays it, and gives its summary if that is the recorded one.
    pub fn check(&self) -> Result<String> {
        let recorded = self.summary.trim();
        let (steps, _) = recorded.split_once(' ').ok_or("its summary is damaged")?;
        let found = (self.play)(self.replay, steps.parse()?)?;
        if found != recorded {
            return Err(format!("it gives {found}, and was recorded with {recorded}").into());
        }
        Ok(found)
    }
}

/// Drops all sound, whose making would be most of a step's work.
pub fn mute<S: Scene<Context>>(player: &mut Headless<S>) {
    std::mem::replace(&mut player.context().audio, Mixer::silent()).stop(Bus::Master);
}

fn play<S: Scene<Context>, R: Serialize>(
    game: Game<S>,
    rules: fn(&S) -> &R,
    replay: &[u8],
    steps: u32,
) -> Result<String> {
    let mut platform = Platform::new(Storage::in_memory());
    platform.files = Arc::new(OnlyFile(replay.to_vec()));
    let mut player = Headless::on(game, &Flags::parse(["--replay", "the replay"])?, platform)?;
    let mut hash = crc32fast::Hasher::new();
    for _ in 0..steps {
        mute(&mut player);
        player.step(1);
        // This encoding has every bit of a float, and one form of `usize` for all platforms.
        hash.update(&postcard::to_allocvec(rules(player.state())).map_err(|it| it.to_string())?);
    }
    player.close()?;
    Ok(format!("{steps} steps with the hash {:08x}", hash.finalize()))
}

/// Answers for every path, and cannot be written.
#[derive(Debug)]
struct OnlyFile(Vec<u8>);

impl Files for OnlyFile {
    fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn create(&self, _: &Path) -> io::Result<Box<dyn OpenFile>> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}
