//! Damaged input gives an error or a playable result. Set `COINOP_FUZZ_SECONDS` to go on longer.

use std::time::Instant;

use coinop_sound::Source;
use coinop_synth::{Dialect, Sequencer, Tune};

use crate::curves;
use crate::files::{VERSION_1, library};

const NUMBERS: [&str; 8] = ["0", "1", "9", "-1", "128", "9999", "1e38", "4294967296"];

/// Calls `read` with damaged copies of `good`. It says whether one was accepted.
fn mutate(good: &[u8], rounds: u64, read: impl Fn(&[u8]) -> bool) {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |it| it.parse().unwrap());
    let start = Instant::now();
    let mut outcomes = [0; 2];
    for seed in (0..).take_while(|&seed| seed < rounds || start.elapsed().as_secs() < seconds) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bytes = good.to_vec();
        for _ in 0..random.usize(1..5) {
            let at = random.usize(..=bytes.len());
            let piece = &good[random.usize(..good.len())..];
            let digit = bytes[at..].iter().position(u8::is_ascii_digit).map(|past| at + past);
            let (at, cut, put) = match (random.u8(..5), digit) {
                (0, _) => (at, 1, vec![random.u8(..)]),
                (1, _) => (at, random.usize(..9), Vec::new()),
                (2, _) | (_, None) => {
                    (at, 0, piece[..random.usize(1..40).min(piece.len())].to_vec())
                }
                (_, Some(digit)) => (digit, 1, NUMBERS[random.usize(..NUMBERS.len())].into()),
            };
            bytes.splice(at..(at + cut).min(bytes.len()), put);
        }
        outcomes[usize::from(read(&bytes))] += 1;
    }
    println!("refused and accepted: {outcomes:?}");
    assert!(outcomes.iter().all(|&count| count > rounds / 50), "{outcomes:?}");
}

fn play(mut source: impl Source) {
    let mut block = [0.0; 2048];
    source.fill(&mut block);
    assert!(block.iter().all(|sample| sample.is_finite()));
}

fn play_tune(tune: Tune) {
    play(Sequencer::new(&tune).rate(1_000).looping().start().1);
}

#[test]
fn mml_survives_mutation() {
    let good = "MML@t140 l8. o5 [c+4&c16 r <b-^8 [n48]3 >] // é\n# x\n v9 q6 @6 g.., /* , */ @128 p2 o2 c;";
    for (good, dialect) in
        [(good, Dialect::Standard), ("MB T180 O2 L8 MS N34 N0; ML >C#. P4", Dialect::Basic)]
    {
        mutate(good.as_bytes(), 2_000, |bytes| {
            Tune::parse_dialect(&String::from_utf8_lossy(bytes), dialect).map(play_tune).is_ok()
        });
    }
}

#[test]
fn midi_survives_mutation() {
    let conductor = [0, 0xFF, 0x51, 3, 7, 161, 32, 9, 0xF0, 2, 1, 0xF7, 0, 0x99, 49, 90];
    let controls =
        [0, 0xB0, 101, 0, 0, 100, 0, 0, 6, 49, 0, 64, 127, 0, 1, 50, 5, 0xE0, 0, 127, 0, 0xC0, 56];
    let notes = [0, 0x90, 57, 99, 0x81, 5, 57, 0, 9, 0xB0, 120, 0];
    let good = crate::midi::file(1, &[&conductor, &controls, &notes]);
    mutate(&good, 3_000, |bytes| Tune::from_midi(bytes).map(play_tune).is_ok());
}

#[test]
fn a_synthesizer_file_survives_mutation() {
    for (good, library) in [(VERSION_1, library()), (curves::POINTS, curves::library())] {
        mutate(good.as_bytes(), 400, |bytes| {
            library.parse(&String::from_utf8_lossy(bytes)).map(|it| play(it.start().1)).is_ok()
        });
    }
}

#[cfg(feature = "soundfont")]
#[test]
fn a_sound_font_survives_mutation() {
    let tune = Tune::parse("t900 @40 c a, @128 c").unwrap();
    mutate(&crate::sound_fonts::font_file(), 1_000, |bytes| {
        let font = coinop_synth::SoundFont::from_bytes(bytes);
        font.map(|font| play_tune(tune.with_sound_font(&font))).is_ok()
    });
}

#[cfg(feature = "sfxr")]
#[test]
fn sfxr_survives_mutation() {
    mutate(crate::sfxr::JSON.as_bytes(), 200, |bytes| {
        coinop_synth::sfxr(&String::from_utf8_lossy(bytes)).is_ok()
    });
}
