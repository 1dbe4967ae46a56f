//! A minute of the demo of Bricks.

use coinop::prelude::{Headless, Storage};
use harness::Report;

use crate::{Frames, percentile};

/// A minute of play, which takes in a level's end and the next one's start.
const FRAMES: usize = 3600;

pub fn measure(report: &mut Report) {
    for [width, height] in [[1280, 720], [1920, 1080]] {
        let flags = ["--demo", "--seed", "1"];
        let mut game = Headless::start(bricks::game(), &flags, &Storage::in_memory()).unwrap();
        game.resize([width, height], 1.0);
        let mut frames = Frames::default();
        for _ in 0..FRAMES {
            frames.measure(|| {
                game.step(1);
                game.screenshot().pixels().len()
            });
        }
        assert!(game.state().world.level > 0, "the demo did not clear a level");
        for (which, percent) in [("median", 50), ("99th percentile", 99)] {
            let milliseconds = percentile(&frames.milliseconds, percent);
            report.figure(&format!("Bricks at {height}p: ms, {which}"), milliseconds);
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
