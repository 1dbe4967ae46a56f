use coinop_sound::{Resampler, Sound};

use crate::{decibels, energy, sine, take, worst_difference};

#[test]
fn a_sine_keeps_its_pitch_timing_and_length_to_90_db() {
    let rates = [22_050, 32_000, 44_100, 48_000, 96_000];
    for (from, to) in rates.into_iter().flat_map(|from| rates.map(|to| (from, to))) {
        for hz in [1_000.0, 9_000.0] {
            let converted = sine(hz, from, from as usize / 10).resampled(to);
            let expected = sine(hz, to, to as usize / 10);
            assert_eq!(converted.frames(), expected.frames());
            let middle = 500..expected.frames() - 500;
            let error =
                worst_difference(&converted.samples()[middle.clone()], &expected.samples()[middle]);
            assert!(error < 0.5 * 10f32.powf(-4.5), "{hz} Hz from {from} to {to}: {error}");
        }
    }
}

#[test]
fn going_down_removes_what_would_fold_over() {
    for hz in [24_100.0, 36_000.0] {
        let left = sine(hz, 96_000, 9_600).resampled(48_000);
        assert!(decibels(energy(&left.samples()[400..4_400]) / (4_000.0 * 0.125)) < -90.0);
    }
}

#[test]
fn the_block_size_changes_no_sample() {
    let sound = Sound::stereo(sine(700.0, 44_100, 4_000).samples(), 44_100);
    let mut resampler = Resampler::new(sound.source(), 48_000);
    let pieces: Vec<f32> = (1..100).flat_map(|frames| take(&mut resampler, frames)).collect();
    assert_eq!(pieces, sound.resampled(48_000).samples());
}

/// A level far too low to show keeps the filter from taking the rest for silence.
#[test]
fn a_click_between_silences_rings_as_it_does_in_any_other_sound() {
    for at in (1_000..1_130).step_by(7) {
        let [silent, faint] = [0.0, 1e-20].map(|level| {
            let mut samples = [level; 4_000];
            samples[2 * at + at % 2] = 1.0;
            Sound::stereo(samples, 44_100).resampled(48_000)
        });
        assert!(worst_difference(silent.samples(), faint.samples()) < 1e-15, "{at}");
    }
}
