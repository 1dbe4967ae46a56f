use std::f32::consts::SQRT_2;
use std::thread;

use coinop_mixer::sound::{Bits, Echo};
use coinop_mixer::{Bus, Config, Cue, Handle, Mixer, Playable, Sound, Stream};

use crate::*;

#[test]
fn captions_are_told_once_even_of_sounds_that_are_muted() {
    let (mixer, _renderer) = mixer();
    let taken = || -> Vec<_> {
        mixer
            .take_captions()
            .into_iter()
            .map(|it| (it.text, it.delay_seconds, it.seconds))
            .collect()
    };
    let hello = level(0.5).with_caption("Hello,").then(&level(0.5).with_caption("Ada"));
    mixer.set_muted(true);
    mixer.play(hello.amplified(0.5).speed(2.0).after(0.5));
    mixer.play(hello.captioned(""));
    mixer.play(level(0.5));
    mixer.play(level(0.5).captioned("Bang"));
    assert_eq!(taken(), [("Hello, Ada".into(), 0.5, 10.0), ("Bang".into(), 0.0, 10.0)]);
    assert_eq!(taken(), []);
    for _ in 0..100 {
        mixer.play(&hello);
    }
    assert_eq!(taken().len(), 16);
}

#[test]
fn a_sound_played_from_any_thread_is_in_the_next_block_unchanged() {
    let (mixer, mut renderer) = mixer();
    left(&mut renderer, 100);
    let handle = thread::spawn(move || mixer.play(counting(700))).join().unwrap();
    let mut expected: Vec<_> = counts(0..700).iter().map(|&sample| [sample; 2]).collect();
    expected.resize(1_024, [0.0; 2]);
    assert_eq!(stereo(&mut renderer, 1_024), expected);
    assert!(handle.is_finished());
}

#[test]
fn pan_keeps_the_power_and_loses_no_channel() {
    let heard = |cue: Cue| {
        let (mixer, mut renderer) = mixer();
        mixer.play(cue);
        stereo(&mut renderer, 1)[0]
    };
    assert_near(heard(level(0.5).pan(-1.0)), [0.5 * SQRT_2, 0.0]);
    let [left, right] = heard(level(1.0).gain(0.5).pan(0.4));
    assert!(left < right && (left * left + right * right - 0.5).abs() < 1e-6);
    let both = Sound::stereo([0.25, 0.5], RATE);
    assert_eq!(heard(both.cue()), [0.25, 0.5]);
    assert_eq!(heard(both.pan(1.0)), [0.0, 0.75]);
}

#[test]
fn the_seventeenth_effect_replaces_the_oldest_without_a_click() {
    let (mixer, mut renderer) = mixer();
    let music = mixer.play_music(level(0.0));
    let speech = mixer.play(level(0.0).bus(Bus::Voice));
    let oldest = mixer.play(level(0.5));
    let others = mixer.play_together(vec![level(0.01); 15]);
    let before = left(&mut renderer, 10);
    mixer.play(level(0.0));
    let after = left(&mut renderer, 2 * RAMP);
    assert!(biggest_step(&[before, after.clone()].concat()) < 0.002);
    assert_near([after[RAMP]], [0.15]);
    assert!(
        oldest.is_finished() && !others.iter().chain([&music, &speech]).any(Handle::is_finished)
    );
}

#[test]
fn priority_and_then_lasting_decide_who_keeps_a_voice() {
    let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).voices(3));
    let sound = level(0.1);
    let handles = mixer.play_together([sound.priority(1), sound.looped(), sound.cue()]);
    assert!(mixer.play(sound.priority(-1)).is_finished());
    mixer.play(&sound);
    settled(&mut renderer);
    assert_eq!(Vec::from_iter(handles.iter().map(Handle::is_finished)), [false, false, true]);
}

#[test]
fn the_same_sound_overlaps_restarts_or_is_ignored() {
    let sound = counting(48_000);
    for (again, frames) in [
        (sound.cue(), &[1_959, 959][..]),
        (sound.restart(), &[959]),
        (sound.unless_playing(), &[1_959]),
    ] {
        let (mixer, mut renderer) = mixer();
        mixer.play(&sound);
        left(&mut renderer, 1_000);
        mixer.play(again);
        assert_eq!(settled(&mut renderer)[0], counts(frames.to_vec()).iter().sum::<f32>());
    }
}

#[test]
fn a_cooldown_outlasts_a_short_sound() {
    let (mixer, mut renderer) = mixer();
    let shot = Sound::mono([0.25], RATE).cooldown(0.05);
    let volley = |_| {
        mixer.play_together([&shot; 3]);
        left(&mut renderer, 1_000)[0]
    };
    assert_eq!([(); 5].map(volley), [0.25, 0.0, 0.0, 0.25, 0.0]);
}

