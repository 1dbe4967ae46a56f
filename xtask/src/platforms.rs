//! `cargo xtask test --on PLATFORM`: games on platforms that Linux can stand in for.

mod target;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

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
        "firefox" => firefox,
        "webkit" => webkit,
        _ => bail!("`{platform}` is not one of windows, wayland, arm, firefox and webkit"),
    };
    let is_supported = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    ensure!(is_supported, "the tests on {platform} run only on Linux for x86-64");
    system::install(&[Need::Build, Need::Play, Need::Test, Need::On(platform)])?;
    run()
}

fn windows() -> Result<()> {
    let target = Target::prepare("x86_64-pc-windows-gnu")?;
    let wine = [
        ("WINEPATH", missing_from_wine()?.into_os_string()),
        // Otherwise Wine offers to download Mono and Gecko.
        ("WINEDLLOVERRIDES", "mscoree,mshtml=".into()),
        ("WINEDEBUG", "-all".into()),
    ];
    let archive = ship::package_with("bricks", &["--target", target.triple], &target.variables)?;
    play("windows::", &archive.with_extension("")).envs(wine.clone()).run()?;

    let mut tests = target.tests("wine");
    tests.args(["--package", "coinop-storage"]).envs(wine).env_remove("DISPLAY");
    tests.env("WINEPREFIX", tools().join("wine")).run()
}

/// Builds what Rust's library imports and Wine 8 lacks, and gives its folder.
fn missing_from_wine() -> Result<PathBuf> {
    let folder = tools().join("libraries");
    fs::create_dir_all(&folder)?;
    Command::new("x86_64-w64-mingw32-gcc")
        .arg(workspace::root().join("xtask/src/platforms/process_prng.c"))
        .args(["-shared", "-o"])
        .arg(folder.join("bcryptprimitives.dll"))
        .run()?;
    Ok(folder)
}

fn wayland() -> Result<()> {
    let archive = ship::package("bricks", &[])?;
    play("wayland::", &archive.with_extension("").with_extension("")).run()
}

fn arm() -> Result<()> {
    let target = Target::prepare("aarch64-unknown-linux-gnu")?;
    let crates = VECTOR_CRATES.iter().map(|folder| workspace::package(folder));
    let mut tests = target.tests("qemu-aarch64 -L /usr/aarch64-linux-gnu");
    tests.env(target.variable("LINKER"), "aarch64-linux-gnu-gcc");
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
