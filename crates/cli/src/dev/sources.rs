//! The files that a game is built from.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use coinop::assets::Assets;

use crate::asset_folders;

pub(super) struct Sources {
    package: PathBuf,
    /// When each was last written, or `None` if it is gone.
    times: BTreeMap<PathBuf, Option<SystemTime>>,
}

impl Sources {
    pub(super) fn new(package: &Path) -> Self {
        Self { package: package.into(), times: BTreeMap::new() }
    }

    /// Whether a file is new, changed or gone since this was last asked. At first it is true.
    pub(super) fn have_changed(&mut self) -> bool {
        let src = self.package.join("src");
        let code = Assets::from_folder(&src).paths().into_iter().filter(|it| it.ends_with(".rs"));
        let own = code.map(|path| src.join(path)).chain([self.package.join("Cargo.toml")]);
        let paths = own.chain(self.times.keys().cloned());
        let times = paths.map(|path| (path.clone(), modified(&path))).collect();
        std::mem::replace(&mut self.times, times) != self.times
    }

    /// Adds what Cargo says that `program` was built from, such as local crates and included
    /// files. Assets and texts are left out, since the running game reloads them.
    pub(super) fn add_those_of(&mut self, program: &Path) {
        let reloaded = asset_folders::all(&self.package);
        let is_reloaded = |path: &Path| {
            path.extension().is_some_and(|extension| extension == "ftl")
                || reloaded.iter().any(|folder| path.starts_with(folder))
        };
        let rule = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
        for path in prerequisites(&rule).into_iter().filter(|path| !is_reloaded(path)) {
            self.times.entry(path).or_insert_with_key(|path| modified(path));
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// The files after the colon of a Makefile rule, in whose names a space is written `\ `.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.trim_end().replace("\\ ", "\0");
    rule.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect()
}
