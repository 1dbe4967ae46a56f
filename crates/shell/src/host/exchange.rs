//! Exporting and importing the player's settings.

use super::Shell;
use crate::store::Options;
use coinop_i18n_texts::Text;
use coinop_storage::Error;
use std::io::ErrorKind;
use std::path::PathBuf;

/// More than a settings file may hold, so that a larger one is refused as such.
const MAX_IMPORT_BYTES: u64 = 2 << 20;

impl Shell {
    /// Imports the settings in a file that the player has picked, which messages call `file`.
    ///
    /// It is for a platform whose [`Files::read`](coinop_storage::Files::read) can only ask for a
    /// file, and says so by failing with [`ErrorKind::WouldBlock`].
    pub fn import_settings(&mut self, file: &str, bytes: &[u8]) {
        let session = &mut self.session;
        let options = &mut session.cx.options;
        if options.file.import(file, bytes).is_ok() {
            *options = Options::read(options.file.clone(), &session.game.settings);
            session.follow_options();
            session.notices.add(Text::new("options-imported").arg("file", file));
        }
    }

    pub(super) fn name_for_files(&self) -> String {
        self.session.game.name.replace(|letter: char| !letter.is_alphanumeric(), "-")
    }

    pub(super) fn exported_file(&self) -> PathBuf {
        let name = self.name_for_files();
        let folder = self.session.platform.documents.clone().unwrap_or_default();
        folder.join(format!("{name}-settings.toml"))
    }

    pub(super) fn export_settings(&mut self) {
        // A replay is somebody else's text, and so is the folder that it names.
        if self.intake.is_replay {
            return;
        }
        let path = self.exported_file();
        let file = path.display().to_string();
        let session = &mut self.session;
        match session.platform.files.write(&path, session.cx.options.file.export().as_bytes()) {
            Ok(()) => session.notices.add(Text::new("options-exported").arg("file", file)),
            Err(cause) => {
                session.notices.report(&Error::CannotSave { file, cause: cause.to_string() });
            }
        }
    }

    pub(super) fn fetch_settings(&mut self) {
        if self.intake.is_replay {
            return;
        }
        let path = self.exported_file();
        let file = path.display().to_string();
        match self.session.platform.files.read(&path, MAX_IMPORT_BYTES) {
            Ok(bytes) => self.import_settings(&file, &bytes),
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => {}
            Err(cause) => {
                self.session.notices.report(&Error::CannotRead { file, cause: cause.to_string() });
            }
        }
    }
}
