//! Exporting and importing the player's settings.

use super::Shell;
use super::replay::Stimulus;
use crate::Options;
use coinop_i18n_texts::Text;
use coinop_storage as storage;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;

/// More than a settings file may hold, so that a larger one is refused as such.
const MAX_IMPORT_BYTES: u64 = 2 << 20;

impl Shell {
    fn exported_file(&self) -> Option<PathBuf> {
        let name = self.cx.game.name.replace(|letter: char| !letter.is_alphanumeric(), "-");
        Some(self.cx.platform.documents.as_ref()?.join(format!("{name}-settings.toml")))
    }

    pub(super) fn export_settings(&mut self) -> Option<()> {
        let path = self.exported_file()?;
        let file = path.display().to_string();
        // A replay is somebody else's text, and writes nothing.
        let written = if self.intake.is_replay {
            Ok(())
        } else {
            fs::write(path, self.cx.options.file.export())
        };
        match written {
            Ok(()) => self.cx.notices.add(Text::new("options-exported").arg("file", file), false),
            Err(cause) => self
                .cx
                .notices
                .report(&storage::Error::CannotSave { file, cause: cause.to_string() }),
        }
        Some(())
    }

    /// What it reads comes in like any input, so that a recording has it.
    pub(super) fn fetch_settings(&mut self) -> Option<()> {
        let (path, mut bytes) =
            (self.exported_file().filter(|_| !self.intake.is_replay)?, Vec::new());
        match File::open(&path).and_then(|file| file.take(MAX_IMPORT_BYTES).read_to_end(&mut bytes))
        {
            Ok(_) => self.submit(Stimulus::Import(bytes)),
            Err(cause) => {
                let (file, cause) = (path.display().to_string(), cause.to_string());
                self.cx.notices.report(&storage::Error::CannotRead { file, cause });
            }
        }
        Some(())
    }

    pub(super) fn import_settings(&mut self, bytes: &[u8]) {
        let file = self.exported_file().unwrap_or_default().display().to_string();
        let cx = &mut self.cx;
        if cx.options.file.import(&file, bytes).is_ok() {
            cx.options = Options::read(cx.options.file.clone(), &cx.game.settings);
            cx.follow_options();
            cx.notices.add(Text::new("options-imported").arg("file", file), false);
        }
    }
}
