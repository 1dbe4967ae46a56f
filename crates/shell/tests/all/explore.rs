//! The bot, on a game with bugs planted in it.

use crate::race::{self, play_headless};
use coinop_shell::canvas::TextStyle;
use coinop_shell::input::Action;
use coinop_shell::scene::Scene;
use coinop_shell::*;
use serde::Serialize;
use std::cell::Cell;
use std::rc::Rc;

const COMBINATION: [Action; 6] =
    [Action::UP, Action::UP, Action::DOWN, Action::LEFT, Action::RIGHT, Action::FIRE];
const ACTIONS: [Action; 5] = [Action::UP, Action::DOWN, Action::LEFT, Action::RIGHT, Action::FIRE];

#[derive(Clone, Copy, PartialEq, Serialize)]
enum Planted {
    /// A panic behind six right moves in a row. A wrong one starts the lock anew.
    Lock,
    /// A wall that is missing twelve steps to the left.
    Wall,
    /// A panic in drawing, once three things are carried.
    Drawing,
    /// A panic in a menu's entry that is chosen with something in hand.
    Menu,
    /// After Down, a step reads a counter from outside.
    Counter,
    /// After Down, a step changes what the rules' clones share.
    Shared,
    /// The scene empties the hands, which is the rules' business.
    Meddling,
}

#[derive(Clone, Serialize)]
struct Vault {
    planted: Vec<Planted>,
    right_moves: usize,
    x: i32,
    carried: usize,
    drift: u32,
    #[serde(skip)]
    outside: Rc<Cell<u32>>,
    #[serde(skip)]
    shared: Rc<Cell<u32>>,
    is_sharing: bool,
}

impl Vault {
    fn has(&self, bug: Planted) -> bool {
        self.planted.contains(&bug)
    }
}

impl Rules for Vault {
    type Events = ();

    fn step(&mut self, step: &Step) {
        let player = step.player(0);
        let wall = if self.has(Planted::Wall) { -99 } else { -11 };
        self.x = (self.x + player.axis(Action::LEFT, Action::RIGHT) as i32).clamp(wall, 11);
        self.carried = (self.carried + usize::from(player.pressed(Action::FIRE))) % 4;
        if let Some(action) = ACTIONS.into_iter().find(|action| player.pressed(*action)) {
            let is_right = COMBINATION.get(self.right_moves) == Some(&action);
            self.right_moves = if is_right { self.right_moves + 1 } else { 0 };
            assert!(self.right_moves < COMBINATION.len() || !self.has(Planted::Lock), "it opens");
        }
        if player.pressed(Action::DOWN) && self.has(Planted::Counter) && self.x == 3 {
            self.drift = self.outside.replace(self.outside.get() + 1);
        }
        self.is_sharing |= player.pressed(Action::DOWN) && self.has(Planted::Shared);
        if self.is_sharing {
            self.drift = self.shared.replace(self.shared.get() + 1);
        }
    }
}

struct Heist(Vault);

impl Follow for Heist {
    type Rules = Vault;

    fn rules(&mut self) -> &mut Vault {
        &mut self.0
    }

    fn follow(&mut self, (): (), _: &mut Context) -> Next {
        if self.0.has(Planted::Meddling) {
            self.0.carried = 0;
        }
        Next::Stay
    }
}

impl Scene<Context> for Heist {
    fn render(&self, _: &mut Frame) {
        let icons = vec!['$'; if self.0.has(Planted::Drawing) { 3 } else { 4 }];
        std::hint::black_box(icons[self.0.carried]);
    }
}

fn heist(planted: &[Planted]) -> Game<Heist> {
    let vault = Vault {
        planted: planted.into(),
        right_moves: 0,
        x: 0,
        carried: 0,
        drift: 0,
        outside: Rc::new(Cell::new(1)),
        shared: Rc::default(),
        is_sharing: false,
    };
    let drop_all = MenuEntry::new("game-drop", |Heist(vault): &mut Heist, _| {
        assert!(vault.carried == 0 || !vault.has(Planted::Menu), "it is too heavy");
        Next::Stay
    });
    Game::new("Heist", move |_| Heist(Vault { shared: Rc::default(), ..vault.clone() }))
        .size(64, 64)
        .rules()
        .menu_entry(drop_all)
        .invariant("the thief is in the room", |Heist(vault)| vault.x.abs() < 12)
}

#[track_caller]
fn bug<'a>(words: &str, bugs: &'a [Bug]) -> &'a Bug {
    bugs.iter().find(|bug| bug.message.contains(words)).unwrap_or_else(|| panic!("{bugs:?}"))
}

#[test]
fn it_finds_five_bugs_in_one_game_and_shrinks_each() {
    use Planted::*;
    let planted = [Lock, Wall, Drawing, Menu, Counter];
    let bugs = heist(&planted).explore(50_000);
    // One step starts the game.
    for (words, steps) in [
        ("it opens", 1 + 6),
        ("an invariant is broken: the thief is in the room", 1 + 12),
        ("index out of bounds", 1 + 3),
        ("it is too heavy", 1 + 2),
    ] {
        let bug = bug(words, &bugs);
        assert_eq!(bug.steps, steps, "{bug}");
        let ending = play_headless(heist(&planted), &bug.replay);
        assert_eq!(ending, Err(Error::Panic(bug.message.clone())));
        assert_eq!(play_headless(heist(&[]), &bug.replay), Ok(()));
    }
    let taps = ["tap up", "tap up", "tap down", "tap left", "tap right", "tap space"];
    assert_eq!(bug("it opens", &bugs).moves[1..], taps);

    let unrepeatable = bug("the same input comes out differently", &bugs);
    // Three steps right and Down, which may come with the last of them.
    assert!(unrepeatable.steps <= 1 + 4, "{unrepeatable}");
    let other_program = heist(&planted);
    assert!(matches!(
        play_headless(other_program, &unrepeatable.replay),
        Err(Error::Astray { .. })
    ));
}

#[test]
fn it_finds_what_the_clones_of_rules_share() {
    let bugs = heist(&[Planted::Shared]).explore(3000);
    assert_eq!(bug("a step of the rules comes out differently", &bugs).steps, 1 + 1);
}

#[test]
fn it_finds_a_scene_that_changes_its_rules() {
    bug("`follow` changes the rules", &heist(&[Planted::Meddling]).explore(3000));
}

#[test]
fn it_finds_nothing_in_sound_games() {
    assert_eq!(heist(&[]).explore(5000), []);
    assert_eq!(race::game().daily().rewind(race::REWIND).players(1..=2).explore(5000), []);
    assert_eq!(crate::sample::game().explore(5000), []);
}

/// It has no rules and no saves, so the bot has only its picture to go by.
struct Door(usize);

impl Scene<Context> for Door {
    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(action) = ACTIONS.into_iter().find(|action| cx.input.pressed(*action)) {
            self.0 = if action == COMBINATION[self.0] { self.0 + 1 } else { 0 };
        }
        assert!(self.0 < COMBINATION.len(), "it opens");
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.text(self.0, [2.0, 2.0], &TextStyle::new(12.0));
    }
}

#[test]
fn in_a_game_of_plain_scenes_it_goes_by_what_it_sees() {
    let bugs = Game::new("Door", |_| Door(0)).size(64, 64).explore(20_000);
    assert_eq!(bug("it opens", &bugs).steps, 1 + 6);
}
