//! What a debug run adds: texts that reload, and a place that outlasts a rebuild.

use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::i18n_texts::TextFile;
use coinop_shell::input::{Action, Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::{Context, Frame, Game, Next, Resumable, Saving};
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;
use tempfile::tempdir;

const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60 + 1);

pub(crate) fn start<S>(game: Game<S>, dev_folder: Option<&Path>) -> Shell {
    let mut platform = Platform::new(Storage::in_memory());
    platform.dev_folder = dev_folder.map(Into::into);
    // As in a window, each start has a seed of its own.
    platform.seed = STARTS.replace(STARTS.get() + 10);
    let (mut shell, _) = Shell::new(game, &Flags::default(), platform).unwrap();
    shell.resize([640, 480], 1.0);
    shell
}

/// Lets real time pass too, since other threads look at the files.
pub(crate) fn run_until(shell: &mut Shell, mut is_done: impl FnMut(&mut Shell) -> bool) {
    for _ in 0..3000 {
        shell.advance(STEP);
        if is_done(shell) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

fn step(shell: &mut Shell, steps: u32) {
    for _ in 0..steps {
        shell.advance(STEP);
    }
}

thread_local! {
    static STARTS: Cell<u64> = const { Cell::new(0) };
    /// The walker as it was last drawn.
    static DRAWN: Cell<Walker> = Cell::default();
}

/// Walks right at `speed`, and falls off at 1,000. `V` is the version of its saves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Walker<const V: u32 = 1> {
    x: u32,
    speed: u32,
    luck: u32,
}

impl<const V: u32> Scene<Context> for Walker<V> {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.x += self.speed * u32::from(cx.input.held(Action::RIGHT));
        if self.x >= 1000 { cx.game_over(0) } else { Next::Stay }
    }

    fn render(&self, _: &mut Frame) {
        DRAWN.set(Walker { x: self.x, speed: self.speed, luck: self.luck });
    }
}

impl<const V: u32> Resumable for Walker<V> {
    type State = u32;
    const VERSION: u32 = V;

    fn state(&self) -> u32 {
        self.x
    }

    fn resume(x: u32, _: &mut Context) -> Self {
        Self { x, speed: 1, luck: 0 }
    }
}

fn walker<const V: u32>(speed: u32) -> Game<Walker<V>> {
    Game::new("Walker", move |cx| Walker { x: 0, speed, luck: cx.random.range(1..u32::MAX) })
}

fn drawn(shell: &mut Shell) -> Walker {
    shell.draw();
    DRAWN.take()
}

fn play<S>(game: Game<S>, folder: &Path) -> Shell {
    let mut shell = start(game, Some(folder));
    shell.handle(Event::Press(Button::Enter));
    shell.handle(Event::Release(Button::Enter));
    step(&mut shell, 5);
    shell
}

fn walk(shell: &mut Shell, steps: u32) {
    shell.handle(Event::Press(Button::Right));
    step(shell, steps);
    shell.handle(Event::Release(Button::Right));
    step(shell, 1);
}

/// Does what `coinop dev` does with a new build.
fn rebuild<S>(mut old: Shell, game: Game<S>, folder: &Path) -> Shell {
    let stop = folder.join(Platform::DEV_STOP_FILE);
    fs::write(&stop, "").unwrap();
    run_until(&mut old, |shell| !shell.is_running());
    fs::remove_file(stop).unwrap();
    start(game, Some(folder))
}

#[test]
fn a_game_without_saves_gets_its_input_and_its_seed_again() {
    let folder = tempdir().unwrap();
    let mut shell = play(walker::<1>(1), folder.path());
    for total in [30, 60] {
        walk(&mut shell, 30);
        let before = drawn(&mut shell);
        shell = rebuild(shell, walker::<1>(1), folder.path());
        assert_eq!((drawn(&mut shell), before.x), (before, total));
    }
}

#[test]
fn a_game_with_saves_keeps_its_place_under_new_rules() {
    for saving in [Saving::Slots(1), Saving::ByGame] {
        let folder = tempdir().unwrap();
        let mut shell = play(walker::<1>(1).saves(saving), folder.path());
        walk(&mut shell, 30);
        shell = rebuild(shell, walker::<1>(5).saves(saving), folder.path());
        assert_eq!(drawn(&mut shell).x, 30);
    }
}

