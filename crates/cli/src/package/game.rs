//! All that a package says about a game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use coinop::i18n_texts::{TextFile, Texts};
use serde::Deserialize;

use super::metadata::Package;
use super::{icon, licences};

pub(super) struct Game {
    /// Cargo's id of the package.
    pub(super) id: String,
    pub(super) folder: PathBuf,
    /// Letters, digits, `-` and `_`, as the compiler wants it.
    pub(super) program: String,
    pub(super) version: String,
    /// Any text on one line.
    pub(super) title: String,
    /// The name by which macOS tells programs apart.
    pub(super) identifier: String,
    /// A PNG file.
    pub(super) icon: Vec<u8>,
    pub(super) licences: String,
    pub(super) libraries: Vec<Package>,
}

/// `[package.metadata.coinop]` in the game's manifest.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    title: Option<String>,
    identifier: Option<String>,
}

impl Game {
    /// The game in the current folder, as it is when built for `target`.
    pub(super) fn here(target: &str) -> Result<Self> {
        let (package, libraries) = Package::here(target)?;
        let folder = package.folder().to_owned();
        let program = package.program()?;
        let options = Option::<Options>::deserialize(&package.metadata["coinop"])
            .context("Cargo.toml: [package.metadata.coinop]")?
            .unwrap_or_default();
        let title = options.title.map_or_else(|| title_in_texts(&folder), |it| Ok(Some(it)))?;
        let title = title.map(|it| one_line(&it)).filter(|it| !it.is_empty());
        let title = title.unwrap_or_else(|| program.clone());
        let identifier = format!("games.coinop.{}", program.replace('_', "-"));
        Ok(Self {
            identifier: options.identifier.unwrap_or(identifier),
            icon: icon::of(&folder, &title)?,
            licences: licences::gather(&title, &package, &libraries)?,
            id: package.id,
            version: package.version,
            folder,
            program,
            title,
            libraries,
        })
    }

    pub(super) fn library(&self, name: &str) -> Option<&Package> {
        self.libraries.iter().find(|library| library.name == name)
    }
}

fn title_in_texts(folder: &Path) -> Result<Option<String>> {
    if !folder.join("texts/en.ftl").exists() {
        return Ok(None);
    }
    let texts = Texts::new(&TextFile::read_folder(folder.join("texts"))?);
    Ok(texts.has("game-title").then(|| texts.get_in("en", "game-title")))
}

/// XML cannot hold most control characters, and a line break would start a desktop entry's next key.
fn one_line(text: &str) -> String {
    text.split(char::is_control)
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .trim()
        .into()
}
