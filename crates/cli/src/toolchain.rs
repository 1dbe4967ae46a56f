//! Finds or installs what it takes to build for another platform.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use directories::ProjectDirs;

use crate::process;

pub(crate) const WEB_TARGET: &str = "wasm32-unknown-unknown";

/// A standard library works only with the compiler that built it, so both have this version.
const CONDA_RUST: &str = "1.96.0";

/// The release of the crate that holds `rcodesign`.
const APPLE_CODESIGN: &str = "0.29.0";

/// A compiler and its Cargo: the user's own, or one from conda-forge in the user's cache.
#[derive(Default)]
pub(crate) struct Toolchain {
    /// Where its programs are looked for, unless that is the user's `PATH`.
    path: Option<OsString>,
}

impl Toolchain {
    /// One that can build for `target`, which is installed if need be.
    pub(crate) fn for_target(target: &str) -> Result<Self> {
        let own = Self::default();
        // With this variable, Cargo builds the library from its source.
        if own.has(target)? || env::var_os("CARGO_UNSTABLE_BUILD_STD").is_some() {
            return Ok(own);
        }
        let prefix = cache()?.join("rust");
        let conda = Self::in_folder(&prefix.join("bin"))?;
        let is_created = prefix.join("conda-meta").exists();
        if is_created && conda.has(target)? {
            return Ok(conda);
        }

        eprintln!("Installing Rust's library for {target} with rustup");
        let added = process::run(Command::new("rustup").args(["target", "add", target]));
        if added.is_ok() && own.has(target)? {
            return Ok(own);
        }

        eprintln!("rustup did not add it. Installing from conda-forge into {}", prefix.display());
        let mut micromamba = Command::new("micromamba");
        micromamba.arg(if is_created { "install" } else { "create" }).arg("--prefix").arg(prefix);
        micromamba.args(["--yes", "--override-channels", "--channel", "conda-forge"]);
        micromamba.args([format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")]);
        process::run(&mut micromamba)
            .with_context(|| format!("cannot install {target} with rustup or micromamba"))?;
        Ok(conda)
    }

    pub(crate) fn cargo(&self) -> Command {
        self.command("cargo")
    }

    /// The target that it builds for unless told another.
    pub(crate) fn host(&self) -> Result<String> {
        self.print(&["host-tuple"])
    }

    fn in_folder(programs: &Path) -> Result<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [programs.to_owned()].into_iter().chain(env::split_paths(&path));
        Ok(Self { path: Some(env::join_paths(folders)?) })
    }

    fn has(&self, target: &str) -> Result<bool> {
        let library = self.print(&["target-libdir", &format!("--target={target}")])?;
        Ok(Path::new(&library).exists())
    }

    fn print(&self, what: &[&str]) -> Result<String> {
        Ok(process::run(self.command("rustc").arg("--print").args(what))?.trim().into())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.envs(self.path.as_ref().map(|path| ("PATH", path)));
        command
    }
}

/// The `wasm-bindgen` program, which must have the very version of the game's `wasm-bindgen` crate.
pub(crate) fn wasm_bindgen(version: &str) -> Result<Command> {
    tool("wasm-bindgen", "wasm-bindgen-cli", version)
}

/// The program that signs for macOS on other systems.
pub(crate) fn rcodesign() -> Result<Command> {
    tool("rcodesign", "apple-codesign", APPLE_CODESIGN)
}

/// A program of a crate, from the `PATH` or else installed into the cache.
fn tool(name: &str, package: &str, version: &str) -> Result<Command> {
    let root = cache()?.join(format!("{name}-{version}"));
    let installed = root.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX));
    let fits = |program: &Path| {
        let answer = process::run(Command::new(program).arg("--version"));
        answer.is_ok_and(|answer| answer.split_whitespace().nth(1) == Some(version))
    };
    if fits(Path::new(name)) {
        return Ok(Command::new(name));
    }
    if !fits(&installed) {
        eprintln!("Installing {name} {version} into {}", root.display());
        let mut cargo = Command::new("cargo");
        cargo.args(["install", &format!("{package}@{version}"), "--bin", name]);
        // Unoptimised, it builds minutes sooner and runs seconds longer.
        process::run(cargo.args(["--no-default-features", "--debug", "--root"]).arg(root))?;
    }
    Ok(Command::new(installed))
}

fn cache() -> Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "coinop");
    Ok(folders.context("there is no home folder to install into")?.cache_dir().into())
}
