//! A real window: its picture, its size and its end.

use crate::probe::{self, FIELD, MARK, Probe, WINDOW, without_adapter};
use coinop_tests::Desktop;
use std::process::Command;

const FALLBACK: &str = "without a graphics adapter";
const FIELD_AT_START: [u32; 4] = [0, 26, 640, 506];

/// Keys, 40 quick resizes, and F11 there and back. Gives what was printed as errors.
fn put_through_its_paces(desktop: &Desktop, command: &mut Command) -> String {
    let mut probe = Probe::play(desktop, command);
    let picture = probe.expect_field(WINDOW, FIELD_AT_START);
    assert_eq!(picture.bounds(MARK), Some([0, 26, 160, 146]));
    assert_eq!(desktop.run("xdotool getactivewindow getwindowname"), "Probe");

    desktop.run("xdotool key Left");
    probe.expect("press left Left");
    probe.expect("release left");

    let window = probe.window;
    desktop.run(&format!("xdotool windowmove {window} 20 40"));
    // The pauses are short enough for a resize to fall into the middle of a frame.
    let resize = |n| {
        format!("windowsize {window} {} {} sleep 0.01 ", 650 + n * 97 % 400, 510 + n * 61 % 300)
    };
    desktop.run(&format!("xdotool {}", (0..40).map(resize).collect::<String>()));
    // Odd sizes are where a picture gets shifted by half a pixel.
    desktop.run(&format!("xdotool windowsize {window} 801 626"));
    let picture = probe.expect_field([801, 626], [1, 26, 801, 626]);
    assert_eq!(picture.bounds(MARK), Some([1, 26, 201, 176]));

    // In full screen the menu bar gives way, and 1400 × 3/4 leaves 25 rows above and below.
    desktop.run("xdotool key F11");
    probe.expect_field(Desktop::SIZE, [0, 25, 1400, 1075]);
    desktop.run("xdotool key F11");
    probe.expect_field([801, 626], [1, 26, 801, 626]);

    probe.quit()
}

#[test]
fn a_window_with_an_adapter_takes_keys_resizes_and_full_screen() {
    let desktop = Desktop::start();
    let errors = put_through_its_paces(&desktop, &mut desktop.command(probe::PROGRAM));
    assert!(!errors.contains(FALLBACK), "{errors}");
}

#[test]
fn a_window_without_an_adapter_takes_keys_resizes_and_full_screen() {
    let desktop = Desktop::start();
    let errors = put_through_its_paces(&desktop, &mut without_adapter(&desktop));
    assert!(errors.contains(FALLBACK), "{errors}");
}

#[test]
fn a_minimised_window_draws_nothing_until_it_is_back() {
    let desktop = Desktop::start();
    // A demo does not pause, so it can tell that it steps and is not drawn.
    let mut probe = Probe::open(&desktop, without_adapter(&desktop).arg("--demo"));
    probe.expect_field(WINDOW, FIELD_AT_START);
    desktop.run(&format!("xdotool windowminimize {}", probe.window));
    probe.expect("unseen");
    desktop.activate(probe.window);
    probe.expect("seen");
    probe.expect_field(WINDOW, FIELD_AT_START);
}

#[test]
fn a_high_dpi_window_has_twice_the_pixels_and_maps_the_pointer_through_them() {
    let desktop = Desktop::start();
    let mut probe =
        Probe::play(&desktop, without_adapter(&desktop).env("WINIT_X11_SCALE_FACTOR", "2"));
    probe.expect_field([1280, 1012], [0, 52, 1280, 1012]);
    desktop.click(probe.window, [600, 52 + 400]);
    probe.expect("click [300, 200]");
    desktop.run("xdotool click 4");
    probe.expect("wheel 1");
}

#[test]
fn a_game_that_is_ended_from_outside_is_saved_and_can_be_continued() {
    let desktop = Desktop::start();
    // A pointer over the title would move its focus.
    desktop.run("xdotool mousemove 0 0");
    for ending in ["TERM", "INT", "HUP", "the close button"] {
        let mut command = without_adapter(&desktop);
        command.env("PROBE_SAVES", "1").arg("--data-dir").arg(desktop.home().join(ending));
        let mut probe = Probe::play(&desktop, &mut command);
        desktop.run("xdotool key Left key Right");
        probe.expect("release right");
        if ending == "the close button" {
            desktop.run("xdotool key alt+F4");
            assert_eq!(probe.process.wait().code(), Some(0));
        } else {
            probe.end_by(ending);
        }

        let mut probe = Probe::open(&desktop, &mut command);
        // A key that comes together with the focus may be dropped.
        probe.process.wait_for("Continue", |process| {
            desktop.run("xdotool key Return");
            process.lines().pop()
        });
        probe.expect("resumed 2");
    }
}

