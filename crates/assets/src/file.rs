//! How a file becomes a value.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;

use crate::index::Bytes;
use crate::{Assets, Cause, Error, path};

/// How deep files may refer to each other through [`File::load`].
const MAX_DEPTH: usize = 32;

/// A type that is loaded from a file.
///
/// ```
/// use coinop_assets::{Asset, Cause, File, Load, assets};
///
/// struct Words(Vec<String>);
///
/// impl Load for Words {
///     const EXTENSIONS: &[&str] = &["txt"];
///
///     fn load(file: &File) -> Result<Self, Cause> {
///         Ok(Self(file.text()?.split_whitespace().map(String::from).collect()))
///     }
///
///     fn placeholder() -> Self {
///         Self(Vec::new())
///     }
/// }
///
/// let words: Asset<Words> = assets!("tests/embedded").get("notes/greeting.txt");
/// assert_eq!(words.0, ["Hello"]);
/// ```
pub trait Load: Sized + Send + Sync + 'static {
    /// The extensions by which [`Assets::get_all`] and [`Assets::check_as`] pick its files. With
    /// none, they take every file.
    const EXTENSIONS: &[&str] = &[];

    /// Makes a value of a file. It is called again when any file that it read has been saved.
    fn load(file: &File) -> Result<Self, Cause>;

    /// What a game goes on with when the file is missing or broken.
    fn placeholder() -> Self;
}

/// The keys of the files that a loader has asked for, whether they were there or not.
pub(crate) type Dependencies = BTreeSet<String>;

/// The file that is being loaded, and the way to those that it refers to.
pub struct File<'a> {
    path: String,
    pub(crate) bytes: Bytes,
    /// The file that refers to this one.
    referrer: Option<&'a File<'a>>,
    assets: &'a Assets,
    dependencies: &'a RefCell<Dependencies>,
}

/// Loads a file anew.
pub(crate) fn load<T: Load>(assets: &Assets, path: &str) -> (Result<T, Error>, Dependencies) {
    let dependencies = RefCell::default();
    let value = File::open(path, None, assets, &dependencies).and_then(|file| file.decode());
    (value, dependencies.into_inner())
}

impl<'a> File<'a> {
    fn open(
        path: &str,
        referrer: Option<&'a File<'a>>,
        assets: &'a Assets,
        dependencies: &'a RefCell<Dependencies>,
    ) -> Result<Self, Error> {
        dependencies.borrow_mut().insert(path::key(path));
        let (path, bytes) = assets.read(path)?;
        Ok(Self { path, bytes, referrer, assets, dependencies })
    }

    /// Its path from the folder of assets.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its content.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// Its content as UTF-8, without a byte-order mark and with `\n` at the ends of lines.
    pub fn text(&self) -> Result<String, Error> {
        let text = str::from_utf8(self.bytes()).map_err(|error| {
            let line = self.bytes()[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Error::invalid(&self.path, format!("line {line} is not UTF-8; save the file as UTF-8"))
        })?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// Its content as another type, such as the `Map` that a level is made from.
    pub fn decode<T: Load>(&self) -> Result<T, Error> {
        T::load(self).map_err(|cause| Error::invalid(&self.path, cause))
    }

    /// Loads a file that this one refers to, by a path from this one's folder. Such references may
    /// go 32 deep, and not in a cycle.
    pub fn load<T: Load>(&self, reference: &str) -> Result<T, Error> {
        let path = path::resolve(&self.path, reference);
        let file = File::open(&path, Some(self), self.assets, self.dependencies)?;
        let referrers = || std::iter::successors(file.referrer, |file| file.referrer);
        if referrers().any(|referrer| referrer.path == file.path) {
            Err(Error::invalid(&file.path, "the files refer to each other in a cycle"))
        } else if referrers().count() > MAX_DEPTH {
            Err(Error::invalid(&file.path, format!("references may go {MAX_DEPTH} deep")))
        } else {
            file.decode()
        }
    }

    /// The bytes of any file, by its path from the folder of assets. It suits a reader that takes a
    /// function, as in `Map::load(file.path(), &mut |path| file.read(path))`.
    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match File::open(path, None, self.assets, self.dependencies) {
            Ok(file) => Ok(file.bytes().to_vec()),
            // Such a reader names the path itself.
            Err(error) => Err(io::Error::other(error.cause)),
        }
    }
}
