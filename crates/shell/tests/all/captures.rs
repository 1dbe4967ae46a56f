//! Screenshots and GIFs, read back by the `gif` crate.

use coinop_shell::canvas::{Color, Rect, Sprite};
use coinop_shell::host::{Flags, Platform, Shell, Time};
use coinop_shell::input::{Action, Bindings, Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;
use std::path::Path;
use std::time::Duration;
use tempfile::tempdir;

use crate::sample::assert_says;

const STEM: &str = "Red-Clock-2001-09-09-024640";

/// As red as it has run for tenths of a second, with one white pixel.
#[derive(Default)]
struct Clock {
    steps: u32,
    saw_f6: bool,
}

impl Scene<Context> for Clock {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.steps += 1;
        self.saw_f6 |= cx.input.pressed(Button::F6);
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.fill(Color::rgb((self.steps / 6) as u8, 0, 0));
        frame.canvas.rect(Rect::new(1.0, 0.0, 1.0, 1.0), Color::WHITE);
    }
}

fn game() -> Game<Clock> {
    Game::new("Red/Clock", |_| Clock::default()).size(64, 36).pixel_art()
}

fn platform(folder: &Path) -> Platform {
    let mut platform = Platform::new(Storage::in_memory());
    platform.documents = Some(folder.into());
    platform.time = Time { unix_seconds: 1_000_000_000, utc_offset_seconds: 3600 };
    platform
}

fn playing(game: Game<Clock>, folder: &Path) -> Headless<Clock> {
    let mut player = Headless::on(game, &Flags::default(), platform(folder)).unwrap();
    player.click("title-play");
    player
}

fn files(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The size of the only GIF in `folder`, and each frame's hundredths of a second and first row.
fn played(folder: &Path) -> ([u16; 2], Vec<(u16, Vec<u8>)>) {
    let name = files(folder).into_iter().find(|name| name.ends_with(".gif")).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(std::fs::File::open(folder.join(name)).unwrap()).unwrap();
    let size = [decoder.width(), decoder.height()];
    let frames = decoder.into_iter().map(Result::unwrap);
    (size, frames.map(|it| (it.delay, it.buffer[..4 * usize::from(it.width)].to_vec())).collect())
}

fn draw_steps(player: &mut Headless<Clock>, steps: u32) {
    for _ in 0..steps {
        player.step(1);
        player.screenshot();
    }
}

#[test]
fn a_screenshot_has_the_game_without_bars_or_menus_and_replaces_no_file() {
    let folder = tempdir().unwrap();
    let mut player = playing(game(), folder.path());
    player.step(12);
    player.press(Button::Escape);
    player.press(Button::F6);
    player.click("game-screenshot");
    assert_eq!(files(folder.path()), [format!("{STEM}-2.png"), format!("{STEM}.png")]);
    assert_says(&mut player, &format!("{STEM}.png"));

    let file = std::fs::read(folder.path().join(format!("{STEM}.png"))).unwrap();
    let picture = Sprite::from_png(&file).unwrap();
    assert_eq!((picture.width(), picture.height()), (640, 360));
    assert_eq!(picture.pixel(10, 0), Some(Color::WHITE));
    assert_eq!(picture.pixel(320, 180), Some(Color::rgb(2, 0, 0)));
}

#[test]
fn a_gif_has_the_last_ten_seconds_of_play_in_the_pixels_of_the_art() {
    let folder = tempdir().unwrap();
    let mut player = playing(game(), folder.path());
    draw_steps(&mut player, 14 * 60);
    player.press(Button::Escape);
    draw_steps(&mut player, 3 * 60);
    player.press(Button::F8);

    let (size, frames) = played(folder.path());
    assert_eq!(size, [128, 72]);
    assert_eq!(frames.iter().map(|(delay, _)| delay).sum::<u16>(), 1000);
    let reds: Vec<u8> = frames.iter().map(|(_, row)| row[0]).collect();
    assert!(matches!(reds[..], [39 | 40, .., 139 | 140]), "{reds:?}");
    assert!(reds.windows(2).all(|pair| pair[1] == pair[0] + 1), "{reds:?}");
    assert_eq!(frames[0].1[8..16], [255; 8]);
}

#[test]
fn the_gif_of_a_large_picture_is_small() {
    let folder = tempdir().unwrap();
    let game = Game::new("Large", |_| Clock::default()).size(1600, 400);
    playing(game, folder.path()).press(Button::F8);
    // The largest of this shape that has no more than 110,000 pixels.
    assert_eq!(played(folder.path()).0, [663, 165]);
}

#[test]
fn a_gif_is_finished_between_frames_or_at_the_exit_with_or_without_threads() {
    for (has_threads, exits) in [(false, false), (false, true), (true, true)] {
        let folder = tempdir().unwrap();
        let mut platform = platform(folder.path());
        platform.has_threads = has_threads;
        let (mut shell, _) = Shell::new(game(), &Flags::default(), platform).unwrap();
        let run = |shell: &mut Shell, key, frames| {
            shell.handle(Event::Press(key));
            for _ in 0..frames {
                shell.advance(Duration::from_micros(16_667));
                shell.draw();
            }
        };
        run(&mut shell, Button::F2, 60);
        run(&mut shell, Button::F8, 1);
        assert!(has_threads || files(folder.path()).is_empty());
        if exits {
            shell.close().unwrap();
        } else {
            run(&mut shell, Button::Space, 20);
        }
        assert_eq!(played(folder.path()).1.len(), 11);
    }
}

#[test]
fn a_game_keeps_the_keys_that_it_uses() {
    let folder = tempdir().unwrap();
    let bound = game().controls(Bindings::standard().bind(Action::new("map"), [Button::F6]));
    let entry = MenuEntry::new("game-new", |_: &mut Clock, _| Next::Stay).shortcut(Button::F8);
    let mut player = playing(bound.menu_entry(entry), folder.path());
    player.press(Button::F6);
    player.press(Button::F8);
    assert!(files(folder.path()).is_empty());

    let mut player = playing(game(), folder.path());
    player.press(Button::F6);
    assert!(player.state().saw_f6);
}

#[test]
fn the_viewer_of_a_replay_can_capture_it_but_the_replay_itself_cannot() {
    let [own, named, elsewhere] = [(); 3].map(|()| tempdir().unwrap());
    let replay = elsewhere.path().join("typed.replay");
    let text =
        format!("coinop-replay 1\ndocuments {}\n2 press f6\n50 end\n", named.path().display());
    std::fs::write(&replay, text).unwrap();
    let flags = Flags::parse(["--replay", replay.to_str().unwrap()]).unwrap();
    let mut viewer = Headless::on(game(), &flags, platform(own.path())).unwrap();
    viewer.step(10);
    assert!(files(own.path()).is_empty());
    viewer.press(Button::F6);
    assert_eq!((files(own.path()).len(), files(named.path()).len()), (1, 0));
}

#[test]
fn a_file_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let mut player = playing(game(), &folder.path().join("missing"));
    player.press(Button::F6);
    assert_says(&mut player, "missing");
    player.step(1);
    assert_eq!(player.state().steps, 2);
}
