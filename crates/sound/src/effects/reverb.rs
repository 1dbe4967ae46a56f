use std::array::from_fn;

use super::knob::SmoothedKnob;
use super::{Delay, flush_to_zero, within};
use crate::sound::clamp_rate;
use crate::{Channels, Effect, Knob};

const LINES: usize = 8;
/// No two are near a simple ratio, so that their echoes do not pile up.
const LINE_SECONDS: [f32; LINES] = [0.0233, 0.0289, 0.0337, 0.0401, 0.0463, 0.0547, 0.0619, 0.0727];
/// All-pass filters that smear a click before it enters the lines, for the left and the right.
const DIFFUSER_SECONDS: [[f32; 3]; 2] = [[0.0031, 0.0053, 0.0089], [0.0037, 0.0059, 0.0079]];
const DIFFUSION: f32 = 0.6;

/// Adds the sound of a room: eight delay lines that feed each other.
///
/// ```
/// use coinop_sound::{Reverb, Sound};
///
/// let clap = Sound::mono([1.0], 44_100);
/// let in_a_hall = clap.through(Reverb::new(1.5).wet(0.4));
/// assert!(in_a_hall.seconds() > 1.5);
/// ```
#[derive(Clone, Debug)]
pub struct Reverb {
    seconds: f32,
    damping: f32,
    wet: SmoothedKnob,
    room: Option<Room>,
}

impl Reverb {
    /// A room in which sound takes `seconds` (0.1 to 30) to fall by 60 dB.
    pub fn new(seconds: f32) -> Self {
        let wet = SmoothedKnob::new(0.3, 0.0, 1.0);
        Self { seconds: within(seconds, 0.1, 30.0), damping: 0.4, wet, room: None }
    }

    /// How much sooner the treble dies, from 0 (tiles) to 1 (curtains). The default is 0.4.
    #[must_use]
    pub fn damping(self, amount: f32) -> Self {
        Self { damping: within(amount, 0.0, 1.0), ..self }
    }

    /// The gain of the room's sound, from 0 to 1, where an undamped room gives back about as much
    /// energy as went in. The default is 0.3.
    #[must_use]
    pub fn wet(self, gain: impl Into<Knob>) -> Self {
        Self { wet: SmoothedKnob::new(gain, 0.0, 1.0), ..self }
    }
}

impl Effect for Reverb {
    fn prepare(&mut self, rate: u32, channels: Channels) {
        self.wet.prepare(rate);
        let rate = clamp_rate(rate) as f32;
        let delay = |seconds: f32| Delay::new((seconds * rate) as usize | 1);
        let decays = LINE_SECONDS.map(|line| 0.001f32.powf(line / self.seconds));
        let kept = decays.iter().map(|decay| decay * decay).sum::<f32>() / LINES as f32;
        self.room = Some(Room {
            channels,
            diffusers: DIFFUSER_SECONDS.map(|side| side.map(delay)),
            lines: LINE_SECONDS.map(delay),
            decays,
            damping_pole: (0.7 * self.damping).powf(rate / 44_100.0),
            damped: [0.0; LINES],
            level: (1.0 - kept).sqrt() / 2.0,
        });
    }

    fn process(&mut self, block: &mut [f32]) {
        let Some(room) = &mut self.room else { return };
        for frame in block.chunks_exact_mut(room.channels.count()) {
            let reflections = room.next([frame[0], frame[frame.len() - 1]]);
            let wet = self.wet.next();
            for (sample, reflection) in frame.iter_mut().zip(reflections) {
                *sample += reflection * wet;
            }
        }
    }

    fn tail_seconds(&self) -> f32 {
        self.seconds + LINE_SECONDS[LINES - 1]
    }
}

#[derive(Clone, Debug)]
struct Room {
    channels: Channels,
    diffusers: [[Delay; 3]; 2],
    lines: [Delay; LINES],
    decays: [f32; LINES],
    /// The pole of the low-pass in each line, and those filters' last outputs.
    damping_pole: f32,
    damped: [f32; LINES],
    /// Keeps a long reverb from being louder than a short one.
    level: f32,
}

impl Room {
    fn next(&mut self, mut input: [f32; 2]) -> [f32; 2] {
        for (sample, diffusers) in input.iter_mut().zip(&mut self.diffusers) {
            for diffuser in diffusers {
                let delayed = diffuser.oldest();
                let entering = *sample + delayed * DIFFUSION;
                diffuser.push(entering);
                *sample = delayed - entering * DIFFUSION;
            }
        }
        let out: [f32; LINES] = from_fn(|line| self.lines[line].oldest());
        self.damped =
            from_fn(|i| flush_to_zero(out[i] + (self.damped[i] - out[i]) * self.damping_pole));
        let scattered = hadamard(from_fn(|line| self.damped[line] * self.decays[line]));
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.push(scattered[index] + input[index % 2] * self.level);
        }
        [out[0] - out[2] + out[5] - out[6], out[1] - out[3] + out[4] - out[7]]
    }
}

/// Spreads each line over all the others, and keeps their energy.
fn hadamard(mut lines: [f32; LINES]) -> [f32; LINES] {
    for bit in [1, 2, 4] {
        lines = from_fn(|i| lines[i ^ bit] + if i & bit == 0 { lines[i] } else { -lines[i] });
    }
    lines.map(|line| line * (1.0 / (LINES as f32).sqrt()))
}
