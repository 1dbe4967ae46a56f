//! Perlin noise by grid and by point, beside quick-noise, fastnoise-lite, noise-functions and noise.

mod contestants;
mod picture;

use std::cell::RefCell;
use std::hint::black_box;
use std::process::ExitCode;

use contestants::{Contestant, SIDE};
use harness::{Race, Report, Times, Unit};

const POINTS: usize = 1 << 16;
const AT_EACH: &str = "coinop, at_each";
const CACHE_LINE: usize = 64;
/// The grids in one run. The first finds the caches as the other build has left them, which would
/// count against whoever comes after that build, and always against the build itself.
const FILLS: usize = 8;

fn main() -> ExitCode {
    let mut report = Report::default();
    for (octaves, noise) in [(1, "Perlin"), (5, "5 octaves")] {
        let grids = race_grids(octaves, noise);
        let what = format!("{noise}, grid: times as fast as quick-noise");
        report.at_least(&what, grids.speedup_over_fastest(), 1.0);

        let points = race_points(octaves, noise);
        let speedup = points.speedup_over_fastest();
        report.at_least(&format!("{noise}, `at`: times as fast as the fastest peer"), speedup, 1.3);
        let speedup = speedup / points.speedup_over(AT_EACH);
        report.figure(&format!("{noise}, `at_each`: the same"), speedup);
    }
    report.finish()
}

fn race_grids(octaves: u32, noise: &str) -> Times {
    // All write to one buffer, so that none is luckier with its place in the caches. It starts on
    // a line of the cache, without which quick-noise takes up to twice as long.
    let mut memory = vec![0.0; SIDE * SIDE + CACHE_LINE];
    let start = memory.as_ptr().align_offset(CACHE_LINE);
    let grid = &RefCell::new(&mut memory[start..][..SIDE * SIDE]);
    let title = format!("{noise}, a grid of {SIDE} x {SIDE}");
    let mut race = Race::new(title, Unit::NanosecondsPer("sample", FILLS * SIDE * SIDE)).rounds(51);
    let repeat = |fill: &dyn Fn(&mut [f32])| {
        for _ in 0..FILLS {
            fill(black_box(&mut grid.borrow_mut()));
        }
    };
    for Contestant { name, fill } in contestants::by_grid(octaves) {
        grid.borrow_mut().fill(f32::NAN);
        fill(&mut grid.borrow_mut());
        picture::check(name, &grid.borrow(), SIDE, octaves);
        race = race.enter(name, move || repeat(&fill));
    }
    race.enter_ours("only writing it", || repeat(&|grid| grid.fill(0.5))).run()
}

fn race_points(octaves: u32, noise: &str) -> Times {
    // Rows of a picture, so that it can be checked; read from memory, so that no loop is folded.
    let side = POINTS.isqrt();
    let place = |index: usize| [index % side, index / side].map(|at| (at * SIDE / side) as f32);
    let places: &Vec<_> = &(0..POINTS).map(place).collect();
    let title = format!("{noise}, point by point");
    let mut race = Race::new(title, Unit::NanosecondsPer("point", POINTS));
    for Contestant { name, fill } in contestants::by_point(octaves, places) {
        let mut values = vec![f32::NAN; POINTS];
        fill(&mut values);
        picture::check(name, &values, side, octaves);
        race = race.enter(name, move || fill(black_box(&mut values)));
    }
    let ours = contestants::coinop(octaves);
    let mut values = vec![f32::NAN; POINTS];
    ours.at_each(places, &mut values).unwrap();
    picture::check(AT_EACH, &values, side, octaves);
    race.enter_ours(AT_EACH, || ours.at_each(black_box(places), black_box(&mut values))).run()
}
