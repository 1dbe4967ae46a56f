//! Files that are damaged, newer, huge or out of reach.

use std::fs::{self, File};
use std::path::PathBuf;

use coinop_storage::{Error, Storage};
use tempfile::TempDir;

use crate::kinds::{KINDS, Kind, Record, record};

/// A folder in which Ada's 1234 has been stored, and the file that holds it.
fn stored(kind: Kind) -> (TempDir, Storage, PathBuf) {
    let folder = TempDir::new().unwrap();
    let storage = Storage::in_folder(folder.path());
    assert!(kind.write(&storage, &record("Ada", 1)) && kind.write(&storage, &record("Ada", 1234)));
    let file = kind.file(folder.path());
    (folder, storage, file)
}

fn kept_file(notices: &[Error], expect_restored: bool) -> String {
    match notices {
        [Error::Damaged { restored, kept_as: Some(kept), .. }] if *restored == expect_restored => {
            kept.clone()
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_damaged_file_gives_way_to_the_last_good_copy_and_is_kept() {
    for kind in KINDS {
        let (_folder, storage, file) = stored(kind);
        let good = fs::read(&file).unwrap();
        let garbage = (0..200_u32).map(|n| (n * n * 31 + 7) as u8).collect();
        let damages = [good[..good.len() / 2].to_vec(), vec![0; good.len()], garbage, Vec::new()];
        let mut kept = Vec::new();
        for damage in &damages {
            fs::write(&file, damage).unwrap();
            assert_eq!(kind.read(&storage), record("Ada", 1234), "{kind:?}");
            kept.push(PathBuf::from(kept_file(&storage.take_notices(), true)));
            assert_eq!(fs::read(&file).unwrap(), good);
        }
        assert!(kind.write(&storage, &record("Bo", 5)));
        assert_eq!(storage.take_notices(), []);
        for (kept, damage) in kept.iter().zip(&damages) {
            assert_eq!((kept.parent(), &fs::read(kept).unwrap()), (file.parent(), damage));
        }
    }
}

#[test]
fn a_file_cut_off_at_any_byte_loses_nothing() {
    for kind in KINDS {
        let storage = Storage::in_memory();
        kind.write(&storage, &record("Zoë", 1234));
        let snapshot = storage.snapshot();
        let name = snapshot.names().next().unwrap().to_owned();
        let good = snapshot.get(&name).unwrap();
        for length in 0..good.len() {
            let files =
                snapshot.clone().file(format!("{name}.bak"), good).file(&name, &good[..length]);
            let read = kind.read(&Storage::from_snapshot(files));
            assert_eq!(read, record("Zoë", 1234), "{kind:?} cut at {length}");
        }
    }
}

#[test]
fn a_write_keeps_a_damaged_file_that_has_no_good_copy() {
    for kind in KINDS {
        let (_folder, storage, file) = stored(kind);
        fs::remove_file(file.with_added_extension("bak")).unwrap();
        fs::write(&file, "= precious").unwrap();
        assert!(kind.write(&storage, &record("Bo", 5)));
        let kept = kept_file(&storage.take_notices(), false);
        assert_eq!(fs::read_to_string(kept).unwrap(), "= precious");
        assert_eq!(kind.read(&storage), record("Bo", 5));
    }
}

#[test]
fn one_changed_digit_fails_a_saves_checksum() {
    let (_folder, storage, file) = stored(Kind::Saves);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("1234", "1235")).unwrap();
    assert_eq!(Kind::Saves.read(&storage).number, 1234);
    assert!(storage.take_notices()[0].to_string().contains("checksum"));
}

#[test]
fn a_file_that_the_player_removed_stays_removed() {
    for kind in KINDS {
        let (_folder, storage, file) = stored(kind);
        fs::remove_file(file).unwrap();
        assert_eq!((kind.read(&storage), storage.take_notices()), (Record::default(), vec![]));
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    for kind in KINDS {
        let (_folder, storage, file) = stored(kind);
        let text = fs::read_to_string(&file).unwrap();
        let newer = text.replace("version = 1", "version = 2").replace("save 1", "save 2");
        fs::write(&file, &newer).unwrap();
        assert_eq!(kind.read(&storage), Record::default());
        assert_eq!(storage.take_notices(), [Error::Newer { file: file.display().to_string() }]);
        assert!(!kind.write(&storage, &record("Bo", 5)));
        assert!(matches!(storage.take_notices()[..], [Error::Newer { .. }]));
        assert_eq!(fs::read_to_string(&file).unwrap(), newer);
    }
}

#[test]
fn a_gigabyte_is_refused_and_left_alone() {
    for kind in KINDS {
        let (_folder, storage, file) = stored(kind);
        File::create(&file).unwrap().set_len(1 << 30).unwrap();
        assert_eq!(kind.read(&storage), record("Ada", 1234), "the good copy serves");
        assert!(matches!(storage.take_notices()[..], [Error::TooLarge { .. }]));
        assert!(!kind.write(&storage, &record("Bo", 5)));
        assert_eq!(fs::metadata(&file).unwrap().len(), 1 << 30);
    }
}

#[test]
fn a_gigabyte_is_not_read() {
    struct Huge;
    impl coinop_storage::Backend for Huge {
        fn size(&self, _: &str) -> std::io::Result<Option<u64>> {
            Ok(Some(1 << 30))
        }
        fn read(&self, name: &str, _: u64) -> std::io::Result<Vec<u8>> {
            panic!("{name} was read")
        }
        fn write(&self, name: &str, _: &[u8]) -> std::io::Result<()> {
            panic!("{name} was written")
        }
        fn remove(&self, name: &str) -> std::io::Result<()> {
            panic!("{name} was removed")
        }
        fn names(&self) -> std::io::Result<Vec<String>> {
            Ok(vec!["saves/a.save".into()])
        }
    }
    for kind in KINDS {
        let storage = Storage::new(Huge);
        assert_eq!(kind.read(&storage), Record::default());
        assert!(!kind.write(&storage, &record("Bo", 5)));
        assert!(matches!(storage.take_notices()[..], [Error::TooLarge { .. }, ..]));
    }
}

#[test]
fn with_nowhere_to_write_the_player_is_told() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for storage in [Storage::unavailable("no home"), Storage::in_folder(file.path().join("x"))] {
        assert!(storage.check_writable().is_err());
        assert!(matches!(storage.take_notices()[..], [Error::CannotSave { .. }]));
        for kind in KINDS {
            assert_eq!(kind.read(&storage), Record::default());
            assert!(!kind.write(&storage, &record("Ada", 1)));
            assert!(matches!(storage.take_notices()[..], [Error::CannotSave { .. }]));
        }
    }
}

pub(crate) const ODD_NAMES: [&str; 10] = [
    "../x",
    "CON",
    "con",
    "\"it's\" '''\\",
    "two\nlines\r\n",
    "🚕 Zoë",
    "",
    "/etc/x\0",
    "\nversion = 9\n",
    "\n# End of file.\n",
];

#[test]
fn any_name_stays_a_name() {
    for kind in KINDS {
        let storage = Storage::in_memory();
        for name in ODD_NAMES {
            assert!(kind.write(&storage, &record(name, 1)));
            assert_eq!(kind.read(&storage), record(name, 1), "{kind:?}");
        }
        assert_eq!(storage.take_notices(), []);
    }
}
