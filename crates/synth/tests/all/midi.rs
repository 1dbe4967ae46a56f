use coinop_sound::Sound;
use coinop_synth::{Sequencer, Tune};

use crate::measure::*;

const END: [u8; 4] = [0, 0xFF, 0x2F, 0];
/// Picks the synth lead, which has a steady pitch and level.
const LEAD: [u8; 3] = [0, 0xC0, 80];

/// A file of 96 ticks a beat, so that 96 ticks are half a second.
pub(crate) fn file(format: u8, tracks: &[&[u8]]) -> Vec<u8> {
    let mut bytes = [&b"MThd\0\0\0\x06\0"[..], &[format, 0, tracks.len() as u8, 0, 96]].concat();
    for track in tracks {
        bytes.extend([b"MTrk", &(track.len() as u32 + 4).to_be_bytes(), *track, &END].concat());
    }
    bytes
}

fn note(key: u8) -> [u8; 8] {
    [0, 0x90, key, 127, 96, 0x80, key, 0]
}

fn read(events: &[&[u8]]) -> Tune {
    Tune::from_midi(&file(0, &[&events.concat()])).unwrap()
}

/// Start, length and pitch of each note.
fn notes(tune: &Tune) -> Vec<(f64, f64, f32)> {
    tune.notes().iter().map(|note| (note.seconds, note.held_seconds, note.hz)).collect()
}

/// The middle of each half second of the left side.
fn halves<T>(tune: &Tune, measure: impl Fn(&[f32]) -> T) -> Vec<T> {
    side(&tune.sound(), 0).chunks_exact(22_050).map(|half| measure(&half[11_000..20_000])).collect()
}

#[test]
fn tracks_play_together_or_in_format_2_in_turn() {
    let tracks: [&[u8]; 2] = [&note(69), &note(81)];
    let starts = |format| notes(&Tune::from_midi(&file(format, &tracks)).unwrap());
    assert_eq!(starts(1), [(0.0, 0.5, 440.0), (0.0, 0.5, 880.0)]);
    assert_eq!(starts(0), starts(1));
    assert_eq!(starts(2), [(0.0, 0.5, 440.0), (0.5, 0.5, 880.0)]);
}

#[test]
fn a_tempo_holds_for_all_tracks_unless_timing_is_smpte() {
    let one_second_a_beat = [96, 0xFF, 0x51, 3, 0x0F, 0x42, 0x40];
    let mut bytes = file(1, &[&one_second_a_beat, &[note(69), note(69)].concat()]);
    assert_eq!(notes(&Tune::from_midi(&bytes).unwrap()), [(0.0, 0.5, 440.0), (0.5, 1.0, 440.0)]);
    for (frames, seconds) in [(-25i8, 0.192), (-29, 192.0 / 40.0 / 29.97)] {
        bytes[12..14].copy_from_slice(&[frames as u8, 40]);
        assert_near(Tune::from_midi(&bytes).unwrap().seconds(), seconds, 1e-6);
    }
}

#[test]
fn what_real_files_get_wrong_costs_no_note() {
    let clean = file(0, &[&[note(69), note(81)].concat()]);
    let expected = notes(&Tune::from_midi(&clean).unwrap());
    let mut files = vec![
        [b"RIFF\0\0\0\0RMIDdata\0\0\0\0", &clean[..], b"LIST\x04\0\0\0INFO"].concat(),
        [&clean[..14], b"Junk\0\0\0\x02ab", &clean[14..]].concat(),
        [&clean[..], &[0x2A]].concat(),
        clean[..clean.len() - 1].to_vec(),
        clean[..clean.len() - 4].to_vec(),
    ];
    let strays: [&[u8]; 7] = [
        &[0xFF, 1, 1, b'x'],
        &[0xF0, 2, 0x7E, 0xF7],
        &[0xF1, 5],
        &[0xF2, 5, 5],
        &[0xF3, 5],
        &[0xF4],
        &[0xFE],
    ];
    for stray in strays {
        // With running status, a velocity of 0 for the end, and a time of two bytes.
        let rest = [0x80, 96, 69, 0, 0, 81, 127, 96, 81, 0];
        files.push(file(0, &[&[&[0, 0x90, 69, 127, 0], stray, &rest].concat()]));
    }
    for bytes in files {
        assert_eq!(notes(&Tune::from_midi(&bytes).unwrap()), expected, "{bytes:02X?}");
    }
}

