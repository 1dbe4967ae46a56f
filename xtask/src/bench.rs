//! The benchmarks: each is a package `bench-NAME` in `xtask/peers/NAME`.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::{ship, workspace};

pub(crate) const PEERS: &str = "xtask/peers";
/// The flag that leaves the native build out, for tuning.
const PLAIN: &str = "--plain";
/// These have no peer, and need the `coinop` command and the tests' desktop or browser.
const ON_A_SCREEN: [&str; 2] = ["start", "web"];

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
    let package = format!("bench-{name}");
    let peers = workspace::root().join(PEERS);
    let mut run = cargo(&["run", "--release", "--package", &package, "--"]);
    run.args(flags.iter().filter(|&&flag| flag != PLAIN)).current_dir(&peers);
    if ON_A_SCREEN.contains(&name) {
        system::install(&[Need::Play, Need::Test, Need::Web])?;
        run.env("COINOP", ship::build_command()?);
    } else if !flags.contains(&PLAIN) {
        run.env("COINOP_BENCH_NATIVE", build_native(&package, &peers)?);
    }
    run.run()
}

/// Builds a benchmark for this very processor, which only its peers profit from, and gives the
/// program's path.
fn build_native(package: &str, peers: &Path) -> Result<PathBuf> {
    let target = peers.join("target/native");
    cargo(&["build", "--release", "--package", package])
        .env("CARGO_TARGET_DIR", &target)
        .env("RUSTFLAGS", "-C target-cpu=native")
        .current_dir(peers)
        .run()?;
    Ok(target.join("release").join(package).with_extension(EXE_EXTENSION))
}

fn names() -> Result<Vec<String>> {
    let mut names = workspace::folders(PEERS)?;
    names.retain(|name| {
        let manifest = workspace::root().join(PEERS).join(name).join("Cargo.toml");
        fs::read_to_string(manifest).is_ok_and(|text| text.contains(&format!("\"bench-{name}\"")))
    });
    Ok(names)
}
