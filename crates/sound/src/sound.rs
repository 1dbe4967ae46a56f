use std::fmt;
use std::io::Cursor;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

use crate::{Bits, Decoder, Effect, Error, Resampler, Source, Warning, WavWriter};

/// The default sample rate, in frames per second. A frame holds one sample for each channel.
pub const DEFAULT_RATE: u32 = 44_100;

/// The sample rates that a sound can have. Any other rate is clamped to this range.
pub const RATES: RangeInclusive<u32> = 1_000..=768_000;

/// The longest tail that [`Sound::through`] waits for.
const MAX_TAIL_SECONDS: f32 = 60.0;

pub(crate) fn clamp_rate(rate: u32) -> u32 {
    rate.clamp(*RATES.start(), *RATES.end())
}

pub(crate) fn silence_non_finite(samples: &mut [f32]) {
    for sample in samples {
        *sample = if sample.is_finite() { *sample } else { 0.0 };
    }
}

/// How many samples make a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Channels {
    /// One.
    Mono,
    /// Two: left, then right.
    Stereo,
}

impl Channels {
    /// 1 or 2.
    pub const fn count(self) -> usize {
        match self {
            Self::Mono => 1,
            Self::Stereo => 2,
        }
    }
}

/// A sound in memory, as samples from −1 to 1. Clones share the samples, so cloning is cheap.
///
/// ```
/// use coinop_sound::Sound;
///
/// let click = Sound::mono([0.5, -0.5], 44_100);
/// let twice = click.then(&click.amplified(0.5));
/// assert_eq!(twice.samples(), [0.5, -0.5, 0.25, -0.25]);
/// ```
#[derive(Clone, PartialEq)]
pub struct Sound {
    samples: Arc<Vec<f32>>,
    rate: u32,
    channels: Channels,
    loop_region: Option<Range<usize>>,
    warning: Option<Warning>,
    /// Empty for none.
    caption: Arc<str>,
}

impl Sound {
    /// Takes interleaved samples. Those that are not finite become silence, and half a frame at
    /// the end is left out.
    pub fn new(samples: impl Into<Vec<f32>>, rate: u32, channels: Channels) -> Self {
        let mut samples = samples.into();
        samples.truncate(samples.len() / channels.count() * channels.count());
        samples.shrink_to_fit();
        silence_non_finite(&mut samples);
        Self {
            samples: Arc::new(samples),
            rate: clamp_rate(rate),
            channels,
            loop_region: None,
            warning: None,
            caption: Arc::default(),
        }
    }

