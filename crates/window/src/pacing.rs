use std::time::Duration;
use web_time::Instant;

/// How often a game that draws nothing still steps, to take note of lost focus and posted changes.
const IDLE_PERIOD: Duration = Duration::from_millis(200);

/// When to step and when to draw.
pub(crate) struct Pacing {
    stepped: Instant,
    next_frame: Instant,
}

impl Pacing {
    pub(crate) fn new(now: Instant) -> Self {
        Self { stepped: now, next_frame: now }
    }

    /// The time since the last call.
    pub(crate) fn lap(&mut self, now: Instant) -> Duration {
        now - std::mem::replace(&mut self.stepped, now)
    }

    /// When the game must step even if no frame comes.
    pub(crate) fn idle_step(&self) -> Instant {
        self.stepped + IDLE_PERIOD
    }

    pub(crate) fn next_frame(&self) -> Instant {
        self.next_frame
    }

    /// Keeps the beat through a timer that wakes a little late, but never makes up for lost frames.
    pub(crate) fn start_frame(&mut self, now: Instant, period: Duration) {
        self.next_frame = (self.next_frame + period).clamp(now, now + period);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(16);

    #[test]
    fn late_timers_do_not_add_up() {
        let start = Instant::now();
        let mut pacing = Pacing::new(start);
        for _ in 0..100 {
            pacing.start_frame(pacing.next_frame() + Duration::from_millis(2), PERIOD);
        }
        assert_eq!(pacing.next_frame() - start, 100 * PERIOD);
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut pacing = Pacing::new(Instant::now());
        let later = pacing.next_frame() + 100 * PERIOD;
        pacing.start_frame(later, PERIOD);
        pacing.start_frame(later, PERIOD);
        assert_eq!(pacing.next_frame(), later + PERIOD);
    }
}
