use std::collections::BTreeMap;
use std::fs;

use coinop_storage::{Error, Storage};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::{text_of, with_file};

const FILE: &str = "settings.toml";

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pace {
    #[default]
    Slow,
    Fast,
    Custom(u8),
    Curve {
        from: u8,
    },
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Options {
    lives: u8,
    pace: Pace,
    gain: f32,
    nickname: Option<String>,
}

fn wrong_keys(storage: &Storage) -> Vec<String> {
    let key = |notice| match notice {
        Error::WrongValue { file, key, .. } if file == FILE => key,
        other => panic!("{other}"),
    };
    storage.take_notices().into_iter().map(key).collect()
}

#[test]
fn a_typed_file_reads_the_same_however_it_is_saved() {
    let clean = "language = \"de\"\n[game]\nlives = 5\npace = \"fast\"\ngain = 1\n";
    let spelt = "Language = 'de'\n\n[GAME]\n\tLives=5\nPace = 'Fast'\ngain = 1.0";
    for text in [clean, &format!("\u{feff}{}", clean.replace('\n', "\r\n")), spelt] {
        let storage = with_file(FILE, text);
        let settings = storage.settings();
        assert_eq!(settings.get("language"), Some("de".to_owned()));
        let expected = Options { lives: 5, pace: Pace::Fast, gain: 1.0, nickname: None };
        assert_eq!(settings.get_or("game", Options::default()), expected);
        assert_eq!(storage.take_notices(), []);
    }
}

#[test]
fn one_wrong_value_costs_that_value_and_is_named_once() {
    let text = "a = 'loud'\nb = nan\nc = 7\nd = 2\nvolume = 3\n\
                [game]\nlives = 300\npace = 'fast'\nnickname = 'Al'\nmod = true";
    let storage = with_file(FILE, text);
    let settings = storage.settings();
    for _ in 0..2 {
        assert_eq!([settings.get::<f32>("a"), settings.get("b"), settings.get("e")], [None; 3]);
        assert_eq!(["c", "d"].map(|key| settings.get_if(key, |&n: &u8| n < 5)), [None, Some(2)]);
        assert_eq!(settings.get_or("volume.music", 0.5), 0.5);
        let expected =
            Options { lives: 3, pace: Pace::Fast, gain: 0.0, nickname: Some("Al".into()) };
        assert_eq!(settings.get_or("game", Options { lives: 3, ..Options::default() }), expected);
    }
    assert_eq!(wrong_keys(&storage), ["a", "b", "c", "volume", "game.lives"]);
}

#[test]
fn comments_unknown_keys_and_line_ends_survive_a_write() {
    let typed = "# Mine\nversion = 1\nLanguage = 'de' # for now\nfuture = [1, 2]\n\n\
                 [game] # rules\n# few\nlives = 2\nmod = true\npace = 'slow'\ngain = 0.0\n";
    for line_end in ["\n", "\r\n"] {
        let storage = with_file(FILE, typed.replace('\n', line_end));
        let mut settings = storage.settings();
        settings.set("language", &"fr".to_owned()).unwrap();
        settings.set("game", &Options { lives: 4, gain: 0.1, ..Options::default() }).unwrap();
        settings.save().unwrap();
        let edited = typed.replace("'de'", "\"fr\"").replace("= 2", "= 4").replace("0.0", "0.1");
        assert_eq!(
            text_of(&storage, FILE),
            (edited + "\n# End of file.\n").replace('\n', line_end)
        );
    }
}

#[test]
fn every_shape_of_value_comes_back() {
    let storage = Storage::in_memory();
    let mut settings = storage.settings();
    let paces = [Pace::Custom(3), Pace::Curve { from: 1 }, Pace::Fast, Pace::Custom(9)];
    for (pace, nickname) in paces.into_iter().zip([Some("Al"), None].into_iter().cycle()) {
        let options = Options { pace, nickname: nickname.map(Into::into), ..Options::default() };
        settings.set("game", &options).and_then(|()| settings.save()).unwrap();
        for pace in [Pace::Slow, Pace::Custom(0)] {
            let default = Options { pace, ..Options::default() };
            assert_eq!(storage.settings().get_or("game", default), options);
        }
    }
    for keys in [vec![("up.left", 1), ("fire", 2)], vec![("fire", 3)], vec![]] {
        let map: BTreeMap<String, u8> = keys.into_iter().map(|(k, v)| (k.into(), v)).collect();
        settings.set("controls", &map).and_then(|()| settings.save()).unwrap();
        assert_eq!(storage.settings().get("controls"), Some(map));
    }
    settings.remove("game");
    settings.save().unwrap();
    assert_eq!(storage.settings().get::<toml::Value>("game"), None);
    assert_eq!(storage.take_notices(), []);
}

#[test]
fn a_value_that_toml_cannot_hold_is_refused_by_name() {
    let error = Storage::in_memory().settings().set("holes", &vec![None, Some(1)]).unwrap_err();
    assert!(error.to_string().contains("`holes`"), "{error}");
}

#[test]
fn an_edit_while_the_game_runs_is_kept() {
    let folder = TempDir::new().unwrap();
    let storage = Storage::in_folder(folder.path());
    let file = folder.path().join(FILE);
    let mut settings = storage.settings();
    settings.set("a", &1).and(settings.set("z", &1)).and_then(|()| settings.save()).unwrap();
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("z = 1\n", "") + "b = 2").unwrap();
    settings.set("c", &3).and_then(|()| settings.save()).unwrap();
    assert_eq!(
        ["a", "b", "c", "z"].map(|key| settings.get(key)),
        [Some(1), Some(2), Some(3), None]
    );
    assert_eq!(storage.take_notices(), []);
}

#[test]
fn a_syntax_error_or_another_encoding_is_named() {
    let utf16: Vec<u8> = "\u{feff}a = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [(b"a = 1\n\nb = de\n".to_vec(), "line 3"), (utf16, "UTF-8")] {
        let storage = with_file(FILE, bytes);
        storage.settings();
        let notice = storage.take_notices()[0].to_string();
        assert!(notice.contains(cause) && notice.contains("settings.toml.damaged-1"), "{notice}");
    }
}

#[test]
fn an_export_carries_the_players_settings_and_not_the_machines() {
    let here = with_file(FILE, "# Mine\nname = 'Ada'");
    let there = with_file(FILE, "old = 1");
    let mut machine = here.machine_settings();
    machine.set("vsync", &false).and_then(|()| machine.save()).unwrap();
    let exported = here.settings().export();
    assert!(exported.contains("# Mine") && exported.contains("version = 1"));
    assert!(!exported.contains("vsync"));

    let mut settings = there.settings();
    for bad in [b"version = 2".to_vec(), b"name = ".to_vec(), vec![b' '; 2 << 20]] {
        assert!(settings.import("usb.toml", &bad).unwrap_err().to_string().contains("usb.toml"));
        assert_eq!(there.settings().get("old"), Some(1));
    }
    settings.import("usb.toml", exported.as_bytes()).unwrap();
    for settings in [settings, there.settings()] {
        assert_eq!(
            (settings.get("name"), settings.get::<u8>("old")),
            (Some("Ada".to_owned()), None)
        );
    }
}
