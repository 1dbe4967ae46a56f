use crate::chunk::{CHUNK, Chunk, SILENCE, ramp};
use crate::edges::{CORNER, Edges, JUMP, REACH};
use crate::number::within;

/// The shape of one cycle. All are band-limited, and have no constant part.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wave {
    /// A pure tone.
    Sine,
    /// Hollow: high for the first half of the cycle.
    Square,
    /// A square that is high for this share of the cycle, from 0.01 to 0.99. Thinner is reedier.
    Pulse(f32),
    /// Soft, and good for a bass.
    Triangle,
    /// Bright: jumps up, then falls.
    Saw,
    /// Eight random steps a cycle from a shift register, the same every time. A low pitch
    /// rumbles and a high one hisses.
    Noise,
}

/// A whole cycle, in the units of a phase.
const CYCLE: u64 = 1 << 32;
const NOISE_STEP: u64 = CYCLE / 8;

/// A band-limited jump overshoots. These keep the peaks near 1.
const JUMP_HEADROOM: f32 = 0.85;
const NOISE_HEADROOM: f32 = 0.65;

/// The 65,535 outputs of a 16-bit shift register of maximal length, and the first once more.
static NOISE: [u16; 4096] = {
    let mut words = [0; 4096];
    let mut register = 0xACE1u16;
    let mut index = 0;
    while index < 1 << 16 {
        words[index / 16] |= (register & 1) << (index % 16);
        register = (register >> 1) ^ ((register & 1) * 0xB400);
        index += 1;
    }
    words
};

/// A phase that counts whole cycles in its upper half.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Oscillator {
    phase: u64,
}

impl Oscillator {
    /// Starts at the beginning of a cycle, at another place in the noise for each `variant`.
    pub(crate) fn new(variant: u32) -> Self {
        Self { phase: u64::from(variant).wrapping_mul(2_731 * CYCLE) }
    }

    /// Moves on by a chunk at `cycles` a frame. Gives each frame's phase, from −0.5 to 0.5.
    #[inline(always)]
    pub(crate) fn advance(&mut self, cycles: f32) -> impl Fn(usize) -> f32 + use<> {
        let start = self.phase;
        let step = step(cycles);
        self.phase = start.wrapping_add(step * CHUNK as u64);
        #[inline(always)]
        move |frame| signed((start as u32).wrapping_add((step as u32).wrapping_mul(frame as u32)))
    }

    /// As [`advance`](Self::advance), but cheaper: the phase is not wrapped.
    #[inline(always)]
    pub(crate) fn advance_unwrapped(&mut self, cycles: f32) -> impl Fn(usize) -> f32 + use<> {
        let start = self.advance(cycles)(0);
        ramp(start, start + cycles.min(0.5) * CHUNK as f32)
    }

    /// The next chunk of `wave` at `cycles` a frame. A pitch that the rate cannot hold is silent.
    #[inline(always)]
    pub(crate) fn render(&mut self, wave: Wave, cycles: f32, out: &mut Chunk) {
        if wave == Wave::Noise {
            return self.noise(cycles, out);
        }
        let start = self.phase as u32;
        let step = step(cycles);
        let phase = self.advance(cycles);
        let at = |frame: usize| start.wrapping_add((step as u32).wrapping_mul(frame as u32));
        let before = start.wrapping_sub((step * REACH as u64) as u32);
        let edge = |position: u32| [u64::from(position.wrapping_sub(before)), CYCLE, step];
        let mut edges = Edges::new();
        match wave {
            _ if cycles >= 0.5 => {
                *out = SILENCE;
                return;
            }
            Wave::Sine | Wave::Noise => return draw(out, |frame| sine(phase(frame))),
            Wave::Triangle => {
                draw(out, |frame| triangle(phase(frame)));
                edges.add(&CORNER, edge(1 << 30), || -8.0 * cycles);
                edges.add(&CORNER, edge(3 << 30), || 8.0 * cycles);
            }
            Wave::Saw => {
                draw(out, |frame| -2.0 * JUMP_HEADROOM * signed(at(frame) ^ (1 << 31)));
                edges.add(&JUMP, edge(0), || 2.0 * JUMP_HEADROOM);
            }
            Wave::Square | Wave::Pulse(_) => {
                let width = wave.width();
                let fall = (width * CYCLE as f32) as u32;
                let jump = wave.jump() * JUMP_HEADROOM;
                let high = jump * (1.0 - width);
                let low = -jump * width;
                draw(out, |frame| if at(frame) < fall { high } else { low });
                edges.add(&JUMP, edge(0), || jump);
                edges.add(&JUMP, edge(fall), || -jump);
            }
        }
        edges.apply(out);
    }

