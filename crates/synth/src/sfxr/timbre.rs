//! An effect's wave, and the two filters and the flanger that it goes through.

use std::f64::consts::TAU;

use super::STEPS_A_FRAME;
use super::parameters::{Parameters, Shape, Swept};
use super::pitch::Cycle;

/// Noise is this many random levels in each cycle.
const NOISE_LEVELS: usize = 32;
const FLANGER_STEPS: usize = 1024;
/// The largest coefficient of either filter.
const MAX_CUTOFF: f64 = 0.1;

pub(super) struct Timbre {
    oscillator: Oscillator,
    low_pass: Option<LowPass>,
    high_pass: HighPass,
    flanger: Flanger,
}

impl Timbre {
    pub(super) fn new(
        &Parameters { shape, low_pass, resonance, high_pass, flanger, .. }: &Parameters,
    ) -> Self {
        Self {
            oscillator: Oscillator::new(shape),
            low_pass: (low_pass.start != 1.0).then(|| LowPass::new(low_pass, resonance)),
            high_pass: HighPass::new(high_pass),
            flanger: Flanger::new(flanger),
        }
    }

    /// The mean of the next frame's steps.
    pub(super) fn frame(&mut self, cycle: Cycle) -> f64 {
        self.high_pass.sweep();
        self.flanger.sweep();
        let step = |_| {
            let wave = self.oscillator.step(cycle);
            let dull = self.low_pass.as_mut().map_or(wave, |filter| filter.step(wave));
            self.flanger.step(self.high_pass.step(dull))
        };
        (0..STEPS_A_FRAME).map(step).sum::<f64>() / f64::from(STEPS_A_FRAME)
    }
}

struct Oscillator {
    shape: Shape,
    step: u32,
    /// Always seeded alike, so that an effect is the same each time it is made.
    random: fastrand::Rng,
    noise: [f64; NOISE_LEVELS],
}

impl Oscillator {
    fn new(shape: Shape) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        Self { shape, step: 0, noise: noise(&mut random), random }
    }

    fn step(&mut self, Cycle { steps, duty }: Cycle) -> f64 {
        if self.shape == Shape::Noise && self.step + 1 >= steps {
            self.noise = noise(&mut self.random);
        }
        self.step = (self.step + 1) % steps;
        let phase = f64::from(self.step) / f64::from(steps);
        match self.shape {
            Shape::Square if phase < duty => 0.5,
            Shape::Square => -0.5,
            Shape::Saw if phase < duty => 2.0 * phase / duty - 1.0,
            Shape::Saw => 2.0 * (1.0 - phase) / (1.0 - duty) - 1.0,
            Shape::Sine => (TAU * phase).sin(),
            Shape::Noise => self.noise[(phase * NOISE_LEVELS as f64) as usize],
        }
    }
}

fn noise(random: &mut fastrand::Rng) -> [f64; NOISE_LEVELS] {
    std::array::from_fn(|_| 2.0 * random.f64() - 1.0)
}

/// A mass on a damped spring, which the input pulls.
struct LowPass {
    stiffness: f64,
    /// The factor on the stiffness at each step.
    growth: f64,
    damping: f64,
    position: f64,
    velocity: f64,
}

impl LowPass {
    fn new(Swept { start, sweep }: Swept, resonance: f64) -> Self {
        let stiffness = MAX_CUTOFF * start.powi(3);
        let damping =
            (5.0 * (0.01 + stiffness) / (1.0 + 20.0 * resonance * resonance)).clamp(0.0, 0.8);
        Self { stiffness, growth: 1.0 + 1e-4 * sweep, damping, position: 0.0, velocity: 0.0 }
    }

    fn step(&mut self, input: f64) -> f64 {
        self.stiffness = (self.stiffness * self.growth).clamp(0.0, MAX_CUTOFF);
        let pull = self.stiffness * (input - self.position);
        self.velocity = (self.velocity + pull) * (1.0 - self.damping);
        self.position += self.velocity;
        self.position
    }
}

/// Follows the input's changes, and leaks back to zero.
struct HighPass {
    leak: f64,
    /// The factor on the leak at each frame.
    growth: f64,
    input: f64,
    output: f64,
}

impl HighPass {
    fn new(Swept { start, sweep }: Swept) -> Self {
        Self {
            leak: MAX_CUTOFF * start * start,
            growth: 1.0 + 3e-4 * sweep,
            input: 0.0,
            output: 0.0,
        }
    }

    fn sweep(&mut self) {
        self.leak = (self.leak * self.growth).clamp(1e-5, MAX_CUTOFF);
    }

    fn step(&mut self, input: f64) -> f64 {
        let change = input - std::mem::replace(&mut self.input, input);
        self.output = (self.output + change) * (1.0 - self.leak);
        self.output
    }
}

/// Adds a delayed copy, which with no delay doubles the level.
struct Flanger {
    /// In steps. Its sign does not matter.
    delay: f64,
    /// What each frame adds to the delay.
    drift: f64,
    history: Vec<f64>,
    at: usize,
}

impl Flanger {
    fn new(Swept { start, sweep }: Swept) -> Self {
        let delay = 1020.0 * start * start.abs();
        Self { delay, drift: sweep * sweep.abs(), history: vec![0.0; FLANGER_STEPS], at: 0 }
    }

    fn sweep(&mut self) {
        self.delay += self.drift;
    }

    fn step(&mut self, input: f64) -> f64 {
        let delay = (self.delay.floor().abs() as usize).min(FLANGER_STEPS - 1);
        self.at = (self.at + 1) % FLANGER_STEPS;
        self.history[self.at] = input;
        input + self.history[(self.at + FLANGER_STEPS - delay) % FLANGER_STEPS]
    }
}
