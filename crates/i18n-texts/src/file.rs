//! One language's Fluent file, embedded or read from a folder.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::outline::{Message, Outline};
use crate::{Finding, language};

const MAX_BYTES: u64 = 16 << 20;

/// Embeds a folder's Fluent files in the program, as a `&'static [TextFile]`.
///
/// The folder is relative to the crate's `Cargo.toml`. `embed!("texts")` takes `en.ftl`, `de.ftl`,
/// `fr.ftl`, `es.ftl` and `it.ftl`; `embed!("texts", ["en", "pt-BR"])` takes those that it names.
#[macro_export]
macro_rules! embed {
    ($folder:literal) => {
        $crate::embed!($folder, ["en", "de", "fr", "es", "it"])
    };
    ($folder:literal, [$($language:literal),+ $(,)?]) => {{
        const FILES: &[$crate::TextFile] = &[$($crate::TextFile::embedded_from(
            if cfg!(debug_assertions) { Some(env!("CARGO_MANIFEST_DIR")) } else { None },
            concat!($folder, "/", $language, ".ftl"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $language, ".ftl")),
        )),+];
        FILES
    }};
}

/// Why a folder of texts cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused.
    #[error("cannot read {}: {cause}", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// A file is in another encoding.
    #[error("{}:{line}: not UTF-8; save the file as UTF-8", path.display())]
    Encoding {
        /// The file.
        path: PathBuf,
        /// The first line that is not UTF-8, from 1.
        line: usize,
    },
    /// A file is over 16 MiB.
    #[error("{} is over the limit of {} MiB", .0.display(), MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    /// The folder holds no Fluent file.
    #[error("{} holds no .ftl file", .0.display())]
    NoFiles(PathBuf),
}

/// The Fluent source of one language, which the file's name gives: `texts/de.ftl` is German.
///
/// ```
/// let file = coinop_i18n_texts::TextFile::new("texts/pt_br.ftl", "quit = Sair");
/// assert_eq!(file.language().as_deref(), Some("pt-BR"));
/// assert_eq!(file.messages()[0].id, "quit");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    path: Cow<'static, str>,
    source: Cow<'static, str>,
    /// The folder of the crate that embedded it, which only a debug build knows.
    package: Option<&'static str>,
}

impl TextFile {
    /// A file from its path and its content.
    pub fn new(path: impl Into<String>, source: impl Into<String>) -> Self {
        Self { path: path.into().into(), source: source.into().into(), package: None }
    }

    /// As [`new`](Self::new), in a constant.
    pub const fn embedded(path: &'static str, source: &'static str) -> Self {
        Self::embedded_from(None, path, source)
    }

    #[doc(hidden)]
    pub const fn embedded_from(
        package: Option<&'static str>,
        path: &'static str,
        source: &'static str,
    ) -> Self {
        Self { path: Cow::Borrowed(path), source: Cow::Borrowed(source), package }
    }

    /// A file of [`embed!`](crate::embed) as it is on the disk now. It gives `None` for any other
    /// file, and in a release build.
    pub fn reread(&self) -> Option<Result<Self, Error>> {
        let file = Self::read(Path::new(self.package?).join(self.path()));
        Some(file.map(|file| Self { source: file.source, ..self.clone() }))
    }

    /// Reads every `.ftl` file of a folder, in the order of their names.
    pub fn read_folder(folder: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        let folder = folder.as_ref();
        let mut paths: Vec<PathBuf> = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|cause| Error::Read { path: folder.into(), cause })?;
        // Hidden files are editors' locks and macOS's `._en.ftl`.
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"))
                && !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
                && path.is_file()
        });
        if paths.is_empty() {
            return Err(Error::NoFiles(folder.into()));
        }
        paths.sort();
        paths.into_iter().map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Result<Self, Error> {
        if fs::metadata(&path).is_ok_and(|found| found.len() > MAX_BYTES) {
            return Err(Error::TooLarge(path));
        }
        let bytes = fs::read(&path).map_err(|cause| Error::Read { path: path.clone(), cause })?;
        let source = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Error::Encoding { path: path.clone(), line }
        })?;
        Ok(Self::new(path.display().to_string(), source))
    }

    /// The path that findings show.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The language's tag, such as `de` or `pt-BR`; `None` if the file is not named after one.
    pub fn language(&self) -> Option<String> {
        language::tag(Path::new(self.path()).file_stem()?.to_str()?)
    }

    /// The messages and terms that parse, in order: the material for checks of your own.
    pub fn messages(&self) -> Vec<Message> {
        Outline::of(self).messages
    }

    /// What does not parse, or is past a limit.
    pub fn broken_entries(&self) -> Vec<Finding> {
        Outline::of(self).broken
    }

    /// Fluent's parser would take a byte-order mark for a part of the first entry.
    pub(crate) fn source(&self) -> String {
        self.source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
    }
}
