//! The mixer through its public API, rendered without a device.

mod beats;
mod buses;
mod handles;
mod memory;
mod music;
mod playing;
mod resampling;
mod space;
mod wild;

use std::f64::consts::TAU;

use coinop_mixer::{Config, Mixer, Renderer, Sound};

const RATE: u32 = 48_000;
/// The frames of a ramp.
const RAMP: usize = 480;

fn mixer() -> (Mixer, Renderer) {
    Mixer::new(Config::default().rate(RATE))
}

fn stereo(renderer: &mut Renderer, frames: usize) -> Vec<[f32; 2]> {
    let mut block = vec![[9.0; 2]; frames];
    renderer.render(block.as_flattened_mut());
    block
}

fn left(renderer: &mut Renderer, frames: usize) -> Vec<f32> {
    stereo(renderer, frames).iter().map(|frame| frame[0]).collect()
}

/// The last frame, once ramps have arrived.
fn settled(renderer: &mut Renderer) -> [f32; 2] {
    *stereo(renderer, 2 * RAMP).last().unwrap()
}

/// Ten seconds of one level, which shows the gain that it is played at.
fn level(level: f32) -> Sound {
    Sound::mono(vec![level; 10 * RATE as usize], RATE)
}

/// Each frame holds its own number from 1 on, in steps of 2⁻²⁰.
fn counting(frames: usize) -> Sound {
    Sound::mono(counts(0..frames), RATE)
}

fn counts(frames: impl IntoIterator<Item = usize>) -> Vec<f32> {
    frames.into_iter().map(|frame| (frame + 1) as f32 / 1_048_576.0).collect()
}

fn sine(hz: f64, rate: u32, frames: usize) -> Sound {
    let wave = (0..frames).map(|i| (0.5 * (TAU * hz * i as f64 / f64::from(rate)).sin()) as f32);
    Sound::mono(Vec::from_iter(wave), rate)
}

fn biggest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

fn worst_difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

/// From the first and the last time that it rises through zero.
fn pitch_hz(samples: &[f32]) -> f64 {
    let rises = samples.windows(2).enumerate().filter(|(_, it)| it[0] < 0.0 && it[1] >= 0.0);
    let times: Vec<f64> =
        rises.map(|(i, it)| i as f64 + f64::from(it[0] / (it[0] - it[1]))).collect();
    (times.len() - 1) as f64 * f64::from(RATE) / (times[times.len() - 1] - times[0])
}

#[track_caller]
fn assert_near<const N: usize>(heard: [f32; N], expected: [f32; N]) {
    assert!(worst_difference(&heard, &expected) < 1e-4, "{heard:?} is not {expected:?}");
}
