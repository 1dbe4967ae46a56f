//! `--verify` and `--explore`, which only a desktop's command line can ask for.

use super::print;
use crate::Error;
use coinop_shell::Game;
use coinop_shell::host::{self, Platform};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

pub(crate) fn verify(game: Game<()>, file: &Path, platform: &Platform) -> Result<ExitCode, Error> {
    let games = host::verify(game, file, platform)?;
    print(&if games.is_empty() { "no game ends in it".into() } else { games.join("\n") });
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn explore(game: Game<()>, seconds: u64, seed: u64, platform: &Platform) -> ExitCode {
    let start = Instant::now();
    let mut steps = 0;
    let bugs = game.explore_until(seed, |taken| {
        steps = taken;
        start.elapsed().as_secs() >= seconds
    });
    let mut files = (1..).map(|number| PathBuf::from(format!("bug-{number}.replay")));
    for bug in &bugs {
        print(&bug.to_string());
        let file = files.find(|file| !platform.files.exists(file)).unwrap_or_default();
        match platform.files.write(&file, bug.replay.as_bytes()) {
            Ok(()) => print(&format!("  to see it: --replay {}", file.display())),
            Err(cause) => print(&format!("  {}: {cause}\n{}", file.display(), bug.replay)),
        }
    }
    print(&format!("bugs found: {}, in {steps} steps with --seed {seed}", bugs.len()));
    if bugs.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
