//! Bricks: break eight walls with a ball and a paddle.
//!
//! The [`rules`] are plain data. Picture and sound read them, and the events of each step.

pub mod autopilot;
#[allow(clippy::disallowed_methods)]
mod picture;
pub mod rules;
#[allow(clippy::disallowed_methods)]
mod sound;

use coinop::prelude::*;

use picture::Effects;
use rules::{Controls, Event, FIELD, Phase, SMASH, Steer, World};
use sound::Soundtrack;

/// The name of the score table.
pub const TABLE: &str = "points";

/// The whole game, for a window or a test.
pub fn game() -> Game<Bricks> {
    let controls = Bindings::standard()
        .without([Action::UP, Action::DOWN, Action::FIRE])
        .bind(SMASH, [Button::Space, Button::Up, Button::MouseLeft, Button::PadSouth]);
    Game::new("Bricks", |cx| Bricks::resume(World::new(cx.random.seed()), cx))
        .version(env!("CARGO_PKG_VERSION"))
        .icon(include_bytes!("../icon.png"))
        .size(picture::SCREEN.width as u32, picture::SCREEN.height as u32)
        .steps_per_second(rules::STEPS_A_SECOND)
        .theme(picture::theme())
        .texts(embed!("texts"))
        .controls(controls)
        .touch_controls(TouchControls::new().button(SMASH, [-56.0, -64.0]))
        .phone_overlay(|game, frame, area| {
            picture::draw_phone_hud(frame, &game.world, &game.effects, area);
        })
        .setting(&Shake::SETTING)
        .scores(Table::highest(TABLE))
        .rules()
        .invariant("no ball passes through a wall or the ceiling", |game| {
            let is_inside = |at: Vec2| (FIELD.x..FIELD.right()).contains(&at.x) && at.y > FIELD.y;
            game.world.balls.iter().all(|ball| is_inside(ball.at))
        })
        .saves(Saving::ByGame)
        .autopilot(Bricks::demonstrate)
        .menu_sounds(sound::menu_sounds())
        .title_music(sound::play_title)
        .spoken_menus()
}

/// A game being played.
pub struct Bricks {
    /// All that the rules know.
    pub world: World,
    effects: Effects,
    soundtrack: Soundtrack,
}

impl Bricks {
    fn demonstrate(&self, input: &mut Input) {
        let Controls { steer, act } = autopilot::controls(&self.world);
        if let Steer::To(x) = steer {
            input.point_at([x, 0.0]);
        }
        if act {
            input.tap(SMASH);
        }
    }
}

impl Follow for Bricks {
    type Rules = World;

    fn rules(&mut self) -> &mut World {
        &mut self.world
    }

    fn follow(&mut self, events: Vec<Event>, cx: &mut Context) -> Next {
        self.effects.update(&self.world, &events, cx.seconds);
        self.soundtrack.update(&self.world, &events, &cx.audio);
        if events.contains(&Event::Checkpoint) {
            cx.saves.save(SaveKind::Checkpoint);
        }
        match self.world.phase {
            Phase::Won => cx.game_over(Outcome::won().score(self.world.score)),
            Phase::Lost => cx.game_over(self.world.score),
            _ => Next::Stay,
        }
    }
}

impl Scene<Context> for Bricks {
    fn render(&self, frame: &mut Frame) {
        picture::draw(frame, &self.world, &self.effects);
    }

    fn overlay(&self, frame: &mut Frame) {
        if frame.cx.phone_scale().is_none() {
            picture::draw_hud(frame, &self.world, &self.effects);
        }
    }
}

impl Resumable for Bricks {
    type State = World;

    fn state(&self) -> World {
        self.world.clone()
    }

    fn resume(world: World, cx: &mut Context) -> Self {
        // The mouse is at the menu now. The paddle keeps its aim until the mouse moves again.
        if let Some(x) = world.aim {
            cx.input.point_at([x, 0.0]);
        }
        let effects = Effects::new(&world);
        let soundtrack = Soundtrack::start(&world, &cx.audio);
        Self { world, effects, soundtrack }
    }
}
