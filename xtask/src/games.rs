//! Builds and starts the games. One at a time, since Cargo would otherwise unite their features.

use std::process::Command;

use anyhow::{Result, bail};

use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::workspace;

pub(crate) fn run(game: &str, profile: &str, flags: &[&str]) -> Result<()> {
    let mut command = command(game, profile)?;
    let flags = flags.strip_prefix(&["--"]).unwrap_or(flags);
    let headless = flags.contains(&"--headless");
    system::install(if headless { &[Need::Build] } else { &[Need::Build, Need::Play] })?;
    command.args(flags).run()
}

pub(crate) fn build(profile: &str) -> Result<()> {
    system::install(&[Need::Build])?;
    for game in workspace::games()? {
        cargo(&["build", "--package", &game, "--profile", profile]).run()?;
    }
    Ok(())
}

/// The command that starts a game, the platformer template or one of the facade's examples. Further
/// arguments are its flags.
pub(crate) fn command(game: &str, profile: &str) -> Result<Command> {
    let games = workspace::games()?;
    let mut command = cargo(&["run", "--profile", profile]);
    if games.iter().any(|known| known == game) || game == "platformer" {
        command.args(["--package", game]);
    } else if workspace::root().join(format!("crates/coinop/examples/{game}.rs")).exists() {
        command.args(["--package", "coinop", "--all-features", "--example", game]);
    } else {
        bail!("`{game}` is neither a game ({}) nor in crates/coinop/examples", games.join(", "));
    }
    // File names among the flags are relative to where the task was started.
    command.arg("--manifest-path").arg(workspace::root().join("Cargo.toml"));
    command.arg("--").current_dir(".");
    Ok(command)
}