    #[inline(always)]
    fn noise(&mut self, cycles: f32, out: &mut Chunk) {
        let start = self.phase;
        let step = step(cycles).min(NOISE_STEP);
        self.phase = start.wrapping_add(step * CHUNK as u64);
        let level = |phase: u64| {
            let index = usize::from((phase / NOISE_STEP) as u16);
            (f32::from(NOISE[index / 16] >> (index % 16) & 1) - 0.5) * 2.0 * NOISE_HEADROOM
        };
        draw(out, |frame| level(start.wrapping_add(step * frame as u64)));
        // At a step a frame it is white, and has nothing above the band.
        if step < NOISE_STEP {
            let before = start.wrapping_sub(step * REACH as u64);
            let ahead = before.wrapping_neg() % NOISE_STEP;
            let mut position = before.wrapping_add(ahead);
            let mut edges = Edges::new();
            edges.add(&JUMP, [ahead, NOISE_STEP, step], || {
                let jump = level(position) - level(position.wrapping_sub(1));
                position = position.wrapping_add(NOISE_STEP);
                jump
            });
            edges.apply(out);
        }
    }
}

impl Wave {
    /// The share of a cycle for which a square or pulse is high.
    pub(crate) fn width(self) -> f32 {
        if let Self::Pulse(width) = self { within(width, 0.01, 0.99) } else { 0.5 }
    }

    /// How far a square or pulse jumps, if its peak is 1 and its mean 0.
    pub(crate) fn jump(self) -> f32 {
        1.0 / self.width().max(1.0 - self.width())
    }
}

#[inline(always)]
pub(crate) fn draw(out: &mut Chunk, sample: impl Fn(usize) -> f32) {
    for (frame, out) in out.iter_mut().enumerate() {
        *out = sample(frame);
    }
}

#[inline(always)]
fn step(cycles: f32) -> u64 {
    u64::from(((cycles.min(0.5) * CYCLE as f32) as u32).max(1))
}

#[inline(always)]
fn signed(phase: u32) -> f32 {
    phase as i32 as f32 / CYCLE as f32
}

/// `cycles` less the nearest whole number. Adding 1.5 × 2²³ rounds, and unlike `round` it is
/// vector code on every processor.
#[inline(always)]
pub(crate) fn wrap(cycles: f32) -> f32 {
    cycles - ((cycles + 12_582_912.0) - 12_582_912.0)
}

/// For a phase from −0.5 to 0.5.
#[inline(always)]
pub(crate) fn triangle(phase: f32) -> f32 {
    (1.0 - (1.0 - 4.0 * phase.abs()).abs()).copysign(phase)
}

/// For a phase from −0.5 to 0.5.
#[inline(always)]
pub(crate) fn sine(phase: f32) -> f32 {
    scaled_sine(phase, SINE_SCALE)
}

/// What [`scaled_sine`] takes to give a peak of 1.
pub(crate) const SINE_SCALE: f32 = 32.609_173;

/// A polynomial with the sine's zeros, fitted to within −103 dB. As a product of its factors it has
/// the fewest steps, and few of them wait for each other.
#[inline(always)]
pub(crate) fn scaled_sine(phase: f32, scale: f32) -> f32 {
    let square = phase * phase;
    let rest = (0.751_953 - square) * ((square - 1.279_342_9) * square + 1.024_942_5);
    phase * scale * (0.25 - square) * rest
}
