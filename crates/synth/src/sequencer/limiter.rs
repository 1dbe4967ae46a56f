use crate::chunk::{CHUNK, Chunk, map_samples, ramp};

const CEILING: f32 = 0.98;
/// The gain turns down from here, which leaves it time to get there before the ceiling.
const THRESHOLD: f32 = 0.85;
const RECOVERY_SECONDS: f32 = 1.5;

/// Turns a sum down that would pass full scale, and leaves any other alone.
pub(super) struct Limiter {
    gain: f32,
    recovery: f32,
}

impl Limiter {
    pub(super) fn new(rate: u32) -> Self {
        Self { gain: 1.0, recovery: 1.0 + CHUNK as f32 / rate as f32 / RECOVERY_SECONDS }
    }

    #[inline(always)]
    pub(super) fn process(&mut self, sides: &mut [Chunk]) {
        let samples = sides.as_flattened().iter();
        let peak = f32::from_bits(samples.map(|s| s.abs().to_bits()).fold(0, u32::max));
        if peak <= THRESHOLD && self.gain == 1.0 {
            return;
        }
        let to = (self.gain * self.recovery).min(THRESHOLD / peak).clamp(1e-3, 1.0);
        let gain = ramp(std::mem::replace(&mut self.gain, to), to);
        for side in sides {
            map_samples(side, |frame, sample| (sample * gain(frame)).clamp(-CEILING, CEILING));
        }
    }
}
