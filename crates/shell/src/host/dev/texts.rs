//! Reloading a game's Fluent files.

use super::Reloaded;
use coinop_i18n_texts::{TextFile, Texts};

/// A file's content, or why it could not be read.
type Reading = Result<TextFile, String>;

pub(super) struct WatchedText {
    embedded: TextFile,
    previous: Reading,
    /// The last reading that was loaded or refused.
    settled: Reading,
}

impl WatchedText {
    /// Gives `None` for a file that is not on this machine's disk.
    pub(super) fn new(file: &TextFile) -> Option<Self> {
        file.reread()?.ok()?;
        Some(Self { embedded: file.clone(), previous: Ok(file.clone()), settled: Ok(file.clone()) })
    }

    /// Takes a change once two readings in a row agree on it, since editors save in several writes.
    pub(super) fn poll(&mut self, texts: &mut Texts) -> Option<Reloaded> {
        let reading = self.embedded.reread()?.map_err(|error| error.to_string());
        let previous = std::mem::replace(&mut self.previous, reading.clone());
        if reading != previous || reading == self.settled {
            return None;
        }
        self.settled = previous;
        Some(reading.and_then(|file| load(&file, texts)))
    }
}

fn load(file: &TextFile, texts: &mut Texts) -> Reloaded {
    if let Some(finding) = file.broken_entries().first() {
        return Err(finding.to_string());
    }
    if file.messages().is_empty() {
        return Err(format!("{}: the file has no messages", file.path()));
    }
    texts.add(file);
    Ok(file.path().into())
}
