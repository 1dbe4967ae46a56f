use coinop_sound::{Channels, DEFAULT_RATE, Sound, Source};
use fearless_simd::{Level, dispatch};

use crate::chunk::{CHUNK, Chunk, Chunked, Generator};
use crate::number::{MAX_HZ, clamp_rate, factor, within};
use crate::voice::{Expression, Voice};
use crate::{Envelope, Instrument};

const FADE_SECONDS: f32 = 0.005;
const MAX_SECONDS: f32 = 600.0;
const MIN_HZ: f32 = 1.0;

/// One note, which can slide from one pitch to another. Most sound effects are made of these.
///
/// It has round(seconds × rate) samples, and fades in and out over 5 ms or a quarter of its
/// length, whichever is less. Join tones with [`Sound::then`] and layer them with [`Sound::mix`].
///
/// ```
/// use coinop_synth::{Tone, Wave};
///
/// let jump = Tone::new(Wave::Square, 300.0, 0.1).slide_to(600.0).gain(0.4).sound();
/// assert_eq!(jump.frames(), 4_410);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    instrument: Instrument,
    hz: f32,
    end_hz: f32,
    seconds: f32,
    gain: f32,
}

impl Tone {
    /// A [`Wave`](crate::Wave) or an [`Instrument`] at a steady pitch, for at most ten minutes.
    pub fn new(instrument: impl Into<Instrument>, hz: f32, seconds: f32) -> Self {
        let hz = within(hz, MIN_HZ, MAX_HZ);
        let seconds = within(seconds, 0.0, MAX_SECONDS);
        Self { instrument: instrument.into(), hz, end_hz: hz, seconds, gain: 0.5 }
    }

    /// The pitch at the end. Each octave of the way takes the same time.
    #[must_use]
    pub fn slide_to(self, hz: f32) -> Self {
        Self { end_hz: within(hz, MIN_HZ, MAX_HZ), ..self }
    }

    /// The volume, where 1 is full scale. The default is 0.5.
    #[must_use]
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: factor(gain), ..self }
    }

    /// How the level moves. The release ends with the tone.
    #[must_use]
    pub fn envelope(self, envelope: Envelope) -> Self {
        Self { instrument: self.instrument.envelope(envelope), ..self }
    }

    /// Dies away over its whole length, as something struck does.
    #[must_use]
    pub fn plucked(self) -> Self {
        self.envelope(Envelope::pluck(self.seconds))
    }

    /// The pitch swings `hz` times a second, by `semitones` to either side.
    #[must_use]
    pub fn vibrato(self, hz: f32, semitones: f32) -> Self {
        Self { instrument: self.instrument.vibrato(hz, semitones), ..self }
    }

    /// The tone at 44,100 samples a second. Its loudest sample is the gain.
    pub fn sound(&self) -> Sound {
        self.sound_at(DEFAULT_RATE)
    }

    /// As [`sound`](Self::sound), at another rate.
    pub fn sound_at(&self, rate: u32) -> Sound {
        let mut source = self.source(rate);
        let mut samples = vec![0.0; self.frames(source.rate())];
        source.fill(&mut samples);
        scale_to_peak(&mut samples, self.gain);
        Sound::mono(samples, rate)
    }

    /// The tone, made as it plays. Its peak cannot be known ahead, so the gain is a plain factor
    /// here, on waves that peak near 1.
    pub fn source(&self, rate: u32) -> impl Source + use<> {
        let rate = clamp_rate(rate);
        Chunked::new(self.player(rate, Level::new()), rate, Channels::Mono)
    }

    pub(crate) fn player(&self, rate: u32, simd: Level) -> TonePlayer {
        let frames = self.frames(rate);
        let instrument = self.instrument.gain(self.instrument.gain * self.gain);
        let mut voice = Voice::new(instrument, self.hz, rate, 0);
        let release = self.instrument.carrier().envelope.release_seconds;
        if release > 0.0 {
            voice.release((frames as f32 - release * rate as f32).max(0.0));
        }
        TonePlayer {
            simd,
            voice,
            semitones: 12.0 * (self.end_hz / self.hz).log2(),
            fade_frames: (FADE_SECONDS * rate as f32).min(frames as f32 / 4.0),
            frames,
            done: 0,
        }
    }

    fn frames(&self, rate: u32) -> usize {
        (f64::from(self.seconds) * f64::from(rate)).round() as usize
    }
}

/// The sound of something that is struck: a [`Tone`] that slides from one pitch to another while it
/// dies away. Its loudest sample is `gain`.
///
/// ```
/// use coinop_synth::{Wave, hit};
///
/// let thud = hit(Wave::Sine, 150.0, 60.0, 0.2, 0.4);
/// let crash = thud.mix(&hit(Wave::Noise, 900.0, 300.0, 0.5, 0.1));
/// assert_eq!(crash.seconds(), 0.5);
/// ```
pub fn hit(
    instrument: impl Into<Instrument>,
    from_hz: f32,
    to_hz: f32,
    seconds: f32,
    gain: f32,
) -> Sound {
    Tone::new(instrument, from_hz, seconds).slide_to(to_hz).plucked().gain(gain).sound()
}

pub(crate) fn scale_to_peak(samples: &mut [f32], gain: f32) {
    // Without their signs, floats are ordered as their bits are, and that search is vector code.
    let peak = f32::from_bits(samples.iter().map(|s| s.abs().to_bits()).fold(0, u32::max));
    if peak > 1e-20 {
        for sample in samples {
            *sample = *sample / peak * gain;
        }
    }
}

/// A tone, sounding.
pub(crate) struct TonePlayer {
    simd: Level,
    voice: Voice,
    /// How far it slides.
    semitones: f32,
    fade_frames: f32,
    frames: usize,
    done: usize,
}

impl TonePlayer {
    /// Fades out from here.
    pub(crate) fn choke(&mut self) {
        let frames = self.frames.min(self.done + self.fade_frames as usize + 1);
        self.semitones *= frames as f32 / self.frames.max(1) as f32;
        self.frames = frames;
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.done == self.frames
    }

    /// Overwrites `out`, with silence after the end, and returns how many frames came before it.
    pub(crate) fn render(&mut self, out: &mut Chunk) -> usize {
        let left = self.frames - self.done;
        let progress = ((self.done + CHUNK / 2) as f32 / self.frames as f32).min(1.0);
        let expression = Expression { semitones: self.semitones * progress, ..Expression::NONE };
        dispatch!(self.simd, _ => self.voice.render(&expression, out));
        if (self.done.min(left) as f32) < self.fade_frames + CHUNK as f32 {
            for (frame, out) in out.iter_mut().enumerate() {
                let from_an_end = (self.done + frame).min(left.saturating_sub(frame + 1));
                *out *= from_an_end as f32 / self.fade_frames.max(from_an_end as f32).max(1e-3);
            }
        }
        self.done += left.min(CHUNK);
        left.min(CHUNK)
    }
}

impl Generator for TonePlayer {
    fn generate(&mut self, [out, _]: &mut [Chunk; 2]) -> usize {
        self.render(out)
    }
}
