//! Real keyboards: layouts, dead keys and focus. Keys are X11's numbers, which are positions.

use crate::probe::{FIELD, Probe, without_adapter};
use coinop_tests::{Desktop, Picture, wait_until};
use std::fs;

/// Beside the left Shift key: Z in the US, Y in Germany.
const Z: u8 = 52;
const E: u8 = 26;
const O: u8 = 32;
/// Beside Tab: Q in the US, A in France.
const Q: u8 = 24;
/// Beside Caps Lock: A in the US, Q in France.
const A: u8 = 38;
/// Beside Backspace: the dead ´ in Germany.
const EQUAL: u8 = 21;
const SHIFT: u8 = 50;
const CONTROL: u8 = 37;

/// A dialog dims the field.
fn has_dialog(picture: &Picture) -> bool {
    picture.bounds(FIELD).is_none() && picture.colors() > 10
}

#[test]
fn keys_are_positions_with_the_labels_of_the_layout() {
    let desktop = Desktop::start();
    desktop.run("setxkbmap de");
    let mut probe = Probe::play(&desktop, &mut without_adapter(&desktop));
    assert!(probe.has_printed("labels Y Ö"), "labels are known before any press");
    desktop.run(&format!("xdotool key {Z}"));
    probe.expect("press z Y");
    probe.expect("typed y");
}

#[test]
fn shortcuts_go_by_the_label_and_type_nothing() {
    let desktop = Desktop::start();
    desktop.run("setxkbmap fr");
    let mut probe = Probe::play(&desktop, &mut without_adapter(&desktop));
    desktop.run(&format!("xdotool key {CONTROL}+{Q}"));
    probe.expect("release q");
    desktop.run(&format!("xdotool key {CONTROL}+{A}"));
    probe.wait_for_picture("the question", |picture| picture.bounds(FIELD).is_none());
    desktop.run("xdotool key Left key Return");
    assert_eq!(probe.process.wait().code(), Some(0));
    assert!(!probe.has_printed("typed a"));
}

#[test]
fn the_name_prompt_takes_a_dead_key() {
    let desktop = Desktop::start();
    desktop.run("setxkbmap de");
    let mut probe =
        Probe::play(&desktop, without_adapter(&desktop).arg("--data-dir").arg(desktop.home()));
    probe.wait_for_picture("the game", |picture| picture.bounds(FIELD).is_some());
    desktop.run("xdotool key End");
    probe.expect("over");
    probe.wait_for_picture("the prompt", has_dialog);
    desktop.run(&format!("xdotool key {SHIFT}+{Z} {O} {EQUAL} {E} Return"));
    let scores = || fs::read_to_string(desktop.home().join("scores.toml")).unwrap_or_default();
    wait_until("the score under the name Yoé", || scores().contains("\"Yoé\""));
}

#[test]
fn losing_the_focus_pauses_and_releases_the_keys() {
    let desktop = Desktop::start();
    let mut probe = Probe::play(&desktop, &mut without_adapter(&desktop));
    desktop.run("xdotool keydown Left");
    probe.expect("press left Left");
    let other = Probe::open(&desktop, &mut without_adapter(&desktop));
    desktop.run("xdotool keyup Left");
    other.quit();

    wait_until("the focus to return", || desktop.active_window() == Some(probe.window));
    probe.wait_for_picture("the pause menu", has_dialog);
    desktop.run("xdotool key Escape");
    probe.wait_for_picture("the game to go on", |picture| picture.bounds(FIELD).is_some());
    // A key that had stayed down could not be pressed again.
    desktop.run("xdotool key Left");
    probe.expect("press left Left");
}
