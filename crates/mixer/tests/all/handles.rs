use std::f32::consts::SQRT_2;

use coinop_mixer::sound::{Bits, LowPass};
use coinop_mixer::{Bus, Config, Handle, Hold, Mixer, Playable, Stream};

use crate::*;

type Change = fn(&Mixer, &Handle);

#[test]
fn every_change_is_ramped_and_arrives() {
    #[rustfmt::skip]
    let changes: [(Change, f32); 14] = [
        (|_, sound| sound.set_gain(0.2),                     0.1),
        (|_, sound| sound.fade_to(2.0, 0.0),                 1.0),
        (|_, sound| sound.set_pan(1.0),                      0.0),
        (|_, sound| sound.set_pan(-1.0),                     0.5 * SQRT_2),
        (|_, sound| sound.set_place([0.0, 800.0]),           0.25),
        (|_, sound| sound.set_speed(0.0),                    0.0),
        (|_, sound| sound.set_speed(3.0),                    0.5),
        (|_, sound| sound.pause(),                           0.0),
        (|_, sound| sound.stop(),                            0.0),
        (|mixer, _| mixer.stop(Bus::Master),                 0.0),
        (|mixer, _| mixer.set_bus_gain(Bus::Effects, 0.5),   0.25),
        (|mixer, _| mixer.set_muted(true),                   0.0),
        (|mixer, _| mixer.set_held(Hold::Pause, true),       0.0),
        (|mixer, _| mixer.set_held(Hold::Focus, true),       0.0),
    ];
    for (index, (change, expected)) in changes.into_iter().enumerate() {
        let (mixer, mut renderer) = mixer();
        let handle = mixer.play(level(0.5));
        let mut heard = left(&mut renderer, 1_000);
        change(&mixer, &handle);
        heard.extend((0..10).flat_map(|_| left(&mut renderer, 100)));
        assert!(biggest_step(&heard) < 0.002, "change {index}: {}", biggest_step(&heard));
        assert!((heard[1_000 + RAMP] - expected).abs() < 1e-4, "change {index}");
    }
}

#[test]
fn a_change_before_the_first_block_applies_from_the_first_sample() {
    let (mixer, mut renderer) = mixer();
    let handle = mixer.play(level(0.5));
    handle.set_gain(0.0);
    handle.fade_to(1.0, 1.0);
    mixer.set_bus_gain(Bus::Master, 0.5);
    let heard = left(&mut renderer, 48_001);
    assert_near([heard[0], heard[12_000], heard[48_000]], [0.0, 0.0625, 0.25]);
}

#[test]
fn a_fade_out_takes_its_time_unless_a_stop_overtakes_it() {
    let (mixer, mut renderer) = mixer();
    let [slow, hurried] = [0.5, 0.0].map(|it| mixer.play(level(it)));
    left(&mut renderer, 10);
    for handle in [&slow, &hurried].iter() {
        handle.fade_out(1.0);
    }
    assert_near([left(&mut renderer, 24_001)[24_000]], [0.5 / SQRT_2]);
    slow.fade_out(9.0);
    hurried.stop();
    left(&mut renderer, RAMP);
    assert!(hurried.is_finished() && !slow.is_finished());
    left(&mut renderer, 24_000);
    assert!(slow.is_finished());
}

#[test]
fn speed_changes_pitch_and_position() {
    let (mixer, mut renderer) = mixer();
    let handle = mixer.play(sine(440.0, 44_100, 88_200).speed(0.5));
    assert!((pitch_hz(&left(&mut renderer, 24_000)[100..]) - 220.0).abs() < 0.01);
    assert!((handle.position() - 0.25).abs() < 1e-4);
    handle.set_speed(1.5);
    assert!((pitch_hz(&left(&mut renderer, 24_000)[RAMP..]) - 660.0).abs() < 0.01);
}

#[test]
fn a_seek_dips_and_goes_on_from_the_exact_frame() {
    let sound = counting(400_000);
    let stream = Stream::from_bytes(sound.to_wav(Bits::Float).unwrap()).unwrap();
    for cue in [sound.cue(), stream.cue()] {
        let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).offline(true));
        let handle = mixer.play(cue.skip(8.0));
        let mut heard = left(&mut renderer, 1_000);
        assert_eq!(heard[RAMP..], counts(384_000 + RAMP..385_000));
        handle.seek(2.0);
        heard.extend(left(&mut renderer, 2_000));
        assert!(biggest_step(&heard) < 0.002);
        assert_eq!(heard[1_000 + 2 * RAMP..], counts(96_000 + RAMP..98_000 - RAMP));
        assert_eq!(handle.position(), (98_000 - RAMP) as f64 / 48_000.0);
        handle.seek(99.0);
        settled(&mut renderer);
        assert!(handle.is_finished());
    }
}

#[test]
fn a_paused_sound_keeps_its_place_and_can_be_stopped() {
    let (mixer, mut renderer) = mixer();
    let handle = mixer.play(counting(9_000));
    left(&mut renderer, 100);
    handle.pause();
    left(&mut renderer, 5_000);
    handle.resume();
    assert_eq!(left(&mut renderer, 1_000)[RAMP..], counts(100 + 2 * RAMP..1_100 + RAMP));
    handle.pause();
    settled(&mut renderer);
    handle.fade_out(5.0);
    left(&mut renderer, 1);
    assert!(handle.is_finished());
}

#[test]
fn a_bus_effect_comes_and_goes_without_a_click() {
    let (mixer, mut renderer) = mixer();
    mixer.play(level(0.5));
    let mut heard = left(&mut renderer, 100);
    mixer.add_effect(Bus::Effects, LowPass::new(20.0));
    mixer.add_effect(Bus::Master, coinop_mixer::sound::Echo::new(0.015));
    heard.extend(left(&mut renderer, 1_500));
    mixer.reset();
    mixer.play(level(0.0).bus(Bus::Interface));
    heard.extend(left(&mut renderer, 1_000));
    assert!(biggest_step(&heard) < 0.004, "{}", biggest_step(&heard));
    assert_eq!(heard.last(), Some(&0.0));
}
