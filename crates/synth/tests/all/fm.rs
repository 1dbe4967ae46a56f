use coinop_sound::Sound;
use coinop_synth::{Envelope, Instrument, MonoVoice, Operator, Tone, Wave};

use crate::measure::*;

/// Bessel functions of the first kind, of the orders 0 to 3, at 1 and at 2.
const BESSEL: [[f64; 4]; 2] = [[0.7652, 0.4401, 0.1149, 0.0196], [0.2239, 0.5767, 0.3528, 0.1289]];

fn play(first: Operator, second: Operator, hz: f32) -> Vec<f32> {
    let instrument = Instrument::fm(first, second, Operator::sine(1.0, 1.0));
    take(&mut Tone::new(instrument, hz, 1.0).gain(1.0).source(44_100), usize::MAX)
}

#[test]
fn sidebands_follow_the_bessel_functions() {
    for (depth, bessel) in [1.0, 2.0].into_iter().zip(BESSEL) {
        let samples = play(Operator::OFF, Operator::sine(0.1, depth), 2000.0);
        for order in -3..=3i32 {
            let found = amplitude(&samples, f64::from(2000 + 200 * order));
            assert_near(found, bessel[order.unsigned_abs() as usize], 1e-3);
        }
    }
}

#[test]
fn the_first_modulator_acts_through_the_second() {
    let first = Operator::sine(0.01, 1.0);
    assert_near(amplitude(&play(first, Operator::OFF, 5000.0), 5000.0), 1.0, 1e-3);
    // A depth of 0.02 gives sidebands of 0.01, and the first modulator splits them in turn.
    let samples = play(first, Operator::sine(0.2, 0.02), 5000.0);
    for (order, bessel) in (0..).zip(BESSEL[0]) {
        assert_near(amplitude(&samples, f64::from(6000 + 50 * order)), 0.01 * bessel, 1e-4);
    }
}

#[test]
fn a_modulator_has_an_envelope_of_its_own() {
    let samples =
        play(Operator::OFF, Operator::sine(2.0, 2.0).envelope(Envelope::pluck(0.5)), 400.0);
    assert!(amplitude(during(&samples, 0.0..0.1), 1200.0) > 0.3);
    assert!(amplitude(during(&samples, 0.6..0.9), 1200.0) < 1e-4);
    assert_near(amplitude(during(&samples, 0.6..0.9), 400.0), 1.0, 1e-3);
}

#[test]
fn operators_are_saws_by_default() {
    let fm = Instrument::fm(Operator::OFF, Operator::OFF, Operator::new(2.0, 1.0));
    let sound = Tone::new(fm, 50.0, 1.0).sound();
    for k in [2.0, 3.0, 4.0] {
        let ratio = amplitude(sound.samples(), 100.0 * k) / amplitude(sound.samples(), 100.0);
        assert_near(ratio, 1.0 / k, 0.01);
    }
}

#[test]
fn a_new_effect_cuts_off_the_last_without_a_click() {
    let (voice, mut source) = MonoVoice::new(44_100);
    let tone = |hz, seconds| Tone::new(Wave::Sine, hz, seconds);
    assert_eq!(peak(&take(&mut source, 640)), 0.0);
    voice.play([tone(200.0, 5.0), tone(900.0, 5.0)]);
    let mut samples = take(&mut source, 4410);
    voice.play([tone(300.0, 0.1), tone(400.0, 0.1)]);
    samples.extend(take(&mut source, 13_230));
    assert_near(pitch(during(&samples, 0.0..0.1)), 200.0, 0.5);
    assert_near(pitch(during(&samples, 0.11..0.2)), 300.0, 0.5);
    assert_near(pitch(during(&samples, 0.21..0.3)), 400.0, 0.5);
    assert_eq!(peak(during(&samples, 0.31..0.39)), 0.0);
    // A sine of 0.5 at 400 Hz moves by 0.0285 a frame.
    assert!(steepest(&samples) < 0.03);

    voice.play([tone(300.0, 0.1)]);
    drop(voice);
    assert_near(Sound::render(source, 44_100).seconds(), 0.1, 0.004);
}