#[test]
fn closing_the_window_asks_before_a_game_is_lost_and_the_size_is_kept() {
    let desktop = Desktop::start();
    let mut probe = Probe::play(&desktop, &mut without_adapter(&desktop));
    desktop.run(&format!("xdotool windowsize {} 800 626", probe.window));
    probe.expect_field([800, 626], [0, 26, 800, 626]);
    desktop.run("xdotool key Left");
    probe.expect("release left");
    desktop.run("xdotool key alt+F4");
    probe.wait_for_picture("the question", |picture| picture.bounds(FIELD).is_none());
    desktop.run("xdotool key Left key Return");
    assert_eq!(probe.process.wait().code(), Some(0));

    let mut probe = Probe::play(&desktop, &mut without_adapter(&desktop));
    probe.expect_field([800, 626], [0, 26, 800, 626]);
}

#[test]
fn a_stored_size_beyond_the_screen_is_cut_down_to_it() {
    let desktop = Desktop::start();
    std::fs::write(desktop.home().join("machine.toml"), "width = 8000\nheight = 506\n").unwrap();
    let _probe =
        Probe::open(&desktop, without_adapter(&desktop).arg("--data-dir").arg(desktop.home()));
    let geometry = desktop.run("xdotool getactivewindow getwindowgeometry --shell");
    let width = geometry.lines().find_map(|line| line.strip_prefix("WIDTH=")?.parse().ok());
    assert!((1300..=Desktop::SIZE[0]).contains(&width.unwrap()), "{geometry}");
}

#[test]
fn a_window_is_cut_down_to_what_the_panels_leave() {
    let desktop = Desktop::start();
    desktop.set_work_area([100, 0, 900, 700]);
    std::fs::write(desktop.home().join("machine.toml"), "width = 1300\nheight = 1000\n").unwrap();
    let mut probe =
        Probe::open(&desktop, without_adapter(&desktop).arg("--data-dir").arg(desktop.home()));
    let [width, height] = probe.wait_for_picture("the window", |_| true).size;
    assert!((850..900).contains(&width) && (650..700).contains(&height), "{width} × {height}");
}

#[test]
fn full_screen_follows_the_window_manager() {
    const FILLED: [u32; 4] = [0, 25, 1400, 1075];
    let desktop = Desktop::start();
    let mut probe = Probe::play(&desktop, &mut without_adapter(&desktop));
    // The menu bar gives way only if the game has noticed, and then one F11 is enough.
    desktop.set_full_screen(probe.window, true);
    probe.expect_field(Desktop::SIZE, FILLED);
    desktop.run("xdotool key F11");
    probe.expect_field(WINDOW, FIELD_AT_START);

    desktop.run("xdotool key F11");
    probe.expect_field(Desktop::SIZE, FILLED);
    desktop.set_full_screen(probe.window, false);
    probe.expect_field(WINDOW, FIELD_AT_START);
}

#[test]
fn the_flag_and_the_setting_each_leave_the_adapter_alone() {
    let desktop = Desktop::start();
    for (flags, setting) in [(&["--software"][..], ""), (&[], "software = true")] {
        std::fs::write(desktop.home().join("machine.toml"), setting).unwrap();
        let mut command = without_adapter(&desktop);
        let mut probe =
            Probe::play(&desktop, command.args(flags).arg("--data-dir").arg(desktop.home()));
        probe.expect_field(WINDOW, FIELD_AT_START);
        assert_eq!(probe.quit(), "");
    }
}

#[test]
fn doing_without_the_adapter_in_options_takes_a_new_window_at_once() {
    let desktop = Desktop::start();
    desktop.run("xdotool mousemove 0 0");
    let mut probe = Probe::play(&desktop, &mut desktop.command(probe::PROGRAM));
    // Options from the menu bar, its third tab, and that tab's last row.
    desktop.run("xdotool key F10 Up Up Up Return Next Next Down Down Down Down Down Return");
    let old = probe.window;
    probe.window =
        probe.process.wait_for("a new window", |_| desktop.active_window().filter(|it| *it != old));
    probe.wait_for_picture("the question", |picture| picture.colors() > 20);
    assert!(!probe.quit().contains(FALLBACK));
}

#[test]
fn a_game_that_coinop_dev_has_resumed_is_not_paused() {
    use coinop::shell::host::Platform;

    let desktop = Desktop::start();
    let exchange = tempfile::tempdir().unwrap();
    let stop_file = exchange.path().join(Platform::DEV_STOP_FILE);
    let mut command = without_adapter(&desktop);
    command.env(Platform::DEV_VARIABLE, exchange.path());
    let mut probe = Probe::play(&desktop, &mut command);
    std::fs::write(&stop_file, "").unwrap();
    assert_eq!(probe.process.wait().code(), Some(0));
    std::fs::remove_file(&stop_file).unwrap();

    let mut probe = Probe::open(&desktop, &mut command);
    // Unlike Return, this key would not close a pause menu.
    probe.process.wait_for("a key that reaches the game", |process| {
        desktop.run("xdotool key x");
        process.lines().contains(&"typed x".to_owned()).then_some(())
    });
}
