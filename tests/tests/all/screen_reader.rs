//! The menus over AT-SPI, on a session bus of the test's own.

use crate::probe::{Probe, without_adapter};
use coinop_tests::{Desktop, Process};

const BUS: &str = "DBUS_SESSION_BUS_ADDRESS";

#[track_caller]
fn expect(reader: &mut Process, line: &str) {
    reader.wait_for(line, |reader| {
        reader.lines().iter().any(|it| it.starts_with(line)).then_some(())
    });
}

#[test]
fn a_screen_reader_hears_the_menus_and_can_work_them() {
    let desktop = Desktop::start();
    let address = format!("unix:path={}/session-bus", desktop.home().display());
    // It starts AT-SPI's services when they are asked for, and they end with it.
    let mut bus = Process::start(
        desktop
            .command("dbus-daemon")
            .args(["--session", "--nofork", "--print-address", "--address", &address])
            .env("GSETTINGS_BACKEND", "memory"),
    );
    expect(&mut bus, &address);
    let script = include_str!("screen_reader.py");
    // The system's Python, which is the one that has the distribution's modules.
    let mut reader =
        Process::start(desktop.command("/usr/bin/python3").args(["-c", script]).env(BUS, &address));
    expect(&mut reader, "listening");

    let mut command = without_adapter(&desktop);
    command.env(BUS, &address).arg("--data-dir").arg(desktop.home());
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
    desktop.run("xdotool key Escape key F10 key Down");
    expect(&mut reader, "focus:  / menu item / New Game");
    assert!(!probe.quit().contains("panicked"));
    let settings = std::fs::read_to_string(desktop.home().join("settings.toml")).unwrap();
    assert!(settings.contains("mono = true"), "{settings}");
}
