//! Assets in the shell: the wait for them, their errors, saves that hold them, and reloading.

use crate::dev::{run_until, start};
use coinop_assets::{Asset, Assets};
use coinop_shell::canvas::{Canvas, Color, Sprite};
use coinop_shell::host::{Flags, Platform, Shell, run_headless};
use coinop_shell::input::{Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::{Context, Frame, Game, Headless, Next, Resumable, Saving};
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use tempfile::tempdir;

/// Fills the picture with a sprite, through the canvas's cache.
struct Wall(Asset<Sprite>);

impl Scene<Context> for Wall {
    fn render(&self, frame: &mut Frame) {
        frame.canvas.cached((), frame.cx.bounds(), |canvas| {
            canvas.scaled([0.0, 0.0], 200.0, |canvas| canvas.sprite(&self.0, [0.0, 0.0]));
        });
    }
}

impl Resumable for Wall {
    type State = Asset<Sprite>;

    fn state(&self) -> Asset<Sprite> {
        self.0.clone()
    }

    fn resume(sprite: Asset<Sprite>, _: &mut Context) -> Self {
        Self(sprite)
    }
}

fn paint(folder: &Path, color: Color) {
    let mut canvas = Canvas::new(4, 4);
    canvas.fill(color);
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("wall.png"), canvas.to_png().unwrap()).unwrap();
}

fn game(folder: &Path, path: &'static str) -> Game<Wall> {
    let wall = move |cx: &mut Context| Wall(cx.assets.get(path));
    Game::new("Wall", wall).title_scene(wall).assets(Assets::from_folder(folder))
}

fn center(shell: &mut Shell) -> Color {
    let pixel = &shell.draw()[4 * (640 * 240 + 320)..];
    Color::rgb(pixel[0], pixel[1], pixel[2])
}

#[test]
#[should_panic(expected = "wal.png: there is no such file; did you mean wall.png?")]
fn a_wrong_path_fails_a_test() {
    let folder = tempdir().unwrap();
    paint(folder.path(), Color::RED);
    Headless::new(game(folder.path(), "wal.png"));
}

#[test]
fn the_check_finds_a_file_that_is_asked_for_as_the_wrong_type() {
    let folder = tempdir().unwrap();
    paint(folder.path(), Color::RED);
    fs::write(folder.path().join("notes.txt"), "Hello").unwrap();
    assert_eq!(game(folder.path(), "wall.png").check_assets(), []);
    let errors = game(folder.path(), "notes.txt").check_assets();
    assert_eq!(errors.iter().map(|error| &error.path).collect::<Vec<_>>(), ["notes.txt"]);
}

#[test]
fn a_saved_game_may_hold_a_handle() {
    let folder = tempdir().unwrap();
    paint(folder.path(), Color::RED);
    assert_eq!(game(folder.path(), "wall.png").saves(Saving::Slots(1)).check_saves(), Ok(()));
}

#[test]
fn no_step_is_taken_and_no_key_counts_until_the_files_are_there() {
    struct Counter(Rc<Cell<[u32; 2]>>);
    impl Scene<Context> for Counter {
        fn update(&mut self, cx: &mut Context) -> Next {
            let [steps, presses] = self.0.get();
            self.0.set([steps + 1, presses + u32::from(cx.input.take(Button::Space))]);
            Next::Stay
        }

        fn render(&self, _: &mut Frame) {}
    }
    let folder = tempdir().unwrap();
    let late = folder.path().join("late");
    let counts = Rc::new(Cell::new([0, 0]));
    let shared = counts.clone();
    let game = game(&late, "wall.png").title_scene(move |_| Counter(shared.clone()));
    let mut shell = start(game, None);
    shell.handle(Event::Press(Button::Space));
    for _ in 0..100 {
        shell.advance(Duration::from_millis(100));
    }
    assert_eq!(shell.draw().len(), 640 * 480 * 4);
    assert_eq!(counts.get(), [0, 0]);

    paint(&late, Color::RED);
    run_until(&mut shell, |_| counts.get()[0] > 2);
    assert_eq!(counts.get()[1], 0);
}

#[test]
fn headless_a_missing_folder_is_an_error() {
    let flags = Flags::parse(["--headless", "--steps", "1"]).unwrap();
    let game = game(Path::new("no-such-folder"), "wall.png");
    let error = run_headless(game, &flags, Platform::new(Storage::in_memory())).unwrap_err();
    assert!(error.to_string().starts_with("no-such-folder: "), "{error}");
}

#[test]
fn a_saved_picture_reaches_what_was_cached() {
    let folder = tempdir().unwrap();
    paint(folder.path(), Color::RED);
    let mut shell = start(game(folder.path(), "wall.png"), None);
    run_until(&mut shell, |shell| center(shell) == Color::RED);
    paint(folder.path(), Color::BLUE);
    run_until(&mut shell, |shell| center(shell) == Color::BLUE);
}