#[test]
fn what_a_checkpoint_lacks_comes_back_with_the_input() {
    let folder = tempdir().unwrap();
    let game = || walker::<1>(1).saves(Saving::ByGame);
    let mut shell = play(game(), folder.path());
    walk(&mut shell, 30);
    let before = drawn(&mut shell);
    assert_eq!(drawn(&mut rebuild(shell, game(), folder.path())), before);
}

#[test]
fn when_the_state_no_longer_loads_the_input_of_all_builds_is_taken() {
    let folder = tempdir().unwrap();
    let mut shell = play(walker::<2>(1).saves(Saving::Slots(1)), folder.path());
    walk(&mut shell, 30);
    shell = rebuild(shell, walker::<2>(1).saves(Saving::Slots(1)), folder.path());
    walk(&mut shell, 12);
    shell = rebuild(shell, walker::<1>(1).saves(Saving::Slots(1)), folder.path());
    assert_eq!(drawn(&mut shell).x, 42);
}

#[test]
fn input_that_now_ends_the_game_stops_three_seconds_short() {
    let folder = tempdir().unwrap();
    let mut shell = play(walker::<1>(1), folder.path());
    walk(&mut shell, 600);
    shell = rebuild(shell, walker::<1>(2), folder.path());
    // No key is held any more.
    step(&mut shell, 10);
    assert_eq!(drawn(&mut shell).x, 1000 - 2 * 180);
}

#[test]
fn a_paused_game_comes_back_paused_and_a_title_as_the_title() {
    let folder = tempdir().unwrap();
    let mut shell = start(walker::<1>(1), Some(folder.path()));
    shell = rebuild(shell, walker::<1>(1), folder.path());
    walk(&mut shell, 5);
    assert_eq!(drawn(&mut shell).x, 0);

    let mut shell = play(walker::<1>(1), folder.path());
    walk(&mut shell, 30);
    shell.handle(Event::FocusLost);
    step(&mut shell, 1);
    shell = rebuild(shell, walker::<1>(1), folder.path());
    walk(&mut shell, 5);
    assert_eq!(drawn(&mut shell).x, 30);
}

#[test]
fn after_a_crash_the_place_is_at_most_a_second_old() {
    let folder = tempdir().unwrap();
    let mut shell = play(walker::<1>(1), folder.path());
    walk(&mut shell, 200);
    drop(shell);
    let x = drawn(&mut start(walker::<1>(1), Some(folder.path()))).x;
    assert!((140..=200).contains(&x), "{x}");
}

#[test]
fn a_saved_text_shows_and_a_broken_one_does_not() {
    let folder = tempdir().unwrap();
    let save = |text: &str| fs::write(folder.path().join("en.ftl"), text).unwrap();
    save("game-title = Old");
    let package = folder.path().to_str().unwrap().to_owned().leak();
    let file = TextFile::embedded_from(Some(package), "en.ftl", "game-title = Old");
    let mut shell = start(walker::<1>(1).texts(&[file]), None);
    for (text, title) in [
        ("\u{feff}game-title = New\r\n", "New"),
        ("game-title = Broken\nother = { $", "New"),
        ("", "New"),
        ("game-title = Mended", "Mended"),
    ] {
        save(text);
        step(&mut shell, 20);
        assert_eq!(shell.title(), title);
    }
}

#[test]
fn the_notice_of_a_broken_file_goes_once_it_is_mended() {
    let folder = tempdir().unwrap();
    let save = |text: &str| fs::write(folder.path().join("en.ftl"), text).unwrap();
    let good = "game-title = Old";
    save(good);
    let package = folder.path().to_str().unwrap().to_owned().leak();
    let file = TextFile::embedded_from(Some(package), "en.ftl", good);
    let mut shell = start(walker::<1>(1).texts(&[file]), None);
    step(&mut shell, 20);
    let plain = shell.draw().to_vec();
    save("other = { $");
    step(&mut shell, 20);
    assert!(shell.draw() != plain);
    save(good);
    // "Reloaded" shows for less than this, and an error for much longer.
    step(&mut shell, 200);
    assert!(shell.draw() == plain);
}
