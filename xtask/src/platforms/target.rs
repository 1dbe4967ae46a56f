//! Another platform: what runs its programs, and Rust's library, from rustup or else from its source.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{from_conda_forge, tools};
use crate::process::{Run, cargo};
use crate::workspace;

pub(super) struct Target {
    pub(super) triple: &'static str,
    /// What Cargo's environment needs in order to build for it and to run what it has built.
    pub(super) variables: Vec<(String, OsString)>,
}

impl Target {
    pub(super) fn arm() -> Result<Self> {
        let runner = "qemu-aarch64 -L /usr/aarch64-linux-gnu";
        let mut target = Self::prepare("aarch64-unknown-linux-gnu", runner)?;
        target.set("LINKER", "aarch64-linux-gnu-gcc");
        Ok(target)
    }

    pub(super) fn wasm() -> Result<Self> {
        Self::prepare("wasm32-unknown-unknown", "node xtask/src/platforms/run_wasm.js")
    }

    pub(super) fn windows() -> Result<Self> {
        let mut target = Self::prepare("x86_64-pc-windows-gnu", "env --unset=DISPLAY wine")?;
        build_what_wine_lacks()?;
        target.variables.extend(wine_variables());
        target.variables.push(("WINEPREFIX".into(), tools().join("wine").into()));
        Ok(target)
    }

    /// Cargo, for this target.
    pub(super) fn cargo(&self, args: &[&str]) -> Command {
        let mut command = cargo(args);
        command.args(["--target", self.triple]).envs(self.variables.clone());
        command
    }

    pub(super) fn tests(&self) -> Command {
        self.cargo(&["test", "--release", "--no-fail-fast", "--tests"])
    }

    fn prepare(triple: &'static str, runner: &str) -> Result<Self> {
        let mut target = Self { triple, variables: Vec::new() };
        target.set("RUNNER", runner);
        let mut rustc = Command::new("rustc");
        let library = rustc.args(["--print=target-libdir", "--target", triple]).read()?;
        if !Path::new(library.trim()).exists()
            && Command::new("rustup").args(["target", "add", triple]).run().is_err()
        {
            eprintln!("rustup has no library for {triple}, so it is built from its source.");
            target.build_library_from_source()?;
        }
        Ok(target)
    }

    /// Sets one of Cargo's variables for this target.
    fn set(&mut self, setting: &str, value: &str) {
        let triple = self.triple.to_uppercase().replace('-', "_");
        self.variables.push((format!("CARGO_TARGET_{triple}_{setting}"), value.into()));
    }

    fn build_library_from_source(&mut self) -> Result<()> {
        let version = Command::new("rustc").arg("--version").read()?;
        let version = version.split(' ').nth(1).context("rustc does not tell its version")?;
        let source = from_conda_forge(&format!("rust-src={version}"))?;
        let source = source.join("lib/rustlib/src/rust/library");
        if self.triple.contains("windows") {
            self.build_startup_code(&source)?;
        }
        let crates = if self.triple.contains("wasm") { "std,panic_abort" } else { "std" };
        self.variables.extend([
            ("RUSTC_BOOTSTRAP".into(), "1".into()),
            ("CARGO_UNSTABLE_BUILD_STD".into(), crates.into()),
            ("__CARGO_TESTS_ONLY_SRC_ROOT".into(), source.into()),
        ]);
        Ok(())
    }

    /// MinGW's programs start and end in two object files, which Cargo does not build.
    fn build_startup_code(&mut self, source: &Path) -> Result<()> {
        let folder = tools().join("startup");
        fs::create_dir_all(&folder)?;
        for name in ["rsbegin", "rsend"] {
            Command::new("rustc")
                .env("RUSTC_BOOTSTRAP", "1")
                .args(["--target", self.triple, "--emit=obj", "-O", "--out-dir"])
                .args([&folder, &source.join(format!("rtstartup/{name}.rs"))])
                .run()?;
        }
        self.set("RUSTFLAGS", &format!("-Clink-arg=-B{0} -L{0}", folder.display()));
        Ok(())
    }
}

pub(super) fn wine_variables() -> [(String, OsString); 3] {
    [
        ("WINEPATH".into(), tools().join("libraries").into()),
        // Otherwise Wine offers to download Mono and Gecko.
        ("WINEDLLOVERRIDES".into(), "mscoree,mshtml=".into()),
        ("WINEDEBUG".into(), "-all".into()),
    ]
}

/// Rust's library imports a function that Wine 8 does not have.
fn build_what_wine_lacks() -> Result<()> {
    let folder = tools().join("libraries");
    fs::create_dir_all(&folder)?;
    Command::new("x86_64-w64-mingw32-gcc")
        .arg(workspace::root().join("xtask/src/platforms/process_prng.c"))
        .args(["-shared", "-o"])
        .arg(folder.join("bcryptprimitives.dll"))
        .run()
}
