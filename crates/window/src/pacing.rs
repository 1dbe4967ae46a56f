use std::time::Duration;
use web_time::Instant;

/// How often a game that draws nothing still steps, to take note of lost focus and posted changes.
const IDLE_PERIOD: Duration = Duration::from_millis(200);
/// How often the game takes its step while its picture stands still.
const STILL_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A menu that is left alone for this long takes its steps several at a time, which costs less.
const SLEEP_DELAY: Duration = Duration::from_secs(1);
const SLEEP_PERIOD: Duration = Duration::from_millis(100);
/// A pad, unlike a key, cannot wake the window's thread, so its first press waits this long at most.
const SLEEP_PERIOD_WITH_PAD: Duration = Duration::from_millis(40);

/// When to step and when to draw.
pub(crate) struct Pacing {
    stepped: Instant,
    /// When something last happened.
    woken: Instant,
    next_frame: Instant,
}

impl Pacing {
    pub(crate) fn new(now: Instant) -> Self {
        Self { stepped: now, woken: now, next_frame: now }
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

    /// Starts a frame in which nothing is drawn.
    pub(crate) fn start_still_frame(&mut self, now: Instant, has_pad: bool) {
        let period = match (self.is_asleep(now), has_pad) {
            (false, _) => STILL_PERIOD,
            (true, false) => SLEEP_PERIOD,
            (true, true) => SLEEP_PERIOD_WITH_PAD,
        };
        self.start_frame(now, period);
    }

    /// Never in a browser, where the page's text and files come with no event that would wake it.
    pub(crate) fn is_asleep(&self, now: Instant) -> bool {
        cfg!(not(target_family = "wasm")) && now - self.woken > SLEEP_DELAY
    }

    pub(crate) fn wake(&mut self, now: Instant) {
        if self.is_asleep(now) {
            self.next_frame = self.next_frame.min(now);
        }
        self.woken = now;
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

    #[test]
    fn a_still_menu_steps_less_often_after_a_second_and_at_once_when_it_is_woken() {
        let mut pacing = Pacing::new(Instant::now());
        let mut frames_in_a_second = |has_pad| {
            let end = pacing.next_frame() + Duration::from_millis(999);
            let mut frames = 0;
            while pacing.next_frame() < end {
                pacing.start_still_frame(pacing.next_frame(), has_pad);
                frames += 1;
            }
            frames
        };
        assert_eq!(frames_in_a_second(false), 60);
        frames_in_a_second(false);
        assert_eq!(frames_in_a_second(false), 10);
        assert_eq!(frames_in_a_second(true), 25);

        let now = pacing.next_frame() - PERIOD;
        pacing.wake(now);
        assert_eq!(pacing.next_frame(), now);
    }
}
