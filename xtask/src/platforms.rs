//! `cargo xtask test --on PLATFORM`: games on platforms that Linux can stand in for.

pub(crate) mod exact;
mod target;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

use self::target::Target;
use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::{ship, workspace};

/// The crates that have vector code.
const VECTOR_CRATES: &[&str] = &["canvas", "mixer", "noise", "sound", "synth"];

pub(crate) fn test(platform: &str) -> Result<()> {
    let run = match platform {
        "windows" => windows,
        "wayland" => wayland,
        "arm" => arm,
        "wasm" => return exact::compare(&["wasm"]),
        "firefox" => firefox,
        "webkit" => webkit,
        _ => bail!("`{platform}` is not one of windows, wayland, arm, wasm, firefox and webkit"),
    };
    let is_supported = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    ensure!(is_supported, "the tests on {platform} run only on Linux for x86-64");
    system::install(&[Need::Build, Need::Play, Need::Test, Need::On(platform)])?;
    run()
}

fn windows() -> Result<()> {
    exact::compare(&["windows"])?;
    let target = Target::windows()?;
    let archive = ship::package_with("bricks", &["--target", target.triple], &target.variables)?;
    play("windows::", &archive.with_extension("")).envs(target::wine_variables()).run()?;
    target.tests().args(["--package", "coinop-storage"]).run()
}

fn wayland() -> Result<()> {
    let archive = ship::package("bricks", &[])?;
    play("wayland::", &archive.with_extension("").with_extension("")).run()
}

fn arm() -> Result<()> {
    exact::compare(&["arm"])?;
    let crates = VECTOR_CRATES.iter().map(|folder| workspace::package(folder));
    let mut tests = Target::arm()?.tests();
    // The window would need Arm's ALSA and udev, and the games' tests play without one.
    tests.arg("--no-default-features");
    tests.args(crates.chain(workspace::games()?).map(|name| format!("--package={name}")));
    // That test starts its own program again, which would then run outside qemu.
    tests.args(["--", "--skip", "streams::without_a_thread"]).run()
}

fn firefox() -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<_> = env::split_paths(&path).collect();
    if !folders.iter().any(|folder| folder.join("geckodriver").exists()) {
        folders.push(from_conda_forge("geckodriver")?.join("bin"));
    }
    let archive = ship::package("bricks", &["--web"])?;
    let mut tests = play("browsers::firefox", &archive.with_extension(""));
    tests.env("PATH", env::join_paths(folders)?).run()
}

fn webkit() -> Result<()> {
    let archive = ship::package("bricks", &["--web"])?;
    play("browsers::webkit", &archive.with_extension("")).run()
}

/// The tests of this name in `tests`, one at a time, on an unpacked package.
fn play(tests: &str, package: &Path) -> Command {
    let mut command = cargo(&["test", "--package", "coinop-tests", "--test", "all", "--"]);
    command.args([&format!("platforms::{tests}"), "--ignored", "--test-threads=1"]);
    command.env("COINOP_PACKAGE", package);
    command
}

/// Installs a package that Debian lacks, unless that has been done, and gives its folder.
fn from_conda_forge(package: &str) -> Result<PathBuf> {
    let folder = tools().join(package.replace('=', "-"));
    if !folder.exists() {
        Command::new("micromamba")
            .args(["create", "--yes", "--no-deps", "--override-channels", "--channel=conda-forge"])
            .arg("--prefix")
            .arg(&folder)
            .arg(package)
            .run()?;
    }
    Ok(folder)
}

fn tools() -> PathBuf {
    workspace::root().join("target/platforms")
}
