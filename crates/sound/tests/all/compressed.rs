use std::f64::consts::TAU;

use coinop_sound::{Decoder, Error, Sound, Warning};

use crate::{decibels, energy, mutate, take, worst_difference};

pub(crate) const FRAMES: usize = 40_011;
const CHIRPS: [&str; 4] = ["chirp.mp3", "chirp.m4a", "chirp.ogg", "chirp.flac"];

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/{name}")).unwrap()
}

/// What `tests/fixtures/make.sh` encodes.
pub(crate) fn original(rate: u32) -> Vec<f32> {
    let times = (0..FRAMES).map(|frame| frame as f64 / f64::from(rate));
    let frame =
        |t: f64| [0.5 * (TAU * (300.0 * t + 400.0 * t * t)).sin(), 0.3 * (TAU * 1e3 * t).sin()];
    times.flat_map(frame).map(|sample| sample as f32).collect()
}

/// How far below the original the difference from it lies. One frame's shift would leave 18 dB.
pub(crate) fn likeness(samples: &[f32], rate: u32) -> f64 {
    let original = &original(rate)[..samples.len()];
    let difference: Vec<f32> = samples.iter().zip(original).map(|(a, b)| a - b).collect();
    decibels(energy(original) / energy(&difference))
}

#[test]
fn each_format_has_the_length_and_timing_of_its_original() {
    for name in CHIRPS {
        let sound = Sound::from_bytes(fixture(name)).unwrap();
        assert_eq!(
            (sound.rate(), sound.frames(), sound.warning()),
            (44_100, FRAMES, None),
            "{name}"
        );
        assert_eq!(Decoder::from_bytes(fixture(name)).unwrap().frames(), Some(FRAMES as u64));
        assert!(
            likeness(sound.samples(), 44_100) > 23.0,
            "{name}: {} dB",
            likeness(sound.samples(), 44_100)
        );
    }
}

#[test]
fn an_mp3_without_a_stated_length_is_not_cut_to_a_guess() {
    let file = fixture("bare.mp3");
    let sound = Sound::from_bytes(&file).unwrap();
    assert_eq!((sound.frames(), sound.warning()), ((FRAMES + 1_105).next_multiple_of(1_152), None));
    assert_eq!(Sound::from_bytes([&[0; 300][..], &file].concat()).unwrap(), sound);
}

#[test]
fn loop_tags_are_honoured_in_any_case() {
    let region = |name| Sound::from_bytes(fixture(name)).unwrap().loop_region();
    assert_eq!(region("chirp.ogg"), Some(1_000..31_000));
    assert_eq!(region("chirp.flac"), Some(20_000..35_000));
    assert_eq!(region("chirp.mp3"), Some(22_050..FRAMES));
    assert_eq!(region("chirp.m4a"), None);
}

pub(crate) fn assert_seeks_exactly(file: &[u8], frames: &[usize], tolerance: f32) {
    let whole = Sound::from_bytes(file).unwrap();
    let mut decoder = Decoder::from_bytes(file.to_vec()).unwrap();
    for &frame in frames {
        take(&mut decoder, usize::MAX);
        decoder.seek(frame as u64);
        let rest = take(&mut decoder, usize::MAX);
        let error = worst_difference(&rest, &whole.samples()[frame * 2..]);
        assert!(error <= tolerance, "{whole:?} at {frame}: {error}");
    }
    assert_eq!(decoder.warning(), None, "{whole:?}");
}

#[test]
fn seeking_gives_the_frames_that_reading_through_does() {
    for name in CHIRPS.into_iter().chain(["bare.mp3"]) {
        let frames = [39_000, 0, 39_999, 30_001, 20_000, 9_000, 8_000, 1];
        assert_seeks_exactly(&fixture(name), &frames, 1e-6);
    }
}

/// `sound` has the original's left in front, and its right at the back.
pub(crate) fn assert_keeps_its_sides(sound: &Sound) {
    let gains = [1.0 + 2f32.sqrt(), 2.0 + 2f32.sqrt()];
    let restored = sound.samples().iter().zip(gains.iter().cycle()).map(|(s, gain)| s * gain);
    assert_eq!(sound.seconds(), 0.1);
    assert!(likeness(&Vec::from_iter(restored), sound.rate()) > 20.0);
}

#[test]
fn surround_keeps_its_sides() {
    assert_keeps_its_sides(&Sound::from_bytes(fixture("surround.ogg")).unwrap());
}

#[test]
fn a_cut_off_file_gives_its_good_part_with_a_warning() {
    for name in CHIRPS {
        let file = fixture(name);
        let sound = Sound::from_bytes(&file[..file.len() * 4 / 5]).expect(name);
        assert_eq!(sound.warning(), Some(Warning::CutOff { seconds: sound.seconds() }), "{name}");
        assert!(
            (5_000..FRAMES).contains(&sound.frames()) && likeness(sound.samples(), 44_100) > 23.0
        );
        let error = Sound::from_bytes(&file[..40]).unwrap_err();
        assert!(matches!(error, Error::Damaged(_)), "{name}: {error}");
    }
}

#[test]
fn a_hole_in_the_middle_costs_only_that_part_and_is_reported() {
    for name in CHIRPS {
        let mut file = fixture(name);
        let at = file.len() * 7 / 10;
        file[at..at + 300].fill(0x55);
        let sound = Sound::from_bytes(file).unwrap();
        assert!(sound.warning().is_some(), "{name}");
        assert!(sound.frames() > FRAMES / 2, "{name}: {sound:?}");
    }
}

#[test]
fn noise_is_not_taken_for_a_format() {
    for seed in 0..20 {
        let mut noise = vec![0; 200_000];
        fastrand::Rng::with_seed(seed).fill(&mut noise);
        let read = Sound::from_bytes(noise);
        assert!(matches!(read, Err(Error::UnknownFormat)), "seed {seed}: {read:?}");
    }
}

#[test]
fn the_reader_of_compressed_files_survives_mutation() {
    mutate(&CHIRPS.map(fixture), 150);
}
