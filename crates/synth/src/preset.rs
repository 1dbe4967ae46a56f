use coinop_sound::{DEFAULT_RATE, Sound};
use fastrand::Rng;

use crate::number::interval;
use crate::tone::scale_to_peak;
use crate::{Envelope, Tone, Wave};

/// Ready-made sound effects. Each seed gives a different variant, and always the same one.
///
/// ```
/// use coinop_synth::Preset;
///
/// let coin = Preset::Coin.sound(1);
/// assert_eq!(coin, Preset::Coin.sound(1));
/// assert_ne!(coin, Preset::Coin.sound(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// A short note, and a higher one that rings.
    Coin,
    /// A slide upwards.
    Jump,
    /// A steep slide downwards.
    Laser,
    /// A short crunch.
    Hit,
    /// A long, falling rumble.
    Explosion,
    /// A run up a chord.
    PowerUp,
    /// One very short note.
    Blip,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = {
        use Preset::*;
        &[Coin, Jump, Laser, Hit, Explosion, PowerUp, Blip]
    };

    /// Its name in files: `coin`, `power-up`, …
    pub fn name(self) -> &'static str {
        ["coin", "jump", "laser", "hit", "explosion", "power-up", "blip"][self as usize]
    }

    /// The effect at 44,100 samples a second. Its loudest sample is 0.5.
    pub fn sound(self, seed: u64) -> Sound {
        self.sound_at(seed, DEFAULT_RATE)
    }

    /// As [`sound`](Self::sound), at another rate.
    pub fn sound_at(self, seed: u64, rate: u32) -> Sound {
        let mut random = Rng::with_seed(seed ^ (self as u64) << 32);
        let mut pick = |low: f32, high: f32| low + (high - low) * random.f32();
        let pulse = Wave::Pulse(pick(0.2, 0.5));
        let play = |tone: Tone| tone.sound_at(rate);
        let sound = match self {
            Self::Coin => {
                let hz = pick(780.0, 1250.0);
                let high = hz * interval([4.0, 5.0, 7.0, 7.0][pick(0.0, 3.0) as usize]);
                play(Tone::new(pulse, hz, pick(0.05, 0.08)))
                    .then(&play(Tone::new(pulse, high, pick(0.25, 0.45)).plucked()))
            }
            Self::Jump => {
                let hz = pick(170.0, 330.0);
                let seconds = pick(0.16, 0.28);
                let envelope = Envelope::new(0.0, 0.0, 1.0, seconds * 0.6);
                play(Tone::new(pulse, hz, seconds).slide_to(hz * pick(2.2, 3.6)).envelope(envelope))
            }
            Self::Laser => {
                let hz = pick(1300.0, 2600.0);
                let seconds = pick(0.14, 0.3);
                let wave = if pick(0.0, 1.0) < 0.5 { Wave::Saw } else { pulse };
                let envelope = Envelope::new(0.0, 0.0, 1.0, seconds * 0.8);
                play(Tone::new(wave, hz, seconds).slide_to(hz / pick(6.0, 14.0)).envelope(envelope))
            }
            Self::Hit => {
                let hz = pick(220.0, 420.0);
                let seconds = pick(0.12, 0.2);
                let crunch = Tone::new(Wave::Noise, hz * 4.0, seconds).slide_to(hz * 0.7);
                let thud = Tone::new(pulse, hz, seconds).slide_to(hz / 5.0).gain(0.35);
                play(crunch.plucked()).mix(&play(thud.plucked()))
            }
            Self::Explosion => {
                let hz = pick(250.0, 600.0);
                let seconds = pick(0.7, 1.2);
                let roar = Tone::new(Wave::Noise, hz, seconds).slide_to(hz / pick(8.0, 16.0));
                let boom = Tone::new(Wave::Sine, pick(80.0, 120.0), seconds * 0.6).slide_to(28.0);
                play(roar.plucked()).mix(&play(boom.plucked().gain(0.4)))
            }
            Self::PowerUp => {
                let hz = pick(300.0, 480.0);
                let seconds = pick(0.04, 0.065);
                let last = Tone::new(pulse, hz * 4.0, 0.3).vibrato(pick(9.0, 14.0), 0.3).plucked();
                let run = [0.0, 4.0, 7.0, 12.0, 16.0, 19.0]
                    .map(|semitones| play(Tone::new(pulse, hz * interval(semitones), seconds)));
                run.iter().rfold(play(last), |rest, note| note.then(&rest))
            }
            Self::Blip => play(Tone::new(pulse, pick(520.0, 1100.0), pick(0.035, 0.07))),
        };
        let mut samples = sound.samples().to_vec();
        scale_to_peak(&mut samples, 0.5);
        Sound::mono(samples, rate)
    }
}
