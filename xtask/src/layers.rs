//! The check that the shell's folders import one way only, and leave files to the platform.

mod paths;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};

use self::paths::Path;
use crate::workspace;

const SOURCES: &str = "crates/shell/src";

/// Each folder may use only those after it.
const LAYERS: [&str; 7] = ["testing", "host", "screens", "replay", "game", "context", "store"];

/// The names at the top of the crate that belong to a layer, and its index in [`LAYERS`].
type Owners = BTreeMap<String, usize>;

pub(crate) fn check() -> Result<()> {
    let root = workspace::root().join(SOURCES);
    let owners = owners(&fs::read_to_string(root.join("lib.rs"))?)?;
    let mut found = Vec::new();
    for file in workspace::files(&root)? {
        let name = file.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".rs") {
            found.extend(faults(&name, &fs::read_to_string(&file)?, &owners).context(name)?);
        }
    }
    let order = LAYERS.join(", ");
    ensure!(found.is_empty(), "the shell's order is {order}, but:\n  {}", found.join("\n  "));
    eprintln!("The shell's folders import one way only.");
    Ok(())
}

/// The folders themselves, and what `lib.rs` imports or re-exports from them.
fn owners(lib: &str) -> Result<Owners> {
    let mut owners: Owners = LAYERS.into_iter().map(String::from).zip(0..).collect();
    for path in paths::all(lib, &[])?.into_iter().filter(|path| path.is_import) {
        let first = path.segments.iter().find(|segment| *segment != "crate");
        if let Some(layer) = first.and_then(|name| layer_of(name)) {
            ensure!(path.name != "*", "lib.rs:{}: name what it takes from a folder", path.line);
            owners.insert(path.name, layer);
        }
    }
    Ok(owners)
}

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == folder)
}

/// What is wrong in a file, whose `name` is relative to the shell's sources.
fn faults(name: &str, source: &str, owners: &Owners) -> Result<Vec<String>> {
    let module: Vec<&str> =
        name.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let Some(own) = layer_of(module[0]) else { return Ok(Vec::new()) };
    let mut faults = Vec::new();
    for Path { segments, line, .. } in paths::all(source, &module)? {
        let fault = match &Vec::from_iter(segments.iter().map(String::as_str))[..] {
            ["std", "fs", ..] => "files must go through the platform".into(),
            ["crate", "*"] => "that takes from every folder".into(),
            ["crate", top, ..] => match owners.get(*top) {
                Some(&layer) if layer < own => format!("that is in {}", LAYERS[layer]),
                _ => continue,
            },
            _ => continue,
        };
        faults.push(format!("{SOURCES}/{name}:{line} uses {}: {fault}", segments.join("::")));
    }
    Ok(faults)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIB: &str = "mod error; pub use error::Error; pub use coinop_ui::Theme;
                       pub use self::game::{Game, rules::Rules as Laws}; pub use store::Options;";

    fn found(name: &str, source: &str) -> Vec<String> {
        faults(name, source, &owners(LIB).unwrap()).unwrap()
    }

    #[test]
    fn a_use_of_an_earlier_folder_is_found_however_it_is_written() {
        for (name, source) in [
            ("context/mod.rs", "use crate::game::Step;"),
            ("context/mod.rs", "use crate::{store::{A, B}, Error, host::{self}};"),
            ("context/mod.rs", "use crate::Game;"),
            ("context/mod.rs", "fn f(_: impl crate::Laws) {}"),
            ("context/mod.rs", "use super::game as above;"),
            ("context.rs", "use super::*;"),
            ("context/a.rs", "use super::{b, super::Game};"),
            ("context/a.rs", "mod tests { use super::super::super::replay::X; }"),
            ("store/a/b.rs", "fn f() { println!(\"{}\", crate::context::f::<u8>()); }"),
            ("testing/a.rs", "use std::{io, fs::File};"),
            ("host/a.rs", "fn f() { return ::std::fs::read(path); }"),
        ] {
            assert_eq!(found(name, source).len(), 1, "{name}: {source}");
        }
    }

    #[test]
    fn later_folders_errors_other_crates_and_comments_are_free() {
        let source = r#"
            use crate::{Error, Options, Theme, context::Context, store::*};
            use super::game::Local;
            /// See [`crate::Game`].
            pub(crate) fn f(game: u8) -> &'static str { "std::fs" } // crate::host
            mod tests { use super::super::*; }"#;
        assert_eq!(found("context/a.rs", source), [""; 0]);
        assert_eq!(found("error.rs", "use crate::host::X;"), [""; 0]);
    }

    #[test]
    fn a_fault_names_its_line() {
        let expected = "crates/shell/src/store/a.rs:2 uses crate::Game: that is in game";
        assert_eq!(found("store/a.rs", "\nuse crate::Game;"), [expected]);
    }
}
