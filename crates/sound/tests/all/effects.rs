use std::f64::consts::{PI, TAU};

use coinop_sound::{
    BandPass, Channels, Compressor, Echo, Effect, HighPass, HighShelf, Knob, LowPass, LowShelf,
    Reverb, Sound,
};

use crate::{decibels, energy, sine, worst_difference};

const RATE: u32 = 48_000;

fn response(effect: impl Effect) -> Vec<f32> {
    Sound::mono([1.0], RATE).through(effect).samples().to_vec()
}

/// The Fourier transform's squared size at `hz`.
fn power_at(response: &[f32], hz: f64) -> f64 {
    let turns =
        response.iter().enumerate().map(|(i, &s)| (f64::from(s), TAU * hz * i as f64 / 48e3));
    let (re, im) = turns.fold((0.0, 0.0), |(re, im), (s, a)| (re + s * a.cos(), im + s * a.sin()));
    re * re + im * im
}

#[test]
fn an_echo_repeats_an_impulse_on_time_and_ever_quieter() {
    let response = response(Echo::new(0.1).wet(0.5).feedback(0.25));
    let heard: Vec<_> = response.into_iter().enumerate().filter(|(_, s)| *s != 0.0).collect();
    assert_eq!(heard[..4], [(0, 1.0), (4_800, 0.5), (9_600, 0.125), (14_400, 0.031_25)]);
    assert!(heard.last().unwrap().1 < 0.001, "the tail is long enough");
}

/// Holds a filter at 1 kHz against the `power` of its analogue model, which is a function of the
/// frequency over 1 kHz.
#[track_caller]
fn assert_response(mut filter: impl Effect, power: impl Fn(f64) -> f64) {
    let mut response = vec![0.0; 4_800];
    response[0] = 1.0;
    filter.prepare(RATE, Channels::Mono);
    filter.process(&mut response);
    for hz in [100.0, 700.0, 1_000.0, 2_000.0, 8_000.0] {
        let warped = (PI * hz / 48e3).tan() / (PI * 1e3 / 48e3).tan();
        let error = decibels(power_at(&response, hz) / power(warped));
        assert!(error.abs() < 0.01, "{error} dB at {hz} Hz");
    }
}

#[test]
fn a_low_pass_and_a_high_pass_have_the_butterworth_response() {
    assert_response(LowPass::new(1_000.0), |w| 1.0 / (1.0 + w.powi(4)));
    assert_response(HighPass::new(1_000.0), |w| 1.0 / (1.0 + w.powi(-4)));
}

#[test]
fn resonance_raises_a_cut_off_and_narrows_a_band() {
    let poles = |w: f64| (1.0 - w * w).powi(2) + (w / 4.0).powi(2);
    assert_response(LowPass::new(1_000.0).resonance(4.0), |w| 1.0 / poles(w));
    assert_response(HighPass::new(1_000.0).resonance(4.0), |w| w.powi(4) / poles(w));
    assert_response(BandPass::new(1_000.0).resonance(4.0), |w| (w / 4.0).powi(2) / poles(w));
}

#[test]
fn a_shelf_has_its_gain_on_one_side_none_on_the_other_and_half_at_its_frequency() {
    for decibels in [-18.0, 0.0, 12.0] {
        let gain = 10f64.powf(f64::from(decibels) / 20.0);
        let low = |w: f64| (gain + w.powi(4)) / (1.0 / gain + w.powi(4));
        assert_response(LowShelf::new(1_000.0, decibels), low);
        assert_response(HighShelf::new(1_000.0, decibels), |w| low(1.0 / w));
    }
}

/// The gain in decibels at each frame of an input that holds each level for a second.
fn gains(compressor: Compressor, levels: &[f32]) -> Vec<f32> {
    let second = |level: &f32| vec![10f32.powf(level / 20.0); RATE as usize];
    let input = Sound::mono(Vec::from_iter(levels.iter().flat_map(second)), RATE);
    let output = input.through(compressor);
    output.samples().iter().zip(input.samples()).map(|(a, b)| 20.0 * (a / b).log10()).collect()
}

#[test]
fn a_compressor_follows_its_curve_below_within_and_above_the_knee() {
    let compressor = Compressor::new(-20.0, 4.0).knee(8.0).makeup(2.0);
    let curve = [(-60.0, 0.0), (-24.0, 0.0), (-20.0, -0.75), (-16.0, -3.0), (0.0, -15.0)];
    for (level, gain) in curve {
        let found = gains(compressor.clone(), &[level])[47_999];
        assert!((found - (gain + 2.0)).abs() < 1e-3, "{found} dB at {level} dB");
    }
    let limiter = Compressor::new(-12.0, f32::INFINITY).knee(0.0).attack(0.0);
    assert!((gains(limiter, &[-3.0])[0] + 9.0).abs() < 1e-3);
}

