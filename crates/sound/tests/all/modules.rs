use std::thread::sleep;
use std::time::Duration;

use coinop_sound::{Module, Sound, Source};

use crate::{energy, mutations, take};

const RATE: u32 = 44_100;
/// Six ticks at a tempo of 125.
const ROW_FRAMES: usize = 5_292;
const FADE_FRAMES: usize = 4_410;
/// The 32 samples of the instrument, played at the Amiga's 8,287 or the PC's 8,363 a second.
const MIDDLE_C_HZ: f64 = 260.0;

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    None,
    Break,
    Jump(u8),
    DelayRows(u8),
}

/// One pattern for each position, with the octave of its only note and the effect of its last row.
/// The song plays 0, then 1 and 2 again and again. Only a jump leads to 3, which repeats.
const SONG: [(u8, Effect); 4] =
    [(0, Effect::Break), (1, Effect::Break), (0, Effect::Jump(1)), (1, Effect::Jump(3))];

fn square_wave() -> Vec<u8> {
    [[0x40; 16], [0xc0; 16]].concat()
}

fn put(file: &mut Vec<u8>, at: usize, bytes: &[u8]) {
    file.resize(file.len().max(at + bytes.len()), 0);
    file[at..][..bytes.len()].copy_from_slice(bytes);
}

/// The effect's number and parameter in MOD and XM.
fn protracker(effect: Effect) -> [u8; 2] {
    match effect {
        Effect::None => [0, 0],
        Effect::Break => [0xd, 0],
        Effect::Jump(position) => [0xb, position],
        Effect::DelayRows(rows) => [0xe, 0xe0 + rows],
    }
}

/// The same in S3M and IT.
fn screamtracker(effect: Effect) -> [u8; 2] {
    if let Effect::Jump(position) = effect { [2, position] } else { [3, 0] }
}

/// Patterns of two rows, as in the other formats.
fn mod_file(song: &[(u8, Effect)], first_row: Effect) -> Vec<u8> {
    let mut file = Vec::new();
    put(&mut file, 42, &[0, 16, 0, 64, 0, 0, 0, 16]);
    put(&mut file, 950, &[song.len() as u8, 127, 0, 1, 2, 3]);
    put(&mut file, 1080, b"M.K.");
    for (index, &(octave, effect)) in song.iter().enumerate() {
        let [high, low] = (428u16 >> octave).to_be_bytes();
        let [number, parameter] = protracker(first_row);
        put(&mut file, 1084 + index * 1024, &[high, low, 0x10 | number, parameter]);
        put(&mut file, 1084 + index * 1024 + 18, &protracker(effect));
    }
    put(&mut file, 1084 + 4 * 1024, &square_wave());
    file
}

fn xm_file() -> Vec<u8> {
    let mut file = b"Extended Module: ".to_vec();
    put(&mut file, 37, &[0x1a]);
    put(&mut file, 58, &[0x104, 276, 0, 4, 0, 2, 4, 1, 1, 6, 125].map(u16::to_le_bytes).concat());
    put(&mut file, 80, &[0, 1, 2, 3]);
    file.resize(336, 0);
    for (octave, effect) in SONG {
        let [number, parameter] = protracker(effect);
        file.extend([9, 0, 0, 0, 0, 2, 0, 12, 0]);
        file.extend([49 + 12 * octave, 1, 0, 0, 0, 0x80, 0, 0, 0, number, parameter, 0x80]);
    }
    let at = file.len();
    put(&mut file, at, &[7, 1]);
    put(&mut file, at + 27, &[1, 0, 40]);
    put(&mut file, at + 263, &[32, 0, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 64, 0, 1, 128]);
    // Each sample is stored as its difference from the last.
    put(&mut file, at + 303, &[[0x40].as_slice(), &[0; 15], &[0x80], &[0; 15]].concat());
    file
}

fn s3m_file() -> Vec<u8> {
    let mut file = Vec::new();
    put(&mut file, 28, b"\x1a\x10\0\0\x04\0\x01\0\x04\0\0\0\x20\x13\x01\0SCRM\x40\x06\x7d\x30");
    put(&mut file, 65, &[255; 31]);
    put(&mut file, 0x60, &[0, 1, 2, 3, 7, 0, 14, 0, 20, 0, 26, 0, 32, 0]);
    put(&mut file, 0x70, &[1]);
    put(&mut file, 0x7e, &[12, 0, 32, 0, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 64, 0, 0, 1, 0xab, 0x20]);
    put(&mut file, 0xbc, b"SCRS");
    put(&mut file, 0xc0, &square_wave());
    for (index, (octave, effect)) in SONG.into_iter().enumerate() {
        let [number, parameter] = screamtracker(effect);
        let rows = [72, 0, 0x20, 0x40 + 0x10 * octave, 1, 0, 0x80, number, parameter];
        put(&mut file, 16 * (14 + 6 * index), &[&rows[..], &[0; 65]].concat());
    }
    file
}

