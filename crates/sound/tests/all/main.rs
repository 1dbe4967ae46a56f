//! Sounds, files and effects through the public API.

#[cfg(feature = "decoders")]
mod compressed;
mod effects;
#[cfg(feature = "decoders")]
mod formats;
#[cfg(feature = "modules")]
mod modules;
mod resampling;
mod sounds;
mod streams;
mod wav;

use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use coinop_sound::{Decoder, Error, Sound, Source};

fn sine(hz: f64, rate: u32, frames: usize) -> Sound {
    let wave = (0..frames).map(|i| (0.5 * (TAU * hz * i as f64 / f64::from(rate)).sin()) as f32);
    Sound::mono(Vec::from_iter(wave), rate)
}

fn energy(samples: &[f32]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample).powi(2)).sum()
}

fn decibels(power: f64) -> f64 {
    10.0 * power.log10()
}

fn worst_difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

fn take(source: &mut impl Source, frames: usize) -> Vec<f32> {
    Sound::render(source, frames).samples().to_vec()
}

/// Damaged copies of `files`, each with its seed: `rounds` of them, or as many as fit into
/// `COINOP_FUZZ_SECONDS`.
fn mutations(files: &[Vec<u8>], rounds: u64) -> impl Iterator<Item = (u64, Vec<u8>)> {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").ok().map(|it| it.parse().unwrap());
    let until = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let goes_on = move |&seed: &u64| until.map_or(seed < rounds, |it| Instant::now() < it);
    (0..).take_while(goes_on).map(move |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bytes = random.choice(files).unwrap().clone();
        for _ in 0..random.usize(1..6) {
            let reach = *random.choice(&[60, 1_200, usize::MAX]).unwrap();
            let at = random.usize(..bytes.len().min(reach));
            match random.u8(..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, random.u8(..)),
                2 => four_bytes(&mut bytes, at).fill(0xff),
                3 => four_bytes(&mut bytes, at).fill(0),
                _ => bytes[at] = random.u8(..),
            }
        }
        (seed, bytes)
    })
}

/// Decodes and seeks in damaged copies of `files`.
fn mutate(files: &[Vec<u8>], rounds: u64) {
    for (seed, bytes) in mutations(files, rounds) {
        let Ok(mut decoder) = Decoder::from_bytes(bytes) else { continue };
        take(&mut decoder, 3_000);
        decoder.seek(seed * 997 % 3_000);
        let sound = match decoder.load() {
            Err(Error::Unsupported(what)) if what.contains("change") => continue,
            other => other.unwrap(),
        };
        assert!(sound.frames() < 1_000_000, "seed {seed}");
        assert!(sound.loop_region().is_none_or(|it| it.end <= sound.frames()), "seed {seed}");
    }
}

/// Four bytes from `at` on, or as many as there are.
fn four_bytes(bytes: &mut [u8], at: usize) -> &mut [u8] {
    let end = bytes.len().min(at + 4);
    &mut bytes[at..end]
}
