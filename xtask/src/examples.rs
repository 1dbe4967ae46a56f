//! The facade's examples, played headless.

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
    let (built, scratch) = (env::current_exe()?.with_file_name("examples"), tempfile::tempdir()?);
    fs::write(scratch.path().join("replay"), REPLAY)?;
    for source in fs::read_dir(workspace::root().join("crates/coinop/examples"))? {
        let source = source?.path();
        Command::new(built.join(source.file_stem().context("an example has a name")?))
            .args(["--headless", "--replay", "replay", "--screenshot", "end.png"])
            .current_dir(scratch.path())
            .run()?;
    }
    Ok(())
}
