use coinop_mixer::sound::{Beat, Bits, Channels, Source};
use coinop_mixer::{Bus, Config, Cue, Hold, Mixer, Playable, Renderer, Sound, Stream};

use crate::*;

/// At 130 beats a minute a beat lasts 22,153.85 frames.
const BEAT: f64 = 60.0 / 130.0 * RATE as f64;

fn silent_song() -> Cue {
    level(0.0).tempo(130.0)
}

fn click() -> Sound {
    Sound::mono([0.5], RATE)
}

/// The frame on the mixer's clock at which a cue that is played now is first heard.
fn heard_at(mixer: &Mixer, renderer: &mut Renderer, cue: Cue) -> u64 {
    let now = mixer.now();
    mixer.play(cue);
    now + left(renderer, 100_000).iter().position(|sample| *sample != 0.0).unwrap() as u64
}

fn frame_of(beat: f64) -> u64 {
    (beat * BEAT).round() as u64
}

#[test]
fn a_sting_falls_on_the_frame_of_the_next_beat_or_bar() {
    for (played, beat, bar) in
        [(0, 0.0, 0.0), (1, 1.0, 3.0), (22_154, 1.0, 3.0), (70_000, 4.0, 6.0)]
    {
        for (cue, expected) in [(click().on_next_beat(), beat), (click().on_next_bar(), bar)] {
            let (mixer, mut renderer) = mixer();
            mixer.play_music(silent_song().beats_a_bar(3));
            left(&mut renderer, played);
            assert_eq!(heard_at(&mixer, &mut renderer, cue), frame_of(expected), "after {played}");
        }
    }
}

#[test]
fn the_clock_follows_the_speed_the_rate_and_the_first_beat_of_the_music() {
    let slow_rate = Sound::mono(vec![0.0; 200_000], 22_050);
    let stream = Stream::from_bytes(slow_rate.to_wav(Bits::Sixteen).unwrap()).unwrap();
    for (song, expected) in [
        (silent_song().speed(2.0), frame_of(0.5)),
        (silent_song().first_beat(0.25), 12_000),
        (silent_song().skip(0.25), frame_of(1.0) - 12_000),
        (slow_rate.tempo(130.0), frame_of(1.0)),
        (stream.tempo(130.0), frame_of(1.0)),
    ] {
        let (mixer, mut renderer) = Mixer::new(Config::default().rate(RATE).offline(true));
        mixer.play_music(song);
        left(&mut renderer, 100);
        assert_eq!(heard_at(&mixer, &mut renderer, click().on_next_beat()), expected);
    }
}

#[test]
fn bars_stay_with_a_loop_and_one_that_is_cut_short_still_ends_the_wait() {
    let (mixer, mut renderer) = mixer();
    let bar = frame_of(4.0);
    mixer.play_music(silent_song().looping(0..bar as usize));
    left(&mut renderer, 9 * bar as usize + 5);
    assert_eq!(heard_at(&mixer, &mut renderer, click().on_next_bar()), 10 * bar);

    let start = mixer.now();
    mixer.play_music(silent_song().looping(0..50_000));
    left(&mut renderer, 5);
    let heard = heard_at(&mixer, &mut renderer, click().on_next_bar()) - start;
    assert!((50_000..50_512).contains(&heard), "{heard}");
}

#[test]
fn a_pause_holds_the_clock_and_with_no_beat_nothing_waits() {
    let (mixer, mut renderer) = mixer();
    assert_eq!(heard_at(&mixer, &mut renderer, click().on_next_bar()), 0);
    assert_eq!(mixer.beat(), None);

    mixer.play_music(silent_song());
    left(&mut renderer, 1_000);
    mixer.play(click().on_next_beat());
    mixer.set_held(Hold::Pause, true);
    left(&mut renderer, 1_000);
    let now = mixer.now();
    assert_eq!(heard_at(&mixer, &mut renderer, click().on_next_bar().bus(Bus::Interface)), now);
    assert!((mixer.beat().unwrap() - (1_000 + RAMP) as f64 / BEAT).abs() < 1e-9);
    mixer.set_held(Hold::Pause, false);
    assert_eq!(left(&mut renderer, 30_000)[frame_of(1.0) as usize - 1_000 - RAMP], 0.5);
}

#[test]
fn the_music_changes_on_the_frame_of_the_bar_and_the_new_one_keeps_the_clock() {
    let (mixer, mut renderer) = mixer();
    let [calm, battle] = [[0.5, 0.0], [0.0, 0.5]].map(|it| Sound::stereo(it.repeat(99_000), RATE));
    let old = mixer.play_music(calm.tempo(130.0));
    let mut heard = stereo(&mut renderer, 800);
    let forgotten = mixer.play_music(level(0.1).on_next_bar());
    for _ in 0..124 {
        mixer.play_music(battle.tempo(60.0).on_next_bar().unless_playing());
        heard.extend(stereo(&mut renderer, 800));
    }
    let bar = frame_of(4.0) as usize;
    assert!(heard[..bar].iter().all(|frame| *frame == [0.5, 0.0]));
    assert_eq!(heard[bar], [0.5, 0.5]);
    assert!(heard[bar + 1][0] < 0.5 && heard[bar + RAMP] == [0.0, 0.5]);
    assert!(old.is_finished() && forgotten.is_finished());
    assert!((mixer.beat().unwrap() - (100_000 - bar) as f64 / 48e3).abs() < 1e-9);
}

#[test]
fn stopping_the_music_does_not_wait_for_a_change() {
    let (mixer, mut renderer) = mixer();
    mixer.play_music(level(0.5).tempo(130.0));
    left(&mut renderer, 100);
    mixer.crossfade_music(level(0.2).on_next_bar(), 1.0);
    left(&mut renderer, 100);
    mixer.stop_music(0.0);
    assert!(left(&mut renderer, 100_000)[RAMP..].iter().all(|sample| *sample == 0.0));
}

#[test]
fn a_live_source_gives_its_own_beat() {
    struct Metronome(usize);
    impl Source for Metronome {
        fn rate(&self) -> u32 {
            24_000
        }

        fn channels(&self) -> Channels {
            Channels::Mono
        }

        fn beat(&self) -> Option<Beat> {
            Some(Beat { count: self.0 as f64 / 5_000.0, per_frame: 1.0 / 5_000.0 })
        }

        fn fill(&mut self, block: &mut [f32]) -> usize {
            block.fill(0.0);
            self.0 += block.len();
            block.len()
        }
    }
    let (mixer, mut renderer) = mixer();
    mixer.play_music(Cue::live(Metronome(0)));
    left(&mut renderer, 12_345);
    assert_eq!(heard_at(&mixer, &mut renderer, click().on_next_bar().after(0.5)), 64_000);
}
