//! Files that a player has edited, and that are then emptied or cut off.

use std::fs;
use std::path::PathBuf;

use coinop_storage::{Error, Storage};
use tempfile::TempDir;

const NAMES: [&str; 3] = ["settings.toml", "machine.toml", "scores.toml"];
const TYPED: &str = "# Mine\na = 10\nb = 20\nc = 30\n";
const WRITTEN: &str = "# The game writes this file. You may edit it.\n\
                       a = 10\nb = 20\nc = 30\n\n# End of file.\n";

/// A file that the game has read once, so that it has a backup.
struct Edited {
    name: &'static str,
    path: PathBuf,
    storage: Storage,
    _folder: TempDir,
}

impl Edited {
    fn new(name: &'static str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let storage = Storage::in_folder(folder.path());
        let file = Self { name, path: folder.path().join(name), storage, _folder: folder };
        assert_eq!(file.read_after(text), [Some(10), Some(20), Some(30)]);
        file
    }

    /// Replaces the file by `text`, and gives what the game then reads as `a`, `b` and `c`.
    fn read_after(&self, text: &str) -> [Option<i64>; 3] {
        fs::write(&self.path, text).unwrap();
        ["a", "b", "c"].map(|key| match self.name {
            "settings.toml" => self.storage.settings().get(key),
            "machine.toml" => self.storage.machine_settings().get(key),
            name => self.storage.document::<toml::Table>(name, 1).get().get(key)?.as_integer(),
        })
    }

    #[track_caller]
    fn assert_restored_after(&self, text: &str) {
        assert_eq!(self.read_after(text), [Some(10), Some(20), Some(30)], "{text:?}");
        let notices = self.storage.take_notices();
        let [Error::Damaged { restored: true, kept_as: Some(kept), .. }] = &notices[..] else {
            panic!("{notices:?} after {text:?}");
        };
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
        let backup = fs::read_to_string(self.path.with_added_extension("bak")).unwrap();
        assert!(backup.contains("c = 30"), "{backup:?}");
    }
}

#[test]
fn an_emptied_file_gives_way_to_its_backup() {
    for name in NAMES {
        for original in [TYPED, WRITTEN] {
            for nothing in ["", "\n", " \t\r\n", "\u{feff}", "\u{feff}\r\n"] {
                Edited::new(name, original).assert_restored_after(nothing);
            }
        }
    }
}

#[test]
fn a_typed_file_that_is_cut_off_at_any_byte_gives_way_to_its_backup() {
    for name in NAMES {
        for length in 0..TYPED.trim_end().len() {
            Edited::new(name, TYPED).assert_restored_after(&TYPED[..length]);
        }
    }
}

#[test]
fn a_cut_is_found_after_an_editor_has_changed_the_file() {
    for name in NAMES {
        Edited::new(name, TYPED).assert_restored_after("\u{feff}# Mine\r\na = 10\r\n");
        let appended = "a = 10\n# End of file.\nb = 20\nc = 30\n";
        Edited::new(name, appended).assert_restored_after("a = 10\n# End of file.\nb = 2");
        let changed = WRITTEN.replace("10", "11");
        let cut = &changed[..changed.find("c =").unwrap()];
        Edited::new(name, WRITTEN).assert_restored_after(cut);
    }
}

#[test]
fn an_edit_that_is_no_cut_stands() {
    let without_last_line = WRITTEN.replace("# End of file.\n", "");
    let edits = [
        (TYPED, TYPED.replace("b = 20\n", ""), [Some(10), None, Some(30)]),
        (TYPED, TYPED.trim_end().into(), [Some(10), Some(20), Some(30)]),
        (WRITTEN, WRITTEN.replace("c = 30\n", ""), [Some(10), Some(20), None]),
        (WRITTEN, without_last_line.replace("10", "1"), [Some(1), Some(20), Some(30)]),
        (WRITTEN, "b = 2".into(), [None, Some(2), None]),
        (&format!("{WRITTEN}d = 4\n"), WRITTEN.into(), [Some(10), Some(20), Some(30)]),
    ];
    for (original, edit, expected) in edits {
        let file = Edited::new("settings.toml", original);
        assert_eq!(file.read_after(&edit), expected, "{edit:?}");
        assert_eq!(file.storage.take_notices(), []);
    }
}

#[test]
fn a_last_line_that_was_deleted_on_purpose_stays_deleted_the_second_time() {
    let file = Edited::new("settings.toml", TYPED);
    file.assert_restored_after(&TYPED.replace("c = 30\n", ""));
    let restored = fs::read_to_string(&file.path).unwrap();
    assert_eq!(file.read_after(&restored.replace("c = 30\n", "")), [Some(10), Some(20), None]);
}

#[test]
fn an_export_that_is_empty_or_cut_off_is_not_imported() {
    let file = Edited::new("settings.toml", TYPED);
    for export in ["", "\u{feff}\n", &WRITTEN[..WRITTEN.find("b =").unwrap()]] {
        let imported = file.storage.settings().import("usb.toml", export.as_bytes());
        assert!(matches!(imported, Err(Error::CannotRead { .. })), "{export:?}");
        assert_eq!(file.storage.settings().get("c"), Some(30));
    }
}
