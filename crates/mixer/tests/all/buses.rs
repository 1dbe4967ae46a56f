use coinop_mixer::sound::{Echo, LowPass, Reverb};
use coinop_mixer::{Bus, Cue, Hold, Playable, Sound};

use crate::*;

#[test]
fn a_sound_gets_its_bus_s_gain_and_the_master_s() {
    let (mixer, mut renderer) = mixer();
    let buses = [Bus::Music, Bus::Effects, Bus::Voice, Bus::Interface, Bus::Master];
    for (bus, gain) in buses.into_iter().zip([0.1, 0.2, 0.3, 0.4, 0.5]) {
        mixer.set_bus_gain(bus, gain);
    }
    for (bus, expected) in buses.into_iter().zip([0.05, 0.1, 0.15, 0.2, 0.5]) {
        mixer.play(level(1.0).bus(bus));
        assert_near(settled(&mut renderer), [expected; 2]);
        mixer.stop(bus);
    }
}

#[test]
fn speech_ducks_the_music_through_its_gaps_and_then_lets_it_back() {
    let (mixer, mut renderer) = mixer();
    mixer.duck(Bus::Music, Bus::Voice, 0.25);
    mixer.play_music(level(0.4));
    let mut heard = left(&mut renderer, 4_800);
    let word = Sound::stereo([0.0, 0.5].repeat(9_600), RATE).bus(Bus::Voice);
    mixer.play_together([word.cue(), word.after(0.4)]);
    heard.extend(left(&mut renderer, 72_000));
    assert!(biggest_step(&heard) < 0.001);
    assert!(heard[4_800 + 2_880..4_800 + 40_000].iter().all(|it| (it - 0.1).abs() < 1e-6));
    assert_near([heard[4_799], heard[4_800 + 66_000]], [0.4; 2]);
}

#[test]
fn held_sounds_resume_at_their_exact_sample() {
    for reason in [Hold::Pause, Hold::Focus] {
        for cue in [counting(9_000).bus(Bus::Music), Cue::live(counting(9_000).source())] {
            let (mixer, mut renderer) = mixer();
            let handle = mixer.play(cue);
            left(&mut renderer, 1_000);
            mixer.set_held(reason, true);
            assert_eq!(left(&mut renderer, 7_777)[RAMP..], [0.0; 7_777 - RAMP]);
            assert_eq!(handle.position(), (1_000 + RAMP) as f64 / 48_000.0);
            mixer.set_held(reason, false);
            let resumed = left(&mut renderer, 1_000);
            assert!(resumed[0] == 0.0 && biggest_step(&resumed) < 1e-5);
            assert_eq!(resumed[RAMP..], counts(1_000 + 2 * RAMP..2_000 + RAMP));
        }
    }
}

#[test]
fn the_reasons_to_hold_are_independent_and_a_pause_spares_the_interface() {
    let (mixer, mut renderer) = mixer();
    mixer.play_together([level(0.5).cue(), level(0.25).bus(Bus::Interface)]);
    #[rustfmt::skip]
    let steps = [
        (Hold::Pause, true,  0.25),
        (Hold::Focus, true,  0.0),
        (Hold::Focus, false, 0.25),
        (Hold::Focus, true,  0.0),
        (Hold::Pause, false, 0.0),
        (Hold::Focus, false, 0.75),
    ];
    for (reason, held, expected) in steps {
        mixer.set_held(reason, held);
        assert_eq!(settled(&mut renderer), [expected; 2], "{reason:?} {held}");
    }
}

#[test]
fn quitting_from_a_pause_lets_nothing_of_the_old_game_through() {
    let (mixer, mut renderer) = mixer();
    mixer.add_effect(Bus::Effects, Reverb::new(3.0));
    mixer.play_music(level(0.2));
    mixer.play(level(0.2));
    left(&mut renderer, 9_000);
    mixer.set_held(Hold::Pause, true);
    settled(&mut renderer);
    mixer.reset();
    mixer.set_held(Hold::Pause, false);
    assert_eq!(left(&mut renderer, 1_000), [0.0; 1_000]);
}

#[test]
fn mute_drops_new_effects_while_music_runs_on() {
    let (mixer, mut renderer) = mixer();
    mixer.set_muted(true);
    mixer.play_music(counting(48_000));
    assert!(mixer.play(level(0.5)).is_finished());
    assert_eq!(left(&mut renderer, 5_000), [0.0; 5_000]);
    mixer.set_muted(false);
    assert_eq!(left(&mut renderer, 1_000)[RAMP..], counts(5_000 + RAMP..6_000));
}

#[test]
fn mono_gives_both_sides_their_mean_with_no_click() {
    let (mixer, mut renderer) = mixer();
    mixer.play(Sound::stereo([0.5, 0.0].repeat(48_000), RATE));
    assert_eq!(settled(&mut renderer), [0.5, 0.0]);
    mixer.set_mono(true);
    assert!(biggest_step(&[vec![0.5], left(&mut renderer, 2 * RAMP)].concat()) < 0.001);
    assert_eq!(settled(&mut renderer), [0.25, 0.25]);
    mixer.set_mono(false);
    assert_eq!(settled(&mut renderer), [0.5, 0.0]);
}

#[test]
fn effects_on_a_bus_give_their_own_impulse_response_in_order() {
    let click = Sound::stereo([0.5, 0.5], RATE);
    let expected =
        click.through(Echo::new(0.01)).through(Reverb::new(0.5)).through(LowPass::new(900.0));
    let (mixer, mut renderer) = mixer();
    mixer.add_effect(Bus::Effects, Echo::new(0.01));
    mixer.add_effect(Bus::Effects, Reverb::new(0.5));
    mixer.add_effect(Bus::Master, LowPass::new(900.0));
    mixer.play(&click);
    let heard = stereo(&mut renderer, 4_800);
    assert!(worst_difference(heard.as_flattened(), &expected.samples()[..9_600]) < 1e-7);
}
