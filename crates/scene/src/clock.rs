use std::time::Duration;

const NANOS_PER_SECOND: u64 = 1_000_000_000;

/// A longer gap between frames is a stall or a sleep, and is not played back.
const STALL: Duration = Duration::from_millis(250);

/// Turns the time between frames into fixed steps.
///
/// ```
/// # use coinop_scene::Clock;
/// # use std::time::Duration;
/// let mut clock = Clock::new(100);
/// assert_eq!(clock.advance(Duration::from_millis(25)), 2);
/// assert_eq!(clock.alpha(), 0.5);
/// ```
#[derive(Clone, Debug)]
pub struct Clock {
    steps_per_second: u32,
    /// Time not yet stepped, in billionths of a step: whole numbers never drift.
    remainder: u64,
}

impl Clock {
    /// A clock with so many steps a second, at least one.
    pub fn new(steps_per_second: u32) -> Self {
        Self { steps_per_second: steps_per_second.max(1), remainder: 0 }
    }

    /// Counts `elapsed` and gives the number of steps to take now.
    /// A gap of more than a quarter of a second counts as a single step.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        if elapsed > STALL {
            return 1;
        }
        self.remainder += u64::from(elapsed.subsec_nanos()) * u64::from(self.steps_per_second);
        let steps = self.remainder / NANOS_PER_SECOND;
        self.remainder %= NANOS_PER_SECOND;
        steps as u32
    }

    /// How much of the next step has passed, from 0 to 1.
    pub fn alpha(&self) -> f32 {
        self.remainder as f32 / NANOS_PER_SECOND as f32
    }

    /// The length of a step.
    pub fn step_seconds(&self) -> f32 {
        1.0 / self.steps_per_second as f32
    }
}

impl Default for Clock {
    /// Sixty steps a second.
    fn default() -> Self {
        Self::new(60)
    }
}