/// `first_row` is the effect beside each note.
fn it_file(orders: &[u8], song: &[(u8, Effect)], first_row: [u8; 2]) -> Vec<u8> {
    let mut file = b"IMPM".to_vec();
    let counts = [orders.len() as u16, 0, 1, song.len() as u16, 0x214, 0x214, 9];
    put(&mut file, 0x20, &counts.map(u16::to_le_bytes).concat());
    put(&mut file, 0x30, &[128, 48, 6, 125, 128]);
    put(&mut file, 0x40, &[[32; 64], [64; 64]].concat());
    file.extend(orders);
    file.extend(0x100u32.to_le_bytes());
    file.extend((0..song.len() as u32).flat_map(|index| (0x180 + 32 * index).to_le_bytes()));
    put(&mut file, 0x100, b"IMPS");
    put(&mut file, 0x111, &[64, 0x11, 64]);
    put(&mut file, 0x12e, &[1]);
    put(&mut file, 0x130, &[32, 0, 32, 8_363, 0, 0, 0x150].map(u32::to_le_bytes).concat());
    put(&mut file, 0x150, &square_wave());
    for (index, &(octave, effect)) in song.iter().enumerate() {
        let note = [0x81, 11, 60 + 12 * octave, 1];
        let head = [12, 0, 2, 0, 0, 0, 0, 0];
        let pattern = [&head[..], &note, &first_row, &[0, 0x81, 8], &screamtracker(effect), &[0]];
        put(&mut file, 0x180 + 32 * index, &pattern.concat());
    }
    file
}

fn every_format() -> [Vec<u8>; 4] {
    [mod_file(&SONG, Effect::None), xm_file(), s3m_file(), it_file(&[0, 1, 2, 3], &SONG, [0; 2])]
}

/// The frames at which the left side rises through zero.
fn rises(samples: &[f32]) -> Vec<usize> {
    (1..samples.len() / 2)
        .filter(|at| samples[2 * at - 2] < 0.0 && samples[2 * at] >= 0.0)
        .collect()
}

/// The octave above middle C of each of the next patterns.
fn octaves(source: &mut impl Source, patterns: usize) -> Vec<u8> {
    let octave = |samples: &[f32]| {
        let hz = rises(samples).len() as f64 * f64::from(RATE) / (samples.len() / 2) as f64;
        let octave = (hz / MIDDLE_C_HZ).log2();
        assert!((octave - octave.round()).abs() < 0.06, "{octave}");
        octave.round() as u8
    };
    take(source, patterns * 2 * ROW_FRAMES).chunks(4 * ROW_FRAMES).map(octave).collect()
}

#[test]
fn each_format_plays_its_notes_once_or_with_its_loop() {
    for file in every_format() {
        assert!(Module::is_module(&file));
        let module = Module::from_bytes(file).unwrap();
        assert!((module.seconds() - 6.0 * 0.12).abs() < 1e-9);
        let once = Sound::render(module.once(RATE).1, usize::MAX);
        assert_eq!(once.frames(), 6 * ROW_FRAMES + FADE_FRAMES);
        let fade = &once.samples()[12 * ROW_FRAMES - 2..];
        assert!(fade[0].abs() > 0.01 && (fade[2] - fade[0]).abs() < 1e-3 && fade.ends_with(&[0.0]));
        assert_eq!(octaves(&mut module.looping(RATE).1, 7), [0, 1, 0, 1, 0, 1, 0]);
    }
}

#[test]
fn the_handle_tells_the_place_and_jumps_even_to_where_the_song_never_goes() {
    for file in every_format() {
        let (music, mut source) = Module::from_bytes(file).unwrap().looping(RATE);
        take(&mut source, 7 * ROW_FRAMES + 1_000);
        assert_eq!((music.position(), music.row()), (1, 1));
        music.jump(3);
        assert_eq!(octaves(&mut source, 3), [1, 1, 1]);
        assert_eq!(music.position(), 3);
        music.jump(2);
        assert_eq!(octaves(&mut source, 1), [0]);
        music.jump(4);
        assert_eq!(octaves(&mut source, 2), [1, 0]);
    }
}

