use std::fs;

use coinop_storage::{Error, SaveKind, SaveLabel, Snapshot, Storage};

fn fill(storage: &Storage, number: u32) {
    let mut settings = storage.settings();
    settings.set("lives", &number).unwrap();
    settings.save().unwrap();
    storage.saves(1).autosave(SaveLabel::new(SaveKind::Auto), &number).unwrap();
}

fn contents(storage: &Storage) -> (Option<u32>, Vec<u32>) {
    let saves = storage.saves(1);
    let states = saves.list().iter().map(|save| saves.load(save).unwrap()).collect();
    (storage.settings().get("lives"), states)
}

#[test]
fn each_profile_has_its_own_settings_and_saves_and_the_first_is_what_was_there() {
    let folder = tempfile::tempdir().unwrap();
    for storage in [Storage::in_memory(), Storage::in_folder(folder.path())] {
        fill(&storage, 1);
        let before = storage.snapshot();
        for number in [2, 3] {
            assert_eq!(storage.add_profile(), Ok(number));
            assert_eq!(contents(&storage.profile(number)), (None, vec![]));
            fill(&storage.profile(number), number);
        }
        for storage in [storage.profile(3), Storage::from_snapshot(storage.snapshot())] {
            assert_eq!(storage.profiles(), [1, 2, 3]);
            for number in 1..=3 {
                assert_eq!(contents(&storage.profile(number)), (Some(number), vec![number]));
            }
        }
        for number in 1..=3 {
            storage.remove_profile(number).unwrap();
        }
        assert_eq!(storage.snapshot(), before);
        assert_eq!(storage.take_notices(), []);
    }
}

#[test]
fn the_machine_and_the_notices_are_shared() {
    let files = Snapshot::default()
        .file("machine.toml", "width = 900")
        .file("profiles/2/settings.toml", "lives = 'x'");
    let storage = Storage::from_snapshot(files);
    assert_eq!(storage.profile(2).machine_settings().get("width"), Some(900));
    assert_eq!(contents(&storage.profile(2)).0, None);
    let notices = storage.take_notices();
    let is_named = |file: &String| file == "profiles/2/settings.toml";
    assert!(matches!(&notices[..], [Error::WrongValue { file, .. }] if is_named(file)));
}

#[test]
fn other_files_are_no_profile_and_are_never_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let others = ["2/notes.txt", "2/saves/map.png", "02/settings.toml", "ada/settings.toml", "3"];
    let paths = others.map(|name| folder.path().join("profiles").join(name));
    for path in &paths {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "mine").unwrap();
    }
    let storage = Storage::in_folder(folder.path());
    assert_eq!(storage.add_profile(), Ok(2));
    fill(&storage.profile(2), 2);
    storage.remove_profile(2).unwrap();
    assert_eq!(storage.profiles(), [1]);
    assert!(paths.iter().all(|path| path.is_file()));
    assert_eq!(fs::read_dir(folder.path().join("profiles/2/saves")).unwrap().count(), 1);
}

#[test]
fn a_profile_too_many_is_refused() {
    let storage = Storage::in_memory();
    for _ in 1..Storage::MAX_PROFILES {
        storage.add_profile().unwrap();
    }
    assert!(storage.add_profile().unwrap_err().to_string().contains("there are 100 already"));
}
