//! The proof that someone who has no checkout gets a game: from a git URL, and from the packages.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::workspace;

/// They are published too, from folders inside `crates/assets`.
const NESTED_CRATES: [&str; 2] = ["coinop-assets-folder", "coinop-assets-macros"];

pub(crate) fn prove() -> Result<()> {
    system::install(&[Need::Build])?;
    from_git(&User::new()?)?;
    from_packages(&User::new()?)?;
    println!("A game outside the checkout builds, passes its tests and runs, both ways.");
    Ok(())
}

/// Installs the command from the last commit, and leaves it to find out where it came from.
fn from_git(user: &User) -> Result<()> {
    let bare = user.home().join("coinop.git");
    Command::new("git")
        .args(["clone", "--quiet", "--bare"])
        .arg(workspace::root())
        .arg(&bare)
        .run()?;
    let url =
        format!("file:///{}", bare.to_string_lossy().replace('\\', "/").trim_start_matches('/'));
    user.install(&["--git", &url, "coinop-cli"].map(OsStr::new))?;
    user.make_and_play(&[])?;
    let lock = fs::read_to_string(user.home().join("my-game/Cargo.lock"))?;
    ensure!(lock.contains("source = \"git+file://"), "the game does not take Coinop from {url}");
    Ok(())
}

/// Lets the unpacked packages stand in for a registry's.
fn from_packages(user: &User) -> Result<()> {
    let mut packages = workspace::crates()?;
    packages.extend(NESTED_CRATES.map(String::from));
    // Each package is built below, as a part of the command or the game.
    cargo(&["package", "--allow-dirty", "--no-verify", "--target-dir"])
        .arg(user.home())
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .run()?;
    let mut patches = String::from("[patch.crates-io]\n");
    for package in packages {
        let name = unpacked(&package);
        let mut tar = Command::new("tar");
        tar.args(["xf", &format!("package/{name}.crate")]).current_dir(user.home()).run()?;
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
            ensure!(user.home().join(&name).join(file).exists(), "{name}.crate lacks {file}");
        }
        patches += &format!("{package}.path = '{name}'\n");
    }
    fs::create_dir(user.home().join(".cargo"))?;
    fs::write(user.home().join(".cargo/config.toml"), patches)?;

    user.install(&["--path".as_ref(), user.home().join(unpacked("coinop-cli")).as_os_str()])?;
    user.make_and_play(&["--template", "platformer", "--path", &unpacked("coinop")])
}

fn unpacked(package: &str) -> String {
    format!("{package}-{}", env!("CARGO_PKG_VERSION"))
}

/// Someone with an empty folder, away from the checkout and its settings.
struct User {
    home: tempfile::TempDir,
}

impl User {
    fn new() -> Result<Self> {
        Ok(Self { home: tempfile::Builder::new().prefix("coinop-").tempdir()? })
    }

    fn home(&self) -> &Path {
        self.home.path()
    }

    fn install(&self, source: &[&OsStr]) -> Result<()> {
        self.cargo("", &["install", "--debug", "--root"]).arg(self.home()).args(source).run()
    }

    fn make_and_play(&self, flags: &[&str]) -> Result<()> {
        let mut coinop = Command::new(self.home().join(format!("bin/coinop{EXE_SUFFIX}")));
        coinop.args(["new", "my-game"]).args(flags).current_dir(self.home()).run()?;
        self.cargo("my-game", &["test"]).run()?;
        self.cargo("my-game", &["run", "--", "--headless", "--demo", "--steps", "600"])
            .args(["--data-dir", "data", "--screenshot", "demo.png", "--audio", "demo.wav"])
            .run()?;
        let read = |file| fs::read(self.home().join("my-game").join(file));
        ensure!(read("demo.png")?.starts_with(b"\x89PNG"), "the game took no screenshot");
        ensure!(read("demo.wav")?.iter().skip(100).any(|byte| *byte != 0), "the game is silent");
        Ok(())
    }

    fn cargo(&self, folder: &str, args: &[&str]) -> Command {
        // Kept between runs, so that other people's crates are built once.
        let target = workspace::root().join("target/outside");
        let mut command = cargo(args);
        command.current_dir(self.home().join(folder)).env("CARGO_TARGET_DIR", target);
        command
    }
}
