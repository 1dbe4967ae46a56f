//! The games for other platforms, through the `coinop` command as any game's maker would use it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::workspace;

/// Packages every game into `dist`, with `flags` for `coinop package`.
pub(crate) fn package_all(flags: &[&str]) -> Result<()> {
    for game in workspace::games()? {
        println!("{}", package(&game, flags)?.display());
    }
    Ok(())
}

/// Packages one game into `dist`, and gives its archive.
pub(crate) fn package(game: &str, flags: &[&str]) -> Result<PathBuf> {
    package_with(game, flags, &[])
}

/// As [`package`], with `variables` in the command's environment.
pub(crate) fn package_with(
    game: &str,
    flags: &[&str],
    variables: &[(String, OsString)],
) -> Result<PathBuf> {
    let root = workspace::root();
    let mut command = coinop(&root.join("games").join(game))?;
    command.envs(variables.iter().cloned());
    let archive =
        command.arg("package").args(flags).arg("--output").arg(root.join("dist")).read()?;
    Ok(archive.trim_end().into())
}

/// Checks the libraries and games for Windows, macOS and the web.
pub(crate) fn cross(flags: &[&str]) -> Result<()> {
    let mut packages = [workspace::crates()?, workspace::games()?].concat();
    packages.retain(|package| package != "coinop-cli");
    coinop(&workspace::root())?
        .arg("cross")
        .args(flags)
        .args(["--", "--all-features"])
        .args(packages.iter().flat_map(|package| ["-p", package]))
        .run()
}

/// The `coinop` command of this checkout, to be run in `folder`.
fn coinop(folder: &Path) -> Result<Command> {
    let mut command = Command::new(build_command()?);
    command.current_dir(folder);
    Ok(command)
}

/// Builds the `coinop` command of this checkout, and gives its path.
pub(crate) fn build_command() -> Result<PathBuf> {
    system::install(&[Need::Build])?;
    // Not by `cargo run`, since what is set for the game's build must not reach the command's own.
    cargo(&["build", "--package", "coinop-cli"]).run()?;
    Ok(env::current_exe()?.with_file_name("coinop"))
}
