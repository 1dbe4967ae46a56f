//! The rules: plain data, with no picture or sound.

use coinop::prelude::*;

pub(crate) const FIELD: Rect = Rect::new(20.0, 70.0, 760.0, 510.0);
pub(crate) const PLAYER_RADIUS: f32 = 20.0;
pub(crate) const COIN_RADIUS: f32 = 12.0;
const SPEED: f32 = 360.0;
const ROUND_SECONDS: f32 = 20.0;

/// One round of collecting coins.
#[derive(Clone)]
pub struct Round {
    /// Where the player is.
    pub player: Vec2,
    /// Where the coin is.
    pub coin: Vec2,
    /// How many coins the player has.
    pub score: u32,
    /// The round is over at zero.
    pub seconds_left: f32,
}

impl Round {
    pub(crate) fn new(random: &mut Random) -> Self {
        let coin = somewhere(random);
        Self { player: FIELD.center(), coin, score: 0, seconds_left: ROUND_SECONDS }
    }

    /// Plays for `seconds`, in which the player goes in `direction`.
    pub(crate) fn step(&mut self, direction: Vec2, seconds: f32, random: &mut Random) {
        let wanted = self.player + direction.normalized() * SPEED * seconds;
        self.player = FIELD.inset(PLAYER_RADIUS).nearest(wanted);
        if self.player.distance(self.coin) < PLAYER_RADIUS + COIN_RADIUS {
            self.score += 1;
            self.coin = somewhere(random);
        }
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }
}

fn somewhere(random: &mut Random) -> Vec2 {
    let area = FIELD.inset(40.0);
    Vec2::new(random.range(area.x..area.right()), random.range(area.y..area.bottom()))
}
