use std::f64::consts::{PI, TAU};

use coinop_sound::{Channels, Echo, Effect, Knob, LowPass, Reverb, Sound};

use crate::{decibels, energy, sine};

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

#[test]
fn a_low_pass_has_the_butterworth_response() {
    let mut response = vec![0.0; 4_800];
    response[0] = 1.0;
    let mut filter = LowPass::new(1_000.0);
    filter.prepare(RATE, Channels::Mono);
    filter.process(&mut response);
    for hz in [100.0, 1_000.0, 2_000.0, 8_000.0] {
        let warped = (PI * hz / 48e3).tan() / (PI * 1e3 / 48e3).tan();
        let expected = -decibels(1.0 + warped.powi(4));
        assert!((decibels(power_at(&response, hz)) - expected).abs() < 0.01, "{hz} Hz");
    }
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
        let makers: [&dyn Fn() -> Box<dyn Effect>; 3] = [
            &|| Box::new(Echo::new(wild).feedback(wild).wet(wild)),
            &|| Box::new(Reverb::new(wild).damping(wild).wet(wild)),
            &|| Box::new(LowPass::new(wild).resonance(wild)),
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
