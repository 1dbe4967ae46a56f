//! Ctrl+C and other signals, while a verb writes.

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};
use nix::sys::signal::kill;
use nix::unistd::Pid;

const COINOP: &str = env!("CARGO_BIN_EXE_coinop");
const HUGE_NOISE: &[&str] = &["noise", "--size", "65536", "-o", "out"];

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Starts `command`, and waits until it has a hidden file or folder in `folder`.
fn start_writing(command: &mut Command, folder: &Path) -> Child {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while !names(folder).iter().any(|name| name.starts_with('.')) {
        assert_eq!(child.try_wait().unwrap(), None, "{command:?} has ended");
        std::thread::yield_now();
    }
    child
}

pub(crate) fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[test]
fn a_signal_ends_the_verb_and_leaves_only_the_old_file() {
    let long_tune = format!("t32 l1 {}", "c".repeat(1000));
    for args in [HUGE_NOISE, &["tune", &long_tune, "-o", "out"]] {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            let folder = tempfile::tempdir().unwrap();
            let folder = folder.path();
            fs::write(folder.join("out"), "old").unwrap();
            let mut child = start_writing(command(args).current_dir(folder), folder);
            send(&child, signal);
            assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
            assert_eq!(names(folder), ["out"], "{} after {signal}", args[0]);
            assert_eq!(fs::read(folder.join("out")).unwrap(), b"old");
        }
    }
}

/// The command, with the usual reaction to signals even if this test runs in the background.
pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(if cfg!(target_os = "linux") { "env" } else { COINOP });
    if cfg!(target_os = "linux") {
        command.args(["--default-signal", COINOP]);
    }
    command.args(args);
    command
}

#[test]
fn under_nohup_a_hangup_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut nohup = Command::new("nohup");
    nohup.args([COINOP, "noise", "--size", "4096", "-o", "out"]).current_dir(folder);
    let mut child = start_writing(&mut nohup, folder);
    send(&child, SIGHUP);
    assert!(child.wait().unwrap().success());
    assert_eq!(names(folder), ["out"]);
}

#[test]
fn a_signal_leaves_no_half_made_package() {
    let game = crate::package::game();
    let folder = game.path().join("game");
    File::create(folder.join("built")).unwrap().set_len(200 << 20).unwrap();
    let unpacked = folder.join("dist/tom_cat-1.2.3-beta-macos-aarch64");
    let args = ["package", "--target", "aarch64-apple-darwin", "--program", "built"];
    let mut child = start_writing(command(&args).current_dir(&folder), &unpacked);
    send(&child, SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM as i32));
    assert!(matches!(&names(&unpacked)[..], [app] if app.ends_with(".app")));
}
