use std::collections::VecDeque;
use std::time::Duration;

/// What a frame may take at sixty a second.
pub(super) const BUDGET: Duration = Duration::from_micros(16_667);
pub(super) const KEPT_FRAMES: usize = 120;
const JUDGED_FRAMES: u32 = 30;

/// The times of the last frames, and whether they allow drawing sharp.
#[derive(Default)]
pub(super) struct Pace {
    pub times: VecDeque<Duration>,
    /// Frames left before sharp drawing gets another try.
    coarse_frames: u32,
    failures: u32,
    judged: u32,
    late: u32,
}

impl Pace {
    pub(super) fn note(&mut self, time: Duration) {
        if self.times.len() == KEPT_FRAMES {
            self.times.pop_front();
        }
        self.times.push_back(time);
        if !self.keeps_time() {
            self.coarse_frames -= 1;
            return;
        }
        self.judged += 1;
        self.late += u32::from(time > BUDGET);
        if self.judged == JUDGED_FRAMES {
            if self.late > JUDGED_FRAMES / 2 {
                // Ten seconds, and twice as long after each failure, so that it does not flicker.
                self.coarse_frames = 600 << self.failures.min(10);
                self.failures += 1;
            }
            self.judged = 0;
            self.late = 0;
        }
    }

    pub(super) fn keeps_time(&self) -> bool {
        self.coarse_frames == 0
    }
}
