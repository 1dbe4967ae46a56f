use super::Frame;
use super::ramp::{Ramp, ramp_frames};

/// Folds the two sides into one, gradually so that switching makes no click.
pub(super) struct Downmix {
    /// From 0 for stereo to 1 for mono.
    amount: Ramp,
    ramp_frames: u32,
}

impl Downmix {
    pub(super) fn new(rate: u32) -> Self {
        Self { amount: Ramp::at(0.0), ramp_frames: ramp_frames(0.0, rate) }
    }

    pub(super) fn apply(&mut self, block: &mut [Frame], is_mono: bool) {
        self.amount.aim(f32::from(is_mono), self.ramp_frames);
        if self.amount.is(0.0) {
            return;
        }
        for frame in block {
            let amount = self.amount.next();
            let mean = (frame[0] + frame[1]) / 2.0;
            *frame = frame.map(|side| side * (1.0 - amount) + mean * amount);
        }
    }
}
