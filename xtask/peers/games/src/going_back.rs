//! What it costs to take steps back: online after a wrong guess, and when a player rewinds.

use blocks::autopilot::next_move;
use blocks::controls::{DROP, bindings};
use blocks::rules::Contest;
use coinop::prelude::*;
use harness::Report;
use stats_alloc::Region;

use crate::{ALLOCATOR, Frames, percentile};

const STEPS_BACK: usize = 8;

pub fn measure(report: &mut Report) {
    roll_back(report);
    rewind(report);
}

/// All that a room does then: it loads a state, saves and steps eight times, and takes a checksum.
fn roll_back(report: &mut Report) {
    let mut input = Input::new(bindings());
    input.tap(DROP);
    input.step();
    let step = Step::new(&input, 1.0 / 60.0);
    let mut contest = Contest::new(2, 1, 1);
    let mut times = Frames::default();
    while !contest.has_ended() && times.milliseconds.len() < 10_000 {
        contest.advance(&[0, 1].map(|player| next_move(&contest.boards[player])));
        times.measure(|| {
            let mut rules = contest.clone();
            let saved = [(); STEPS_BACK].map(|()| (rules.clone(), rules.step(&step)));
            (saved, ron::to_string(&rules))
        });
    }
    let what = format!("Blocks, versus: going back {STEPS_BACK} steps, ms");
    report.figure(&format!("{what}, median"), percentile(&times.milliseconds, 50));
    report.at_most(&format!("{what}, 99th percentile"), percentile(&times.milliseconds, 99), 2.0);
}

fn rewind(report: &mut Report) {
    let mut game = Headless::new(burrow::game());
    game.click("title-play");
    game.set_held(Action::RIGHT, true);
    game.step(40 * 60);
    game.set_held(burrow::REWIND, true);
    let mut times = Frames::default();
    let region = Region::new(ALLOCATOR);
    for _ in 0..30 * 60 {
        times.measure(|| game.step(1));
    }
    let change = region.change();
    let freed = change.bytes_deallocated as f64 - change.bytes_allocated as f64;
    report.figure("Burrow: memory of 30 seconds to rewind, MB", freed / 1e6);
    let slowest = percentile(&times.milliseconds, 99);
    report.figure("Burrow: a step of rewinding, ms, 99th percentile", slowest);
}
