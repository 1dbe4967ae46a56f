use std::f64::consts::PI;

use coinop_synth::{Envelope, Instrument, Preset, Tone, Wave};

use crate::measure::*;

const PITCHED: [Wave; 5] = [Wave::Sine, Wave::Square, Wave::Pulse(0.2), Wave::Triangle, Wave::Saw];

/// A second from the middle of a steady tone.
fn steady(wave: Wave, hz: f32) -> Vec<f32> {
    during(Tone::new(wave, hz, 1.2).sound().samples(), 0.1..1.2)[..44_100].to_vec()
}

#[test]
fn a_tone_has_seconds_times_rate_samples_rounded() {
    for (seconds, rate, frames) in
        [(0.1, 44_100, 4410), (0.0333, 8000, 266), (1e-5, 96_000, 1), (0.0, 44_100, 0)]
    {
        assert_eq!(Tone::new(Wave::Square, 440.0, seconds).sound_at(rate).frames(), frames);
    }
}

#[test]
fn every_wave_has_its_pitch_and_its_volume() {
    for wave in PITCHED {
        let sound = Tone::new(wave, 261.63, 0.5).gain(0.3).sound();
        assert_near(pitch(during(sound.samples(), 0.01..0.49)), 261.63, 0.01);
        assert_near(peak(sound.samples()), 0.3, 1e-6);
    }
}

#[test]
fn harmonics_follow_the_fourier_series() {
    let series = |wave, k: f64| match wave {
        Wave::Saw => 1.0 / k,
        Wave::Square => k % 2.0 / k,
        Wave::Triangle => k % 2.0 / (k * k),
        Wave::Pulse(_) => (PI * k * 0.2).sin().abs() / k / (PI * 0.2).sin(),
        _ => 0.0,
    };
    for wave in PITCHED {
        let samples = steady(wave, 500.0);
        let first = amplitude(&samples, 500.0);
        for k in [2.0, 3.0, 4.0, 5.0, 11.0, 27.0] {
            assert_near(amplitude(&samples, 500.0 * k) / first, series(wave, k), 2e-4);
        }
    }
}

#[test]
fn harmonics_above_half_the_rate_do_not_fold_back() {
    for wave in PITCHED {
        let samples = steady(wave, 3_001.0);
        let first = amplitude(&samples, 3_001.0);
        for k in 8..20 {
            let alias = amplitude(&samples, (RATE - 3_001.0 * f64::from(k)).abs());
            assert!(alias / first < 1e-4, "{wave:?}, harmonic {k}: {}", alias / first);
        }
    }
    assert_eq!(peak(Tone::new(Wave::Saw, 30_000.0, 0.1).sound().samples()), 0.0);
}

#[test]
fn the_saw_falls() {
    let samples = steady(Wave::Saw, 100.0);
    assert!(samples.windows(2).filter(|pair| pair[1] < pair[0]).count() > 40_000);
}

#[test]
fn a_tone_fades_over_5_ms_or_a_quarter_of_its_length() {
    // At 2 Hz a square is flat, so its samples are the fade itself.
    for (seconds, fade) in [(0.2, 220.5), (0.01, 110.25)] {
        let sound = Tone::new(Wave::Square, 2.0, seconds).gain(1.0).sound();
        let samples = sound.samples();
        let last = sound.frames() - 1;
        assert_eq!([samples[0], samples[last]], [0.0; 2]);
        for frame in [20, 100, 115, 215] {
            let expected = (frame as f64 / fade).min(1.0);
            assert_near(samples[frame], expected, 1e-3);
            assert_near(samples[last - frame], expected, 1e-3);
        }
    }
}

#[test]
fn a_slide_takes_the_same_time_for_each_octave() {
    let sound = Tone::new(Wave::Triangle, 400.0, 2.0).slide_to(1600.0).sound();
    for at in [0.02, 1.0, 1.98] {
        let found = pitch(during(sound.samples(), at - 0.01..at + 0.01));
        assert_near(found, 400.0 * f64::exp2(at), 2.0);
    }
}

#[test]
fn an_instrument_slides_home_and_swings_around_its_pitch() {
    let sine = Instrument::new(Wave::Sine);
    let sliding = Tone::new(sine.slide(12.0, 0.4), 1000.0, 1.0).sound();
    assert_near(pitch(during(sliding.samples(), 0.19..0.21)), 1414.2, 3.0);
    assert_near(pitch(during(sliding.samples(), 0.5..0.9)), 1000.0, 0.1);
    let swinging = Tone::new(sine.vibrato(2.0, 1.0), 1000.0, 1.0).sound();
    assert_near(pitch(during(swinging.samples(), 0.12..0.13)), 1059.5, 1.0);
    assert_near(pitch(during(swinging.samples(), 0.37..0.38)), 943.9, 1.0);
}