#[test]
fn a_compressor_goes_63_percent_of_its_way_in_its_attack_and_in_its_release() {
    let compressor = Compressor::new(-20.0, 2.0);
    let left = (-1f32).exp();
    let attack = gains(compressor.clone().attack(0.01), &[0.0]);
    assert!((attack[479] + 10.0 * (1.0 - left)).abs() < 1e-3, "{}", attack[479]);
    let release = gains(compressor.attack(0.0).release(0.25), &[0.0, -40.0]);
    assert!((release[59_999] + 10.0 * left).abs() < 1e-3, "{}", release[59_999]);
}

#[test]
fn a_compressor_keeps_the_balance_and_leaves_a_quiet_sound_as_it_is() {
    let compressor = Compressor::new(-40.0, 2.0).attack(0.0);
    let loud = Sound::stereo([0.001, -1.0], RATE).through(compressor.clone());
    assert!(worst_difference(loud.samples(), &[0.000_1, -0.1]) < 1e-6);
    let quiet = sine(440.0, RATE, 500).amplified(0.01);
    assert_eq!(quiet.through(compressor).samples(), quiet.samples());
}

#[test]
fn a_reverb_falls_by_60_db_in_its_time_with_a_dense_tail() {
    for seconds in [0.8, 3.0] {
        let response = response(Reverb::new(seconds).damping(0.0).wet(1.0));
        let part = |share: f32| &response[(share * seconds * 48e3) as usize..][..9_600];
        let fall = decibels(energy(part(0.2)) / energy(part(0.7)));
        assert!((fall - 30.0).abs() < 2.0, "{fall} dB in half of {seconds} s");
        assert!(part(0.2).iter().filter(|sample| **sample == 0.0).count() < 10);
        assert!(decibels(energy(&response[1..])).abs() < 2.0, "{}", energy(&response[1..]));
    }
}

#[test]
fn damping_shortens_the_treble_and_the_two_sides_differ() {
    let band = |response: &[f32], hz: f64| -> f64 {
        (0..20).map(|step| power_at(&response[12_000..24_000], hz + 7.0 * f64::from(step))).sum()
    };
    let [bright, dull] = [0.0, 1.0].map(|amount| response(Reverb::new(1.0).damping(amount)));
    assert!(decibels(band(&dull, 8e3) / band(&bright, 8e3)) < -20.0);
    assert!(decibels(band(&dull, 100.0) / band(&bright, 100.0)) > -1.0);

    let room = Sound::stereo([1.0, 1.0], RATE).through(Reverb::new(1.0));
    let tail = &room.samples()[2..];
    let alike: f32 = tail.chunks(2).map(|frame| frame[0] * frame[1]).sum();
    assert!(f64::from(alike).abs() < 0.1 * energy(tail));
}

#[test]
fn a_turned_knob_glides() {
    let wet = Knob::new(0.0);
    let mut echo = Echo::new(0.001).feedback(0.0).wet(&wet);
    echo.prepare(RATE, Channels::Mono);
    echo.process(&mut [1.0; 100]);
    wet.set(1.0);
    let mut block = [1.0; 4_800];
    echo.process(&mut block);
    assert!(block[0] < 1.01 && block.windows(2).all(|pair| pair[1] - pair[0] < 0.01));
    assert_eq!(block[4_799], 2.0);
}

#[test]
fn effects_survive_wild_settings_and_a_nan_and_ignore_the_block_size() {
    for wild in [f32::NAN, f32::INFINITY, -1.0, 0.0, 0.01] {
        let makers: [&dyn Fn() -> Box<dyn Effect>; 8] = [
            &|| Box::new(Echo::new(wild).feedback(wild).wet(wild)),
            &|| Box::new(Reverb::new(wild).damping(wild).wet(wild)),
            &|| Box::new(LowPass::new(wild).resonance(wild)),
            &|| Box::new(HighPass::new(wild).resonance(wild)),
            &|| Box::new(BandPass::new(wild).resonance(wild)),
            &|| Box::new(LowShelf::new(wild, wild)),
            &|| Box::new(HighShelf::new(wild, wild)),
            &|| {
                Box::new(
                    Compressor::new(wild, wild).attack(wild).release(wild).knee(wild).makeup(wild),
                )
            },
        ];
        for make in makers {
            let [whole, pieces] = [8_000, 14].map(|size| {
                let mut effect = make();
                let mut samples = sine(440.0, RATE, 8_000).samples().to_vec();
                samples[10] = f32::NAN;
                effect.prepare(RATE, Channels::Stereo);
                for block in samples.chunks_mut(size) {
                    effect.process(block);
                }
                samples.split_off(12)
            });
            assert!(whole.iter().all(|sample| sample.is_finite()) && whole == pieces, "{wild}");
            assert!(make().tail_seconds().is_finite());
        }
    }
}