#[test]
fn a_muted_channel_is_silent_until_it_is_let_go() {
    let (music, mut source) = Module::from_bytes(xm_file()).unwrap().looping(RATE);
    music.set_muted(0, true);
    assert_eq!(energy(&take(&mut source, 2 * ROW_FRAMES)), 0.0);
    music.set_muted(0, false);
    music.set_muted(1, true);
    music.set_muted(999, true);
    assert_eq!(octaves(&mut source, 1), [1]);
}

#[test]
fn separators_keep_their_positions() {
    let song = [(0, Effect::Break), (1, Effect::Jump(2)), (0, Effect::Jump(4))];
    let module = Module::from_bytes(it_file(&[0, 254, 1, 255, 2], &song, [0; 2])).unwrap();
    let (music, mut source) = module.looping(RATE);
    assert_eq!(octaves(&mut source, 3), [0, 1, 1]);
    assert_eq!(music.position(), 2);
    music.jump(4);
    assert_eq!(octaves(&mut source, 2), [0, 0]);
}

#[test]
fn a_delayed_row_is_no_loop_and_a_slide_of_the_tempo_lasts() {
    let frames = |file| {
        Sound::render(Module::from_bytes(file).unwrap().once(RATE).1, usize::MAX).frames()
            - FADE_FRAMES
    };
    assert_eq!(frames(mod_file(&SONG, Effect::DelayRows(2))), 12 * ROW_FRAMES);

    // `T05` takes 5 off the tempo at each tick but the first.
    let tempos = [125.0, 120.0, 115.0, 110.0, 105.0].into_iter().chain([100.0; 7]);
    let expected: f64 = tempos.map(|tempo| 2.5 / tempo * f64::from(RATE)).sum();
    let found = frames(it_file(&[0], &SONG[..1], [20, 5]));
    assert!((found as f64 - expected).abs() < 2.0, "{found} is not {expected}");
}

#[test]
fn an_it_sample_is_in_tune_at_any_rate() {
    for rate in [1_679u32, 5_355, 8_363, 11_025, 15_840, 44_100] {
        let mut file = it_file(&[0], &SONG[..1], [0; 2]);
        put(&mut file, 0x13c, &rate.to_le_bytes());
        let samples = take(&mut Module::from_bytes(file).unwrap().once(RATE).1, 2 * ROW_FRAMES);
        let rises = rises(&samples);
        let period = (rises[rises.len() - 1] - rises[0]) as f64 / (rises.len() - 1) as f64;
        let cents = 1_200.0 * (32.0 * f64::from(RATE) / period / f64::from(rate)).log2();
        assert!(cents.abs() < 3.0, "{rate} Hz: {cents}");
    }
}

#[test]
fn on_the_audio_thread_it_gives_the_same_samples_and_never_allocates() {
    let module = Module::from_bytes(xm_file()).unwrap();
    let expected = take(&mut module.once(RATE).1, usize::MAX);
    let (_, mut source) = module.once(RATE);
    let mut heard = Vec::with_capacity(expected.len());
    let allocations = allocation_counter::measure(|| {
        let mut block = [0.0; 2 * 1_000];
        let mut frames = 1_000;
        while frames == 1_000 {
            sleep(Duration::from_millis(2));
            frames = source.fill(&mut block);
            // Where the thread has fallen behind there is silence.
            heard.extend(block[..2 * frames].iter().copied().filter(|sample| *sample != 0.0));
        }
    });
    assert_eq!((allocations.count_total, allocations.count_current), (0, 0));
    assert!(heard.iter().eq(expected.iter().filter(|sample| **sample != 0.0)));
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let message = |bytes: &[u8]| Module::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(message(b""), "the file is empty");
    assert_eq!(message(&[b'x'; 5_000]), "not a MOD, XM, S3M or IT module");
    assert!(message(&xm_file()[..350]).starts_with("the file is damaged: "));
    for (at, cause) in [(0x133, "samples claim more"), (0x183, "more than 1024 rows")] {
        let mut file = it_file(&[0], &SONG, [0; 2]);
        file[at] = 0x7f;
        assert!(message(&file).contains(cause), "{}", message(&file));
    }
    for file in every_format() {
        let message = Sound::from_bytes(file).unwrap_err().to_string();
        assert_eq!(message, "a tracker module is not a recording; load it as a `Module`");
    }
}

#[test]
fn the_module_reader_survives_mutation() {
    for (seed, file) in mutations(&every_format(), 300) {
        let Ok(module) = Module::from_bytes(file) else { continue };
        let (music, mut source) = module.once(8_000);
        assert!(take(&mut source, 4_000).iter().all(|sample| sample.abs() <= 2.0), "seed {seed}");
        music.jump(seed as usize % 6);
        take(&mut source, 1_000);
    }
}
