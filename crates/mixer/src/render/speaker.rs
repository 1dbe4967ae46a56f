use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::ops::Range;

use coinop_sound::Interpolator;

use super::ramp::Ramp;
use super::sum::ReadPlan;
use super::timeline::Timeline;
use super::{BLOCK, Frame, RenderContext, WINDOW, farrow};

const ONE: u64 = Interpolator::ONE;
/// The most frames of a sound for one of output, which still leaves a window room for several.
const MAX_STEP: f64 = 256.0;
/// The shared filter differs from a voice's own at the very top of the band. So a voice that the
/// game keeps changing must not go back and forth between them, and waits this long.
const SETTLING_SECONDS: f32 = 0.1;

/// One place that a voice is heard from. It has its own position and speed on the timeline.
#[derive(Clone)]
pub(super) struct Speaker {
    /// The position on the timeline, in whole frames and in 2⁻³² of one.
    pub(super) frame: i64,
    fraction: u32,
    pub(super) speed: Ramp,
    /// The distance on the timeline for each frame of output.
    pub(super) step: u64,
    /// From each of the sound's channels to the left and the right.
    sends: [[Ramp; 2]; 2],
    /// From when on its bus's clock it may use the shared filter, if ever.
    settled_at: Option<u64>,
}

impl Speaker {
    /// Music keeps to its own filter, so that one piece joins the next without a seam.
    pub(super) fn new(is_music: bool) -> Self {
        Self {
            frame: 0,
            fraction: 0,
            speed: Ramp::at(1.0),
            step: ONE,
            sends: [[Ramp::at(0.0); 2]; 2],
            settled_at: (!is_music).then_some(0),
        }
    }

    pub(super) fn position(&self) -> f64 {
        self.frame as f64 + f64::from(self.fraction) / ONE as f64
    }

    pub(super) fn set_position(&mut self, frames: f64) {
        self.frame = frames.floor() as i64;
        self.fraction = 0;
        self.advance(((frames - frames.floor()) * ONE as f64) as u64);
    }

    pub(super) fn advance(&mut self, distance: u64) {
        let distance = distance + u64::from(self.fraction);
        self.frame += (distance / ONE) as i64;
        self.fraction = distance as u32;
    }

    /// Steps back by less than a frame, so that it can be resampled in one batch with the other
    /// speakers that have this step.
    pub(super) fn align_with_batch(&mut self, clock: u64) {
        let fraction = shared_fraction(self.step, clock);
        self.frame -= i64::from(fraction > self.fraction);
        self.fraction = fraction;
    }

    /// Panning a stereo sound moves its far channel over, so that neither is lost.
    pub(super) fn aim(&mut self, width: usize, gain: f32, pan: f32, ramp: u32) {
        let sends = match width {
            1 if pan == 0.0 => [[1.0; 2], [0.0; 2]],
            1 => [constant_power(pan).map(|send| send * SQRT_2), [0.0; 2]],
            _ => [constant_power(2.0 * pan - 1.0), constant_power(2.0 * pan + 1.0)],
        };
        for (send, target) in self.sends.as_flattened_mut().iter_mut().zip(sends.as_flattened()) {
            send.aim(target * gain, ramp);
        }
    }

    pub(super) fn ramps(&self) -> impl Iterator<Item = &Ramp> {
        self.sends.as_flattened().iter().chain([&self.speed])
    }

    /// Makes the step follow the speed. `ratio` is the step in frames at a speed of 1.
    pub(super) fn update_step(&mut self, ratio: f64) {
        self.step = ((ratio * f64::from(self.speed.value())).min(MAX_STEP) * ONE as f64) as u64;
    }

    pub(super) fn frames_per_frame(&self) -> f64 {
        self.step.max(1) as f64 / ONE as f64
    }

    /// How far ahead of its position it reads, and so how long it rings after the sound's end.
    pub(super) fn reach(&self, context: &RenderContext) -> usize {
        if self.is_exact(self.step) {
            0
        } else if self.uses_farrow(self.step, context) {
            farrow::reach(self.step) as usize
        } else {
            context.sum.interpolator(self.step).reach()
        }
    }

    /// Notes that it does not play this whole block at one gain and speed.
    pub(super) fn unsettle(&mut self, context: &RenderContext) {
        if let Some(clock) = &mut self.settled_at {
            *clock = context.clock + (SETTLING_SECONDS * context.rate as f32) as u64;
        }
    }

    fn uses_farrow(&self, step: u64, context: &RenderContext) -> bool {
        let is_settled = self.settled_at.is_some_and(|clock| clock <= context.clock);
        is_settled && !self.speed.is(1.0) && !self.is_exact(step) && context.sum.farrow.suits(step)
    }

    fn is_exact(&self, step: u64) -> bool {
        step == ONE && self.fraction == 0
    }

    /// The most frames that [`play`](Self::play) can give at once.
    pub(super) fn max_frames(step: u64) -> usize {
        let room = WINDOW - 2 * Interpolator::MAX_REACH;
        let each = (step / ONE + 1) as usize;
        if each * BLOCK <= room { BLOCK } else { room / each }
    }

    /// Adds the frames `span` of the block to the context's sum, at a gain that moves from the
    /// first of `gains` to the second.
    pub(super) fn play(
        &mut self,
        timeline: &mut Timeline,
        step: u64,
        span: Range<usize>,
        gains: [f32; 2],
        context: &mut RenderContext,
    ) {
        let frames = span.len();
        let plan = self.plan(step, span, context);
        let window = context.sum.window(&plan);
        for (channel, sends) in self.sends.iter_mut().enumerate().take(timeline.width()) {
            let from: Frame = sends.map(|send| send.value() * gains[0]);
            for send in sends.iter_mut() {
                send.advance(frames);
            }
            let to: Frame = sends.map(|send| send.value() * gains[1]);
            let spare = &mut context.window[..(window.end - window.start) as usize];
            let input = timeline.read(channel, self.frame + window.start, spare);
            context.sum.add(&plan, input, from, to);
        }
        self.speed.advance(frames);
        self.advance(step * frames as u64);
    }

    /// What the two sides get of a mono sound at `level`.
    pub(super) fn gains(&self, level: f32) -> Frame {
        self.sends[0].map(|send| send.value() * level)
    }

    pub(super) fn plan(&self, step: u64, span: Range<usize>, context: &RenderContext) -> ReadPlan {
        let is_shared = self.fraction == shared_fraction(step, context.clock + span.start as u64);
        let uses_farrow = self.uses_farrow(step, context);
        ReadPlan { span, step, fraction: self.fraction, is_shared, uses_farrow }
    }
}

/// Where between two frames a sound would be that had played at `step` since the bus began.
fn shared_fraction(step: u64, clock: u64) -> u32 {
    step.wrapping_mul(clock) as u32
}

/// The gains of left and right, whose squares add up to 1.
fn constant_power(pan: f32) -> Frame {
    match pan {
        ..=-1.0 => [1.0, 0.0],
        1.0.. => [0.0, 1.0],
        _ => [((1.0 - pan) * FRAC_PI_4).sin(), ((1.0 + pan) * FRAC_PI_4).sin()],
    }
}
