//! Files of the first version of each format. They must open in every release: never edit them.

use coinop_storage::{SaveKind, SaveLabel, Slot};

use crate::kinds::record;
use crate::with_file;

pub(crate) const SETTINGS: &str = include_str!("../fixtures/settings.toml");
pub(crate) const SAVE_NAME: &str = "saves/named-f06b2f930930385e.save";
pub(crate) const SAVE: &str = include_str!("../fixtures/saves/named-f06b2f930930385e.save");

#[test]
fn the_first_settings_open() {
    let storage = with_file("settings.toml", SETTINGS);
    let settings = storage.settings();
    assert_eq!(settings.get("language"), Some("de".to_owned()));
    assert_eq!(settings.get("volume.music"), Some(0.5));
    assert_eq!(settings.get("record"), Some(record("Zoë", 3)));
    assert_eq!(storage.take_notices(), []);
}

#[test]
fn the_first_save_opens_with_either_line_end() {
    for text in [SAVE.to_owned(), SAVE.lines().collect::<Vec<_>>().join("\r\n")] {
        let saves = with_file(SAVE_NAME, text).saves(1);
        let save = saves.find("Zoë", &Slot::Named("Before the boss".into())).unwrap();
        let label = SaveLabel::new(SaveKind::Manual).player("Zoë").unix_seconds(1_798_230_000);
        assert_eq!(save.label, label.screenshot("picture"));
        assert_eq!(saves.load(&save), Ok(record("caves", 3)));
    }
}
