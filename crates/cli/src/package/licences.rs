//! The licences of everything in a program, as one text.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::metadata::Package;

pub(super) const FILE: &str = "LICENSES.txt";

const PREFACE: &str = "\
contains the following. Where one offers a choice of licences, all of its
texts are given. Where one ships no text, its terms are the standard ones of that
name: see https://spdx.org/licenses/.";

const STANDARD_LIBRARY: &str = "\
The Rust standard library: MIT OR Apache-2.0
    by The Rust Project Contributors
    source: https://github.com/rust-lang/rust";

/// How many folders down a font's or a dictionary's licence is still found.
const DEPTH: usize = 3;

/// Folders whose content is in no program.
const NOT_SHIPPED: &[&str] = &["target", "dist", "tests", "examples", "benches"];

/// Lists the game and its libraries, then gives each distinct text once, with those that it is for.
pub(super) fn gather(title: &str, game: &Package, libraries: &[Package]) -> Result<String> {
    let mut list = format!("{title} {PREFACE}\n\n");
    // By their words, since the same text is wrapped and indented in many ways.
    let mut texts = BTreeMap::<String, (String, Vec<String>)>::new();
    for package in [game].into_iter().chain(libraries) {
        list += &entry(package);
        for file in files(package)? {
            let text = read(&package.folder().join(&file))?;
            // An earlier package of the game may lie in its folder.
            if !text.contains(PREFACE) {
                let (_, owners) =
                    texts.entry(text.split_whitespace().collect()).or_insert((text, vec![]));
                owners.push(format!("{} {}: {}", package.name, package.version, file.display()));
            }
        }
    }
    let rule = "=".repeat(80);
    let sections = texts.into_values().map(|(text, owners)| {
        format!("\n\n{rule}\n{}\n{rule}\n\n{}", owners.join("\n"), text.trim_end())
    });
    Ok(format!("{list}{STANDARD_LIBRARY}{}\n", sections.collect::<String>()))
}

fn entry(package: &Package) -> String {
    let mut entry = format!("{} {}", package.name, package.version);
    if let Some(licence) = &package.license {
        entry += &format!(": {licence}");
    }
    if !package.authors.is_empty() {
        entry += &format!("\n    by {}", package.authors.join(", "));
    }
    if let Some(address) = &package.repository {
        entry += &format!("\n    source: {address}");
    }
    entry + "\n"
}

/// A package's licence files, relative to its folder.
fn files(package: &Package) -> Result<Vec<PathBuf>> {
    let mut found = Vec::from_iter(package.license_file.clone());
    search(package.folder(), Path::new(""), &mut found)
        .with_context(|| format!("cannot look for licences in {}", package.folder().display()))?;
    found.sort();
    found.dedup();
    Ok(found)
}

fn search(root: &Path, folder: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let name = entry?.file_name();
        let path = folder.join(&name);
        if name.as_encoded_bytes().starts_with(b".") || NOT_SHIPPED.iter().any(|it| name == *it) {
            continue;
        }
        if root.join(&path).is_file() {
            if is_licence(&path) {
                found.push(path);
            }
        } else if root.join(&path).is_dir() && path.iter().count() <= DEPTH {
            search(root, &path, found)?;
        }
    }
    Ok(())
}

/// True of `LICENSE.MIT`, `fonts/OFL.txt` and `licence.md`, but not of `src/licence.rs`.
fn is_licence(path: &Path) -> bool {
    const WORDS: &[&str] =
        &["LICENSE", "LICENSES", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];
    let is_prose = path.extension().is_none_or(|it| it == "txt" || it == "md");
    let path = path.to_string_lossy();
    let path = if is_prose { path.to_uppercase() } else { path.into() };
    path.split(|it: char| !it.is_alphabetic()).any(|word| WORDS.contains(&word))
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    // Git on Windows checks a symbolic link out as a file that holds the link's path.
    let linked = path.with_file_name(&text);
    if text.starts_with("../") && linked.is_file() { read(&linked) } else { Ok(text) }
}
