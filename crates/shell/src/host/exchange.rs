//! Exporting and importing the player's settings and scores.

use super::Shell;
use crate::screens::Exported;
use crate::store::Options;
use coinop_i18n_texts::Text;
use coinop_storage::Error;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// More than a settings file may hold, so that a larger one is refused as such.
const MAX_IMPORT_BYTES: u64 = 2 << 20;

impl Shell {
    /// Imports a file that the player has picked, which messages call `file`.
    ///
    /// It is for a platform whose [`Files::read`](coinop_storage::Files::read) can only ask for a
    /// file, and says so by failing with [`ErrorKind::WouldBlock`].
    pub fn import(&mut self, file: &str, bytes: &[u8]) {
        // Scores are taken as scores whichever button asked, since they would wipe the settings.
        let holds_scores = String::from_utf8_lossy(bytes).contains("[tables");
        if self.importing == Exported::Settings && !holds_scores {
            return self.import_settings(file, bytes);
        }
        let session = &mut self.session;
        match session.cx.scores.import(file, bytes) {
            Ok(()) => session.notices.add(Text::new("scores-imported").arg("file", file)),
            Err(error) => session.notices.report(&error),
        }
    }

    pub(super) fn import_settings(&mut self, file: &str, bytes: &[u8]) {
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

    pub(super) fn exported_file(&self, what: Exported) -> PathBuf {
        let name = self.name_for_files();
        let folder = self.session.platform.documents.clone().unwrap_or_default();
        folder.join(match what {
            Exported::Settings => format!("{name}-settings.toml"),
            Exported::Scores => format!("{name}-scores.toml"),
        })
    }

    pub(super) fn export(&mut self, what: Exported) {
        // A replay is somebody else's text, and so is the folder that it names.
        if self.intake.is_replay {
            return;
        }
        let path = self.exported_file(what);
        let file = path.display().to_string();
        let session = &mut self.session;
        let (text, message) = match what {
            Exported::Settings => (Ok(session.cx.options.file.export()), "options-exported"),
            Exported::Scores => (session.cx.scores.export(), "scores-exported"),
        };
        let text = text.map_err(io::Error::other);
        match text.and_then(|text| session.platform.files.write(&path, text.as_bytes())) {
            Ok(()) => session.notices.add(Text::new(message).arg("file", file)),
            Err(cause) => {
                session.notices.report(&Error::CannotSave { file, cause: cause.to_string() });
            }
        }
    }

    pub(super) fn fetch(&mut self, what: Exported) {
        if self.intake.is_replay {
            return;
        }
        let path = self.exported_file(what);
        let file = path.display().to_string();
        self.importing = what;
        match self.session.platform.files.read(&path, MAX_IMPORT_BYTES) {
            Ok(bytes) => self.import(&file, &bytes),
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => {}
            Err(cause) => {
                self.session.notices.report(&Error::CannotRead { file, cause: cause.to_string() });
            }
        }
    }
}
