//! The facade's examples, played headless.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::process::Run;
use crate::workspace;

/// Starts a game, clicks into it and presses some keys.
const REPLAY: &str = "coinop-replay 1
5 press f2
10 pointer 300 300
11 press mouse-left
12 release mouse-left
20 press enter
21 release enter
30 press left
200 end";

/// Plays the programs that `cargo test` has just built beside this one.
pub(crate) fn play() -> Result<()> {
    let built = env::current_exe()?.with_file_name("examples");
    for source in fs::read_dir(workspace::root().join("crates/coinop/examples"))? {
        play_one(&built.join(source?.path().file_stem().context("an example has a name")?))?;
    }
    Ok(())
}

/// Plays a game's program for a few seconds, in a folder of its own.
pub(crate) fn play_one(program: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join("replay"), REPLAY)?;
    Command::new(program)
        .args(["--headless", "--replay", "replay", "--screenshot", "end.png"])
        .current_dir(scratch.path())
        .run()
}
