//! Where a new game gets Coinop from.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use toml::{Table, Value};
use url::Url;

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
            Url::parse(url).is_ok_and(|url| url.has_authority()),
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
            Some(("git", url)) => Url::parse(url).ok().map(Self::noted_git),
            Some(("path", url)) => {
                let folder = Url::parse(url).ok().and_then(|url| url.to_file_path().ok());
                folder.and_then(|folder| Self::beside(&folder))
            }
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
    fn noted_git(mut url: Url) -> Self {
        let query = url.query_pairs();
        let mut keys: Table =
            query.map(|(key, value)| (key.into(), value.as_ref().into())).collect();
        url.set_query(None);
        url.set_fragment(None);
        keys.insert("git".into(), url.as_str().into());
        Self(keys)
    }

    /// The checkout of which `cli` is `crates/cli`, unless it is Cargo's, which Cargo may delete.
    fn beside(cli: &Path) -> Option<Self> {
        let is_cached = |it: &Path| it.ends_with("git/checkouts") || it.ends_with("registry/src");
        if cli.ancestors().any(is_cached) {
            return None;
        }
        Self::path(cli.ancestors().nth(2)?).ok()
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
