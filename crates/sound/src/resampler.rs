use crate::sinc::windowed_sinc;
use crate::sound::clamp_rate;
use crate::{Channels, Source};

/// The filter's length, counted at the lower of the two rates.
const TAPS: f64 = 96.0;
/// With these two, the filter is flat to 86 % of the lower rate's half and 100 dB down at it.
const CUTOFF: f64 = 0.93;
const BETA: f64 = 10.0;
/// Tabled positions between two frames of the lower rate. Those between are interpolated.
const PHASES: f64 = 512.0;
/// Frames asked of the source at a time: few, since a live source is heard that much later.
const CHUNK: usize = 128;
const LANES: usize = 8;

/// Converts a source to another sample rate, and keeps its pitch, timing and length.
///
/// Only [`Resampler::new`] allocates.
///
/// ```
/// use coinop_sound::{Resampler, Sound};
///
/// let second = Sound::mono(vec![0.0; 44_100], 44_100);
/// let converted = Resampler::new(second.source(), 48_000);
/// assert_eq!(Sound::render(converted, usize::MAX).frames(), 48_000);
/// ```
pub struct Resampler<S> {
    source: S,
    from: u64,
    to: u64,
    taps: usize,
    phases: u64,
    /// `phases + 1` rows of `taps` weights.
    table: Vec<f32>,
    /// The input around the next output frame, one buffer a channel.
    planes: Vec<Vec<f32>>,
    chunk: Vec<f32>,
    /// Whether `planes` hold only zeros, which need no filter.
    is_silent: bool,
    /// Where the next frame's taps start in `planes`, and the rest of its position in 1/`to`.
    start: usize,
    remainder: u64,
    frames_in: u64,
    frames_out: u64,
    ended: bool,
}

impl<S: Source> Resampler<S> {
    /// Converts `source` to `rate` frames a second.
    pub fn new(source: S, rate: u32) -> Self {
        let from = clamp_rate(source.rate());
        let to = clamp_rate(rate);
        let stretch = (f64::from(from) / f64::from(to)).max(1.0);
        let taps = ((TAPS * stretch) as usize).next_multiple_of(LANES);
        let phases = if from == to { 0 } else { (PHASES / stretch).ceil() as usize };
        let before = taps / 2 - 1;
        let weight = |index: usize| {
            let at = (index % taps) as f64 - before as f64 - (index / taps) as f64 / phases as f64;
            windowed_sinc(at, CUTOFF / stretch, (taps / 2) as f64, BETA) as f32
        };
        let width = source.channels().count();
        let plane = |_| {
            let mut plane = Vec::with_capacity(taps + CHUNK);
            plane.resize(before, 0.0);
            plane
        };
        Self {
            source,
            from: from.into(),
            to: to.into(),
            taps,
            phases: phases as u64,
            table: (0..(phases + 1) * taps).map(weight).collect(),
            planes: (0..width).map(plane).collect(),
            chunk: vec![0.0; CHUNK * width],
            is_silent: true,
            start: 0,
            remainder: 0,
            frames_in: 0,
            frames_out: 0,
            ended: false,
        }
    }

    /// Drops the input that is behind us and appends a chunk, which is silence after the end.
    fn refill(&mut self) {
        let width = self.planes.len();
        let given = if self.ended { 0 } else { self.source.fill(&mut self.chunk).min(CHUNK) };
        self.chunk[given * width..].fill(0.0);
        self.ended = given < CHUNK;
        self.frames_in += given as u64;
        for (channel, plane) in self.planes.iter_mut().enumerate() {
            plane.drain(..self.start);
            plane.extend(self.chunk.iter().skip(channel).step_by(width));
        }
        self.start = 0;
        self.is_silent = self.planes.iter().flatten().all(|sample| *sample == 0.0);
    }

    fn filter(&self, frame: &mut [f32]) {
        let phase = self.remainder * self.phases;
        let between = (phase % self.to) as f32 / self.to as f32;
        let rows = &self.table[(phase / self.to) as usize * self.taps..];
        for (sample, plane) in frame.iter_mut().zip(&self.planes) {
            let input = &plane[self.start..][..self.taps];
            let early = dot(input, rows);
            let late = dot(input, &rows[self.taps..]);
            *sample = early + (late - early) * between;
        }
    }
}

impl<S: Source> Source for Resampler<S> {
    fn rate(&self) -> u32 {
        self.to as u32
    }

    fn channels(&self) -> Channels {
        self.source.channels()
    }

    fn set_offline(&mut self) {
        self.source.set_offline();
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        if self.from == self.to {
            return self.source.fill(block);
        }
        let first = self.frames_out;
        for frame in block.chunks_exact_mut(self.planes.len()) {
            while self.start + self.taps > self.planes[0].len() {
                self.refill();
            }
            if self.ended
                && self.frames_out >= (self.frames_in * self.to + self.from / 2) / self.from
            {
                break;
            }
            if self.is_silent {
                frame.fill(0.0);
            } else {
                self.filter(frame);
            }
            self.remainder += self.from;
            self.start += (self.remainder / self.to) as usize;
            self.remainder %= self.to;
            self.frames_out += 1;
        }
        (self.frames_out - first) as usize
    }
}

/// Sums in lanes, which lets the compiler use vectors.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}
