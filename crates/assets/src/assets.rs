//! A folder of files, and the way to ask for one.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{fmt, fs};

use coinop_assets_folder::{Stamp, list};

use crate::cache::{Cache, with_entry};
use crate::check::Checks;
use crate::index::{Bytes, Index, Origin};
use crate::{Asset, Error, Load, lock, path};

/// A game's files. [`assets!`](crate::assets!), [`external_assets!`](crate::external_assets!) and
/// [`from_folder`](Self::from_folder) make one. Its clones share all that is loaded.
///
/// Paths lead from the folder to a file. Letter case does not matter, and `\` is the same as `/`.
///
/// ```
/// use coinop_assets::Assets;
///
/// let assets = Assets::from_files([("10.txt", &b"ten"[..]), ("2.txt", b"two")]);
/// let texts = assets.get_all::<String>("");
/// assert_eq!([texts[0].as_str(), texts[1].as_str()], ["two", "ten"]);
/// ```
#[derive(Clone)]
pub struct Assets(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) index: Mutex<Index>,
    pub(crate) cache: Mutex<Cache>,
    pub(crate) checks: Mutex<Checks>,
    errors: Mutex<Vec<Error>>,
}

impl Assets {
    pub(crate) fn new(index: Index) -> Self {
        Self(Arc::new(Shared {
            index: index.into(),
            cache: Mutex::default(),
            checks: Mutex::default(),
            errors: Mutex::default(),
        }))
    }

    /// The files in a folder that is known only when the game runs, such as a player's own levels.
    /// If it cannot be read, that is the error of each file that is asked for.
    pub fn from_folder(folder: impl Into<PathBuf>) -> Self {
        let assets = Self::new(Index::new(Origin::Folder(folder.into())));
        assets.list_folder().ok();
        assets
    }

    /// Files that are already in the program, each with its path.
    pub fn from_files<'a>(files: impl IntoIterator<Item = (&'a str, &'static [u8])>) -> Self {
        let mut index = Index::new(Origin::Program);
        for (path, bytes) in files {
            let stamp = Stamp { size: bytes.len() as u64, modified: None };
            index.add(&path::normalize(path), stamp, Some(Bytes::Embedded(bytes)));
        }
        Self::new(index)
    }

    /// A handle to a file, which is decoded the first time that it is asked for.
    ///
    /// If the file is missing or broken, the handle holds the type's placeholder until a reload
    /// brings a good one. The error is printed once, and kept for [`take_errors`](Self::take_errors).
    pub fn get<T: Load>(&self, path: &str) -> Asset<T> {
        with_entry::<T, _>(self, path, |entry| {
            if let Some(error) = &entry.error
                && !entry.is_reported
            {
                entry.is_reported = true;
                self.report(error.clone());
            }
            entry.asset::<T>().clone()
        })
    }

    /// A handle to a file, or the reason why there is none.
    pub fn try_get<T: Load>(&self, path: &str) -> Result<Asset<T>, Error> {
        with_entry::<T, _>(self, path, |entry| match &entry.error {
            Some(error) => Err(error.clone()),
            None => Ok(entry.asset::<T>().clone()),
        })
    }

    /// A handle to each file of this type in `folder` and below it, in the order of
    /// [`paths`](Self::paths). If there is none, that is reported as [`get`](Self::get) would.
    pub fn get_all<T: Load>(&self, folder: &str) -> Vec<Asset<T>> {
        let paths = self.paths_in(folder, T::EXTENSIONS).unwrap_or_else(|error| {
            self.report(error);
            Vec::new()
        });
        paths.iter().map(|path| self.get(path)).collect()
    }

    /// The paths of all files, sorted as people count: `2.tmx` comes before `10.tmx`.
    pub fn paths(&self) -> Vec<String> {
        let index = lock(&self.0.index);
        let mut paths: Vec<_> = index.records.values().map(|record| record.path.clone()).collect();
        paths.sort_by_cached_key(|path| path::natural_order(path));
        paths
    }

    /// Frees each decoded file that no handle refers to.
    pub fn forget_unused(&self) {
        lock(&self.0.cache).retain(|_, entry| entry.is_in_use() || entry.error.is_some());
    }

    /// The errors for which [`get`](Self::get) has given placeholders since this was last called.
    pub fn take_errors(&self) -> Vec<Error> {
        std::mem::take(&mut lock(&self.0.errors))
    }

    fn report(&self, error: Error) {
        let mut errors = lock(&self.0.errors);
        if !errors.contains(&error) {
            // At once, since a game may well panic over a placeholder before anyone asks.
            crate::error::warn(&error);
            errors.push(error);
        }
    }

    /// At least one path.
    pub(crate) fn paths_in(&self, folder: &str, extensions: &[&str]) -> Result<Vec<String>, Error> {
        let start = path::key(folder);
        let mut paths = self.paths();
        paths.retain(|path| {
            let is_inside = start.is_empty() || path::key(path).starts_with(&format!("{start}/"));
            is_inside && (extensions.is_empty() || path::has_extension(path, extensions))
        });
        if paths.is_empty() {
            let kinds = extensions.iter().map(|it| format!(".{it} ")).collect::<Vec<_>>();
            let cause = format!("there is no {}file in this folder", kinds.join("or "));
            return Err(Error::new(crate::ErrorKind::Missing, format!("{start}/"), cause));
        }
        Ok(paths)
    }

    /// A path as the folder spells it, if it has such a file.
    pub(crate) fn spelling(&self, path: &str) -> String {
        let index = lock(&self.0.index);
        index.records.get(&path::key(path)).map_or(path::normalize(path), |it| it.path.clone())
    }

    /// A file's own spelling of its path, and its content.
    pub(crate) fn read(&self, path: &str) -> Result<(String, Bytes), Error> {
        let index = lock(&self.0.index);
        let record = index.find(path)?.clone();
        let folder = index.folder();
        drop(index);
        let bytes = match (record.bytes, folder) {
            (Some(bytes), _) => bytes,
            (None, Some(folder)) => match fs::read(folder.join(&record.path)) {
                Ok(bytes) => Bytes::Read(bytes.into()),
                Err(cause) => return Err(Error::unreadable(record.path, cause)),
            },
            (None, None) => {
                let cause = "the file has not been downloaded yet; ask for it in a scene";
                return Err(Error::unreadable(record.path, cause));
            }
        };
        Ok((record.path, bytes))
    }

    /// Finds out which files the folder has, if these assets come from one.
    pub(crate) fn list_folder(&self) -> Result<(), Error> {
        let Some(folder) = lock(&self.0.index).folder() else { return Ok(()) };
        let listing = list(&folder).map_err(|cause| Error::unreadable(folder.display(), cause));
        let mut index = lock(&self.0.index);
        index.failure = listing.as_ref().err().cloned();
        index.update(&listing?);
        Ok(())
    }
}

/// No files.
impl Default for Assets {
    fn default() -> Self {
        let mut index = Index::new(Origin::Program);
        index.failure = Some(Error::unreadable("assets", "the game has been given none"));
        Self::new(index)
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Assets").field(&self.paths()).finish()
    }
}
