//! A file with a last good copy beside it. Every rule that keeps data from being lost is here.

use std::io::ErrorKind;

use crate::{Error, Storage, cut_off};

pub(crate) const GOOD_COPY: &str = ".bak";
pub(crate) const DAMAGED_COPY: &str = ".damaged-";

/// Why a format's parser refuses a text.
pub(crate) enum Flaw {
    Damaged(String),
    Newer,
}

/// A file, and how to tell a good one.
pub(crate) struct Guarded<'a, P> {
    pub(crate) storage: &'a Storage,
    pub(crate) name: &'a str,
    pub(crate) max_bytes: u64,
    pub(crate) parse: P,
}

enum Found<T> {
    Nothing,
    Good { value: T, bytes: Vec<u8> },
    Damaged { cause: String, bytes: Vec<u8> },
}

impl<T, P: Fn(&str) -> Result<T, Flaw>> Guarded<'_, P> {
    /// The file's value, or its last good one; `None` if there is neither.
    pub(crate) fn read(&self) -> Result<Option<T>, Error> {
        // Writes are atomic, so the usual case needs no lock, nor a folder that can be written.
        match self.inspect(self.name) {
            Ok(Found::Nothing) => Ok(None),
            Ok(Found::Good { value, bytes }) if self.good_copy_is(&bytes) => Ok(Some(value)),
            Ok(_) => self
                .storage
                .exclusively(self.name, || self.recover(true))
                .or_else(|_| self.recover(false)),
            Err(error @ Error::TooLarge { .. }) => match self.inspect(&self.good_copy()) {
                Ok(Found::Good { value, .. }) => {
                    self.storage.note_once(error);
                    Ok(Some(value))
                }
                _ => Err(error),
            },
            Err(error) => Err(error),
        }
    }

    /// As [`read`](Self::read), with a failure left as a notice.
    pub(crate) fn read_or_note(&self) -> Option<T> {
        self.read().unwrap_or_else(|error| {
            self.storage.note_once(error);
            None
        })
    }

    /// Reads, changes and writes, with no other writer in between.
    pub(crate) fn update<R>(
        &self,
        change: impl FnOnce(Option<T>) -> Result<(String, R), Error>,
    ) -> Result<R, Error> {
        self.storage.exclusively(self.name, || {
            let (text, result) = change(self.recover(true)?)?;
            self.replace(&text)?;
            Ok(result)
        })
    }

    /// Writes the file and its good copy. The caller holds the lock, and has recovered the file.
    pub(crate) fn replace(&self, text: &str) -> Result<(), Error> {
        if text.len() as u64 > self.max_bytes {
            return Err(self.too_large(self.name));
        }
        self.write(self.name, text.as_bytes())?;
        // The new version is safe. If its copy fails, the next read makes it.
        let _ = self.write(&self.good_copy(), text.as_bytes());
        Ok(())
    }

    /// Removes the file and its good copy. The caller holds the lock.
    pub(crate) fn remove(&self) -> Result<(), Error> {
        self.erase(self.name)?;
        self.erase(&self.good_copy())
    }

    /// Finds the value to use. With `repair`, for which the caller holds the lock, success also
    /// means that the file may be overwritten: nothing is in it that is not kept elsewhere.
    pub(crate) fn recover(&self, repair: bool) -> Result<Option<T>, Error> {
        match self.inspect(self.name)? {
            // No write leaves a file missing, so the player has removed it to start afresh.
            Found::Nothing => Ok(None),
            Found::Damaged { cause, bytes } => {
                self.restore(self.inspect(&self.good_copy())?, &bytes, cause, repair)
            }
            Found::Good { value, bytes } => {
                let copy = self.bytes(&self.good_copy()).ok().flatten().unwrap_or_default();
                if bytes == copy {
                    return Ok(Some(value));
                }
                if let Some(text) = cut_off::replacement(&bytes, &copy) {
                    let copy = self.judge(&self.good_copy(), text.into())?;
                    return self.restore(copy, &bytes, "it is empty or cut off".into(), repair);
                }
                if repair {
                    let _ = self.write(&self.good_copy(), &bytes);
                }
                Ok(Some(value))
            }
        }
    }

    /// Uses `copy` in the place of the `damaged` file, and tells the player.
    fn restore(
        &self,
        copy: Found<T>,
        damaged: &[u8],
        cause: String,
        repair: bool,
    ) -> Result<Option<T>, Error> {
        let file = self.describe(self.name);
        let restored = matches!(copy, Found::Good { .. });
        if repair {
            let kept_as = Some(self.keep(damaged)?);
            match &copy {
                Found::Good { bytes, .. } => self.write(self.name, bytes)?,
                Found::Damaged { bytes, .. } => {
                    self.keep(bytes)?;
                    self.remove()?;
                }
                Found::Nothing => self.remove()?,
            }
            self.storage.note(Error::Damaged { file, cause, restored, kept_as });
        } else {
            self.storage.note_once(Error::Damaged { file, cause, restored, kept_as: None });
        }
        match copy {
            Found::Good { value, .. } => Ok(Some(value)),
            _ => Ok(None),
        }
    }

    /// Stores damaged bytes beside the file, under a name that holds nothing else.
    fn keep(&self, damaged: &[u8]) -> Result<String, Error> {
        let mut number = 1_u32;
        loop {
            let name = format!("{}{DAMAGED_COPY}{number}", self.name);
            match self.bytes(&name) {
                Ok(None) => return self.write(&name, damaged).map(|()| self.describe(&name)),
                Ok(Some(kept)) if kept == damaged => return Ok(self.describe(&name)),
                Ok(Some(_)) | Err(Error::TooLarge { .. }) => number += 1,
                Err(error) => return Err(error),
            }
        }
    }

    fn inspect(&self, name: &str) -> Result<Found<T>, Error> {
        let Some(bytes) = self.bytes(name)? else { return Ok(Found::Nothing) };
        self.judge(name, bytes)
    }

    fn judge(&self, name: &str, bytes: Vec<u8>) -> Result<Found<T>, Error> {
        match text_of(&bytes).and_then(&self.parse) {
            Ok(value) => Ok(Found::Good { value, bytes }),
            Err(Flaw::Damaged(cause)) => Ok(Found::Damaged { cause, bytes }),
            Err(Flaw::Newer) => Err(Error::Newer { file: self.describe(name) }),
        }
    }

    fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let backend = self.storage.backend();
        let bytes = match backend.size(name) {
            Ok(None) => return Ok(None),
            Ok(Some(size)) if size > self.max_bytes => return Err(self.too_large(name)),
            size => size.and_then(|_| backend.read(name, self.max_bytes)),
        };
        match bytes {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some).map_err(|cause| self.storage.cannot_read(name, cause)),
        }
    }

    fn good_copy(&self) -> String {
        format!("{}{GOOD_COPY}", self.name)
    }

    fn good_copy_is(&self, bytes: &[u8]) -> bool {
        matches!(self.bytes(&self.good_copy()), Ok(Some(copy)) if copy == bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let written = self.storage.backend().write(name, bytes);
        written.map_err(|cause| self.storage.cannot_save(self.name, cause))
    }

    fn erase(&self, name: &str) -> Result<(), Error> {
        self.storage.backend().remove(name).map_err(|cause| self.storage.cannot_save(name, cause))
    }

    fn describe(&self, name: &str) -> String {
        self.storage.backend().describe(name)
    }

    fn too_large(&self, name: &str) -> Error {
        Error::TooLarge { file: self.describe(name), max_bytes: self.max_bytes }
    }
}

pub(crate) fn text_of(bytes: &[u8]) -> Result<&str, Flaw> {
    let text = str::from_utf8(bytes).map_err(|_| Flaw::Damaged("it is not UTF-8 text".into()))?;
    Ok(text.trim_start_matches('\u{feff}'))
}