#[test]
fn a_file_that_is_no_midi_gets_a_clear_error() {
    let good = file(0, &[&note(69)]);
    let with = |at: usize, byte| [&good[..at], &[byte], &good[at + 1..]].concat();
    let long = file(0, &[&[0xFF, 0xFF, 0xFF, 0x7F, 0x90, 60, 1]]);
    for (bytes, message) in [
        (&b""[..], "empty"),
        (b"RIFF\0\0\0\0WAVEMThd", "not a MIDI file"),
        (&good[..10], "cut off"),
        (&good[..14], "before its first track"),
        (&with(9, 3), "format 0, 1 or 2 (at byte 8)"),
        (&with(13, 0), "zero ticks"),
        (&long, "3 hours"),
    ] {
        let error = Tune::from_midi(bytes).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_pedal_holds_notes_and_all_notes_off_ends_them() {
    let tune = read(&[
        &[0, 0xB0, 64, 127],
        &note(69),
        &note(81),
        &[96, 0xB0, 64, 0],
        &[0, 0x90, 57, 9],
        &[96, 0xB0, 123, 0, 0, 0x90, 45, 9, 96, 0xF8],
    ]);
    assert_eq!(
        notes(&tune),
        [(0.0, 1.5, 440.0), (0.5, 1.0, 880.0), (1.5, 0.5, 220.0), (2.0, 0.5, 110.0)]
    );
}

#[test]
fn velocity_volume_and_expression_follow_the_square_law() {
    let soft = [0, 0x90, 69, 64, 96, 0x80, 69, 0];
    let tune = read(&[
        &LEAD,
        &note(69),
        &soft,
        &[0, 0xB0, 7, 50],
        &note(69),
        &[0, 0xB0, 11, 64],
        &note(69),
    ]);
    let levels = halves(&tune, rms);
    for (level, expected) in levels.iter().zip([1.0, 0.254, 0.25, 0.0635]) {
        assert_near(level / levels[0], expected, 0.002);
    }
}

#[test]
fn pan_places_a_channel() {
    let sound = read(&[&[0, 0xB0, 10, 0], &note(69), &[0, 0xB0, 10, 127], &note(69)]).sound();
    let heard = |index, seconds| peak(during(&side(&sound, index), seconds)) > 0.0;
    assert!(heard(0, 0.0..0.4) && !heard(1, 0.0..0.4) && !heard(0, 0.6..1.0) && heard(1, 0.6..1.0));
}

#[test]
fn pitch_bend_bends_a_sounding_note_by_its_range() {
    let an_octave = [96, 0xB0, 101, 0, 0, 100, 0, 0, 6, 12];
    let not_the_range = [96, 0xB0, 99, 1, 0, 6, 1];
    let tune = read(&[
        &LEAD,
        &[0, 0x90, 69, 127, 96, 0xE0, 0, 0],
        &an_octave,
        &not_the_range,
        &[96, 0xE0, 0, 96, 96, 0xB0, 121, 0, 96, 0x80, 69, 0],
    ]);
    let found = halves(&tune, pitch);
    assert_eq!(found.len(), 6);
    for (found, hz) in found.into_iter().zip([440.0, 392.0, 220.0, 220.0, 622.25, 440.0]) {
        assert_near(found, hz, 0.1);
    }
}

#[test]
fn each_round_of_a_loop_starts_with_the_controllers_at_rest() {
    let tune = read(&[&LEAD, &note(69), &[0, 0xE0, 0, 0, 0, 0xB0, 7, 0], &note(69)]);
    let (_, source) = coinop_synth::Sequencer::new(&tune).looping().start();
    let left = side(&coinop_sound::Sound::render(source, 88_200), 0);
    assert_near(pitch(during(&left, 1.1..1.4)), 440.0, 0.1);
}

#[test]
fn each_family_has_a_timbre_of_its_own_at_a_like_level() {
    let describe = |family: u8| {
        let left = side(
            &read(&[&[0, 0xC0, family * 8 + 3, 0, 0x90, 57, 127, 0x81, 64, 0x80, 57, 0]]).sound(),
            0,
        );
        let [early, middle, late] = [0.0..0.05, 0.1..0.3, 0.8..0.95].map(|it| during(&left, it));
        assert!((0.1..0.36).contains(&peak(&left)), "family {family} peaks at {}", peak(&left));
        let harmonic = |k: f64| amplitude(middle, 220.0 * k) / rms(middle);
        let level = |part| rms(part) / rms(middle);
        [
            level(early),
            level(late),
            harmonic(1.0),
            harmonic(2.0),
            harmonic(3.0),
            centre_hz(middle).ln(),
        ]
    };
    let families: Vec<_> = (0..16).map(describe).collect();
    for (index, a) in families.iter().enumerate() {
        for (other, b) in families[..index].iter().enumerate() {
            let distance: f64 = a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum();
            assert!(distance > 0.4, "families {other} and {index}: {distance}");
        }
    }
}

#[test]
fn channel_10_plays_a_drum_for_every_key_unless_a_bank_says_otherwise() {
    let hit = |setup: &[u8], status, key| {
        side(&read(&[setup, &[0, status, key, 127, 48, 0xF8]]).sound(), 0)
    };
    assert!((35..=81).all(|key| peak(&hit(&[], 0x99, key)) > 0.04));
    assert!(centre_hz(&hit(&[], 0x99, 42)) > 6_000.0);
    assert_eq!(hit(&[0, 0xB0, 0, 120, 0, 0xC0, 0], 0x90, 42), hit(&[], 0x99, 42));
    assert_eq!(hit(&[0, 0xB9, 0, 121, 0, 0xC9, 0], 0x99, 42), hit(&[], 0x90, 42));
}

fn marker(text: &str) -> Vec<u8> {
    [&[0, 0xFF, 6, text.len() as u8], text.as_bytes()].concat()
}

/// Which of the keys 57, 62, 67 and 72 is loudest in each of the first beats of the looping tune.
fn looped_keys(tune: &Tune, beats: usize) -> Vec<u8> {
    let (music, source) = Sequencer::new(tune).looping().start();
    let left = side(&Sound::render(source, beats * 22_050), 0);
    assert_near(music.beat(), beats as f64, 0.01);
    let loudest = |beat: &[f32]| {
        let level =
            |key| amplitude(&beat[11_000..], 440.0 * ((f64::from(key) - 69.0) / 12.0).exp2());
        [57, 62, 67, 72].into_iter().max_by(|a, b| level(*a).total_cmp(&level(*b))).unwrap()
    };
    left.chunks(22_050).map(loudest).collect()
}

#[test]
fn a_loop_starts_at_controller_111_or_a_marker_and_the_intro_plays_once() {
    let with = |start: &[u8], end: &[u8]| {
        read(&[&LEAD, &note(57), start, &note(62), &note(67), end, &note(72)])
    };
    let controller = [0, 0xB3, 111, 0];
    assert_eq!(looped_keys(&with(&controller, &[]), 8), [57, 62, 67, 72, 62, 67, 72, 62]);
    for [start, end] in [["loopStart", "loopEnd"], [" LOOP_START", "Loop End\0"]] {
        let tune = with(&marker(start), &marker(end));
        assert_eq!(looped_keys(&tune, 7), [57, 62, 67, 62, 67, 62, 67]);
        assert_eq!(tune.sound().seconds(), 2.0, "played once, it is whole");
        assert_eq!(looped_keys(&read(&[&LEAD, &note(72)]).then(&tune), 5), [72, 57, 62, 67, 62]);
    }
    assert_eq!(looped_keys(&with(&[], &marker("loopEnd")), 5), [57, 62, 67, 57, 62]);
    assert_eq!(looped_keys(&with(&[0, 0xB0, 110, 0], &controller), 5), [57, 62, 67, 72, 57]);
}

#[test]
fn each_round_of_a_loop_starts_with_the_settings_of_the_first_and_holds_no_note_over() {
    let five_up = [0, 0xB0, 101, 0, 0, 100, 0, 0, 6, 10, 0, 0xE0, 0, 0x60];
    let never_lifted = [0, 0x90, 57, 127, 96, 0xB0, 1, 0];
    let [start, end] = ["loopStart", "loopEnd"].map(marker);
    let tune =
        read(&[&LEAD, &note(72), &start, &note(67), &five_up, &never_lifted, &end, &note(72)]);
    assert_eq!(looped_keys(&tune, 6), [72, 67, 62, 67, 62, 67]);
    let left = side(&Sound::render(Sequencer::new(&tune).looping().start().1, 88_200), 0);
    assert!(amplitude(during(&left, 1.8..2.0), 220.0) < 1e-3);
}
