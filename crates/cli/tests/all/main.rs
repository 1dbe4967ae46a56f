//! The `coinop` command, run as its users run it.

mod dev;
#[cfg(unix)]
mod interrupt;
mod new;
mod noise;
mod package;
mod play;
#[cfg(unix)]
mod relay;
mod say;
mod show;
#[cfg(target_os = "linux")]
mod show_font;
mod texts;
mod tune;
mod usage;

use std::path::Path;
use std::process::Command;

/// How a run of the command ended.
#[derive(Debug)]
struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

/// Runs `coinop` with `args` in `folder`.
fn coinop(folder: &Path, args: &[&str]) -> Outcome {
    let output =
        Command::new(env!("CARGO_BIN_EXE_coinop")).args(args).current_dir(folder).output().unwrap();
    Outcome {
        status: output.status.code().expect("the command was ended by a signal"),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}
