//! What Cargo knows of the package in the current folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::process;

/// The fields of `cargo metadata` that matter here.
#[derive(Deserialize)]
pub(crate) struct Package {
    pub(crate) id: String,
    pub(super) name: String,
    pub(super) version: String,
    pub(super) authors: Vec<String>,
    pub(super) license: Option<String>,
    pub(super) license_file: Option<PathBuf>,
    pub(super) repository: Option<String>,
    pub(super) metadata: serde_json::Value,
    default_run: Option<String>,
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

impl Package {
    /// The current folder's package, and the libraries that are linked into it for `target`.
    pub(crate) fn here(target: &str) -> Result<(Self, Vec<Self>)> {
        const ADVICE: &str = "run this in a game's folder, or start a game with `coinop new`";
        let manifest = cargo(&["locate-project", "--message-format=plain"]).context(ADVICE)?;
        let manifest = fs::canonicalize(manifest.trim_end())?;
        let json = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
        let Metadata { mut packages } = serde_json::from_str(&json)?;
        let is_here =
            |it: &Self| fs::canonicalize(&it.manifest_path).is_ok_and(|it| it == manifest);
        let index = packages.iter().position(is_here);
        let index =
            index.with_context(|| format!("{} is no package: {ADVICE}", manifest.display()));
        let game = packages.remove(index?);

        // The metadata unites the features of a whole workspace. The tree has only the game's.
        let only_linked = "--edges=normal,no-proc-macro";
        let tree =
            cargo(&["tree", "-p", &game.id, "--target", target, only_linked, "--prefix=none"])?;
        let linked: BTreeSet<Vec<&str>> =
            tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
        packages.retain(|it| linked.contains(&[&it.name, &*format!("v{}", it.version)][..]));
        Ok((game, packages))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(Path::new("."))
    }

    /// The name of the program that `cargo run` starts.
    pub(crate) fn program(&self) -> Result<String> {
        let programs = self.targets.iter().filter(|target| target.kind == ["bin"]);
        match (&self.default_run, &programs.collect::<Vec<_>>()[..]) {
            (Some(name), _) | (None, [Target { name, .. }]) => Ok(name.clone()),
            (None, []) => bail!("{} has no program, such as src/main.rs", self.name),
            _ => bail!("{} has several programs: name one as `default-run`", self.name),
        }
    }
}

fn cargo(args: &[&str]) -> Result<String> {
    process::run(Command::new("cargo").args(args))
}
