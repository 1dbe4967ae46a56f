use std::f32::consts::{FRAC_PI_2, SQRT_2};

use coinop_mixer::{Cue, Playable, Space};

use crate::*;

#[test]
fn a_sound_has_the_pan_and_gain_of_its_place_from_its_first_sample() {
    #[rustfmt::skip]
    let places = [
        ([0.0, 0.0],    [1.0, 1.0]),
        ([0.0, 100.0],  [1.0, 1.0]),
        ([100.0, 0.0],  [0.0, SQRT_2]),
        ([-200.0, 0.0], [SQRT_2 * 0.5 * 0.9, 0.0]),
        ([0.0, -600.0], [0.5 / 6.0; 2]),
        ([0.0, 1100.0], [0.0; 2]),
    ];
    for ([x, y], gains) in places {
        let (mixer, mut renderer) = mixer();
        mixer.set_space(Space::default().near(100.0).far(1_100.0));
        mixer.set_listener([30.0, 40.0]);
        mixer.play(level(0.5).at([x + 30.0, y + 40.0]).velocity([0.0; 2]));
        assert_near(stereo(&mut renderer, 1)[0], gains.map(|gain| gain * 0.5));
    }
}

#[test]
fn a_listener_who_moves_or_turns_hears_placed_sounds_move() {
    let (mixer, mut renderer) = mixer();
    mixer.play(level(0.5).at([400.0, 0.0]));
    assert_near(settled(&mut renderer), [0.0, 0.5 * SQRT_2]);
    mixer.set_listener([800.0, 0.0]);
    assert_near(settled(&mut renderer), [0.5 * SQRT_2, 0.0]);
    mixer.set_listener_angle(FRAC_PI_2);
    assert_near(settled(&mut renderer), [0.5; 2]);
}

#[test]
fn the_doppler_shift_follows_the_formula() {
    // The source stands 50 away, in the direction (−0.6, −0.8).
    #[rustfmt::skip]
    let cases = [
        ([30.0, 40.0],   [0.0, 0.0],     343.0 / (343.0 - 50.0)),
        ([-30.0, -40.0], [0.0, 0.0],     343.0 / (343.0 + 50.0)),
        ([40.0, -30.0],  [0.0, 0.0],     1.0),
        ([0.0, 0.0],     [-50.0, 0.0],   (343.0 + 30.0) / 343.0),
        ([0.0, 100.0],   [0.0, -25.0],   (343.0 + 20.0) / (343.0 - 80.0)),
        ([600.0, 800.0], [0.0, 0.0],     4.0),
    ];
    for (source, listener, ratio) in cases {
        let (mixer, mut renderer) = mixer();
        mixer.set_space(Space::default().speed_of_sound(343.0));
        mixer.set_listener_velocity(listener);
        mixer.play(sine(1_000.0, RATE, 4_800).looped().at([-30.0, -40.0]).velocity(source));
        let hz = pitch_hz(&left(&mut renderer, 9_600)[100..]);
        assert!((hz - 1_000.0 * ratio).abs() < 0.05, "{hz} Hz for {source:?}, {listener:?}");
    }
}

#[test]
fn a_moving_source_on_top_of_the_listener_is_simply_in_the_middle() {
    let (mixer, mut renderer) = mixer();
    mixer.play(counting(100).at([0.0; 2]).velocity([500.0, 0.0]));
    assert_eq!(left(&mut renderer, 100), counts(0..100));
}

#[test]
fn a_live_source_is_made_once_and_reaches_each_speaker_at_its_own_delay() {
    let (mixer, mut renderer) = mixer();
    mixer.set_space(Space::default().near(100.0).speed_of_sound(1_000.0));
    let cue = Cue::live(counting(9_000).source()).gain(1.0 / SQRT_2);
    let handle = mixer.play(cue.at([-100.0, 0.0]).also_at([200.0, 0.0]));
    let heard = stereo(&mut renderer, 13_799);
    let side = |side: usize, gain: f32| Vec::from_iter(heard.iter().map(|it| it[side] / gain));
    assert!(worst_difference(&side(0, 1.0)[..9_000], &counts(0..9_000)) < 1e-8);
    assert!(worst_difference(&side(1, 0.5), &[vec![0.0; 4_800], counts(0..8_999)].concat()) < 1e-8);
    assert!(!handle.is_finished());
    left(&mut renderer, 1);
    assert!(handle.is_finished());
}

#[test]
fn each_speaker_has_its_own_shift_and_none_falls_off_the_history() {
    let (mixer, mut renderer) = mixer();
    let cue = Cue::live(sine(1_000.0, RATE, 480_000).source());
    let handle = mixer.play(cue.at([-400.0, 0.0]).also_at([400.0, 0.0]));
    handle.speaker(1).set_velocity([3_430.0, 0.0]);
    assert!(handle.speaker(2).is_finished());
    let side = |frames: &[[f32; 2]], side: usize| Vec::from_iter(frames.iter().map(|it| it[side]));
    let heard = stereo(&mut renderer, 400_000);
    let early = &heard[100..48_000];
    assert_near([0, 1].map(|it| pitch_hz(&side(early, it)).round() as f32), [1_000.0, 500.0]);
    assert!((pitch_hz(&side(&heard[390_000..], 1)) - 1_000.0).abs() < 1.0);
}

#[test]
fn places_can_be_vectors() {
    let (mixer, mut renderer) = mixer();
    mixer.set_listener(coinop_mixer::Vec2::new(100.0, 50.0));
    mixer.play(level(0.5).at(coinop_mixer::Vec2::new(100.0, 850.0)));
    assert_near(settled(&mut renderer), [0.25; 2]);
}
