//! Bricks as packaged, on other platforms. `cargo xtask test --on PLATFORM` runs these.

mod browsers;
mod wayland;
mod windows;

use coinop_tests::{Desktop, Picture, Process, SoundServer, is_loud, wait_for, wait_until};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The unpacked package.
fn package() -> PathBuf {
    env::var_os("COINOP_PACKAGE").expect("run `cargo xtask test --on PLATFORM`").into()
}

/// Checks that the game which has the keyboard draws and sounds, then loses games until `stored`
/// gives a scores file with one more entry. Gives the times of all entries.
fn play_for_a_score(
    desktop: &Desktop,
    speaker: &SoundServer,
    picture: impl Fn() -> Option<Picture>,
    stored: impl Fn() -> String,
) -> Vec<String> {
    let times = || -> Vec<String> {
        stored().lines().filter(|line| line.starts_with("unix_seconds")).map(Into::into).collect()
    };
    let before = times().len();
    wait_until("a picture", || picture().is_some_and(|picture| picture.colors() > 100));
    let mut recording = speaker.record();
    // The paddle waits in a corner while Space serves and Enter accepts the name.
    desktop.run("xdotool key F2 keydown Left");
    let after = wait_for("a score", || {
        desktop.run("xdotool key space key Return sleep 0.2");
        Some(times()).filter(|times| times.len() > before)
    });
    desktop.run("xdotool keyup Left");
    recording.until("the game's sound", is_loud);
    after
}

/// Has `play` start the game twice, and checks that the second run kept the first one's score.
fn keeps_a_score(mut play: impl FnMut() -> Vec<String>) {
    let first = play();
    let both = play();
    assert!(both.len() > first.len() && both.contains(&first[0]), "{both:?} after {first:?}");
}

fn text_of(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_default()
}

/// Leaves by the game's own shortcut, and answers its question.
fn exit(desktop: &Desktop, game: &mut Process) {
    wait_until("the game to end", || {
        desktop.run("xdotool key ctrl+q sleep 1 key Left key Return sleep 1");
        !game.is_running()
    });
    assert_eq!(game.wait().code(), Some(0));
}
