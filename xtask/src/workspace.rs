//! What the workspace holds.

use std::path::{Path, PathBuf};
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

/// Every file in `folder` and below it, sorted.
pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path)?);
        } else {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
