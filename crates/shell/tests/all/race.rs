//! A game on rules, for the tests of all that follows from replays.

use crate::sample::assert_says;
use coinop_shell::canvas::{Color, Rect, TextStyle};
use coinop_shell::highscores::Table;
use coinop_shell::host::{Flags, Platform, Shell};
use coinop_shell::i18n_texts::Text;
use coinop_shell::input::{Action, Bindings, Button, Event};
use coinop_shell::scene::Scene;
use coinop_shell::storage::{SaveKind, Storage};
use coinop_shell::*;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

pub(crate) const REWIND: Action = Action::new("rewind");
/// The rules panic at it. Only the tests of playing online bind it.
pub(crate) const TRIP: Action = Action::new("trip");
pub(crate) const STRIDE: Setting<i32> = Setting::range("stride", 1..=9, 1);

/// Right walks, Fire wins with the distance as the score, Down loses with it, and Up saves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Track {
    pub distances: [i32; 2],
    pub steps: u32,
    stride: i32,
    can_trip: bool,
    /// It changes in every step, so no two steps have the same state.
    luck: Random,
}

pub(crate) enum Happened {
    Won(usize),
    Lost,
    Checkpoint,
    Nothing,
}

impl Rules for Track {
    type Events = Happened;

    fn step(&mut self, step: &Step) -> Happened {
        self.steps += 1;
        self.luck.seed();
        assert!(!self.can_trip || !step.player(0).pressed(TRIP), "the runner has tripped");
        for (index, distance) in self.distances.iter_mut().enumerate() {
            *distance += self.stride * i32::from(step.player(index).held(Action::RIGHT));
        }
        let pressing = |action| (0..2).find(|index| step.player(*index).pressed(action));
        match (pressing(Action::FIRE), pressing(Action::DOWN), pressing(Action::UP)) {
            (Some(player), ..) => Happened::Won(player),
            (_, Some(_), _) => Happened::Lost,
            (.., Some(_)) => Happened::Checkpoint,
            _ => Happened::Nothing,
        }
    }
}

pub(crate) struct Race {
    pub track: Track,
    pub follows: u32,
    pub follows_back: u32,
}

impl Follow for Race {
    type Rules = Track;

    fn rules(&mut self) -> &mut Track {
        &mut self.track
    }

    fn follow(&mut self, happened: Happened, cx: &mut Context) -> Next {
        self.follows += 1;
        let score: i32 = self.track.distances.iter().sum();
        match happened {
            Happened::Won(player) if cx.step.player_count() > 1 => {
                return cx.game_over(Outcome::won_by(player).score(score));
            }
            Happened::Won(_) => return cx.game_over(Outcome::won().score(score)),
            Happened::Lost => return cx.game_over(score),
            Happened::Checkpoint => cx.saves.save(SaveKind::Checkpoint),
            Happened::Nothing => {}
        }
        Next::Stay
    }

    fn follow_back(&mut self, _: &mut Context) {
        self.follows_back += 1;
    }
}

impl Scene<Context> for Race {
    fn render(&self, frame: &mut Frame) {
        let Track { distances: [distance, _], steps, .. } = self.track;
        frame.canvas.rect(Rect::new(distance as f32, 100.0, 10.0, 10.0), Color::WHITE);
        say(format!("at {distance} after {steps}"), frame);
    }
}

impl Resumable for Race {
    type State = Track;

    fn state(&self) -> Track {
        self.track.clone()
    }

    fn resume(track: Track, _: &mut Context) -> Self {
        Self { track, follows: 0, follows_back: 0 }
    }
}

pub(crate) fn say(text: String, frame: &mut Frame) {
    frame.text(Text::literal(text), [10.0, 10.0], &TextStyle::new(12.0));
}

pub(crate) fn game() -> Game<Race> {
    let start = |cx: &mut Context| {
        let stride = cx.options.get(&STRIDE);
        let can_trip = cx.input.bindings().has(TRIP);
        let luck = Random::new(cx.random.seed());
        Race::resume(Track { distances: [0; 2], steps: 0, stride, can_trip, luck }, cx)
    };
    Game::new("Race", start)
        .size(320, 240)
        .zoom(2.0)
        .controls(Bindings::standard().bind(REWIND, [Button::R]))
        .setting(&STRIDE)
        .scores(Table::highest("distance").length(3))
        .saves(Saving::ByGame)
        .rules()
}

pub(crate) type Player = Headless<Race>;

pub(crate) fn start(game: Game<Race>, storage: &Storage) -> Player {
    Headless::start(game, &[], storage).unwrap()
}

pub(crate) fn hold(action: Action, steps: u32, player: &mut Player) {
    player.set_held(action, true);
    player.step(steps);
    player.set_held(action, false);
}

/// Walks so far in the running game, wins in the next step, and goes to the title.
pub(crate) fn walk_and_win(steps: u32, player: &mut Player) {
    hold(Action::RIGHT, steps, player);
    player.press(Action::FIRE);
    leave_end(player);
}

pub(crate) fn leave_end(player: &mut Player) {
    player.step(45);
    if player.shows("name-field") {
        player.click("dialog-ok");
    }
    player.click("end-title");
}

/// The texts of the stored replays whose names start so, in the order of their making.
pub(crate) fn replays(prefix: &str, storage: &Storage) -> Vec<String> {
    let names = storage.replays().sizes().into_keys().filter(|name| name.starts_with(prefix));
    let bytes = names.map(|name| storage.replays().read(&name, u64::MAX).unwrap());
    bytes.map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

pub(crate) fn with_file<T>(text: &str, work: impl FnOnce(&Path) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    work(file.path())
}

/// What `--verify` prints, or its error.
pub(crate) fn verify<S>(game: Game<S>, replay: &str) -> Result<String, String> {
    let platform = Platform::new(Storage::in_memory());
    let lines = with_file(replay, |path| host::verify(game, path, &platform));
    lines.map(|lines| lines.join("\n")).map_err(|error| error.to_string())
}

/// How `--headless --replay` ends.
pub(crate) fn play_headless<S>(game: Game<S>, replay: &str) -> Result<(), Error> {
    with_file(replay, |path| {
        let flags = Flags::parse(["--headless", "--replay", path.to_str().unwrap()]).unwrap();
        host::run_headless(game, &flags, Platform::new(Storage::in_memory()))
    })
}

#[track_caller]
pub(crate) fn assert_shows(distance: i32, steps: u32, player: &mut Player) {
    assert_says(player, &format!("at {distance} after {steps}"));
}

/// A shell as a window drives it, which catches panics and has a maker's keys.
pub(crate) struct Window(pub Shell);

impl Window {
    pub(crate) fn open<S>(game: Game<S>, storage: &Storage) -> Self {
        Self(Shell::new(game, &Flags::default(), Platform::new(storage.clone())).unwrap().0)
    }

    pub(crate) fn tick(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.0.advance(Duration::from_nanos(16_666_667));
        }
    }

    pub(crate) fn press(&mut self, button: Button) {
        self.0.handle(Event::Press(button));
        self.0.handle(Event::Release(button));
        self.tick(1);
    }

    /// All that the menus say.
    pub(crate) fn words(&self) -> String {
        format!("{:?}", self.0.describe_menus())
    }
}
