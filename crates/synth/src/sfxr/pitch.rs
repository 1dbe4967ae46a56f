//! How an effect's pitch and duty move. A repeat starts both again, while all else goes on.

use super::{Parameters, STEPS_A_FRAME};

/// The wave during one frame.
#[derive(Clone, Copy)]
pub(super) struct Cycle {
    pub(super) steps: u32,
    /// The share for which a square is high, and a saw rises.
    pub(super) duty: f64,
}

/// What a repeat puts back.
#[derive(Clone, Copy)]
struct Run {
    period: f64,
    /// The factor on the period at each frame.
    slide: f64,
    duty: f64,
    has_leapt: bool,
}

/// Gives the cycle of each frame, until the pitch falls below its limit.
pub(super) struct Pitch {
    parameters: Parameters,
    first_run: Run,
    run: Run,
    frame: u32,
}

impl Pitch {
    pub(super) fn new(parameters: &Parameters) -> Self {
        let run = Run {
            period: period(parameters.pitch),
            slide: 1.0 - 0.01 * parameters.slide.start.powi(3),
            duty: (1.0 - parameters.duty.start) / 2.0,
            has_leapt: parameters.leap_speed == 1.0,
        };
        Self { parameters: *parameters, first_run: run, run, frame: 0 }
    }

    /// The factor on the period.
    fn vibrato(&self) -> f64 {
        let radians = f64::from(self.frame) * 0.01 * self.parameters.vibrato_speed.powi(2);
        1.0 + radians.sin() * self.parameters.vibrato_depth.max(0.0) / 2.0
    }
}

impl Iterator for Pitch {
    type Item = Cycle;

    fn next(&mut self) -> Option<Cycle> {
        let Parameters { repeat_speed, leap, leap_speed, lowest_pitch, slide, duty, .. } =
            self.parameters;
        self.frame += 1;
        if repeat_speed != 0.0 && self.frame.is_multiple_of(frames_until(repeat_speed)) {
            self.run = self.first_run;
        }
        let run = &mut self.run;
        // Its time counts from the effect's start, so a later repeat leaps at once.
        if !run.has_leapt && self.frame > frames_until(leap_speed) {
            run.has_leapt = true;
            run.period *= 1.0 + leap * leap * if leap < 0.0 { 10.0 } else { -0.9 };
        }
        run.slide -= 1e-6 * slide.sweep.powi(3);
        run.period *= run.slide;
        if lowest_pitch > 0.0 && run.period > period(lowest_pitch) {
            return None;
        }
        run.period = run.period.min(period(lowest_pitch));
        run.duty = (run.duty - 5e-5 * duty.sweep).clamp(0.0, 0.5);
        let steps = (self.run.period * self.vibrato()) as u32;
        Some(Cycle { steps: steps.max(STEPS_A_FRAME), duty: self.run.duty })
    }
}

/// In steps.
fn period(pitch: f64) -> f64 {
    100.0 / (pitch * pitch + 0.001)
}

fn frames_until(speed: f64) -> u32 {
    ((1.0 - speed).powi(2) * 20_000.0 + 32.0) as u32
}