#[test]
fn pitch_varies_within_its_range_and_by_the_seed() {
    let pitches = |seed| {
        let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).seed(seed));
        let cue = sine(1_000.0, RATE, 4_000).vary_pitch(2.0);
        [(); 20].map(|()| {
            mixer.play(&cue);
            12.0 * (pitch_hz(&left(&mut renderer, 5_000)[100..3_000]) / 1_000.0).log2()
        })
    };
    let semitones = pitches(1);
    assert!(semitones.iter().all(|it| it.abs() <= 2.001));
    assert!(semitones.iter().any(|it| *it > 1.0) && semitones.iter().any(|it| *it < -1.0));
    assert!(semitones == pitches(1) && semitones != pitches(2));
}

#[test]
fn sounds_start_on_the_exact_frame_that_was_asked_for() {
    let (mixer, mut renderer) = mixer();
    left(&mut renderer, 333);
    let click = Sound::mono([0.5], RATE);
    mixer.play(click.start_at(mixer.now() + 1_234));
    mixer.play(click.after(0.05));
    mixer.play(click.start_at(7));
    let heard = left(&mut renderer, 3_000).into_iter().enumerate().filter(|(_, it)| *it != 0.0);
    assert_eq!(Vec::from_iter(heard), [(0, 0.5), (1_234, 0.5), (2_400, 0.5)]);
}

#[test]
fn sounds_played_together_are_never_a_block_apart() {
    let (mixer, renderer) = mixer();
    let opposites = [0.5, -0.5].map(|sample| Sound::mono([sample; 8], RATE));
    thread::scope(|scope| {
        // Dropped by a failure, which lets the game end.
        let mut renderer = renderer;
        let game = scope.spawn(|| {
            for _ in 0..300 {
                let last = mixer.play_together(&opposites).remove(1);
                while !last.is_finished() {
                    thread::yield_now();
                }
            }
        });
        while !game.is_finished() {
            assert_eq!(left(&mut renderer, 8), [0.0; 8]);
            thread::yield_now();
        }
    });
}

#[test]
fn a_loop_region_repeats_between_its_intro_and_its_outro() {
    let sound = counting(1_000).looping_over(300..700);
    let stream = Stream::from_bytes(sound.to_wav(Bits::Float).unwrap()).unwrap();
    let effected = sound.looped().effect(Echo::new(0.0).wet(0.0));
    for cue in [sound.looped(), counting(1_000).looping(300..700), stream.looped(), effected] {
        let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).offline(true));
        let handle = mixer.play(cue);
        assert_eq!(left(&mut renderer, 1_200), counts((0..700).chain(300..700).chain(300..400)));
        assert_eq!(handle.position(), 400.0 / 48_000.0);
        handle.leave_loop();
        assert_eq!(left(&mut renderer, 700), [counts(400..1_000), vec![0.0; 100]].concat());
        assert!(handle.is_finished());
    }
}

#[test]
fn a_stream_sounds_in_the_next_block_without_waiting_for_its_thread() {
    let (mixer, mut renderer) = mixer();
    mixer.play(Stream::from_bytes(counting(100_000).to_wav(Bits::Float).unwrap()).unwrap());
    assert_eq!(left(&mut renderer, 10_000), counts(0..10_000));
}

#[test]
fn a_live_source_plays_once() {
    let (mixer, mut renderer) = mixer();
    let cue = Cue::live(counting(6_000).source());
    let [first, second] = [mixer.play(&cue), mixer.play(&cue)];
    assert!(second.is_finished());
    assert_eq!(left(&mut renderer, 6_001), [counts(0..6_000), vec![0.0]].concat());
    assert!(first.is_finished());
}

#[test]
fn an_effect_on_one_sound_rings_on_and_leaves_the_others_dry() {
    let (mixer, mut renderer) = mixer();
    let click = Sound::mono([0.5], RATE);
    mixer.play(click.effect(Echo::new(0.02).feedback(0.5).wet(0.5)));
    mixer.play(click.after(0.01));
    let heard = left(&mut renderer, 2_000).into_iter().enumerate().filter(|(_, it)| *it != 0.0);
    assert_eq!(Vec::from_iter(heard), [(0, 0.5), (480, 0.5), (960, 0.25), (1_920, 0.125)]);
}

#[test]
fn a_sum_that_is_too_loud_is_turned_down_and_keeps_its_shape() {
    let (mixer, mut renderer) = mixer();
    let tone = sine(1_000.0, RATE, 9_600);
    mixer.play_together([&tone; 16]);
    let heard = left(&mut renderer, 9_600);
    assert!(heard.iter().all(|sample| sample.abs() <= 1.0));
    assert!(worst_difference(&heard[100..], &tone.amplified(2.0).samples()[100..]) < 0.04);
}

#[test]
fn without_a_renderer_every_handle_is_finished() {
    assert!(Mixer::silent().play(level(1.0)).is_finished());
    assert_eq!(Mixer::silent().play_together([level(1.0), level(1.0)]).len(), 2);
    let (mixer, mut renderer) = mixer();
    let handle = mixer.play(level(1.0));
    left(&mut renderer, 10);
    drop(renderer);
    assert!(handle.is_finished() && mixer.play(level(1.0)).is_finished());
}
