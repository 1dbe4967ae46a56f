//! Lists a folder of assets. It is a crate of its own so that the compiler, which embeds a folder,
//! and a running game, which watches it, see the same files. Games use `coinop-assets`.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

const MAX_ENTRIES: usize = 20_000;
const MAX_DEPTH: usize = 32;
const MAX_FILE_BYTES: u64 = 1 << 30;

// What editors and desktops leave in a folder, in lower case.
const LITTER_STARTS: &[&str] = &[".", "#"];
const LITTER_ENDS: &[&str] = &["~", ".bak", ".orig", ".part", ".swp", ".tiled-session", ".tmp"];
const LITTER_NAMES: &[&str] = &["__macosx", "backups", "desktop.ini", "thumbs.db"];

/// The files of a folder by their paths from it, with `/` between the parts.
pub type Listing = BTreeMap<String, Stamp>;

/// What changes when a file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Its length in bytes.
    pub size: u64,
    /// When it was last written, if the system tells.
    pub modified: Option<SystemTime>,
}

/// Lists the files in `folder` and below it, without hidden and temporary ones.
pub fn list(folder: &Path) -> io::Result<Listing> {
    let mut listing = Listing::new();
    let mut unread = vec![String::new()];
    let mut entries = 0;
    while let Some(prefix) = unread.pop() {
        if prefix.matches('/').count() > MAX_DEPTH {
            return Err(fault(&prefix, format!("folders may be {MAX_DEPTH} levels deep")));
        }
        for entry in fs::read_dir(folder.join(&prefix)).map_err(|cause| fault(&prefix, cause))? {
            let entry = entry.map_err(|cause| fault(&prefix, cause))?;
            let name = entry.file_name();
            if is_litter(&name.to_string_lossy()) {
                continue;
            }
            let path = format!("{prefix}{}", name.display());
            if name.to_str().is_none() {
                return Err(fault(&path, "the name is not Unicode"));
            }
            entries += 1;
            if entries > MAX_ENTRIES {
                return Err(fault("", format!("there are over {MAX_ENTRIES} files and folders")));
            }
            // A link to nothing, or a file that an editor has just renamed, is as good as absent.
            let Ok(metadata) = fs::metadata(entry.path()) else { continue };
            if metadata.is_dir() {
                unread.push(path + "/");
            } else if metadata.len() > MAX_FILE_BYTES {
                return Err(fault(&path, "the file is over the limit of 1 GiB"));
            } else if metadata.is_file() {
                let stamp = Stamp { size: metadata.len(), modified: metadata.modified().ok() };
                listing.insert(path, stamp);
            }
        }
    }
    Ok(listing)
}

fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    LITTER_STARTS.iter().any(|start| name.starts_with(start))
        || LITTER_ENDS.iter().any(|end| name.ends_with(end))
        || LITTER_NAMES.contains(&name.as_str())
}

fn fault(path: &str, cause: impl std::fmt::Display) -> io::Error {
    let colon = if path.is_empty() { "" } else { ": " };
    io::Error::other(format!("{path}{colon}{cause}"))
}
