use std::collections::BTreeMap;
use std::fs;

use coinop_storage::{Error, Storage};
use tempfile::TempDir;

use crate::kinds::{KINDS, Record, record};
use crate::with_file;

#[test]
fn a_change_that_failed_is_shown_and_written_with_the_next() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let storage = Storage::in_folder(&data);
    let open = || storage.document::<BTreeMap<String, u32>>("scores.toml", 1);

    let mut scores = open();
    scores.update(|scores| *scores.entry("Ada".into()).or_default() += 1);
    assert_eq!((scores.get()["Ada"], scores.is_saved()), (1, false));
    assert!(matches!(storage.take_notices()[..], [Error::CannotSave { .. }]));

    fs::remove_file(&data).unwrap();
    open().update(|scores| scores.insert("Cy".into(), 3));
    scores.update(|scores| scores.insert("Bo".into(), 2));
    assert!(scores.is_saved());
    assert_eq!(open().get().values().collect::<Vec<_>>(), [&1, &2, &3]);
}

#[test]
fn a_file_from_a_windows_editor_opens() {
    let storage =
        with_file("scores.toml", "\u{feff}\r\nVersion = 1\r\n\r\nname = 'Zoë'\r\nnumber = 7");
    assert_eq!(storage.document::<Record>("scores.toml", 1).get(), &record("Zoë", 7));
    assert_eq!(storage.take_notices(), []);
}

#[test]
fn a_value_of_the_wrong_type_is_named() {
    let storage = with_file("scores.toml", "number = 'many'");
    storage.document::<Record>("scores.toml", 1);
    assert!(storage.take_notices()[0].to_string().contains("`number`"));
}

#[test]
fn a_snapshot_has_all_of_the_games_files_and_no_others() {
    let folder = TempDir::new().unwrap();
    let storage = Storage::in_folder(folder.path());
    assert!(KINDS.iter().all(|kind| kind.write(&storage, &record("Ada", 7))));
    fs::write(folder.path().join("diary.txt"), "private").unwrap();

    assert_eq!(storage.snapshot().get("diary.txt"), None);
    let copy = Storage::from_snapshot(storage.snapshot());
    assert!(KINDS.iter().all(|kind| kind.read(&copy) == record("Ada", 7)));
}
