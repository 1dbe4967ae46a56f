use std::collections::BTreeMap;
use std::fs;

use coinop_storage::{Error, SaveKind, SaveLabel, SavedState, Saves, Slot, Storage};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::damage::ODD_NAMES;

fn by(player: &str) -> SaveLabel {
    SaveLabel::new(SaveKind::Manual).player(player)
}

fn states(saves: &Saves) -> Vec<u32> {
    saves.list().iter().map(|save| saves.load(save).unwrap()).collect()
}

#[test]
fn what_toml_or_json_could_not_hold_comes_back_exactly() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Tile {
        Empty,
        Chest { gold: Option<Option<u8>> },
    }
    let map = BTreeMap::from([((0, -1), Tile::Empty), ((2, 3), Tile::Chest { gold: Some(None) })]);
    let floats = [0.1, f32::MIN_POSITIVE, f32::MAX, f32::NEG_INFINITY];
    let state = (map, vec![None, Some('\n'), Some('\r')], u64::MAX, i128::MIN, floats, ());

    let saves = Storage::in_memory().saves(1);
    let label = SaveLabel::new(SaveKind::Station)
        .player("Ada")
        .unix_seconds(-5)
        .screenshot([0, 255])
        .run(u64::MAX);
    let save = saves.write(Slot::Numbered(2), label.clone(), &state).unwrap();
    assert_eq!((&saves.list()[0], &save.label), (&save, &label));
    assert_eq!(saves.load(&save), Ok(state));
}

#[test]
fn a_state_that_would_not_load_leaves_the_old_save() {
    #[derive(Serialize, Deserialize)]
    struct Lopsided {
        #[serde(skip_serializing)]
        _lives: u8,
    }
    let saves = Storage::in_memory().saves(1);
    saves.write(Slot::Numbered(1), by(""), &7).unwrap();
    let error = saves.write(Slot::Numbered(1), by(""), &Lopsided { _lives: 1 }).unwrap_err();
    assert!(error.to_string().contains("_lives"), "{error}");
    assert_eq!(states(&saves), [7]);
}

#[test]
fn an_old_state_is_migrated_and_a_newer_one_left_alone() {
    let storage = Storage::in_memory();
    storage.saves(1).write(Slot::Numbered(1), by(""), &7).unwrap();
    storage.saves(2).write(Slot::Numbered(2), by(""), &(8, 80)).unwrap();
    storage.saves(3).write(Slot::Numbered(3), by(""), &'x').unwrap();

    let saves = storage.saves(2);
    let migrate = |old: &SavedState| Ok((old.read::<u32>()?, old.version()));
    let loaded: Vec<_> =
        saves.list().iter().map(|save| saves.load_migrating(save, migrate)).collect();
    assert_eq!(loaded, [Ok((8, 80)), Ok((7, 1))]);
    assert!(matches!(storage.take_notices()[..], [Error::Newer { .. }]));
    assert!(matches!(saves.write(Slot::Numbered(3), by(""), &(0, 0)), Err(Error::Newer { .. })));
    let unmigrated = saves.load::<(u32, u32)>(&saves.list()[1]).unwrap_err();
    assert!(unmigrated.to_string().contains("version 1"));
}

#[test]
fn autosaves_rotate_for_each_player_though_the_clock_runs_backwards() {
    let saves = Storage::in_memory().saves(1);
    saves.autosave(by("Bo"), &100).unwrap();
    for wave in 1..=7 {
        saves.autosave(by("Ada").unix_seconds(-wave), &wave).unwrap();
    }
    assert_eq!(states(&saves), [7, 6, 5, 100]);
}

#[test]
fn autosaves_go_round_a_newer_games() {
    let storage = Storage::in_memory();
    storage.saves(2).autosave(by(""), &100).unwrap();
    let saves = storage.saves(1).autosaves(2);
    (1..=3).for_each(|wave| drop(saves.autosave(by(""), &wave).unwrap()));
    assert_eq!(states(&storage.saves(2)), [3, 2, 100]);
}

#[test]
fn odd_names_stay_apart_and_inside_the_folder() {
    let root = TempDir::new().unwrap();
    let saves = Storage::in_folder(root.path().join("data")).saves(1);
    let longest = "\u{1}".repeat(1000);
    let names: Vec<&str> = ODD_NAMES.into_iter().chain([longest.as_str()]).collect();
    for (state, &name) in names.iter().enumerate() {
        saves.write(Slot::Named(name.into()), by(name), &state).unwrap();
    }
    assert_eq!(states(&saves), (0..names.len() as u32).rev().collect::<Vec<_>>());
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    assert!(saves.write(Slot::Named(longest.clone() + "x"), by(""), &0).is_err());

    for name in names {
        let save = saves.find(name, &Slot::Named(name.into())).unwrap();
        assert_eq!(save.label.player, name);
        saves.delete(&save).unwrap();
    }
    assert_eq!(fs::read_dir(root.path().join("data/saves")).unwrap().count(), 0);
}
