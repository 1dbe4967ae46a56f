//! The compiler, set up to build programs from outside the workspace against its crates.
//!
//! Cargo is not asked to build them. In another workspace it would unite features in another way,
//! and so build every dependency again.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{Run, cargo};

pub(super) struct Compiler {
    /// The flags that name our crates, and the folders of what they link to.
    flags: Vec<String>,
    /// Where each program is written, over the one before.
    program: PathBuf,
}

impl Compiler {
    /// Builds today's crates. Programs will go into the folder `scratch`.
    pub(super) fn new(scratch: &Path) -> Result<Self> {
        // With `--examples`, features are united just as for `cargo xtask test`.
        let messages = cargo(&["build", "--workspace", "--all-features", "--examples"])
            .arg("--message-format=json-render-diagnostics")
            .read()?;
        let mut flags = vec!["--edition=2024".to_owned()];
        for line in messages.lines() {
            flags.extend(flags_for(&line.parse()?)?);
        }
        flags.sort();
        flags.dedup();
        Ok(Self { flags, program: scratch.join(format!("program{EXE_SUFFIX}")) })
    }

    pub(super) fn rustc(&self, package: &Path) -> Command {
        self.command("rustc", package)
    }

    pub(super) fn rustdoc(&self, package: &Path) -> Command {
        self.command("rustdoc", package)
    }

    /// Builds a program of the package in the folder `package`, and gives its path.
    pub(super) fn program(&self, package: &Path, args: &[&str]) -> Result<&Path> {
        eprintln!("Building {}", args[0]);
        self.rustc(package).args(args).arg("-o").arg(&self.program).read()?;
        Ok(&self.program)
    }

    fn command(&self, tool: &str, package: &Path) -> Command {
        let mut command = Command::new(tool);
        command.args(&self.flags).current_dir(package).env("CARGO_MANIFEST_DIR", package);
        command.env("CARGO_PKG_VERSION", env!("CARGO_PKG_VERSION"));
        command
    }
}

/// The flags that one of Cargo's messages calls for.
fn flags_for(message: &Value) -> Result<Vec<String>> {
    let texts = |key: &str| message[key].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mut flags: Vec<String> = texts("linked_paths").map(|path| format!("-L{path}")).collect();
    for library in texts("filenames").filter(|file| file.ends_with(".rlib")) {
        let folder = Path::new(library).parent().context("a library is in a folder")?;
        flags.push(format!("-Ldependency={}", folder.display()));
        if let Some(name) = message["target"]["name"].as_str()
            && name.starts_with("coinop")
        {
            flags.push(format!("--extern={name}={library}"));
        }
    }
    Ok(flags)
}
