//! Which files there are, and where their bytes come from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use coinop_assets_folder::{Listing, Stamp};

use crate::{Error, ErrorKind, path};

/// A path with more wrong letters than this is not taken for a slip of the finger.
const MAX_TYPOS: usize = 3;

/// The content of a file, which is cheap to clone.
#[derive(Clone)]
pub(crate) enum Bytes {
    Embedded(&'static [u8]),
    Read(Arc<Vec<u8>>),
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Embedded(bytes) => bytes,
            Self::Read(bytes) => bytes,
        }
    }
}

#[derive(Clone)]
pub(crate) enum Origin {
    /// All bytes are in the program.
    Program,
    /// The folder that was embedded. A debug run reads it in place of the embedded copy.
    Workspace(PathBuf),
    Folder(PathBuf),
    /// The address of the folder, and each file's hash by its path.
    #[cfg(target_family = "wasm")]
    Url(String, BTreeMap<&'static str, u64>),
}

#[derive(Clone)]
pub(crate) struct Record {
    /// As the folder spells it.
    pub(crate) path: String,
    pub(crate) stamp: Stamp,
    pub(crate) bytes: Option<Bytes>,
    /// Another file whose path differs only in letter case.
    pub(crate) twin: Option<String>,
}

pub(crate) struct Index {
    pub(crate) origin: Origin,
    /// By [`path::key`].
    pub(crate) records: BTreeMap<String, Record>,
    /// Why the folder could not be listed.
    pub(crate) failure: Option<Error>,
}

impl Index {
    pub(crate) fn new(origin: Origin) -> Self {
        Self { origin, records: BTreeMap::new(), failure: None }
    }

    pub(crate) fn folder(&self) -> Option<PathBuf> {
        match &self.origin {
            Origin::Workspace(folder) | Origin::Folder(folder) => Some(folder.clone()),
            _ => None,
        }
    }

    pub(crate) fn add(&mut self, path: &str, stamp: Stamp, bytes: Option<Bytes>) {
        self.records
            .entry(path::key(path))
            .and_modify(|record| record.twin = Some(path.into()))
            .or_insert(Record { path: path.into(), stamp, bytes, twin: None });
    }

    /// Takes a new listing of the folder. Gives the keys of the files that are new, changed or gone.
    pub(crate) fn update(&mut self, listing: &Listing) -> BTreeSet<String> {
        self.failure = None;
        let mut old = std::mem::take(&mut self.records);
        for (path, &stamp) in listing {
            self.add(path, stamp, None);
        }
        let mut changed = BTreeSet::new();
        for (key, record) in &mut self.records {
            match old.remove(key) {
                Some(old) if old.stamp == record.stamp && old.twin == record.twin => {
                    record.bytes = old.bytes;
                }
                _ => _ = changed.insert(key.clone()),
            }
        }
        changed.extend(old.into_keys());
        changed
    }

    pub(crate) fn find(&self, path: &str) -> Result<&Record, Error> {
        let path = path::normalize(path);
        let missing = |cause: &str| Error::new(ErrorKind::Missing, &path, cause);
        match self.records.get(&path.to_lowercase()) {
            Some(Record { path, twin: Some(twin), .. }) => Err(Error::invalid(
                path,
                format!("there is also {twin}, which many systems take for the same file"),
            )),
            Some(record) => Ok(record),
            None if path::is_outside(&path) => {
                Err(missing("the path leads out of the folder of assets; move the file into it"))
            }
            None => Err(match (&self.failure, self.most_like(&path.to_lowercase())) {
                (Some(failure), _) => Error::unreadable(&path, failure),
                (_, Some(like)) => missing(&format!("there is no such file; did you mean {like}?")),
                (None, None) => missing("there is no such file"),
            }),
        }
    }

    /// A file of that name in another folder, or one whose path is nearly the same.
    fn most_like(&self, wanted: &str) -> Option<&str> {
        let typos = |key: &str| {
            if path::file_name(key) == path::file_name(wanted) {
                0
            } else if key.len().abs_diff(wanted.len()) > MAX_TYPOS {
                usize::MAX
            } else {
                strsim::osa_distance(key, wanted)
            }
        };
        let rated = self.records.iter().map(|(key, record)| (typos(key), record.path.as_str()));
        rated.filter(|&(typos, _)| typos <= MAX_TYPOS).min().map(|(_, path)| path)
    }
}
