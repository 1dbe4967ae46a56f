//! A main scene that pops, or that a scene of another type replaces.

use crate::sample::assert_says;
use coinop_shell::input::{Action, Button};
use coinop_shell::scene::{History, Scene};
use coinop_shell::storage::{SaveKind, Storage};
use coinop_shell::*;

/// Fire saves and goes to the shop, and Down saves and ends.
#[derive(Default)]
struct Level(History<u32>);

impl Scene<Context> for Level {
    fn update(&mut self, cx: &mut Context) -> Next {
        if !cx.input.pressed(Action::FIRE) && !cx.input.pressed(Action::DOWN) {
            return Next::Stay;
        }
        *self.0.edit() += 1;
        cx.saves.save(SaveKind::Checkpoint);
        if cx.input.pressed(Action::FIRE) { Next::replace(Shop(*self.0)) } else { Next::Pop }
    }

    fn render(&self, _: &mut Frame) {}
}

impl Resumable for Level {
    type State = u32;

    fn state(&self) -> u32 {
        *self.0
    }

    fn resume(number: u32, _: &mut Context) -> Self {
        Self(History::new(number))
    }
}

/// Up goes on to the next level.
struct Shop(u32);

impl Scene<Context> for Shop {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pressed(Action::UP) {
            Next::replace(Level(History::new(self.0)))
        } else {
            Next::Stay
        }
    }

    fn render(&self, _: &mut Frame) {}
}

fn game() -> Game<Level> {
    let give_up = MenuEntry::new("game-give-up", |level: &mut Level, cx| cx.game_over(*level.0));
    Game::new("Levels", |_| Level::default())
        .saves(Saving::Slots(1))
        .undo(|level| &mut level.0)
        .menu_entry(give_up)
}

fn after(action: Action, storage: &Storage) -> Headless<Level> {
    let mut player = Headless::start(game(), &[], storage).unwrap();
    player.click("title-play");
    player.press(action);
    player
}

#[test]
fn a_save_is_written_though_its_scene_ends_in_the_same_step() {
    for action in [Action::FIRE, Action::DOWN] {
        let storage = Storage::in_memory();
        let _running = after(action, &storage);
        let mut player = Headless::start(game(), &[], &storage).unwrap();
        player.click("title-continue");
        assert_eq!(*player.state().0, 1);
    }
}

#[test]
fn saving_undo_and_entries_go_on_working_after_a_replace() {
    let storage = Storage::in_memory();
    let mut player = after(Action::FIRE, &storage);
    assert!(player.scene::<Shop>().is_some() && player.scene::<Level>().is_none());
    for id in ["game-save", "saves-1", "dialog-close"] {
        player.click(id);
    }
    assert_eq!(storage.saves(1).list().len(), 2);
    player.press(Button::F2);
    assert_says(&mut player, "will be lost");
    for id in ["dialog-no", "game-undo", "game-give-up"] {
        player.click(id);
    }
    assert_eq!(*player.state().0, 0);
    assert!(player.step_until(100, |player| player.shows("end-again")));
}

#[test]
fn the_autopilot_plays_on_through_another_scene() {
    let pilot = |level: &Level, input: &mut input::Input| {
        input.tap(if level.0.can_undo() { Action::UP } else { Action::FIRE });
    };
    let mut player = Headless::new(game().autopilot(pilot));
    player.step(20);
    assert_eq!(*player.state().0, 10);
}

#[test]
fn a_demo_that_is_stuck_in_another_scene_starts_again() {
    let mut player = Headless::new(game().autopilot(|_, input| input.tap(Action::FIRE)));
    player.step(1);
    player.state_mut().0.commit();
    assert!(player.step_until(11 * 60, |player| player.state().0.can_undo()));
}
