//! The paths that a game's code names. Running a game shows only those of the parts that were
//! played, so the check reads its source.

use std::fs;
use std::path::Path;

use crate::{Assets, Error, ErrorKind, lock, path};

/// A line with one of these names files that are no assets, or that the compiler checks.
const EXEMPT: &[&str] = &["// not an asset", "include_bytes!", "include_str!", "try_get"];

/// Finds the strings in `package`'s code that end like the name of an asset, but name none.
pub(crate) fn check(assets: &Assets, package: &Path, known_extensions: &[&str]) -> Vec<Error> {
    let paths = assets.paths();
    let mut extensions = known_extensions.to_vec();
    extensions.extend(paths.iter().filter_map(|path| path::extension(path)));

    let mut errors = Vec::new();
    let sources = coinop_assets_folder::list(&package.join("src")).unwrap_or_default();
    for source in sources.keys().filter(|source| source.ends_with(".rs")) {
        let code = fs::read_to_string(package.join("src").join(source)).unwrap_or_default();
        for (number, line) in (1..).zip(code.lines()) {
            for string in strings(line).filter(|string| is_path(string, &extensions)) {
                if let Some(mut error) = fault(assets, &paths, string) {
                    error.cause += &format!(" (src/{source}, line {number})");
                    errors.push(error);
                }
            }
        }
    }
    errors
}

/// What stands between double quotes in a line of code, up to a comment.
fn strings(line: &str) -> impl Iterator<Item = &str> {
    let line = if EXEMPT.iter().any(|mark| line.contains(mark)) { "" } else { line };
    let code = line.split('"').step_by(2);
    let strings = line.split('"').skip(1).step_by(2);
    code.zip(strings).take_while(|(code, _)| !code.contains("//")).map(|(_, string)| string)
}

fn is_path(string: &str, extensions: &[&str]) -> bool {
    let is_extension_alone = path::file_name(string).starts_with('.');
    path::has_extension(string, extensions) && !is_extension_alone && !string.contains(':')
}

fn fault(assets: &Assets, paths: &[String], string: &str) -> Option<Error> {
    // Of a format string such as "levels/{number}.tmx", only the two ends are known.
    let key = path::key(string);
    if let (Some((start, _)), Some((_, end))) = (key.split_once('{'), key.rsplit_once('}')) {
        let mut keys = paths.iter().map(|path| path::key(path));
        let is_matched = keys.any(|key| key.starts_with(start) && key.ends_with(end));
        return (!is_matched)
            .then(|| Error::new(ErrorKind::Missing, string, "no file matches this"));
    }
    lock(&assets.0.index).find(string).err().filter(|error| error.kind == ErrorKind::Missing)
}
