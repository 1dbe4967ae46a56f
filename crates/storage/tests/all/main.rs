//! Storage through its public API. What must hold for settings, scores and saves alike is written
//! once, over [`kinds::Kind`].

mod damage;
mod documents;
mod edited;
mod fixtures;
mod kinds;
mod merge;
mod mutation;
mod processes;
mod profiles;
mod replays;
mod saves;
mod settings;

use coinop_storage::{Snapshot, Storage};

fn with_file(name: &str, content: impl Into<Vec<u8>>) -> Storage {
    Storage::from_snapshot(Snapshot::default().file(name, content))
}

fn text_of(storage: &Storage, name: &str) -> String {
    String::from_utf8(storage.snapshot().get(name).unwrap().into()).unwrap()
}
