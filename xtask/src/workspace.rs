//! What the workspace holds.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

/// The top of the checkout.
pub(crate) fn root() -> PathBuf {
    // Asked at run time first, since a checkout can be moved along with its built xtask.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

/// The names of the folders in `parent` that hold a package, sorted.
pub(crate) fn folders(parent: &str) -> Result<Vec<String>> {
    let entries =
        fs::read_dir(root().join(parent)).with_context(|| format!("cannot read {parent}"));
    let mut names = Vec::new();
    for entry in entries? {
        let entry = entry?;
        if entry.path().join("Cargo.toml").exists() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// The games' packages, which are named as their folders are.
pub(crate) fn games() -> Result<Vec<String>> {
    folders("games")
}

/// The packages under `crates`.
pub(crate) fn crates() -> Result<Vec<String>> {
    Ok(folders("crates")?.iter().map(|folder| package(folder)).collect())
}

/// The package in a folder under `crates`.
pub(crate) fn package(folder: &str) -> String {
    if folder == "coinop" { folder.into() } else { format!("coinop-{folder}") }
}
