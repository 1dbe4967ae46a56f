//! Blocks: turn the falling pieces, and fill whole lines with them.
//!
//! [`rules`] is the game. Picture and sound only read its state, before and after each step.

pub mod autopilot;
pub mod controls;
pub mod picture;
pub mod rules;
pub mod sound;

use coinop::prelude::*;

use picture::Picture;
use rules::{OVER_STEPS, Phase, Rules};
use sound::Soundtrack;

/// The level at which a game starts.
pub const FIRST_LEVEL: Setting<i32> = Setting::range("level", 1..=15, 1).on_title();
const GHOST: Setting<bool> = Setting::toggle("ghost", true);
const TABLE: &str = "points";

/// The whole game, for a window or a test.
pub fn game() -> Game<Blocks> {
    Game::new("Blocks", Blocks::new)
        .version(env!("CARGO_PKG_VERSION"))
        .size(picture::WIDTH as u32, picture::HEIGHT as u32)
        .zoom(3.0)
        .render_mode(RenderMode::Pixel)
        .theme(picture::theme())
        .icon(include_bytes!("../icon.png"))
        .texts(embed!("texts"))
        .controls(controls::bindings())
        .setting(&FIRST_LEVEL)
        .setting(&GHOST)
        .scores(Table::highest(TABLE))
        .menu_sounds(sound::menu_sounds())
        .title_music(sound::play_title_music)
        .spoken_menus()
        .autopilot(Blocks::steer)
}

/// A game in play.
pub struct Blocks {
    /// The state before and after the last step.
    pub rules: Tracked<Rules>,
    picture: Picture,
    soundtrack: Soundtrack,
    /// Steps since the piece entered.
    piece_steps: u32,
}

impl Blocks {
    fn new(cx: &mut Context) -> Self {
        let rules = Rules::new(cx.random.seed(), cx.options.get(&FIRST_LEVEL) as u32);
        let soundtrack = Soundtrack::start(&cx.audio, &rules);
        Self { rules: Tracked::new(rules), picture: Picture::default(), soundtrack, piece_steps: 0 }
    }

    /// Looks at each new piece for a moment and then moves as fast as a good player.
    fn steer(&self, input: &mut Input) {
        let pause = 7u32.saturating_sub(self.rules.score.level() / 3).max(4);
        let is_due = self.piece_steps >= 2 * pause && self.piece_steps.is_multiple_of(pause);
        if is_due && self.rules.phase == Phase::Falling {
            controls::press(autopilot::next_move(&self.rules), input);
        }
    }
}

impl Scene<Context> for Blocks {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.rules.advance().step(controls::read(&cx.input));
        self.piece_steps += 1;
        if self.rules.changed(|rules| rules.entered) {
            self.piece_steps = 0;
            controls::reset_repeat(&mut cx.input);
        }
        self.soundtrack.follow(self.rules.previous(), &self.rules, &cx.audio);
        self.picture.follow(self.rules.previous(), &self.rules, cx.seconds);
        if self.rules.phase == Phase::Over(OVER_STEPS) {
            return cx.game_over(self.rules.score.points);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        let with_ghost = frame.cx.options.get(&GHOST);
        self.picture.draw(frame, &self.rules, self.soundtrack.beat(), with_ghost);
    }

    fn overlay(&self, frame: &mut Frame) {
        self.picture.draw_panels(frame, &self.rules, frame.cx.scores.best(TABLE).unwrap_or(0));
    }
}
