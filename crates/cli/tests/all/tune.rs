//! `coinop tune`, and the synth's files in `coinop play`.

use std::fs;
use std::path::Path;

use coinop::sound::{Channels, Sound};
use tempfile::tempdir;

use crate::coinop;

const ENGINE: &str = "length = 22050\nloop = true\nbits = 24\ncontrollers = { thrust = 0 }\n\
    sources = [{ kind = 'wave', wave = 'sine', hz = { controller = 'thrust', min = 100, max = 600 } }]";

fn written(folder: &Path, args: &[&str]) -> Sound {
    let outcome = coinop(folder, &[args, &["-o", "out.wav"]].concat());
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    Sound::open(folder.join("out.wav")).unwrap()
}

fn refusal(folder: &Path, status: i32, args: &[&str]) -> String {
    let outcome = coinop(folder, &[args, &["-o", "refused.wav"]].concat());
    assert_eq!(outcome.status, status, "{outcome:?}");
    assert!(!folder.join("refused.wav").exists());
    outcome.stderr
}

/// The pitch from 0.1 to 0.4 s, to within 2 Hz.
fn is_at(sound: &Sound, hz: f32) -> bool {
    let tenth = sound.rate() as usize / 10;
    let left: Vec<_> = sound.samples().iter().step_by(sound.channels().count()).collect();
    let pairs = left[tenth..4 * tenth].windows(2);
    let crossings = pairs.filter(|pair| (*pair[0] < 0.0) != (*pair[1] < 0.0)).count();
    (crossings as f32 / 0.6 - hz).abs() < 2.0
}

#[test]
fn a_tune_is_written_at_exactly_its_length() {
    let folder = tempdir().unwrap();
    let sound = written(folder.path(), &["tune", "t60 o4 a1 r2 > c4."]);
    assert!(sound.frames() == 330_750 && is_at(&sound, 440.0));
    fs::write(folder.path().join("play.txt"), "\u{feff}MB O2\r\nA\r\n").unwrap();
    let args = ["tune", "--file", "play.txt", "--dialect", "basic", "--rate", "48000"];
    let sound = written(folder.path(), &args);
    assert!(sound.frames() == 24_000 && is_at(&sound, 440.0));
}

#[test]
fn a_mistake_in_a_tune_is_pointed_at() {
    let folder = tempdir().unwrap();
    assert_eq!(
        refusal(folder.path(), 1, &["tune", "c d\n\te t0"]),
        "error: line 2, column 5: expected a tempo from 1 to 9999, found 0\n   e t0\n      ^\n"
    );
    assert!(refusal(folder.path(), 1, &["tune", "// nothing"]).contains("no note"));
    assert!(refusal(folder.path(), 1, &["tune", "--file", "lost.mml"]).contains("lost.mml"));
    refusal(folder.path(), 2, &["tune"]);
}

#[test]
fn midi_is_known_by_its_content() {
    let folder = tempdir().unwrap();
    let song =
        b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0b\0\xC0\x50\0\x90\x45\x7f\x60\x80\x45\0";
    fs::write(folder.path().join("song"), song).unwrap();
    let sound = written(folder.path(), &["play", "song"]);
    assert!(sound.channels() == Channels::Stereo && is_at(&sound, 440.0));
    fs::write(folder.path().join("text.mid"), "no song").unwrap();
    assert!(refusal(folder.path(), 1, &["play", "text.mid"]).contains("not a MIDI file"));
    fs::write(folder.path().join("song"), &song[..9]).unwrap();
    assert!(
        refusal(folder.path(), 1, &["play", "song"]).contains("song: the MIDI header is cut off")
    );
}

#[test]
fn a_synthesizer_is_written_once_with_its_bits_and_the_controllers_set() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("engine.TOML"), ENGINE).unwrap();
    assert!(is_at(&written(folder.path(), &["play", "engine.TOML", "--set", "thrust=0.8"]), 500.0));
    assert_eq!(fs::read(folder.path().join("out.wav")).unwrap().len(), 44 + 3 * 22_050);
    let set = |status, setting| {
        refusal(folder.path(), status, &["play", "engine.TOML", "--set", setting])
    };
    assert!(set(1, "trust=1").contains("no controller `trust`; expected `thrust`"));
    assert!(set(1, "thrust=80").contains("from 0 to 1"));
    assert!(set(2, "thrust=0,8").contains("expected a number"));
}
