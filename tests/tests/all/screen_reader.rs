//! The menus over AT-SPI, on a session bus of the test's own.

use crate::probe::{Probe, without_adapter};
use crate::session_bus::{SessionBus, expect};
use coinop_tests::Desktop;

#[test]
fn a_screen_reader_hears_the_menus_and_can_work_them() {
    let desktop = Desktop::start();
    let bus = SessionBus::start(&desktop);
    let mut reader = bus.serve(&desktop, include_str!("screen_reader.py"));

    let mut command = without_adapter(&desktop);
    command.envs(bus.env()).arg("--data-dir").arg(desktop.home());
    let probe = Probe::open(&desktop, &mut command);
    expect(&mut reader, "focus: Probe / push button / New Game");
    desktop.run("xdotool key Down");
    expect(&mut reader, "focus: Probe / push button / High Scores");
    expect(&mut reader, "focus: Options / page tab / General");
    expect(&mut reader, "switched: Mono sound 1");
    desktop.run("xdotool key Up key Up key Left");
    expect(&mut reader, "name: Game speed, 95%");
    desktop.run("xdotool key F6");
    expect(&mut reader, "announced: Saved as");
    // One key at a time, since a reader hears only where a frame's keys leave the focus.
    desktop.run("xdotool key Escape");
    expect(&mut reader, "focus: Probe / push button / Options");
    desktop.run("xdotool key F10");
    expect(&mut reader, "focus:  / menu item / New Game");
    desktop.run("xdotool key Down");
    expect(&mut reader, "focus:  / check menu item / Full Screen");
    assert!(!probe.quit().contains("panicked"));
    let settings = std::fs::read_to_string(desktop.home().join("settings.toml")).unwrap();
    assert!(settings.contains("mono = true"), "{settings}");
}
