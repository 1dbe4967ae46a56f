use std::f64::consts::TAU;

use coinop_mixer::{Config, Cue, Mixer, Playable, Sound};

use crate::*;

const RATES: [u32; 6] = [22_050, 32_000, 44_100, 48_000, 88_200, 96_000];

/// A tenth of a second, which holds a whole number of periods of every tone here.
fn heard(cue: Cue, rate: u32) -> Vec<f64> {
    let (mixer, mut renderer) = Mixer::new(Config::default().rate(rate));
    mixer.play(cue);
    left(&mut renderer, 999);
    left(&mut renderer, rate as usize / 10).into_iter().map(f64::from).collect()
}

fn power(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64
}

/// The power of the sine at `hz` over that of everything else, in decibels.
fn sinad(samples: &[f64], hz: f64, rate: u32) -> f64 {
    let part = |wave: fn(f64) -> f64| {
        let terms = samples
            .iter()
            .enumerate()
            .map(|(i, s)| s * wave(TAU * hz * i as f64 / f64::from(rate)));
        2.0 * (terms.sum::<f64>() / samples.len() as f64).powi(2)
    };
    let tone = part(f64::sin) + part(f64::cos);
    10.0 * (tone / (power(samples) - tone).abs()).log10()
}

#[test]
fn between_the_usual_rates_a_looped_sine_stays_clean_to_90_db() {
    for (from, to) in RATES.into_iter().flat_map(|from| RATES.map(|to| (from, to))) {
        for hz in [1_000.0, 10_000.0] {
            let sinad = sinad(&heard(sine(hz, from, from as usize / 50).looped(), to), hz, to);
            assert!(sinad >= 90.0, "{hz} Hz from {from} to {to}: {sinad} dB");
        }
    }
}

/// A looped sine, and what arithmetic says of it at `speed` for so many frames.
fn sine_at_speed(hz: f64, rate: u32, speed: f32, frames: usize) -> (Cue, Vec<f32>) {
    let cue = sine(hz, rate, rate as usize / 50).looped().speed(speed);
    (cue, sine(hz * f64::from(speed), RATE, frames).samples().to_vec())
}

#[test]
fn at_any_speed_and_in_blocks_of_any_length_a_sine_has_its_level_and_phase() {
    let mut random = fastrand::Rng::with_seed(1);
    let speeds = Vec::from_iter((0..40).map(|_| 0.7 + 1.4 * random.f32()));
    for speed in speeds.into_iter().chain([0.8, 0.999_999, 1.000_001, 2.0]) {
        for (hz, rate) in [(1_000.0, 44_100), (6_000.0, RATE)] {
            let (cue, expected) = sine_at_speed(hz, rate, speed, 3_000);
            let (mixer, mut renderer) = mixer();
            mixer.play(cue);
            let mut heard = Vec::new();
            while heard.len() < expected.len() {
                heard.extend(left(&mut renderer, random.usize(1..700)));
            }
            // It starts with a corner, which rings.
            let error = worst_difference(&heard[40..expected.len()], &expected[40..]);
            assert!(error < 3e-5, "{hz} Hz at {speed}: {error}");
        }
    }
}

#[test]
fn a_voice_at_its_own_speed_has_no_seam_before_or_after_a_change() {
    for speed in [0.9, 1.1] {
        let (cue, wave) = sine_at_speed(5_000.0, RATE, speed, 12_000);
        let (mixer, mut renderer) = mixer();
        let voice = mixer.play(cue);
        let mut heard = left(&mut renderer, 1_000);
        voice.set_gain(0.5);
        heard.extend(left(&mut renderer, 11_000));
        let gain = |frame: usize| 1.0 - 0.5 * ((frame as f32 - 1e3) / RAMP as f32).clamp(0.0, 1.0);
        let expected = Vec::from_iter(wave.iter().enumerate().map(|(at, it)| it * gain(at)));
        assert!(worst_difference(&heard[40..], &expected[40..]) < 3e-5, "{speed}");
    }
}

#[test]
fn a_click_at_the_very_end_rings_out_at_any_speed() {
    for speed in [0.85, 1.05, 1.9] {
        let render = |silence: usize| {
            let (mixer, mut renderer) = mixer();
            let samples = [vec![0.0; 99], vec![0.5], vec![0.0; silence]].concat();
            mixer.play(Sound::mono(samples, RATE).speed(speed));
            Vec::from_iter((0..200).flat_map(|_| left(&mut renderer, 1)))
        };
        assert_eq!(render(0), render(200), "{speed}");
    }
}

#[test]
fn going_down_in_rate_or_up_in_speed_filters() {
    let sped_up = |speed| sine(18_000.0, RATE, 480).looped().speed(speed);
    for cue in [sine(36_000.0, 96_000, 960).looped(), sped_up(1.6), sped_up(2.0), sped_up(2.2)] {
        assert!(10.0 * (power(&heard(cue, RATE)) / 0.125).log10() < -80.0);
    }
}

#[test]
fn many_voices_add_up_to_what_each_gives_alone() {
    let cue = |index: usize| {
        let rate = RATES[index % RATES.len()];
        let sound = sine(300.0 + 50.0 * index as f64, rate, 3_000);
        let cue = if index.is_multiple_of(5) { Cue::live(sound.source()) } else { sound.looped() };
        cue.gain(0.05).pan(index as f32 / 10.0 - 1.0).speed(if index.is_multiple_of(7) {
            1.3
        } else {
            1.0
        })
    };
    let render = |plays: &dyn Fn(usize) -> bool| {
        let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).voices(20));
        let step = |index| {
            plays(index).then(|| mixer.play(cue(index)));
            stereo(&mut renderer, 300 + 7 * index).into_flattened()
        };
        Vec::from_iter((0..20).flat_map(step))
    };
    let add = |sum: Vec<f32>, one: Vec<f32>| sum.iter().zip(one).map(|(a, b)| a + b).collect();
    let singly = (0..20).map(|one| render(&|index| index == one)).reduce(add).unwrap();
    assert!(worst_difference(&render(&|_| true), &singly) < 1e-6);
}

#[test]
fn a_resampled_sound_starts_within_one_of_its_frames_or_exactly_if_timed() {
    let (mixer, mut renderer) = mixer();
    let tone = sine(100.0, 44_100, 2_000);
    let expected = sine(100.0, RATE, 2_000);
    let one_frame = 0.5 * std::f32::consts::TAU * 100.0 / 44_100.0;
    for (timed, allowed) in [(false, one_frame), (true, 2e-5)].repeat(3) {
        left(&mut renderer, 1_003);
        mixer.play(tone.start_at(if timed { mixer.now() } else { 0 }));
        let heard = left(&mut renderer, 2_000);
        assert!(worst_difference(&heard[20..], &expected.samples()[20..]) < allowed);
    }
}

#[test]
fn a_crowd_of_steady_voices_gives_what_live_sources_of_the_same_sounds_give() {
    let render = |kind: fn(Sound) -> Cue| {
        let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).voices(60));
        for index in 0..60 {
            let (rate, speed) =
                [(RATE, 1.0), (44_100, 1.0), (RATE, index as f32 / 25.0 - 1.0)][index / 20];
            let sound = sine(300.0 + 50.0 * index as f64, rate, 2_000 + 37 * index);
            mixer.play(kind(sound).gain(0.02).pan(index as f32 / 30.0 - 1.0).speed(speed));
        }
        stereo(&mut renderer, 5_001).into_flattened()
    };
    let live = render(|sound| Cue::live(sound.source()));
    assert!(worst_difference(&render(|sound| sound.cue()), &live) < 1e-6);
}
