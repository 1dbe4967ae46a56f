//! The rules: plain data, with no picture or sound.

use coinop::prelude::*;
use serde::Serialize;

pub(crate) const FIELD: Rect = Rect::new(20.0, 70.0, 760.0, 510.0);
pub(crate) const PLAYER_RADIUS: f32 = 20.0;
pub(crate) const COIN_RADIUS: f32 = 12.0;
const SPEED: f32 = 360.0;
const ROUND_SECONDS: f32 = 20.0;

/// One round of collecting coins.
#[derive(Clone, Serialize)]
pub struct Round {
    /// Where the player is, and was a step ago.
    pub player: Tracked<Vec2>,
    /// Where the coin is.
    pub coin: Vec2,
    /// How many coins the player has.
    pub score: u32,
    /// The round is over at zero.
    pub seconds_left: f32,
    random: Random,
}

impl Round {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let player = Tracked::new(FIELD.center());
        let coin = somewhere(&mut random);
        Self { player, coin, score: 0, seconds_left: ROUND_SECONDS, random }
    }
}

impl Rules for Round {
    /// Whether the player has got a coin.
    type Events = bool;

    fn step(&mut self, step: &Step) -> bool {
        let x = step.player(0).axis(Action::LEFT, Action::RIGHT);
        let y = step.player(0).axis(Action::UP, Action::DOWN);
        let wanted = *self.player + Vec2::new(x, y).normalized() * SPEED * step.seconds;
        *self.player.advance() = FIELD.inset(PLAYER_RADIUS).nearest(wanted);
        self.seconds_left = (self.seconds_left - step.seconds).at_least(0.0);

        let got_coin = self.player.distance(self.coin) < PLAYER_RADIUS + COIN_RADIUS;
        if got_coin {
            self.score += 1;
            self.coin = somewhere(&mut self.random);
        }
        got_coin
    }
}

fn somewhere(random: &mut Random) -> Vec2 {
    let area = FIELD.inset(40.0);
    Vec2::new(random.range(area.x..area.right()), random.range(area.y..area.bottom()))
}
