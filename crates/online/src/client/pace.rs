//! How far a player may run ahead, and when to wait for a slower clock.

/// The spans of a match, in steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    /// A player's input takes effect this much later, which hides the first 33 ms of the way.
    pub(super) delay: i32,
    /// How far the game may run on guesses: 133 ms.
    pub(super) window: i32,
    pub(super) checksum_interval: i32,
}

impl Timing {
    pub(super) fn new(steps_per_second: u32) -> Self {
        // Beyond this, the inputs on their way would not fit in ggrs's queues of 128.
        let rate = steps_per_second.clamp(15, 240);
        Self {
            delay: rate.div_ceil(30) as i32,
            window: (rate * 8).div_ceil(60) as i32,
            checksum_interval: rate as i32,
        }
    }

    /// How far another player's input can be ahead of this player's step.
    pub(super) fn max_lead(self) -> i32 {
        self.window + 2 * self.delay
    }
}

/// Lets the player who is ahead skip a step now and then, or that one would do all the guessing.
///
/// ggrs has advice on this too, but takes it from the wall's clock, and overflows on a false pong.
#[derive(Default)]
pub(super) struct Pace {
    average_lead: f32,
    steps_since_skip: u32,
}

impl Pace {
    /// Jitter averages out over about so many steps.
    const SMOOTHING: f32 = 20.0;
    /// The others need a round trip to notice a skip.
    const STEPS_BETWEEN_SKIPS: u32 = 10;

    /// Takes by how many steps this player seems to be ahead just now.
    pub(super) fn should_skip(&mut self, lead: f32) -> bool {
        self.average_lead += (lead - self.average_lead) / Self::SMOOTHING;
        self.steps_since_skip += 1;
        let skips = self.average_lead > 1.0 && self.steps_since_skip >= Self::STEPS_BETWEEN_SKIPS;
        if skips {
            self.average_lead -= 1.0;
            self.steps_since_skip = 0;
        }
        skips
    }
}
