use blocks::controls::TURN;
use blocks::sound::korobeiniki;
use coinop::prelude::*;

use crate::shell::started;
use crate::well;

fn rms(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(|sample| sample * sample).sum::<f32>().sqrt()
}

fn peak(sound: &Sound) -> f32 {
    sound.samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn the_song_starts_as_it_should_and_every_bar_adds_up() {
    let song = korobeiniki();
    let tune = song.notes().into_iter().filter(|note| note.channel == 0);
    let keys: Vec<_> =
        tune.take(7).map(|note| (12.0 * (note.hz / 440.0).log2()).round() as i32).collect();
    assert_eq!(keys, [7, 2, 3, 5, 3, 2, 0]);
    assert_eq!((song.channels(), song.beats()), (3, 160.0));
    for voice in include_str!("../../src/sound/korobeiniki.mml").split("\n,") {
        assert_eq!(Tune::parse(voice).unwrap().beats(), 160.0);
    }
}

#[test]
fn the_music_is_faster_at_a_higher_level() {
    // The first bar's second note starts after one beat. The lead is the loudest thing near it.
    let second_note = |lines| {
        let mut game = started();
        game.state_mut().contest.boards[0].score.lines = lines;
        let sound = game.listen(40);
        let left: Vec<_> = sound.samples().iter().step_by(2).collect();
        let b = |part: &[&f32]| {
            let turn = std::f32::consts::TAU * 493.88 / sound.rate() as f32;
            let sums = [f32::sin, f32::cos].map(|wave| {
                part.iter().zip(0..).map(|(it, at)| **it * wave(turn * at as f32)).sum()
            });
            rms(sums.into_iter()) / part.len() as f32
        };
        let start = left.windows(1024).step_by(64).position(|part| b(part) > 0.03).unwrap();
        start as f32 * 64.0 / sound.rate() as f32
    };
    let sooner = second_note(0) - second_note(100);
    assert!((sooner - (60.0 / 132.0 - 60.0 / 192.0)).abs() < 0.025, "{sooner}");
}

#[test]
fn the_music_is_harsher_over_a_high_stack() {
    let harshness = |height| {
        let mut game = started();
        game.state_mut().contest.boards[0].well = well(&vec!["#........."; height]);
        let sound = game.listen(120);
        let left: Vec<_> = sound.samples().iter().step_by(2).collect();
        rms(left.windows(2).map(|pair| pair[1] - pair[0])) / rms(left.iter().map(|it| **it))
    };
    assert!(harshness(17) > 1.3 * harshness(0), "{} {}", harshness(17), harshness(0));
}

#[test]
fn a_move_is_heard_and_waiting_is_not() {
    let mut game = started();
    game.context().audio.stop_music(0.0);
    game.listen(30);
    assert_eq!(peak(&game.listen(60)), 0.0);
    game.press(TURN);
    assert!(peak(&game.listen(6)) > 0.05);
}

#[test]
fn the_demo_is_loud_enough_and_does_not_clip() {
    let mut demo = Headless::start(blocks::game(), &["--demo"], &Storage::in_memory()).unwrap();
    assert!((0.3..0.95).contains(&peak(&demo.listen(1200))));
}
