#![doc = include_str!("../README.md")]

mod atomic;
mod backend;
mod cut_off;
mod document;
mod error;
mod exported;
mod files;
mod folders;
mod guarded;
mod merge;
mod profiles;
mod replays;
mod retry;
mod saves;
mod settings;
mod snapshot;
mod storage;
mod versioned;

pub use backend::Backend;
pub use document::Document;
pub use error::Error;
pub use files::{Disk, Files, OpenFile};
pub use merge::merge;
pub use replays::Replays;
pub use saves::{Save, SaveKind, SaveLabel, SavedState, Saves, Slot};
pub use settings::Settings;
pub use snapshot::Snapshot;
pub use storage::Storage;
