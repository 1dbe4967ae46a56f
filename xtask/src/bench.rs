//! The benchmarks: each is a package `bench-NAME` in `xtask/peers/NAME`.

use std::fs;

use anyhow::{Result, ensure};

use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::workspace;

pub(crate) const PEERS: &str = "xtask/peers";

/// Runs every benchmark, even after one has missed a target.
pub(crate) fn all() -> Result<()> {
    let mut failed = Vec::new();
    for name in names()? {
        if let Err(error) = one(&name, &[]) {
            eprintln!("{error:#}");
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these failed or missed a target: {}", failed.join(", "));
    Ok(())
}

pub(crate) fn one(name: &str, flags: &[&str]) -> Result<()> {
    let names = names()?;
    let known = names.iter().any(|known| known == name);
    ensure!(known, "there is no benchmark `{name}`, only {}", names.join(", "));
    system::install(&[Need::Build, Need::Bench(name)])?;
    cargo(&["run", "--release", "--package", &format!("bench-{name}"), "--"])
        .args(flags)
        .current_dir(workspace::root().join(PEERS))
        .run()
}

fn names() -> Result<Vec<String>> {
    let mut names = workspace::folders(PEERS)?;
    names.retain(|name| {
        let manifest = workspace::root().join(PEERS).join(name).join("Cargo.toml");
        fs::read_to_string(manifest).is_ok_and(|text| text.contains(&format!("\"bench-{name}\"")))
    });
    Ok(names)
}
