//! Rust's library for another platform: from rustup, or else built from its source.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{from_conda_forge, tools};
use crate::process::{Run, cargo};

pub(super) struct Target {
    pub(super) triple: &'static str,
    /// What Cargo's environment needs in order to build for it.
    pub(super) variables: Vec<(String, OsString)>,
}

impl Target {
    pub(super) fn prepare(triple: &'static str) -> Result<Self> {
        let mut target = Self { triple, variables: Vec::new() };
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

    /// `cargo test` for this target, with each test program started by `runner`.
    pub(super) fn tests(&self, runner: &str) -> Command {
        let mut command = cargo(&["test", "--release", "--no-fail-fast", "--tests"]);
        command.args(["--target", self.triple]).envs(self.variables.clone());
        command.env(self.variable("RUNNER"), runner);
        command
    }

    /// The name of one of Cargo's variables for this target.
    pub(super) fn variable(&self, setting: &str) -> String {
        format!("CARGO_TARGET_{}_{setting}", self.triple.to_uppercase().replace('-', "_"))
    }

    fn build_library_from_source(&mut self) -> Result<()> {
        let version = Command::new("rustc").arg("--version").read()?;
        let version = version.split(' ').nth(1).context("rustc does not tell its version")?;
        let source = from_conda_forge(&format!("rust-src={version}"))?;
        let source = source.join("lib/rustlib/src/rust/library");
        if self.triple.contains("windows") {
            self.build_startup_code(&source)?;
        }
        self.variables.extend([
            ("RUSTC_BOOTSTRAP".into(), "1".into()),
            ("CARGO_UNSTABLE_BUILD_STD".into(), "std".into()),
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
        let flags = format!("-Clink-arg=-B{0} -L{0}", folder.display());
        self.variables.push((self.variable("RUSTFLAGS"), flags.into()));
        Ok(())
    }
}
