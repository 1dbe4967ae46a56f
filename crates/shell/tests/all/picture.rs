use crate::sample::*;
use coinop_shell::RenderMode;
use coinop_shell::canvas::{Canvas, Color};
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::input::Button::*;
use coinop_shell::input::Event;
use coinop_shell::storage::Storage;
use std::time::Duration;

const FIELD: Color = Color::rgb(0, 64, 0);

/// The first and last column of the game's picture.
fn sides(window: &Canvas) -> [u32; 2] {
    let mut field =
        (0..window.width()).filter(|x| window.pixel(*x, window.height() * 3 / 4) == Some(FIELD));
    [field.next().unwrap(), field.next_back().unwrap()]
}

#[test]
fn the_picture_is_letterboxed_under_the_bar_and_the_pointer_follows_it() {
    let mut player = playing();
    // At two pixels a point the bar is 52 high, which leaves 4.5 times 240.
    player.resize([2000, 1132], 2.0);
    assert_eq!(sides(player.screenshot()), [280, 1719]);
    assert_eq!(player.screenshot().pixel(279, 500), Some(Color::BLACK));
    player.handle(Event::Pointer([280.0 + 45.0, 52.0 + 90.0]));
    player.press(MouseLeft);
    assert_eq!(player.state().click, Some([10.0, 20.0]));

    player.click("game-graphics-pixel");
    assert_eq!(sides(player.screenshot()), [360, 1639], "four times 320");
}

#[test]
fn any_window_size_draws() {
    let mut player = coinop_shell::Headless::new(game());
    for (size, scale) in [([0, 0], 1.0), ([1, 900], f32::NAN), ([900, 3], 0.0), ([333, 222], 1e9)] {
        player.resize(size, scale);
        press_all(&mut player, &[Down, MouseLeft, F10]);
        assert_eq!(player.screenshot().width(), size[0].max(1));
    }
}

#[test]
fn automatic_mode_is_sharp_while_frames_keep_time() {
    let start = |mode| {
        let platform = Platform::new(Storage::in_memory());
        let (mut shell, _) =
            Shell::new(game().render_mode(mode), &Flags::default(), platform).unwrap();
        shell.handle(Event::Press(F2));
        shell.advance(Duration::from_millis(50));
        shell
    };
    let [sharp, pixel] =
        [RenderMode::Sharp, RenderMode::Pixel].map(|mode| start(mode).draw().to_vec());
    assert!(sharp != pixel);
    let mut shell = start(RenderMode::Automatic);
    for (frames, millis, expected) in
        [(60, 10, &sharp), (30, 25, &pixel), (100, 1, &pixel), (600, 1, &sharp)]
    {
        (0..frames).for_each(|_| shell.frame_took(Duration::from_millis(millis)));
        assert!(shell.draw() == expected, "after {frames} frames of {millis} ms");
    }
}
