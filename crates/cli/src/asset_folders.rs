//! The folders of assets that a game's code names, so that its maker need not name them twice.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use coinop::assets::Assets;

use crate::folder::File;

/// The folders of `assets!` and `external_assets!` in the package's `src`.
pub(crate) fn all(package: &Path) -> BTreeSet<PathBuf> {
    named_in(package, "assets!(")
}

/// The files of `external_assets!`, each under the name of its folder.
pub(crate) fn external_files(package: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for folder in named_in(package, "external_assets!(") {
        let name = folder.file_name().context("external assets need a folder with a name")?;
        let assets = Assets::from_folder(&folder);
        let paths = assets.paths();
        if paths.is_empty()
            && let Some(error) = assets.check().first()
        {
            bail!("cannot package the assets in {error}");
        }
        for path in paths {
            let bytes = assets.try_get::<Vec<u8>>(&path)?.to_vec();
            files.push(File::data(format!("{}/{path}", name.display()), bytes));
            assets.forget_unused();
        }
    }
    Ok(files)
}

/// The folders that are named by the string after each `call`.
fn named_in(package: &Path, call: &str) -> BTreeSet<PathBuf> {
    let sources = Assets::from_folder(package.join("src"));
    let mut folders = BTreeSet::new();
    for path in sources.paths().iter().filter(|path| path.ends_with(".rs")) {
        let Ok(source) = sources.try_get::<String>(path) else { continue };
        let lines = source.lines().map(str::trim);
        let code: String = lines.filter(|line| !line.starts_with("//")).collect();
        let arguments = code.split(call).skip(1);
        let names = arguments.filter_map(|rest| rest.strip_prefix('"')?.split('"').next());
        folders.extend(names.map(|name| package.join(name)));
    }
    folders
}