    /// Loads a sound file whole. One that is cut off gives its good part and a
    /// [`warning`](Self::warning).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Decoder::open(path)?.load()
    }

    /// As [`open`](Self::open), for a file that is in memory.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        Decoder::from_bytes(bytes.as_ref().to_vec())?.load()
    }

    /// A sound of one channel.
    pub fn mono(samples: impl Into<Vec<f32>>, rate: u32) -> Self {
        Self::new(samples, rate, Channels::Mono)
    }

    /// A sound of two channels: left, right, left, right, …
    pub fn stereo(interleaved: impl Into<Vec<f32>>, rate: u32) -> Self {
        Self::new(interleaved, rate, Channels::Stereo)
    }

    /// Records `source` until it ends or has given `max_frames`.
    pub fn render(mut source: impl Source, max_frames: usize) -> Self {
        source.set_offline();
        let width = source.channels().count();
        let mut samples = Vec::new();
        loop {
            let start = samples.len();
            let wanted = (max_frames - start / width).min(4096);
            samples.resize(start + wanted * width, 0.0);
            let given = source.fill(&mut samples[start..]).min(wanted);
            samples.truncate(start + given * width);
            if given < wanted || samples.len() / width == max_frames {
                return Self::new(samples, source.rate(), source.channels());
            }
        }
    }

    /// The samples, interleaved.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// The sample rate, in frames per second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Mono or stereo.
    pub fn channels(&self) -> Channels {
        self.channels
    }

    /// The length in frames.
    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels.count()
    }

    /// The length in seconds.
    pub fn seconds(&self) -> f64 {
        self.frames() as f64 / f64::from(self.rate)
    }

    /// The frames that repeat when the sound is looped, if that is not all of it.
    pub fn loop_region(&self) -> Option<Range<usize>> {
        self.loop_region.clone()
    }

    /// Marks the frames that repeat when the sound is looped. What comes before them is an intro.
    /// The region is cut to the sound, and an empty one removes the mark.
    #[must_use]
    pub fn looping_over(mut self, frames: Range<usize>) -> Self {
        let region = frames.start..frames.end.min(self.frames());
        self.loop_region = if region.is_empty() { None } else { Some(region) };
        self
    }

    /// What was wrong with the file that this was loaded from.
    pub fn warning(&self) -> Option<Warning> {
        self.warning
    }

    pub(crate) fn with_warning(self, warning: Option<Warning>) -> Self {
        Self { warning, ..self }
    }

    /// The words that are heard in it, for a player who cannot hear them; empty if there are none.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// Sets the words that are heard in it. Sounds that are made from this one keep them.
    #[must_use]
    pub fn with_caption(self, caption: &str) -> Self {
        Self { caption: caption.trim().into(), ..self }
    }

    /// Whether both are clones of one sound. Unlike `==`, this reads no samples.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.samples, &other.samples)
    }

    /// This sound, followed by `next`, at the higher rate and channel count of the two.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        let caption = [self.caption(), next.caption()].join(" ");
        let first = self.converted_to_match(next);
        let next = next.converted_to_match(self);
        Self::new([first.samples(), next.samples()].concat(), first.rate, first.channels)
            .with_caption(&caption)
    }

    /// The sum of both sounds, as long as the longer, at the higher rate and channel count of the
    /// two. It may exceed full scale.
    #[must_use]
    pub fn mix(&self, other: &Self) -> Self {
        let mut long = self.converted_to_match(other);
        let mut short = other.converted_to_match(self);
        if long.frames() < short.frames() {
            std::mem::swap(&mut long, &mut short);
        }
        let mut sum = long.samples().to_vec();
        for (sum, sample) in sum.iter_mut().zip(short.samples()) {
            *sum += sample;
        }
        Self::new(sum, long.rate, long.channels)
            .with_caption(&[self.caption(), other.caption()].join(" "))
    }

    /// Every sample times `gain`.
    #[must_use]
    pub fn amplified(&self, gain: f32) -> Self {
        let samples: Vec<f32> = self.samples.iter().map(|sample| sample * gain).collect();
        let sound = Self::new(samples, self.rate, self.channels).with_caption(self.caption());
        Self { loop_region: self.loop_region(), ..sound }
    }

    /// This sound as it comes out of `effect`, longer by the effect's tail (a minute at most).
    #[must_use]
    pub fn through(&self, mut effect: impl Effect) -> Self {
        effect.prepare(self.rate, self.channels);
        let tail = effect.tail_seconds().clamp(0.0, MAX_TAIL_SECONDS) * self.rate as f32;
        let mut samples = self.samples().to_vec();
        samples.resize(samples.len() + tail.ceil() as usize * self.channels.count(), 0.0);
        effect.process(&mut samples);
        Self::new(samples, self.rate, self.channels).with_caption(self.caption())
    }

    /// The same pitch and length at another rate.
    #[must_use]
    pub fn resampled(&self, rate: u32) -> Self {
        let rate = clamp_rate(rate);
        if rate == self.rate {
            return self.clone();
        }
        let sound = Self::render(Resampler::new(self.source(), rate), usize::MAX);
        let sound = sound.with_caption(self.caption());
        let scale =
            |frame| (frame as f64 * f64::from(rate) / f64::from(self.rate)).round() as usize;
        match self.loop_region() {
            Some(region) => sound.looping_over(scale(region.start)..scale(region.end)),
            None => sound,
        }
    }

    /// A source that gives this sound once.
    pub fn source(&self) -> impl Source + use<> {
        SoundSource { sound: self.clone(), at: 0 }
    }

    /// The bytes of a WAV file. Integer samples are clipped at full scale.
    pub fn to_wav(&self, bits: Bits) -> Result<Vec<u8>, Error> {
        let mut wav = WavWriter::new(Cursor::new(Vec::new()), self.rate, self.channels, bits)?;
        wav.write(self.samples())?;
        if let Some(region) = self.loop_region() {
            wav.set_loop_region(region);
        }
        Ok(wav.finish()?.into_inner())
    }

    /// This sound, raised to the rate and channels of `other` where those are higher.
    fn converted_to_match(&self, other: &Self) -> Self {
        let sound = self.resampled(self.rate.max(other.rate));
        if sound.channels >= other.channels {
            return sound;
        }
        Self::stereo(sound.samples.iter().flat_map(|&s| [s, s]).collect::<Vec<_>>(), sound.rate)
    }
}

impl Default for Sound {
    /// No samples at all.
    fn default() -> Self {
        Self::mono([], DEFAULT_RATE)
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sound({:?}, {} frames at {} Hz)", self.channels, self.frames(), self.rate)
    }
}

struct SoundSource {
    sound: Sound,
    at: usize,
}

impl Source for SoundSource {
    fn rate(&self) -> u32 {
        self.sound.rate
    }

    fn channels(&self) -> Channels {
        self.sound.channels
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let width = self.sound.channels.count();
        let rest = &self.sound.samples[self.at..];
        let count = rest.len().min(block.len() / width * width);
        block[..count].copy_from_slice(&rest[..count]);
        self.at += count;
        count / width
    }
}
