use crate::sample::assert_says;
use coinop_shell::input::{Action, Bindings, Button, Input};
use coinop_shell::scene::Scene;
use coinop_shell::storage::Storage;
use coinop_shell::*;
use serde::{Deserialize, Serialize};

/// Each player walks to and fro.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Walk {
    places: [f32; 4],
    commands: Vec<StepCommand>,
    /// A later version of the game stumbles at this step.
    #[serde(skip)]
    stumble: Option<u32>,
    steps: u32,
}

impl Rules for Walk {
    type Events = bool;

    fn step(&mut self, step: &Step) -> bool {
        self.steps += 1;
        for (index, place) in self.places.iter_mut().enumerate() {
            *place += step.player(index).axis(Action::LEFT, Action::RIGHT);
        }
        self.places[0] += f32::from(self.stumble == Some(self.steps));
        self.commands.extend_from_slice(&step.commands);
        step.player(0).pressed(Action::FIRE)
    }
}

#[derive(Default)]
struct Walker {
    walk: Walk,
    fired: u32,
}

impl Follow for Walker {
    type Rules = Walk;

    fn rules(&mut self) -> &mut Walk {
        &mut self.walk
    }

    fn follow(&mut self, is_fired: bool, _: &mut Context) -> Next {
        self.fired += u32::from(is_fired);
        if !is_fired {
            return Next::Stay;
        }
        Next::ask(Question::new("keep").answer("dialog-yes", ()), |_: &mut Self, _, _| Next::Stay)
    }
}

impl Scene<Context> for Walker {
    fn render(&self, _: &mut Frame) {}
}

impl Resumable for Walker {
    type State = Walk;

    fn state(&self) -> Walk {
        self.walk.clone()
    }

    fn resume(walk: Walk, _: &mut Context) -> Self {
        Self { walk, fired: 0 }
    }
}

fn game(stumble: Option<u32>) -> Game<Walker> {
    let start =
        move |_: &mut Context| Walker { walk: Walk { stumble, ..Walk::default() }, fired: 0 };
    let wave = MenuEntry::new("game-wave", |_: &mut Walker, _| Next::Stay);
    Game::new("Walk", start).rules().menu_entry(wave)
}

fn start(stumble: Option<u32>, flags: &[&str]) -> Headless<Walker> {
    Headless::start(game(stumble), flags, &Storage::in_memory()).unwrap()
}

/// Plays for 200 steps, with the player of each index walking for that many times ten.
fn record(path: &str) -> Walk {
    let mut player = start(None, &["--record", path]);
    let mut pad = Input::new(Bindings::standard());
    pad.set_held(Action::RIGHT, true);
    pad.step();
    player.click("title-play");
    for step in 0..200 {
        for index in (1..4).filter(|index| step < 10 * index) {
            player.set_player_input(index, pad.player_input());
        }
        player.step(1);
    }
    player.state().walk.clone()
}

#[test]
fn rules_see_the_menus_commands_in_their_next_step_and_the_scene_follows_once() {
    let mut player = start(None, &[]);
    player.click("title-play");
    player.click("game-wave");
    player.press(Button::Space);
    player.click("dialog-yes");
    player.step(5);
    let expected = [StepCommand::Entry("game-wave".into()), StepCommand::Answer(Some(0))];
    assert_eq!(player.state().walk.commands, expected);
    assert_eq!(player.state().fired, 1);
}

#[test]
fn a_replay_holds_four_players() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let walk = record(path);
    assert_eq!(walk.places, [0.0, 10.0, 20.0, 30.0]);
    let mut viewer = start(None, &["--replay", path]);
    viewer.step(201);
    assert_eq!(viewer.state().walk, walk);
    assert_eq!(viewer.close(), Ok(()));
}

#[test]
fn a_replay_that_goes_astray_names_the_step_and_the_version() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    record(path);
    let later = game(Some(100)).version("2.0");
    let mut viewer = Headless::start(later, &["--replay", path], &Storage::in_memory()).unwrap();
    viewer.step(201);
    assert_says(&mut viewer, "The replay went astray at step 120.");
    let error = viewer.close().unwrap_err().to_string();
    let cause = "step 120: it last agreed at step 60; version 0.1.0 recorded it, and this is 2.0";
    assert!(error.ends_with(cause), "{error}");
}

/// Walks to where the pointer last moved, and forgets that in its saves if `FORGETS`.
struct Follower<const FORGETS: bool> {
    place: f32,
    goal: f32,
    steps: u32,
}

impl<const FORGETS: bool> Scene<Context> for Follower<FORGETS> {
    fn update(&mut self, cx: &mut Context) -> Next {
        if cx.input.pointer_moved() {
            self.goal = cx.input.pointer()[0];
        }
        self.place += (self.goal - self.place).clamp(-1.0, 1.0);
        self.steps += 1;
        if self.steps.is_multiple_of(100) {
            cx.saves.save(storage::SaveKind::Checkpoint);
        }
        Next::Stay
    }

    fn render(&self, _: &mut Frame) {}
}

impl<const FORGETS: bool> Resumable for Follower<FORGETS> {
    type State = (f32, Option<f32>, u32);

    fn state(&self) -> Self::State {
        (self.place, (!FORGETS).then_some(self.goal), self.steps)
    }

    fn resume((place, goal, steps): Self::State, _: &mut Context) -> Self {
        Self { place, goal: goal.unwrap_or(place), steps }
    }
}

fn check<const FORGETS: bool>() -> Result<(), String> {
    let start = |cx: &mut Context| Follower::<FORGETS>::resume((0.0, None, 0), cx);
    // An autopilot that stands still hides the fault from a check that only lets it play.
    Game::new("Follower", start).saves(Saving::ByGame).autopilot(|_, _| {}).check_saves()
}

#[test]
fn the_check_of_saves_finds_a_field_that_is_dropped_and_a_game_that_never_saves() {
    assert_eq!(check::<false>(), Ok(()));
    assert_eq!(game(None).saves(Saving::Named).check_saves(), Ok(()));
    assert!(check::<true>().unwrap_err().starts_with("the save of step 100: "));
    assert!(
        game(None)
            .saves(Saving::ByGame)
            .check_saves()
            .unwrap_err()
            .starts_with("nothing was saved")
    );
}
