//! Bricks: break eight walls with a ball and a paddle.
//!
//! The [`rules`] are plain data. Picture and sound read them, and the events of each step.

pub mod autopilot;
mod picture;
pub mod rules;
mod sound;

use coinop::input::Event as InputEvent;
use coinop::prelude::*;

use picture::Effects;
use rules::{Controls, Event, Phase, Steer, World};
use sound::Soundtrack;

/// Serves the ball, and smashes it.
pub const SMASH: Action = Action::new("smash");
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
        .setting(&Shake::SETTING)
        .scores(Table::highest(TABLE))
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
    /// Whether the mouse was used after the keys.
    follows_pointer: bool,
    effects: Effects,
    soundtrack: Soundtrack,
}

impl Bricks {
    fn controls(&mut self, input: &Input) -> Controls {
        let push = input.axis(Action::LEFT, Action::RIGHT);
        self.follows_pointer = push == 0.0 && (self.follows_pointer || input.pointer_moved());
        let steer =
            if self.follows_pointer { Steer::To(input.pointer()[0]) } else { Steer::Push(push) };
        Controls { steer, act: input.pressed(SMASH) }
    }

    fn demonstrate(&self, input: &mut Input) {
        let Controls { steer, act } = autopilot::controls(&self.world);
        if let Steer::To(x) = steer {
            input.handle(InputEvent::Pointer([x, 0.0]));
        }
        if act {
            input.tap(SMASH);
        }
    }
}

impl Scene<Context> for Bricks {
    fn update(&mut self, cx: &mut Context) -> Next {
        let controls = self.controls(&cx.input);
        let events = self.world.step(controls);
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

    fn render(&self, frame: &mut Frame) {
        picture::draw(frame, &self.world, &self.effects);
    }

    fn overlay(&self, frame: &mut Frame) {
        picture::draw_hud(frame, &self.world, &self.effects);
    }
}

impl Resumable for Bricks {
    type State = World;

    fn state(&self) -> World {
        self.world.clone()
    }

    fn resume(world: World, cx: &mut Context) -> Self {
        let effects = Effects::new(&world);
        let soundtrack = Soundtrack::start(&world, &cx.audio);
        Self { world, follows_pointer: false, effects, soundtrack }
    }
}
