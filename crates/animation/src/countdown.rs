//! Timers.

use serde::{Deserialize, Serialize};

use crate::time;

/// A timer that runs out once, or again and again. It is plain data that can be saved. The default
/// one has already run out, which suits a cooldown.
///
/// ```
/// use coinop_animation::Countdown;
///
/// let mut spawner = Countdown::repeating(0.5);
/// let enemies = (0..120).filter(|_| spawner.update(1.0 / 60.0)).count();
/// assert_eq!(enemies, 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Countdown {
    /// Both are in microseconds.
    length: u64,
    remaining: u64,
    repeats: bool,
}

impl Countdown {
    /// One that runs out after `seconds`. With none, it runs out in the first step.
    pub fn new(seconds: f32) -> Self {
        let length = time::length(seconds).max(1);
        Self { length, remaining: length, repeats: false }
    }

    /// One that runs out every `seconds`, but at most once in a step.
    pub fn repeating(seconds: f32) -> Self {
        Self::new(seconds).into_repeating()
    }

    pub(crate) fn into_repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Lets `seconds` pass, and says whether it ran out in them.
    pub fn update(&mut self, seconds: f32) -> bool {
        self.count_ends(seconds) > 0
    }

    /// Lets `seconds` pass, and says how often it ran out in them.
    pub(crate) fn count_ends(&mut self, seconds: f32) -> u64 {
        let step = time::step(seconds);
        if !self.is_running() || step < self.remaining {
            self.remaining = self.remaining.saturating_sub(step);
            return 0;
        }
        if !self.repeats {
            self.stop();
            return 1;
        }
        let length = self.length.max(1);
        let late = step - self.remaining;
        self.remaining = length - late % length;
        1 + late / length
    }

    /// Starts it again with its whole time.
    pub fn restart(&mut self) {
        self.remaining = self.length;
    }

    /// Ends it, without [`update`](Self::update) saying so.
    pub fn stop(&mut self) {
        self.remaining = 0;
    }

    /// Whether there is time left.
    pub fn is_running(&self) -> bool {
        self.remaining > 0
    }

    /// The seconds that are left.
    pub fn remaining(&self) -> f32 {
        time::seconds(self.remaining)
    }

    /// The share of its time that has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (1.0 - self.remaining as f64 / self.length.max(1) as f64) as f32
    }
}
