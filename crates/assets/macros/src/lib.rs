//! The part of `coinop-assets` that runs in the compiler. Games use that crate's `assets!` and
//! `external_assets!`.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs, io};

use proc_macro::TokenStream;

/// The path and the content of each file in a folder, as a `&[(&str, &[u8])]`.
#[proc_macro]
pub fn contents(folder: TokenStream) -> TokenStream {
    expand(&folder, |path, file| Ok(format!("({path:?}, include_bytes!({file:?}))")))
}

/// The path, the size and a hash of each file in a folder, as a `&[(&str, usize, u64)]`.
#[proc_macro]
pub fn index(folder: TokenStream) -> TokenStream {
    expand(&folder, |path, file| {
        let mut hasher = DefaultHasher::new();
        hasher.write(&fs::read(file)?);
        // Including the file makes Cargo watch it. Only its length ends up in the program.
        Ok(format!("({path:?}, include_bytes!({file:?}).len(), {})", hasher.finish()))
    })
}

/// Writes the code for one file, from its path in the folder and its path on this machine.
type Row = fn(&str, &str) -> io::Result<String>;

fn expand(folder: &TokenStream, row: Row) -> TokenStream {
    let code = match litrs::StringLit::parse(folder.to_string()) {
        Ok(folder) => table(folder.value(), row).map_err(|cause| {
            format!("cannot read the folder {folder}, which is relative to Cargo.toml: {cause}")
        }),
        Err(_) => Err("expected the name of a folder in quotes, such as \"assets\"".into()),
    };
    let code = code.unwrap_or_else(|message| format!("compile_error!({message:?})"));
    code.parse().expect("the code is made of quoted strings and numbers")
}

fn table(folder: &str, row: Row) -> io::Result<String> {
    let package = env::var("CARGO_MANIFEST_DIR").map_err(io::Error::other)?;
    let package = Path::new(&package);
    let root = package.join(folder);
    let mut rows = Vec::new();
    for path in coinop_assets_folder::list(&root)?.keys() {
        rows.push(row(path, &root.join(path).to_string_lossy())?);
    }
    let marker = if is_watched(package, folder) { None } else { marker() };
    Ok(format!("{{ {} &[{}] }}", marker.unwrap_or_default(), rows.join(",")))
}

/// Whether the package's build script has Cargo watch the folder.
fn is_watched(package: &Path, folder: &str) -> bool {
    let script = fs::read_to_string(package.join("build.rs")).unwrap_or_default();
    script.contains(&format!("rerun-if-changed={folder}\""))
}

/// Code that makes Cargo compile the game again at its next build.
///
/// A macro can have Cargo watch files but not a folder, so a new file would be left out. Including
/// a file that was written during the build prevents that. A debug build for the desktop does
/// without, since it reads the folder itself when it runs.
fn marker() -> Option<String> {
    let marker = concat!(env!("OUT_DIR"), "/marker");
    fs::write(marker, "\n").ok()?;
    Some(format!(
        "#[cfg(any(not(debug_assertions), target_family = \"wasm\"))]
        const _: &[u8] = include_bytes!({marker:?});"
    ))
}
