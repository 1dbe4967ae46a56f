use std::f64::consts::TAU;

use coinop_sound::Sound;
use coinop_synth::{Sequencer, SoundFont, Tune, Wave};

use crate::measure::*;
use crate::midi::file;

/// Bank and program of each preset, and how many semitones it transposes the one sample.
const PRESETS: [(u16, u16, u16); 5] =
    [(0, 0, 0), (0, 40, 12), (8, 40, 7), (128, 0, 24), (128, 8, 19)];
/// Without reverb, a note stops when it is let go.
const DRY: [u8; 4] = [0, 0xB0, 91, 0];

fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A record that starts with a name.
fn named(fields: &[u16]) -> Vec<u8> {
    [vec![0; 20], words(fields)].concat()
}

/// A font whose only sample is a looped sine, at 440 Hz on key 69.
pub(crate) fn font_file() -> Vec<u8> {
    let sine = (0..250).map(|at| ((TAU * f64::from(at) / 100.0).sin() * 16_000.0) as i16 as u16);
    let mut presets = Vec::new();
    let mut zones = Vec::new();
    let mut generators = Vec::new();
    // Each list ends with a record that only marks its end.
    for (index, (bank, program, semitones)) in (0..).zip(PRESETS.into_iter().chain([(0, 0, 0)])) {
        presets.extend(named(&[program, bank, index, 0, 0, 0, 0, 0, 0]));
        zones.extend(words(&[2 * index, 0]));
        generators.extend(words(&[51, semitones, 41, 0]));
    }
    let parameters = [
        &b"pdta"[..],
        &chunk(b"phdr", &presets),
        &chunk(b"pbag", &zones),
        &chunk(b"pmod", &[0; 10]),
        &chunk(b"pgen", &generators),
        &chunk(b"inst", &[named(&[0]), named(&[1])].concat()),
        &chunk(b"ibag", &words(&[0, 0, 2, 0])),
        &chunk(b"imod", &[0; 10]),
        &chunk(b"igen", &words(&[54, 1, 53, 0, 0, 0])),
        &chunk(
            b"shdr",
            &[named(&[0, 0, 200, 0, 0, 0, 100, 0, 44_000, 0, 69, 0, 1]), named(&[0; 13])].concat(),
        ),
    ];
    let lists = [
        [&b"INFO"[..], &chunk(b"ifil", &words(&[2, 1]))].concat(),
        [&b"sdta"[..], &chunk(b"smpl", &words(&Vec::from_iter(sine)))].concat(),
        parameters.concat(),
    ];
    chunk(b"RIFF", &[b"sfbk".to_vec(), lists.map(|list| chunk(b"LIST", &list)).concat()].concat())
}

pub(crate) fn font() -> SoundFont {
    SoundFont::from_bytes(font_file()).unwrap()
}

/// Half a second of key 69 on `channel`, after `events`, and half a second of rest.
fn note_after(events: &[u8], channel: u8, velocity: u8) -> Tune {
    let note = [0, 0x90 + channel, 69, velocity, 96, 69, 0, 96, 69, 0];
    let tune = Tune::from_midi(&file(0, &[&[&DRY, events, &note].concat()])).unwrap();
    tune.with_sound_font(&font())
}

fn level(tune: &Tune, index: usize, hz: f64) -> f64 {
    amplitude(during(&side(&tune.sound().resampled(44_100), index), 0.1..0.4), hz)
}

#[test]
fn program_bank_kit_and_bend_choose_what_is_heard() {
    #[rustfmt::skip]
    let cases: [(&[u8], u8, f64); 8] = [
        (&[],                                   0, 0.0),
        (&[0, 0xC0, 40],                        0, 12.0),
        (&[0, 0xB0, 0, 8, 0, 0xC0, 40],         0, 7.0),
        (&[0, 0xB9, 91, 0],                     9, 24.0),
        (&[0, 0xB9, 91, 0, 0, 0xC9, 8],         9, 19.0),
        (&[0, 0xB0, 0, 120, 0, 0xC0, 8],        0, 19.0),
        (&[0, 0xB9, 91, 0, 0, 0, 121, 0, 0xC9, 40], 9, 12.0),
        (&[0, 0xE0, 0, 0x20],                   0, -1.0),
    ];
    for (events, channel, semitones) in cases {
        let left = side(&note_after(events, channel, 100).sound(), 0);
        assert_near(12.0 * (pitch(during(&left, 0.1..0.4)) / 440.0).log2(), semitones, 0.01);
        assert_eq!(peak(during(&left, 0.6..1.0)), 0.0);
    }
}

#[test]
fn velocity_volume_pan_and_the_games_gain_set_the_level() {
    let full = level(&note_after(&[], 0, 127), 0, 440.0);
    let share = |tune: Tune, side| level(&tune, side, 440.0) / full;
    assert_near(share(note_after(&[], 0, 64), 0), (64.0f64 / 127.0).powi(2), 0.002);
    assert_near(share(note_after(&[0, 0xB0, 7, 50], 0, 127), 0), 0.25, 0.002);
    assert_near(share(note_after(&[], 0, 127).gain(0, 2.0), 0), 2.0, 0.002);
    let hard_left = note_after(&[0, 0xB0, 10, 0], 0, 127);
    assert_near(share(hard_left.clone(), 0), 2f64.sqrt(), 0.002);
    assert_near(share(hard_left, 1), 0.0, 0.002);
}

#[test]
fn a_text_mixes_plain_waves_with_the_font_on_any_channel() {
    let text = format!("@3 o3 a, @40 o5 a,{} @40 a", " r,".repeat(16));
    let tune = Tune::parse(&text).unwrap().instrument(1, Wave::Triangle).with_sound_font(&font());
    let [sine, triangle, sample] = [220.0, 880.0, 1_760.0].map(|hz| level(&tune, 0, hz));
    assert_near(sine, 0.2, 0.01);
    assert!(triangle > 0.1 && sample < 1e-3, "{triangle} {sample}");
    assert!(level(&tune.gain(1, 0.0), 0, 880.0) > 0.03);
}

#[test]
fn the_pitch_is_right_at_any_rate_and_the_reverb_rings_out() {
    for rate in [2_000, 11_025, 48_000, 384_000] {
        let sound = note_after(&[], 0, 100).sound_at(rate);
        assert_eq!(sound.frames(), rate as usize);
        assert_near(pitch(during(&side(&sound.resampled(44_100), 0), 0.1..0.4)), 440.0, 0.5);
    }
    let wet = note_after(&[0, 0xB0, 91, 127], 0, 127);
    let sound = Sound::render(Sequencer::new(&wet).ringing_out().start().1, 441_000);
    assert!((1.1..6.0).contains(&sound.seconds()), "{sound:?}");
    assert!(peak(&sound.samples()[sound.samples().len() - 1_000..]) <= 1e-4);
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let message = |bytes: &[u8]| SoundFont::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(message(b"MThd and so on"), "not a SoundFont 2 file");
    assert_eq!(message(b"RIFF\0\0\0\0DLS "), "DLS is not read");
    let mut file = font_file();
    assert!((12..file.len()).all(|length| message(&file[..length]).contains("cut off")));
    let mut misnumbered = file.clone();
    misnumbered[file.windows(4).position(|name| name == b"pbag").unwrap() + 12] = 99;
    assert_eq!(message(&misnumbered), "the file is damaged: its `pbag` chunk has a wrong index");
    file[56..60].copy_from_slice(b"OggS");
    assert_eq!(message(&file), "a compressed SoundFont (SF3) is not read");
    assert!(SoundFont::open("gone.sf2").unwrap_err().to_string().starts_with("gone.sf2: "));
}
