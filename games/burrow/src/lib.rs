//! Burrow: a rabbit runs, digs and glides through seven levels on its way home.
//!
//! The [`rules`] are plain data. Picture and sound read them, and the events of each step.

pub mod demo;
#[allow(clippy::disallowed_methods)]
mod picture;
pub mod rules;
#[allow(clippy::disallowed_methods)]
mod sound;

use coinop::prelude::*;

use picture::{Picture, SCREEN};
use rules::{Course, Event, JUMP, Journey, Level, Phase, Progress};
use sound::Soundtrack;

/// The name of the score table.
pub const TABLE: &str = "time";
/// The action that runs the game backwards.
pub const REWIND: Action = Action::new("rewind");

/// The whole game, for a window or a test.
pub fn game() -> Game<Burrow> {
    let controls = Bindings::standard()
        .without([Action::UP, Action::FIRE])
        .bind(JUMP, [Button::Space, Button::Up, Button::W, Button::Z, Button::PadSouth])
        .bind(REWIND, [Button::R, Button::Backspace, Button::LeftShoulder]);
    let assets = assets();
    Game::new("Burrow", Burrow::new)
        .version(env!("CARGO_PKG_VERSION"))
        .icon(include_bytes!("../icon.png"))
        .size(SCREEN.width as u32, SCREEN.height as u32)
        .zoom(3.0)
        .pixel_art()
        .widen(16.0 / 10.0, 21.0 / 9.0)
        .hide_menu_bar()
        .steps_per_second(rules::STEPS_A_SECOND)
        .theme(picture::theme(&assets))
        .texts(embed!("texts"))
        .assets(assets.clone())
        .controls(controls)
        .rewind(REWIND)
        .setting(&Shake::SETTING)
        .formatted_scores(Table::lowest(TABLE), picture::time)
        .daily()
        .ghost(|game, ghost, frame| {
            if game.journey.progress.level == ghost.journey.progress.level {
                game.picture.draw_ghost(frame, &ghost.picture, &ghost.journey.course);
            }
        })
        .invariant("the rabbit has not left its level sideways", |game| {
            let Course { level, rabbit, .. } = &game.journey.course;
            (0.0..level.map.bounds().right()).contains(&rabbit.feet().x)
        })
        .saves(Saving::ByGame)
        .autopilot(Burrow::demonstrate)
        .title_music(move |mixer| sound::play_title(mixer, &assets))
}

/// The game's art, maps and music.
pub fn assets() -> Assets {
    assets!("assets").check_as::<Level>("levels")
}

/// A game being played.
pub struct Burrow {
    /// All that the rules know.
    pub journey: Journey,
    picture: Picture,
    soundtrack: Soundtrack,
}

impl Burrow {
    fn new(cx: &mut Context) -> Self {
        let is_daily = cx.day().is_some();
        Self::resume(
            if is_daily { Progress::detour(&mut cx.random) } else { Progress::default() },
            cx,
        )
    }

    fn demonstrate(&self, input: &mut Input) {
        for (action, is_held) in demo::Move::next(&self.journey).actions() {
            input.set_held(action, is_held);
        }
    }
}

impl Follow for Burrow {
    type Rules = Journey;

    fn rules(&mut self) -> &mut Journey {
        &mut self.journey
    }

    fn follow(&mut self, events: Vec<Event>, cx: &mut Context) -> Next {
        if self.journey.course.level.was_reloaded() {
            self.journey.course.restock();
        }
        self.picture.follow(&self.journey, &events, cx);
        self.soundtrack.follow(&self.journey, &events, cx);
        if events.contains(&Event::Arrived) {
            cx.saves.save(SaveKind::Checkpoint);
        }
        if self.journey.is_finale() && self.journey.course.phase == Phase::Over {
            return cx.game_over(Outcome::won().score(self.journey.progress.tenths()));
        }
        Next::Stay
    }

    fn follow_back(&mut self, cx: &mut Context) {
        self.picture.follow_back(&self.journey.course, cx);
        self.soundtrack.follow_back(&self.journey, cx);
    }
}

impl Scene<Context> for Burrow {
    fn render(&self, frame: &mut Frame) {
        self.picture.draw(frame, &self.journey);
    }

    fn overlay(&self, frame: &mut Frame) {
        self.picture.draw_overlay(frame, &self.journey);
    }
}

/// A save is made as a level begins, when the progress is all that there is to know.
impl Resumable for Burrow {
    type State = Progress;

    fn state(&self) -> Progress {
        self.journey.progress
    }

    fn resume(progress: Progress, cx: &mut Context) -> Self {
        let journey = Journey::new(progress, &cx.assets);
        let picture = Picture::new(&journey.course, &cx.assets);
        let soundtrack = Soundtrack::start(&journey, cx);
        Self { journey, picture, soundtrack }
    }
}
