/// How long a change takes that was asked for at once.
pub(super) const RAMP_SECONDS: f32 = 0.01;

/// The frames of a ramp that is to last `seconds`.
pub(super) fn ramp_frames(seconds: f32, rate: u32) -> u32 {
    (f64::from(seconds.max(RAMP_SECONDS)) * f64::from(rate)).round() as u32
}

/// A value on a straight line to its target, counted in frames.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    target: f32,
    slope: f32,
    left: u32,
}

impl Ramp {
    pub(super) const fn at(value: f32) -> Self {
        Self { target: value, slope: 0.0, left: 0 }
    }

    /// Counted back from the target, so that it arrives exactly.
    pub(super) fn value(&self) -> f32 {
        self.target - self.slope * self.left as f32
    }

    pub(super) fn target(&self) -> f32 {
        self.target
    }

    /// Frames until it arrives.
    pub(super) fn left(&self) -> usize {
        self.left as usize
    }

    /// Whether it has come to rest at `value`.
    pub(super) fn is(&self, value: f32) -> bool {
        self.left == 0 && self.target == value
    }

    /// Sets out for `target`. With no frames, it jumps.
    pub(super) fn start(&mut self, target: f32, frames: u32) {
        let slope = (target - self.value()) / frames.max(1) as f32;
        *self = Self { target, slope, left: frames };
    }

    /// As [`start`](Self::start), but keeps its pace if it is on the way there already.
    pub(super) fn aim(&mut self, target: f32, frames: u32) {
        if target != self.target || frames == 0 {
            self.start(target, frames);
        }
    }

    pub(super) fn advance(&mut self, frames: usize) {
        self.left = self.left.saturating_sub(frames as u32);
    }

    /// The value for this frame, going on to the next.
    pub(super) fn next(&mut self) -> f32 {
        let value = self.value();
        self.advance(1);
        value
    }
}