#[test]
fn an_envelope_rises_falls_holds_and_ends_with_the_tone() {
    let envelope = Envelope::new(0.2, 0.2, 0.5, 0.2);
    let sound = Tone::new(Wave::Sine, 2000.0, 1.0).envelope(envelope).gain(1.0).sound();
    for (at, level) in
        [(0.1, 0.5), (0.2, 1.0), (0.3, 0.5625), (0.6, 0.5), (0.9, 0.125), (0.998, 0.0)]
    {
        assert_near(peak(during(sound.samples(), at - 0.001..at + 0.001)), level, 0.015);
    }
}

#[test]
fn noise_is_the_same_every_time_and_follows_its_pitch() {
    let noise = |hz| Tone::new(Wave::Noise, hz, 0.5).sound();
    assert_eq!(noise(800.0), noise(800.0));
    assert!(centre_hz(noise(3200.0).samples()) > 3.0 * centre_hz(noise(200.0).samples()));
    let samples = steady(Wave::Noise, 300.0);
    let band = |from: u32| (from..from + 20).map(|hz| amplitude(&samples, hz.into())).sum::<f64>();
    assert!(band(22_000) < 1e-4 * band(500));
    assert!(amplitude(&samples, 300.0) < 0.2 * rms(&samples));
}

#[test]
fn a_preset_is_the_same_for_a_seed_and_another_for_the_next() {
    for preset in Preset::ALL {
        assert_eq!(preset.sound(u64::MAX), preset.sound(u64::MAX));
        for seed in 0..8 {
            let sound = preset.sound(seed);
            assert_ne!(sound, preset.sound(seed + 1));
            assert_ne!(sound, preset.sound(seed | 1 << 63));
            assert_near(peak(sound.samples()), 0.5, 1e-6);
            assert_near(preset.sound_at(seed, 16_000).seconds(), sound.seconds(), 1e-3);
        }
    }
}

#[test]
fn presets_move_as_their_names_say() {
    for seed in 0..8 {
        let rise = |preset: Preset| {
            let sound = preset.sound(seed);
            let tenth = |index: usize| {
                &sound.samples()[sound.frames() / 10 * index..][..sound.frames() / 10]
            };
            pitch(tenth(8)) / pitch(tenth(0))
        };
        assert!(
            rise(Preset::Coin) > 1.2 && rise(Preset::Jump) > 1.7 && rise(Preset::PowerUp) > 3.0
        );
        assert!(
            rise(Preset::Laser) < 0.3 && rise(Preset::Explosion) < 0.4 && rise(Preset::Hit) < 0.6
        );
        assert!(
            Preset::Blip.sound(seed).seconds() < 0.1
                && Preset::Explosion.sound(seed).seconds() > 0.6
        );
    }
}

#[test]
fn no_number_does_harm() {
    use coinop_synth::Operator;
    for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e-40, f32::MAX] {
        let envelope = Envelope::new(odd, odd, odd, odd);
        let operator = Operator::new(odd, odd).envelope(envelope).wave(Wave::Pulse(odd));
        let fm = Instrument::fm(operator, operator, operator);
        for instrument in [fm, Wave::Pulse(odd).into(), Wave::Noise.into(), Wave::Triangle.into()] {
            let instrument = instrument.slide(odd, odd).vibrato(odd, odd).gain(odd);
            for (hz, seconds) in [(odd, 0.3), (100.0, odd)] {
                let mut source =
                    Tone::new(instrument, hz, seconds).slide_to(odd).gain(odd).source(0);
                let mut block = [0.0; 300];
                coinop_sound::Source::fill(&mut source, &mut block);
                assert!(block.iter().all(|sample| sample.is_finite()), "{odd}, {instrument:?}");
            }
        }
    }
}

#[test]
fn a_hit_slides_and_dies_away() {
    let sound = coinop_synth::hit(Wave::Sine, 400.0, 1600.0, 2.0, 0.3);
    assert_near(peak(sound.samples()), 0.3, 1e-6);
    assert_near(pitch(during(sound.samples(), 0.99..1.01)), 800.0, 3.0);
    assert!(peak(during(sound.samples(), 1.8..1.99)) < 0.001);
}
