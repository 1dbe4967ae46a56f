//! Settings, scores and saves behind one face: each stores a name and a number.

use std::fs;
use std::path::{Path, PathBuf};

use coinop_storage::{SaveKind, SaveLabel, Slot, Storage};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Settings,
    Scores,
    Saves,
}

pub(crate) const KINDS: [Kind; 3] = [Kind::Settings, Kind::Scores, Kind::Saves];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub(crate) name: String,
    pub(crate) number: u32,
}

pub(crate) fn record(name: &str, number: u32) -> Record {
    Record { name: name.into(), number }
}

impl Kind {
    /// Whether the write worked.
    pub(crate) fn write(self, storage: &Storage, record: &Record) -> bool {
        match self {
            Self::Settings => {
                let mut settings = storage.settings();
                settings.set("record", record).and_then(|()| settings.save()).is_ok()
            }
            Self::Scores => {
                let mut scores = storage.document("scores.toml", 1);
                let record = record.clone();
                scores.update(move |stored: &mut Record| *stored = record.clone());
                scores.is_saved()
            }
            Self::Saves => {
                let label = SaveLabel::new(SaveKind::Manual);
                storage.saves(1).write(Slot::Numbered(1), label, record).is_ok()
            }
        }
    }

    pub(crate) fn read(self, storage: &Storage) -> Record {
        match self {
            Self::Settings => storage.settings().get_or("record", Record::default()),
            Self::Scores => storage.document::<Record>("scores.toml", 1).get().clone(),
            Self::Saves => {
                let saves = storage.saves(1);
                saves.list().first().map(|save| saves.load(save).unwrap()).unwrap_or_default()
            }
        }
    }

    /// The file in a folder that has been written to.
    pub(crate) fn file(self, folder: &Path) -> PathBuf {
        match self {
            Self::Settings => folder.join("settings.toml"),
            Self::Scores => folder.join("scores.toml"),
            Self::Saves => fs::read_dir(folder.join("saves"))
                .unwrap()
                .map(|entry| entry.unwrap().path())
                .find(|path| path.extension().unwrap() == "save")
                .unwrap(),
        }
    }
}
