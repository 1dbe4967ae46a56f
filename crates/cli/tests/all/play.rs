use std::f32::consts::TAU;
use std::fs;
use std::path::Path;

use coinop::sound::{Bits, Sound};
use tempfile::{TempDir, tempdir};

use crate::coinop;

fn tone(rate: u32) -> Sound {
    let wave = (0..rate / 2).map(|i| 0.5 * (TAU * 441.0 * i as f32 / rate as f32).sin());
    Sound::mono(Vec::from_iter(wave), rate)
}

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn convert(folder: &Path, args: &[&str]) -> Sound {
    let outcome = coinop(folder, &[&["play", "-o", "out.wav"], args].concat());
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
    Sound::open(folder.join("out.wav")).unwrap()
}

#[test]
fn a_file_is_written_at_its_own_rate_and_length_with_its_loop() {
    let sound = tone(22_050).looping_over(100..5_000);
    let folder = folder_with("in.mp3", &sound.to_wav(Bits::Float).unwrap());
    assert_eq!(convert(folder.path(), &["in.mp3", "--bits", "32"]), sound);
}

#[test]
fn a_module_is_played_once_whatever_its_name() {
    // One pattern of 64 rows of 0.12 s, with a note of a looped square wave in the first.
    let sample = [0, 2, 0, 64, 0, 0, 0, 2];
    let header = [&[0; 42][..], &sample, &[0; 900], &[1], &[0; 129], b"M.K."].concat();
    let file = [&header[..], &[1, 0xac, 0x10, 0], &[0; 1020], &[64, 64, 192, 192]].concat();
    let sound = convert(folder_with("mod.song", &file).path(), &["mod.song", "--rate", "8000"]);
    assert_eq!(sound.frames(), 61_440 + 800);
    assert!(
        sound.samples()[..2 * 61_400]
            .chunks(100)
            .all(|block| block.iter().any(|sample| *sample > 0.01))
    );
}

#[test]
fn an_effect_from_jsfxr_is_written() {
    let json = r#"{ "wave_type": 2, "sample_rate": 22050 }"#;
    let written =
        convert(folder_with("hum.json", json.as_bytes()).path(), &["hum.json", "--bits", "32"]);
    assert_eq!(written, coinop::synth::sfxr(json).unwrap());
}

#[test]
fn a_synthesizer_of_8_bits_is_written_with_one_byte_a_sample() {
    let toml = "length = 100\nbits = 8\nsources = [{ kind = 'wave', wave = 'sine', hz = 441 }]";
    let folder = folder_with("in.toml", toml.as_bytes());
    assert_eq!(convert(folder.path(), &["in.toml"]).frames(), 100);
    assert_eq!(fs::read(folder.path().join("out.wav")).unwrap().len(), 44 + 100);
}

#[test]
fn rate_and_bits_are_as_asked() {
    let folder = folder_with("in.wav", &tone(44_100).to_wav(Bits::Float).unwrap());
    for (bits, bytes) in [("16", 2), ("24", 3)] {
        let written = convert(folder.path(), &["in.wav", "--rate", "48000", "--bits", bits]);
        assert_eq!((written.rate(), written.frames()), (48_000, 24_000));
        assert_eq!(fs::read(folder.path().join("out.wav")).unwrap().len(), 44 + 24_000 * bytes);
        let expected = tone(48_000);
        let pairs = written.samples().iter().zip(expected.samples()).skip(100).take(23_800);
        assert!(pairs.map(|(a, b)| (a - b).abs()).fold(0.0, f32::max) < 2e-4);
    }
}

#[test]
fn a_file_can_be_converted_onto_itself() {
    let long = (0..4).fold(tone(44_100), |sound, _| sound.then(&tone(44_100)));
    let folder = folder_with("out.wav", &long.to_wav(Bits::Float).unwrap());
    assert_eq!(convert(folder.path(), &["out.wav", "--bits", "32"]), long);
}

#[test]
fn a_cut_off_file_gives_its_good_part_and_a_warning() {
    let bytes = tone(8_000).to_wav(Bits::Sixteen).unwrap();
    let folder = folder_with("in.wav", &bytes[..44 + 4_000]);
    let outcome = coinop(folder.path(), &["play", "in.wav", "-o", "out.wav"]);
    assert_eq!(outcome.status, 0);
    assert_eq!(outcome.stderr.trim(), "warning: in.wav: the file is cut off after 0.250 s");
    assert_eq!(Sound::open(folder.path().join("out.wav")).unwrap().frames(), 2_000);
}

#[test]
fn an_empty_foreign_or_missing_file_is_named_and_nothing_is_written() {
    let folder = folder_with("empty.wav", b"");
    fs::write(folder.path().join("letter.wav"), "Dear listener,").unwrap();
    for (name, cause) in [("empty.wav", "empty"), ("letter.wav", "not a"), ("gone.wav", "")] {
        let outcome = coinop(folder.path(), &["play", name, "-o", "out.wav"]);
        assert_eq!(outcome.status, 1, "{outcome:?}");
        assert!(outcome.stderr.contains(name) && outcome.stderr.contains(cause), "{outcome:?}");
        assert!(!folder.path().join("out.wav").exists());
    }
}

#[test]
fn a_sound_font_must_be_one_and_is_for_midi() {
    let folder = folder_with("song.mid", b"MThd\0\0\0\x06\0\0\0\0\0\x60");
    fs::write(folder.path().join("in.wav"), tone(8_000).to_wav(Bits::Sixteen).unwrap()).unwrap();
    for (file, cause) in [("song.mid", "in.wav: not a SoundFont"), ("in.wav", "is for MIDI")] {
        let outcome =
            coinop(folder.path(), &["play", file, "--soundfont", "in.wav", "-o", "o.wav"]);
        assert!(outcome.status == 1 && outcome.stderr.contains(cause), "{outcome:?}");
    }
}

#[test]
fn a_rate_or_width_that_cannot_be_is_wrong_usage() {
    for args in [["--rate", "0"], ["--bits", "12"]] {
        let outcome = coinop(Path::new("."), &["play", "a.wav", "-o", "b.wav", args[0], args[1]]);
        assert_eq!(outcome.status, 2, "{outcome:?}");
    }
}
