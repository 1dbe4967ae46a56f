//! Where a new game gets Coinop from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use toml::{Table, Value};

/// The keys of a dependency in `Cargo.toml`.
pub(super) struct Source(Table);

/// `.crates.toml`, where Cargo notes what it installed: `"NAME VERSION (SOURCE)" = [PROGRAMS]`.
#[derive(Deserialize)]
struct Installed {
    v1: BTreeMap<String, Value>,
}

impl Source {
    pub(super) fn git(url: &str) -> Result<Self> {
        ensure!(
            url.contains("://"),
            "`{url}` is not a URL: start it with https://, ssh:// or file://, or use --path"
        );
        Ok(Self::of("git", url))
    }

    /// A checkout of Coinop, or the folder of the `coinop` crate itself.
    pub(super) fn path(folder: &Path) -> Result<Self> {
        let facade =
            [folder.join("crates/coinop"), folder.into()].into_iter().find(|it| is_facade(it));
        let facade = facade.with_context(|| format!("Coinop is not in {}", folder.display()))?;
        let facade = fs::canonicalize(facade)?;
        let text = facade.to_str().with_context(|| format!("{} is not UTF-8", facade.display()))?;
        Ok(Self::of("path", text))
    }

    /// Where this command was installed from, or else the checkout that built it.
    pub(super) fn of_this_command() -> Result<Self> {
        let found = match installed_from().as_deref().and_then(|it| it.split_once('+')) {
            Some(("git", url)) => Some(Self::noted_git(url)),
            Some(("path", url)) => Self::beside(&folder_of(url)),
            Some(("registry" | "sparse", _)) => {
                Some(Self::of("version", env!("CARGO_PKG_VERSION")))
            }
            _ => Self::beside(Path::new(env!("CARGO_MANIFEST_DIR"))),
        };
        found.context("cannot tell where Coinop is: name it with --git URL or --path DIR")
    }

    /// As an inline table's content, such as `git = "…", branch = "…"`.
    pub(super) fn keys(&self) -> String {
        let keys = self.0.iter().map(|(key, value)| format!("{key} = {value}"));
        keys.collect::<Vec<_>>().join(", ")
    }

    fn of(key: &str, value: &str) -> Self {
        Self(Table::from_iter([(key.into(), value.into())]))
    }

    /// `URL#COMMIT`, or with `?branch=`, `?tag=` or `?rev=` before the commit.
    fn noted_git(noted: &str) -> Self {
        let noted = noted.split('#').next().unwrap_or_default();
        let (url, query) = noted.split_once('?').unwrap_or((noted, ""));
        let mut source = Self::of("git", url);
        if let Some((key, value)) = query.split_once('=') {
            source.0.insert(key.into(), decoded(value).into());
        }
        source
    }

    /// The checkout of which `cli` is `crates/cli`, unless it is Cargo's, which Cargo may delete.
    fn beside(cli: &Path) -> Option<Self> {
        let is_cached = |it: &Path| it.ends_with("git/checkouts") || it.ends_with("registry/src");
        let checkout = cli.ancestors().nth(2).filter(|_| !cli.ancestors().any(is_cached))?;
        Self::path(checkout).ok()
    }
}

fn installed_from() -> Option<String> {
    let program = fs::canonicalize(env::current_exe().ok()?).ok()?;
    let notes = fs::read_to_string(program.ancestors().nth(2)?.join(".crates.toml")).ok()?;
    let Installed { v1 } = toml::from_str(&notes).ok()?;
    let entry = v1.keys().find_map(|key| key.strip_prefix(concat!(env!("CARGO_PKG_NAME"), " ")))?;
    Some(entry.split_once('(')?.1.strip_suffix(')')?.into())
}

fn is_facade(folder: &Path) -> bool {
    let name = || {
        let manifest: Table = fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
        manifest.get("package")?.get("name").cloned()
    };
    name() == Some("coinop".into())
}

fn folder_of(file_url: &str) -> PathBuf {
    let scheme = if cfg!(windows) { "file:///" } else { "file://" };
    decoded(file_url.trim_start_matches(scheme)).into()
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}
