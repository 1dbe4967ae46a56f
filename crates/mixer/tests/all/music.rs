use coinop_mixer::sound::{Bits, Music, Source};
use coinop_mixer::{Config, Mixer, Playable, Sound, Stream};

use crate::*;

#[test]
fn music_loops_plays_once_or_is_stopped() {
    let (mixer, mut renderer) = mixer();
    mixer.play_music(counting(300));
    assert_eq!(left(&mut renderer, 700), counts((0..300).chain(0..300).chain(0..100)));
    mixer.stop_music(0.0);
    assert_eq!(settled(&mut renderer), [0.0; 2]);
    mixer.play_music(counting(300).once());
    assert!(!mixer.music().is_finished());
    assert_eq!(left(&mut renderer, 400), [counts(0..300), vec![0.0; 100]].concat());
    assert!(mixer.music().is_finished());
}

#[test]
fn a_crossfade_keeps_the_power_and_may_be_asked_for_in_every_step() {
    let (mixer, mut renderer) = mixer();
    let [calm, battle] = [[0.5, 0.0], [0.0, 0.5]].map(|it| Sound::stereo(it.repeat(999), RATE));
    let old = mixer.play_music(&calm);
    left(&mut renderer, 10);
    let steps = (0..60).flat_map(|_| {
        mixer.crossfade_music(battle.unless_playing(), 1.0);
        stereo(&mut renderer, 800)
    });
    let heard = Vec::from_iter(steps);
    assert!(heard.iter().all(|[old, new]| (old * old + new * new - 0.25).abs() < 1e-4));
    assert_near(heard[24_000], [0.125f32.sqrt(); 2]);
    assert!(old.is_finished());
}

#[test]
fn queued_music_follows_the_end_of_the_pass_without_a_gap() {
    let stream =
        |sound: &Sound| Stream::from_bytes(sound.to_wav(Bits::Float).unwrap()).unwrap().cue();
    for kind in [Sound::cue, stream] {
        for length in [1_000, 1_024, 1_030] {
            let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).offline(true));
            mixer.play_music(kind(&counting(length)));
            left(&mut renderer, length + 512);
            mixer.queue_music(kind(&counting(77)));
            mixer.queue_music(kind(&counting(300)));
            let expected = (512..length).chain(0..77).chain((0..300).cycle()).take(2_000);
            assert_eq!(left(&mut renderer, 2_000), counts(expected), "{length}");
        }
    }
}

#[test]
fn a_tone_cut_in_two_is_whole_again_even_when_resampled() {
    let tone = sine(3_000.0, 44_100, 9_000);
    for cut in [4_000, 4_233, 4_234, 4_240] {
        let (mixer, mut renderer) = mixer();
        mixer.queue_music(Sound::mono(&tone.samples()[..cut], 44_100));
        mixer.queue_music(Sound::mono(&tone.samples()[cut..], 44_100));
        let expected = sine(3_000.0, RATE, 9_000);
        let error = worst_difference(&left(&mut renderer, 9_000)[50..], &expected.samples()[50..]);
        assert!(error < 1e-4, "cut at {cut}: {error}");
    }
}

#[test]
fn new_music_forgets_the_queue() {
    let (mixer, mut renderer) = mixer();
    mixer.play_music(level(0.1));
    let queued = mixer.queue_music(level(0.2));
    left(&mut renderer, 10);
    mixer.play_music(level(0.4));
    assert_eq!(settled(&mut renderer), [0.4; 2]);
    assert!(queued.is_finished());
}

#[test]
fn what_is_queued_waits_for_paused_music() {
    let (mixer, mut renderer) = mixer();
    let first = mixer.play_music(counting(5_000));
    mixer.queue_music(level(0.5));
    left(&mut renderer, 100);
    first.pause();
    assert_eq!(left(&mut renderer, 20_000)[RAMP..], [0.0; 20_000 - RAMP]);
    first.resume();
    assert_eq!(left(&mut renderer, 5_000)[4_899 - RAMP..][..2], [counts([4_999])[0], 0.5]);
}

#[test]
fn a_tune_starts_as_the_music_at_the_mixers_rate_and_returns_its_controls() {
    struct Drone;
    impl Music for Drone {
        type Controls = u32;

        fn start_music(&self, rate: u32) -> (u32, impl Source + 'static) {
            (rate, level(0.5).source())
        }
    }
    let (mixer, mut renderer) = mixer();
    mixer.play_music(level(0.1));
    assert_eq!(mixer.play_tune(&Drone, 0.5), RATE);
    assert_eq!(settled(&mut renderer), [0.25; 2]);

    mixer.crossfade_tune(&Drone, 0.0, 1.0);
    assert_near([left(&mut renderer, 24_001)[24_000]], [0.25 * 0.5f32.sqrt()]);
}
