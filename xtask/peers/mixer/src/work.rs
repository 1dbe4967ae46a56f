//! The work, and Coinop's side of it. It needs `coinop-mixer` alone, so it also builds for the web.

use std::f32::consts::FRAC_PI_4;
use std::f64::consts::TAU;

use coinop_mixer::{Config, Handle, Mixer, Playable, Renderer, Sound};

pub const RATE: u32 = 48_000;
pub const BLOCK: usize = 512;
pub const SOUNDS: usize = 16;

#[derive(Clone)]
pub struct Voice {
    pub sound: usize,
    pub gain: f32,
    pub pan: f32,
    pub speed: f32,
    /// How far into its sound it starts, so that no two read the same memory.
    pub seconds: f32,
}

impl Voice {
    /// Left and right at constant power, for the peers that take those.
    pub fn sides(&self) -> [f32; 2] {
        [1.0 - self.pan, 1.0 + self.pan].map(|side| (side * FRAC_PI_4).sin() * self.gain)
    }
}

pub struct Job {
    pub rate: u32,
    pub sounds: Vec<Vec<f32>>,
    pub voices: Vec<Voice>,
}

impl Job {
    /// Voices that share sounds of 0.5 to 2 s, each sound a sine of its own.
    pub fn crowd(count: usize, rate: u32) -> Self {
        let sound = |index| sine(pitch_of(index), rate, (5 + index) * rate as usize / 10);
        let voice = |index: usize| {
            let [gain, pan, start] =
                [0.618, 0.414, 0.732].map(|turn| (index as f32 * turn).fract());
            Voice {
                sound: index % SOUNDS,
                gain: (0.5 + gain) / count as f32,
                pan: 2.0 * pan - 1.0,
                speed: 1.0,
                seconds: start / 2.0,
            }
        };
        Self {
            rate,
            sounds: (0..SOUNDS).map(sound).collect(),
            voices: (0..count).map(voice).collect(),
        }
    }

    /// Each voice at a speed of its own, within a semitone.
    pub fn detuned(mut self) -> Self {
        let count = self.voices.len() as f32;
        for (index, voice) in self.voices.iter_mut().enumerate() {
            voice.speed = ((2.0 * (index as f32 + 0.5) / count - 1.0) / 12.0).exp2();
        }
        self
    }

    pub fn solo(hz: f64, rate: u32) -> Self {
        let voices = vec![Voice { sound: 0, gain: 1.0, pan: 0.0, speed: 1.0, seconds: 0.0 }];
        Self { rate, sounds: vec![sine(hz, rate, 2 * rate as usize)], voices }
    }

    pub fn renderer(&self, rate: u32) -> Renderer {
        self.start(rate).1
    }

    /// Starts the voices in a Coinop mixer that runs at `rate`.
    pub fn start(&self, rate: u32) -> (Vec<Handle>, Renderer) {
        let mut handles = Vec::new();
        let config = Config::default().rate(rate).voices(self.voices.len());
        let (mixer, mut renderer) = Mixer::new(config);
        let sounds = Vec::from_iter(self.sounds.iter().map(|it| Sound::mono(&it[..], self.rate)));
        for (index, voice) in self.voices.iter().enumerate() {
            let cue = sounds[voice.sound].looped().skip(voice.seconds);
            handles.push(mixer.play(cue.gain(voice.gain).pan(voice.pan).speed(voice.speed)));
            // As in a game, they do not start on the same frame. A larger crowd comes in as many
            // turns, or it would take a hundred times as long to start.
            if index % self.voices.len().div_ceil(256) == 0 {
                let frames = 1 + index * 317 % (BLOCK - 1);
                renderer.render(&mut [0.0; 2 * BLOCK][..2 * frames]);
            }
        }
        (handles, renderer)
    }
}

pub fn pitch_of(sound: usize) -> f64 {
    200.0 + 70.0 * sound as f64
}

fn sine(hz: f64, rate: u32, frames: usize) -> Vec<f32> {
    (0..frames).map(|i| (0.5 * (TAU * hz * i as f64 / f64::from(rate)).sin()) as f32).collect()
}
