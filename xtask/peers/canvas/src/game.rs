//! What a real game's frames cost: the demo of Bricks, through the whole shell but with no window.

use coinop::prelude::{Headless, Storage};
use harness::{Report, cpu_seconds};

/// A minute of play, which takes in a level's end and the next one's start.
const FRAMES: usize = 3600;

pub fn measure(report: &mut Report) {
    for [width, height] in [[1280, 720], [1920, 1080]] {
        let flags = ["--demo", "--seed", "1"];
        let mut game = Headless::start(bricks::game(), &flags, &Storage::in_memory()).unwrap();
        game.resize([width, height], 1.0);
        let mut frame = || {
            game.step(1);
            game.screenshot();
        };
        let mut times: Vec<_> = (0..FRAMES).map(|_| 1e3 * cpu_seconds(&mut frame)).collect();
        assert!(game.state().world.level > 0, "the demo did not clear a level");
        times.sort_by(f64::total_cmp);
        for (which, index) in [("median", FRAMES / 2), ("99th percentile", FRAMES * 99 / 100)] {
            report.figure(&format!("Bricks at {height}p, ms a frame, {which}"), times[index]);
        }
    }
    if let Some(megabytes) = peak_megabytes() {
        report.figure("Bricks, peak MB", megabytes);
    }
}

/// Only Linux tells.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.trim().trim_end_matches(" kB").parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
