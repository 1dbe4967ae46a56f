//! What a game takes from its command line and its surroundings.

use crate::probe::{PROGRAM, Probe, without_adapter};
use coinop_tests::{Desktop, Picture, Process};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;
use tempfile::TempDir;

/// Runs with no display, sound card or home, and gives the exit code, the output and the errors.
fn run_bare(arguments: &str) -> (i32, String, String, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(PROGRAM);
    command.env_clear().current_dir(&folder).args(["--data-dir", "."]);
    let mut process = Process::start(command.args(arguments.split_whitespace()));
    (process.wait().code().unwrap(), process.lines().join("\n"), process.errors(), folder)
}

#[test]
fn with_no_display_a_game_says_so_and_points_to_headless() {
    let (code, _, errors, _) = run_bare("");
    assert_eq!(code, 1);
    assert!(errors.starts_with("error: cannot open a window: "), "{errors}");
    assert!(errors.contains("DISPLAY") && errors.contains("--headless"), "{errors}");
    assert!(!errors.contains(".rs"), "{errors}");
}

#[test]
fn help_version_and_headless_need_no_display() {
    assert_eq!(run_bare("--version").1, "Probe 1.2.3");
    let (code, help, ..) = run_bare("--help");
    assert!(code == 0 && help.contains("--headless"), "{help}");

    let (code, _, errors, folder) = run_bare("--headless --steps 1 --screenshot shot.png");
    assert_eq!((code, &*errors), (0, ""));
    let shot = Picture::from_png(&fs::read(folder.path().join("shot.png")).unwrap());
    assert_eq!(shot.size, crate::probe::WINDOW);
}

#[test]
fn wrong_usage_exits_with_2_and_other_errors_with_1() {
    let (code, _, errors, _) = run_bare("--sead 1");
    assert!(code == 2 && errors.contains("--sead"), "{errors}");
    let (code, _, errors, _) = run_bare("--headless --replay missing.txt");
    assert!(code == 1 && errors.contains("missing.txt"), "{errors}");
}

#[test]
fn the_language_is_the_desktops_however_it_is_spelled() {
    let desktop = Desktop::start();
    for (variable, value, language) in
        [("LANG", "de_AT.UTF-8", "de"), ("LANGUAGE", "sv:fr_CA:de", "fr"), ("LANG", "C", "en")]
    {
        let probe = Probe::play(&desktop, without_adapter(&desktop).env(variable, value));
        assert!(probe.has_printed(&format!("language {language}")), "{variable}={value}");
        probe.quit();
    }
}

#[test]
fn a_recording_has_the_clock_and_the_time_zone_of_the_desktop() {
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let desktop = Desktop::start();
    let before = now();
    let path = desktop.home().join("replay.txt");
    // POSIX counts westwards, so this is five and a half hours ahead of UTC.
    let mut command = without_adapter(&desktop);
    Probe::play(&desktop, command.env("TZ", "IST-5:30").arg("--record").arg(&path)).quit();

    let replay = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
    let time = replay.lines().find_map(|line| line.strip_prefix("time ")?.split_once(' '));
    let (seconds, offset) = time.expect(&replay);
    assert!((before..=now()).contains(&seconds.parse().unwrap()));
    assert_eq!(offset, "19800");
}

/// Runs the probe with no display in `folder`, and gives the exit code and all that it printed.
fn run_in(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(PROGRAM);
    command.env_clear().env("PROBE_PANICS", "1").current_dir(folder).args(arguments);
    let mut process = Process::start(&mut command);
    (process.wait().code().unwrap(), process.lines().join("\n") + &process.errors())
}

#[test]
fn a_score_and_a_crash_in_a_window_leave_replays_that_the_command_line_plays() {
    let desktop = Desktop::start();
    let data = desktop.home().join("data");
    let mut command = without_adapter(&desktop);
    let mut probe =
        Probe::play(&desktop, command.env("PROBE_PANICS", "1").arg("--data-dir").arg(&data));
    desktop.run("xdotool key End");
    probe.expect("over");
    desktop.run("xdotool key F2");
    probe.expect("started");
    desktop.run("xdotool key Left");
    probe.process.wait_for("a crash", |it| it.errors().contains("a replay of what").then_some(()));
    desktop.run("xdotool key Right Return");
    assert_eq!(probe.process.wait().code(), Some(1));

    let folder = data.join("replays");
    let mut names =
        Vec::from_iter(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()));
    names.sort();
    let [crash, score] = [0, 1].map(|index| names[index].to_str().unwrap());
    let (code, output) = run_in(&folder, &["--headless", "--replay", crash]);
    assert!(code == 1 && output.contains("the game has crashed: left, at "), "{output}");
    let (code, output) = run_in(&folder, &["--verify", score]);
    assert!(code == 0 && output.contains("score 7 in table points, lost, "), "{output}");

    let forged = fs::read_to_string(folder.join(score)).unwrap().replace("score 7", "score 8");
    fs::write(folder.join("forged"), forged).unwrap();
    for file in ["forged", crash, "missing"] {
        assert_eq!(run_in(&folder, &["--verify", file]).0, 1, "{file}");
    }
}

#[test]
fn the_bot_writes_a_replay_of_its_bug_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bug-1.replay"), "mine").unwrap();
    // It plays for a time and not for a number of steps, so a busy machine may need another run.
    let output = coinop_tests::wait_for("a bug", || {
        let (code, output) = run_in(folder.path(), &["--explore", "1"]);
        (code == 1).then_some(output)
    });
    assert!(output.contains("to see it: --replay bug-2.replay"), "{output}");
    let (_, output) = run_in(folder.path(), &["--headless", "--replay", "bug-2.replay"]);
    assert!(output.contains("the game has crashed: left, at "), "{output}");
    assert_eq!(fs::read(folder.path().join("bug-1.replay")).unwrap(), b"mine");
}
