//! The sources: the pulses of the vocal folds, and noise.

use crate::Voice;

/// The derivative of the flow through the glottis, which is what reaches the ear.
///
/// While the glottis is open the flow is x² − x³ (Klatt and Klatt, 1990). Its sudden end is what
/// rings the formants.
pub(super) struct Glottis {
    /// From 0, where the glottis opens, to 1.
    phase: f32,
    /// The share of a period for which it is open.
    open: f32,
    /// A factor on this period's pitch.
    jitter_factor: f32,
    jitter: f32,
    noise: Noise,
}

impl Glottis {
    pub(super) fn new(voice: Voice, open: f32) -> Self {
        let jitter = (voice.breath() * 0.2).min(0.04);
        Self { phase: 0.0, open, jitter_factor: 1.0, jitter, noise: Noise(7) }
    }

    /// The next sample and whether the glottis is open, `step` periods after the last.
    pub(super) fn next(&mut self, step: f32) -> (f32, bool) {
        let step = step * self.jitter_factor;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.jitter_factor = 1.0 + self.jitter * self.noise.next();
        }
        let x = self.phase * self.open.recip();
        let is_open = x < 1.0;
        let mut pulse = if is_open { x * (2.0 - 3.0 * x) } else { 0.0 };
        // Rounding the closing step over two samples keeps it from aliasing.
        let past = self.phase - self.open;
        if past.abs() < step {
            let near = 1.0 - past.abs() / step;
            pulse += if is_open { 0.5 } else { -0.5 } * near * near;
        }
        (pulse, is_open)
    }
}

/// White noise from −1 to 1, by a linear congruential generator: the same on every machine.
pub(super) struct Noise(pub u32);

impl Noise {
    pub(super) fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0.cast_signed() as f32 / 2_147_483_648.0
    }
}
