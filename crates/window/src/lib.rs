#![doc = include_str!("../README.md")]

mod app;
mod error;
mod full_screen;
mod keyboard;
mod keys;
mod pacing;
mod pads;
mod pointer;
mod view;

// The two hosts offer the same names, so the rest of the crate need not know where it runs.
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod host;

use coinop_shell::Game;
use coinop_shell::host::{Flags, Platform, Shell, Time, run_headless};
use error::Error;
use std::process::ExitCode;
use web_time::{Duration, SystemTime, UNIX_EPOCH};
use winit::event_loop::EventLoop;

/// Runs a game as its command line asks: in a window, or `--headless`.
///
/// Call it once, from `main`, and return what it returns: 0 when the player leaves, 2 for wrong
/// usage, and 1 for any other error, which it has then printed. In a browser it returns at once
/// and the game runs on.
pub fn run<S>(game: Game<S>) -> ExitCode {
    run_from_command_line(game.erased())
}

/// Like [`run`], for a program with a command line of its own. `flags` stand in for the game's.
pub fn run_with<S>(game: Game<S>, flags: &Flags) -> ExitCode {
    host::prepare();
    start(game.erased(), flags).unwrap_or_else(Error::report)
}

fn run_from_command_line(game: Game<()>) -> ExitCode {
    host::prepare();
    let flags = Flags::parse(host::arguments()).map_err(Error::from);
    flags.and_then(|flags| start(game, &flags)).unwrap_or_else(|error| match error {
        Error::NoWindow(cause) => {
            let advice = "To run with no display, see --headless in --help.";
            Error::NoWindow(format!("{cause}\n{advice}")).report()
        }
        other => other.report(),
    })
}

fn start(game: Game<()>, flags: &Flags) -> Result<ExitCode, Error> {
    if flags.help {
        host::print(Flags::HELP.trim_end());
    } else if flags.version {
        host::print(&format!("{} {}", game.name(), game.version_text()));
    } else {
        return play(game, flags);
    }
    Ok(ExitCode::SUCCESS)
}

fn play(game: Game<()>, flags: &Flags) -> Result<ExitCode, Error> {
    let platform = platform(game.name(), flags);
    #[cfg(not(target_family = "wasm"))]
    if let Some(file) = &flags.verify {
        return host::tools::verify(game, file, &platform);
    } else if let Some(seconds) = flags.explore {
        let seed = flags.seed.unwrap_or(platform.seed);
        return Ok(host::tools::explore(game, seconds, seed, &platform));
    }
    if flags.headless {
        run_headless(game, flags, platform)?;
        return Ok(ExitCode::SUCCESS);
    }
    let event_loop = EventLoop::new().map_err(Error::no_window)?;
    let (shell, renderer) = Shell::new(game, flags, platform)?;
    host::run(event_loop, app::App::new(shell, renderer, flags.software))
}

fn platform(name: &str, flags: &Flags) -> Platform {
    let mut platform = host::platform(name, flags);
    platform.languages = sys_locale::get_locales().collect();
    platform.seed = since_1970().as_nanos() as u64;
    platform.time = time();
    platform.has_network = true;
    platform
}

fn time() -> Time {
    Time {
        unix_seconds: since_1970().as_secs() as i64,
        utc_offset_seconds: host::utc_offset_seconds(),
    }
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
