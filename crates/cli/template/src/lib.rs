//! The game's picture and sound, which follow its rules. Coinop brings the rest.

mod rules;

use coinop::prelude::*;
use rules::{COIN_RADIUS, FIELD, PLAYER_RADIUS};

pub use rules::Round;

/// The whole game, for `main` and for the tests.
pub fn game() -> Game<Play> {
    // The name is that of the folder with the players' scores. The title is in the texts.
    Game::new("{{name}}", Play::new)
        .version(env!("CARGO_PKG_VERSION"))
        .texts(embed!("texts"))
        .controls(Bindings::standard().without([Action::FIRE]))
        .scores(Table::highest("coins"))
        .rules()
        .autopilot(Play::steer)
}

/// The scene in which one plays.
pub struct Play {
    /// All that the rules know.
    pub round: Round,
    ping: Sound,
}

impl Play {
    fn new(cx: &mut Context) -> Self {
        Self { round: Round::new(cx.random.seed()), ping: Preset::Coin.sound(1) }
    }

    /// Plays the demo behind the title.
    fn steer(&self, input: &mut Input) {
        let way = self.round.coin - *self.round.player;
        input.set_held(Action::LEFT, way.x < -8.0);
        input.set_held(Action::RIGHT, way.x > 8.0);
        input.set_held(Action::UP, way.y < -8.0);
        input.set_held(Action::DOWN, way.y > 8.0);
    }
}

impl Follow for Play {
    type Rules = Round;

    fn rules(&mut self) -> &mut Round {
        &mut self.round
    }

    fn follow(&mut self, got_coin: bool, cx: &mut Context) -> Next {
        if got_coin {
            cx.audio.play(&self.ping);
        }
        if self.round.seconds_left == 0.0 {
            return cx.game_over(self.round.score);
        }
        Next::Stay
    }
}

impl Scene<Context> for Play {
    fn render(&self, Frame { canvas, alpha, .. }: &mut Frame) {
        let floor = Paint::vertical(FIELD, Color::hex(0x2a3466), Color::hex(0x171b36));
        canvas.round_rect(FIELD, 16.0, floor);

        canvas.glow(self.round.coin, 48.0, Color::GOLD.alpha(0.4));
        canvas.circle(self.round.coin, COIN_RADIUS, Color::GOLD);

        // Between two steps, so that it glides on a screen of any rate.
        let player = self.round.player.at(*alpha);
        canvas.circle(player, PLAYER_RADIUS, Color::hex(0x5ee6c8));
    }

    fn overlay(&self, frame: &mut Frame) {
        let style = TextStyle::new(28.0).bold();
        let coins = Text::new("hud-coins").arg("count", self.round.score);
        frame.text(coins, [FIELD.x, 20.0], &style);

        let seconds = self.round.seconds_left.ceil() as u32;
        let time = Text::new("hud-time").arg("seconds", seconds);
        frame.text(time, [FIELD.right(), 20.0], &style.align(Align::Right));
    }
}
