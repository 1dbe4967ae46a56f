//! The Linux package under Sway, and the probe for what must be exact.

use super::{exit, keeps_a_score, package, play_for_a_score, text_of};
use crate::probe::{FIELD, PROGRAM};
use coinop_tests::{Process, SoundServer, Sway, wait_until};
use std::fs;
use std::process::Command;

fn open(sway: &Sway, command: &mut Command) -> Process {
    let mut game = Process::start(command);
    game.wait_for("its window", |_| sway.window());
    game
}

#[test]
#[ignore = "needs the Linux package"]
fn it_plays_and_keeps_a_score_under_the_name_of_its_desktop_entry() {
    let (sway, speaker) = (Sway::start(), SoundServer::start());
    let data = sway.desktop.home();
    keeps_a_score(|| {
        let mut command = sway.command(package().join("bricks/bricks"));
        let mut game = open(&sway, command.envs(speaker.env()).env("XDG_DATA_HOME", data));
        let id = sway.window().unwrap()["app_id"].take();
        assert!(package().join(format!("bricks/{}.desktop", id.as_str().unwrap())).exists());
        let picture = || sway.desktop.picture(sway.screen);
        let stored = || text_of(&data.join("bricks/scores.toml"));
        let scores = play_for_a_score(&sway.desktop, &speaker, picture, stored);
        exit(&sway.desktop, &mut game);
        scores
    });
}

/// Starts a game of the probe, with the adapter or without, in a window of this size.
fn play_probe(sway: &Sway, software: bool, [width, height]: [u32; 2]) -> Process {
    let data = sway.desktop.home();
    let machine = format!("width = {width}\nheight = {height}\nsoftware = {software}");
    fs::write(data.join("machine.toml"), machine).unwrap();
    let mut probe = open(sway, sway.command(PROGRAM).arg("--data-dir").arg(data));
    sway.desktop.run("xdotool key F2");
    expect(&mut probe, "started");
    assert!(!probe.errors().contains("without a graphics adapter"), "{}", probe.errors());
    probe
}

#[track_caller]
fn expect(probe: &mut Process, line: &str) {
    probe.wait_for(line, |probe| probe.lines().iter().any(|it| it == line).then_some(()));
}

/// Scaling blurs an edge by up to a pixel.
#[track_caller]
fn expect_field(sway: &Sway, field: [u32; 4]) {
    wait_until(&format!("the field at {field:?}"), || {
        let found = sway.desktop.picture(sway.screen).and_then(|picture| picture.bounds(FIELD));
        found.is_some_and(|found| (0..4).all(|side| found[side].abs_diff(field[side]) <= 1))
    });
}

#[test]
#[ignore = "needs Sway"]
fn it_takes_keys_the_pointer_resizes_and_full_screen() {
    for software in [false, true] {
        let sway = Sway::start();
        let mut probe = play_probe(&sway, software, [640, 506]);
        sway.desktop.run("xdotool key Left");
        expect(&mut probe, "release left");
        expect_field(&sway, [0, 26, 640, 506]);
        sway.desktop.click(sway.screen, [300, 26 + 200]);
        expect(&mut probe, "click [300, 200]");

        sway.message("resize set 800 626, move absolute position 0 0");
        expect_field(&sway, [0, 26, 800, 626]);
        // In by the compositor and out by the game, which must have noticed.
        sway.message("fullscreen enable");
        expect_field(&sway, [0, 25, 1400, 1075]);
        sway.desktop.run("xdotool key F11");
        expect_field(&sway, [0, 26, 800, 626]);
    }
}

#[test]
#[ignore = "needs Sway"]
fn at_a_scale_of_one_and_a_half_the_window_keeps_its_size_and_the_pointer_its_place() {
    for software in [false, true] {
        let sway = Sway::start();
        sway.message("output * scale 1.5");
        // It fits the screen at this scale, and would not at the scale rounded up.
        let mut probe = play_probe(&sway, software, [800, 626]);
        expect_field(&sway, [0, 39, 1200, 939]);
        sway.desktop.click(sway.screen, [750, 39 + 450]);
        expect(&mut probe, "click [400, 240]");
    }
}
