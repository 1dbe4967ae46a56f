//! Finding what is broken or missing before a player does.

use std::path::PathBuf;

use crate::formats::FORMATS;
use crate::{Assets, Error, Load, file, lock, mentions, path};

/// Loads a file and drops it.
type TryLoad = fn(&Assets, &str) -> Result<(), Error>;

/// A type that the check loads files as.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(crate) extensions: &'static [&'static str],
    /// Words that are all in such a file, where the extension alone does not tell.
    marks: &'static [&'static str],
    try_load: TryLoad,
}

impl Format {
    pub(crate) const fn of<T: Load>(
        extensions: &'static [&'static str],
        marks: &'static [&'static str],
    ) -> Self {
        Self {
            extensions,
            marks,
            try_load: |assets, path| file::load::<T>(assets, path).0.map(drop),
        }
    }

    fn fits(&self, path: &str, bytes: &[u8]) -> bool {
        let has = |mark: &&str| String::from_utf8_lossy(bytes).contains(mark);
        path::has_extension(path, self.extensions) && self.marks.iter().all(has)
    }
}

/// What the check needs beside the files.
#[derive(Clone, Default)]
pub(crate) struct Checks {
    /// The folder of the game's `Cargo.toml`.
    pub(crate) package: Option<PathBuf>,
    /// The game's own types, each with the folder of its files.
    own_formats: Vec<(String, Format)>,
}

/// # Checking
impl Assets {
    /// Makes the [`check`](Self::check) also load each file of this type in `folder`.
    #[must_use]
    pub fn check_as<T: Load>(self, folder: &str) -> Self {
        lock(&self.0.checks).own_formats.push((folder.into(), Format::of::<T>(T::EXTENSIONS, &[])));
        self
    }

    /// Loads every file of a known type, with all that it refers to, and gives what is wrong.
    ///
    /// It also looks through the crate's `src` for strings that end like an asset's name, and
    /// reports those that name no file. A line with the comment `// not an asset` is passed over.
    ///
    /// ```
    /// let assets = coinop_assets::Assets::from_files([("a.txt", &b""[..]), ("A.txt", b"")]);
    /// assert!(assets.check()[0].cause.contains("many systems take for the same file"));
    /// ```
    pub fn check(&self) -> Vec<Error> {
        let checks = lock(&self.0.checks).clone();
        if let Some(failure) = lock(&self.0.index).failure.clone() {
            return vec![failure];
        }
        let mut errors: Vec<_> =
            self.paths().iter().filter_map(|it| self.try_load(it).err()).collect();
        for (folder, format) in &checks.own_formats {
            let paths = self.paths_in(folder, format.extensions).unwrap_or_else(|error| {
                errors.push(error);
                Vec::new()
            });
            for error in paths.iter().filter_map(|path| (format.try_load)(self, path).err()) {
                if !errors.contains(&error) {
                    errors.push(error);
                }
            }
        }
        if let Some(package) = &checks.package {
            let formats = FORMATS.iter().chain(checks.own_formats.iter().map(|(_, format)| format));
            let certain = formats.filter(|format| format.marks.is_empty());
            let extensions: Vec<_> = certain.flat_map(|it| it.extensions).copied().collect();
            errors.extend(mentions::check(self, package, &extensions));
        }
        errors
    }

    fn try_load(&self, path: &str) -> Result<(), Error> {
        let (_, bytes) = self.read(path)?;
        let format = FORMATS.iter().find(|format| format.fits(path, bytes.as_ref()));
        format.map_or(Ok(()), |format| (format.try_load)(self, path))
    }
}
