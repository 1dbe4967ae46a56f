use super::{Frame, exceeds, sanitize};

/// The time in which the gain recovers by 63 %.
const RELEASE_SECONDS: f32 = 0.1;

/// Turns down a sum that would pass full scale, which sounds better than clipping it. It adds no
/// delay, and leaves a sum that fits exactly as it is.
pub(super) struct Limiter {
    /// How far the gain is below 1.
    reduction: f32,
    release: f32,
}

impl Limiter {
    pub(super) fn new(rate: u32) -> Self {
        Self { reduction: 0.0, release: 1.0 - 1.0 / (RELEASE_SECONDS * rate as f32) }
    }

    pub(super) fn apply(&mut self, block: &mut [Frame]) {
        if self.reduction < 1e-5 && !exceeds(block, 1.0) {
            self.reduction = 0.0;
            return;
        }
        sanitize(block.as_flattened_mut());
        for frame in block {
            let peak = frame[0].abs().max(frame[1].abs());
            self.reduction = (self.reduction * self.release).max(1.0 - 1.0 / peak);
            *frame = frame.map(|sample| (sample * (1.0 - self.reduction)).clamp(-1.0, 1.0));
        }
    }
}
