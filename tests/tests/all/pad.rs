//! A gamepad as the kernel shows it, played by umockdev.

use crate::probe::{PROGRAM, Probe};
use crate::session_bus::{SessionBus, expect};
use coinop_tests::{Desktop, Process};
use std::fs;

const NODE: &str = "/dev/input/event0";
const DEVICE: &str = "P: /devices/virtual/input/input0/event0
N: input/event0
E: DEVNAME=/dev/input/event0
E: ID_INPUT_JOYSTICK=1
E: SUBSYSTEM=input
A: dev=13:64
";
const HAT_X: u32 = 0x10;

fn hex(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| format!("{byte:02X}")).collect()
}

/// What the driver answers: an Xbox 360 pad with eleven buttons, two sticks, triggers and a hat.
fn answers() -> String {
    let bits = |length: usize, set: &[usize]| {
        let byte =
            |index| set.iter().filter(|bit| **bit / 8 == index).map(|bit| 1 << (bit % 8)).sum();
        format!("{length} {}", hex((0..length).map(byte)))
    };
    let id = hex([3_u16, 0x045e, 0x028e, 0x0110].into_iter().flat_map(u16::to_le_bytes));
    let buttons = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
    let axes = [0, 1, 2, 3, 4, 5, 0x10, 0x11];
    let mut lines = vec![
        format!("EVIOCGID 0 {id}"),
        format!("EVIOCGBIT(1) {}", bits(96, &buttons)),
        format!("EVIOCGBIT(3) {}", bits(8, &axes)),
    ];
    let range = hex([0, -1, 1, 0, 0, 0].into_iter().flat_map(i32::to_le_bytes));
    lines.extend(axes.map(|axis| format!("EVIOCGABS({axis}) 0 {range}")));
    lines.join("\n") + "\n"
}

/// The hat goes left, to the middle, right and to the middle, ten times a second for two minutes.
fn events() -> String {
    let report = |(tenths, value): (u32, i32)| {
        let time = format!("{}.{}00000", tenths / 10, tenths % 10);
        format!("E: {time} 0003 {HAT_X:04x} {value}\nE: {time} 0000 0000 0\n")
    };
    (0..1200).zip([-1, 0, 1, 0].into_iter().cycle()).map(report).collect()
}

#[test]
fn a_cross_that_is_a_hat_goes_down_and_comes_up_and_keeps_the_screen_on() {
    let desktop = Desktop::start();
    let bus = SessionBus::start(&desktop);
    let mut screen_saver = bus.serve(&desktop, include_str!("screen_saver.py"));
    let mut command = desktop.command("umockdev-run");
    command.current_dir(desktop.home()).env("TMPDIR", desktop.home()).envs(bus.env());
    for (name, text) in [("device", DEVICE.into()), ("ioctl", answers()), ("events", events())] {
        fs::write(desktop.home().join(name), text).unwrap();
    }
    command.args(["--device=device", &format!("--ioctl={NODE}=ioctl")]);
    command.args([&format!("--evemu-events={NODE}=events"), "--", PROGRAM, "--software"]);
    let mut process = Process::start(&mut command);
    let window = process.wait_for("a window", |_| desktop.active_window());
    let mut probe = Probe::of(&desktop, process, window);
    desktop.run("xdotool key F2");
    for line in ["started", "release pad-left", "release pad-right", "release pad-left"] {
        probe.expect(line);
    }
    expect(&mut screen_saver, "inhibited by probe");
    desktop.run(&format!("xdotool windowminimize {window}"));
    expect(&mut screen_saver, "released");
    desktop.activate(window);
    probe.quit();
}
