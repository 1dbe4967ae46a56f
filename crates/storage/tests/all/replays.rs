use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Mutex;

use coinop_storage::{Backend, Storage};

/// Holds 1,000 bytes, and refuses more with this kind of error.
struct Small(Mutex<BTreeMap<String, Vec<u8>>>, ErrorKind);

impl Backend for Small {
    fn size(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(self.0.lock().unwrap().get(name).map(|bytes| bytes.len() as u64))
    }

    fn read(&self, name: &str, _: u64) -> io::Result<Vec<u8>> {
        Ok(self.0.lock().unwrap().get(name).ok_or(ErrorKind::NotFound)?.clone())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.0.lock().unwrap();
        let others = files.iter().filter(|(other, _)| *other != name);
        if others.map(|(_, bytes)| bytes.len()).sum::<usize>() + bytes.len() > 1000 {
            return Err(self.1.into());
        }
        files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.lock().unwrap().keys().cloned().collect())
    }
}

fn filled(refusal: ErrorKind) -> Storage {
    let storage = Storage::new(Small(Mutex::default(), refusal));
    for (name, size) in [("a", 200), ("b", 500), ("c", 300)] {
        storage.replays().write(name, &"x".repeat(size)).unwrap();
    }
    storage
}

fn save_a_name(length: usize, storage: &Storage) -> bool {
    let mut settings = storage.settings();
    settings.set("name", &"x".repeat(length)).and(settings.save()).is_ok()
}

fn names(storage: &Storage) -> Vec<String> {
    storage.replays().sizes().into_keys().collect()
}

#[test]
fn the_largest_replays_give_their_room_to_any_other_file_but_not_to_each_other() {
    let storage = filled(ErrorKind::StorageFull);
    assert!(storage.replays().write("d", "x").is_err());
    assert_eq!(storage.take_notices(), []);
    assert_eq!(names(&storage), ["a", "b", "c"]);
    assert!(save_a_name(100, &storage));
    assert_eq!(names(&storage), ["a", "c"]);
    assert!(save_a_name(450, &storage.profile(1)));
    assert_eq!(names(&storage), [""; 0]);
}

#[test]
fn another_kind_of_failure_costs_no_replay() {
    let storage = filled(ErrorKind::PermissionDenied);
    assert!(!save_a_name(100, &storage));
    assert_eq!(names(&storage), ["a", "b", "c"]);
}

#[test]
fn on_a_disk_a_name_stays_one_file_in_the_folder_that_all_profiles_share() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Storage::in_folder(folder.path());
    storage.profile(2).replays().write("../up", "text").unwrap();
    std::fs::write(folder.path().join("replays/My best.replay"), "theirs").unwrap();
    assert_eq!(names(&storage), ["___up"]);
    assert_eq!(std::fs::read(storage.replays().describe("../up")).unwrap(), b"text");
    assert_eq!(storage.replays().read("___up", 2).unwrap(), b"te");
}
