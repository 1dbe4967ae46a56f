//! A sound as a timeline of frames with its loop unrolled, silent before the start and after the
//! end.

use std::ops::Range;

use coinop_sound::{Beat, Sound};

use super::feed::Feed;
use super::{WINDOW, sanitize};
use crate::beat::Meter;

/// A stretch of the timeline.
pub(super) enum Run<'a> {
    /// Interleaved frames, at least one.
    Samples(&'a [f32]),
    /// So many frames of silence.
    Silence(u64),
}

/// A sound in memory.
pub(super) struct InMemory {
    sound: Sound,
    frames: i64,
    region: Range<i64>,
    /// The frames that all repeats add up to, once that is known. Zero without a loop.
    repeated: Option<i64>,
}

impl InMemory {
    /// Without a `region` it plays once.
    pub(super) fn new(sound: Sound, region: Option<Range<usize>>) -> Self {
        let frames = sound.frames();
        let region = region.map(|it| it.start.min(frames) as i64..it.end.min(frames) as i64);
        let region = region.filter(|region| !region.is_empty());
        let repeated = if region.is_some() { None } else { Some(0) };
        Self { sound, frames: frames as i64, region: region.unwrap_or(0..1), repeated }
    }

    pub(super) fn width(&self) -> usize {
        self.sound.channels().count()
    }

    /// The frame of the sound that lies at `at`, and the frame up to which it then runs on.
    fn locate(&self, at: i64) -> (i64, i64) {
        let Range { start, end } = self.region;
        match self.repeated {
            Some(repeated) if repeated == 0 || at >= start + repeated => {
                (at - repeated, self.frames)
            }
            _ if at < end => (at, end),
            _ => (start + (at - start) % (end - start), end),
        }
    }

    pub(super) fn position(&self, at: i64) -> u64 {
        self.locate(at).0.clamp(0, self.frames) as u64
    }

    pub(super) fn run(&self, at: i64) -> Run<'_> {
        match self.locate(at) {
            (frame @ ..0, _) => Run::Silence(frame.unsigned_abs()),
            (frame, end) if frame >= end => Run::Silence(u64::MAX),
            (frame, end) => {
                let width = self.width();
                Run::Samples(&self.sound.samples()[frame as usize * width..end as usize * width])
            }
        }
    }

    /// Makes the pass that `at` lies in the last.
    pub(super) fn leave_loop(&mut self, at: i64) {
        self.repeated = Some(self.repeated.unwrap_or(at - self.locate(at).0));
    }

    /// Starts the timeline afresh, for reading from `frame` on.
    pub(super) fn rewind(&mut self) {
        self.repeated = self.repeated.map(|_| 0);
    }

    pub(super) fn end(&self) -> Option<i64> {
        self.repeated.map(|repeated| self.frames + repeated)
    }
}

/// The latest frames of something that is made as it plays. Every speaker reads the same ones.
pub(super) struct History {
    feed: Box<dyn Feed>,
    width: usize,
    ring: Vec<f32>,
    /// The stretch of the timeline that has been made since the last seek.
    made: Range<i64>,
    ended: bool,
}

impl History {
    /// Keeps enough for speakers that are up to `lag` frames apart.
    pub(super) fn new(feed: Box<dyn Feed>, width: usize, lag: usize) -> Self {
        let ring = vec![0.0; (2 * lag + 2 * WINDOW) * width];
        Self { feed, width, ring, made: 0..0, ended: false }
    }

    fn capacity(&self) -> i64 {
        (self.ring.len() / self.width) as i64
    }

    /// The samples of the ring from `at` up to `until` or the ring's end.
    fn span(&self, at: i64, until: i64) -> Range<usize> {
        let start = at % self.capacity();
        start as usize * self.width..(start + until - at).min(self.capacity()) as usize * self.width
    }

    fn make(&mut self, until: i64) {
        while self.made.end < until && !self.ended {
            let span = self.span(self.made.end, until);
            let block = &mut self.ring[span];
            let given = self.feed.fill(block).min(block.len() / self.width);
            sanitize(block);
            self.ended = given * self.width < block.len();
            self.made.end += given as i64;
        }
    }

    fn run(&self, at: i64) -> Run<'_> {
        let oldest = self.made.start.max(self.made.end - self.capacity());
        if at < oldest {
            Run::Silence(oldest.abs_diff(at))
        } else if at >= self.made.end {
            Run::Silence(u64::MAX)
        } else {
            Run::Samples(&self.ring[self.span(at, self.made.end)])
        }
    }
}

pub(super) enum Timeline {
    InMemory(InMemory),
    Live(History),
}

impl Timeline {
    pub(super) fn width(&self) -> usize {
        match self {
            Self::InMemory(sound) => sound.width(),
            Self::Live(history) => history.width,
        }
    }

    /// One channel of as many frames as `spare` is long, from `at` on. They are copied to `spare`
    /// unless they lie in one piece already.
    pub(super) fn read<'a>(
        &'a mut self,
        channel: usize,
        at: i64,
        spare: &'a mut [f32],
    ) -> &'a [f32] {
        if let Self::Live(history) = self {
            history.make(at + spare.len() as i64);
        }
        let width = self.width();
        let mut done = 0;
        while done < spare.len() {
            let run = match &*self {
                Self::InMemory(sound) => sound.run(at + done as i64),
                Self::Live(history) => history.run(at + done as i64),
            };
            let rest = &mut spare[done..];
            done += match run {
                Run::Samples(samples) if width == 1 && done == 0 && samples.len() >= rest.len() => {
                    return &samples[..rest.len()];
                }
                Run::Samples(samples) if width == 1 => {
                    let count = samples.len().min(rest.len());
                    rest[..count].copy_from_slice(&samples[..count]);
                    count
                }
                Run::Samples(samples) => {
                    let frames = samples.as_chunks::<2>().0;
                    let pick = |[left, right]: [f32; 2]| if channel == 0 { left } else { right };
                    for (out, frame) in rest.iter_mut().zip(frames) {
                        *out = pick(*frame);
                    }
                    frames.len().min(rest.len())
                }
                Run::Silence(frames) => {
                    let count = frames.min(rest.len() as u64) as usize;
                    rest[..count].fill(0.0);
                    count
                }
            };
        }
        spare
    }

    /// Where `frames` lie among the [samples](Self::samples) of a mono sound in memory, if they are
    /// in one piece and the sound goes on after them.
    pub(super) fn piece(&self, frames: Range<i64>) -> Option<Range<usize>> {
        let Self::InMemory(sound) = self else { return None };
        let (start, limit) = sound.locate(frames.start);
        let end = start + frames.end - frames.start;
        (sound.width() == 1 && start >= 0 && end < limit).then_some(start as usize..end as usize)
    }

    /// All samples of a sound in memory, and none of any other.
    pub(super) fn samples(&self) -> &[f32] {
        match self {
            Self::InMemory(InMemory { sound, .. }) => sound.samples(),
            Self::Live(_) => &[],
        }
    }

    /// The frame of the sound that lies at `at`.
    pub(super) fn position(&self, at: i64) -> u64 {
        match self {
            Self::InMemory(sound) => sound.position(at),
            Self::Live(History { feed, made, .. }) => {
                feed.position().saturating_sub((made.end - at).max(0) as u64)
            }
        }
    }

    /// The beat at a position: by the `meter` if that has a tempo, or else as a live source says.
    pub(super) fn beat(&self, position: f64, meter: &Meter, rate: u32) -> Option<Beat> {
        match self {
            Self::InMemory(sound) => {
                let at = position.floor();
                meter.beat_at(sound.locate(at as i64).0 as f64 + position - at, rate)
            }
            Self::Live(History { feed, made, .. }) => {
                let newest = meter.beat_at(feed.position() as f64, rate).or_else(|| feed.beat())?;
                let behind = made.end as f64 - position;
                Some(Beat { count: newest.count - behind * newest.per_frame, ..newest })
            }
        }
    }

    /// Where the timeline ends, once that is known.
    pub(super) fn end(&self) -> Option<i64> {
        match self {
            Self::InMemory(sound) => sound.end(),
            Self::Live(history) => history.ended.then_some(history.made.end),
        }
    }

    pub(super) fn leave_loop(&mut self, at: i64) {
        match self {
            Self::InMemory(sound) => sound.leave_loop(at),
            Self::Live(history) => history.feed.leave_loop(),
        }
    }

    pub(super) fn can_seek(&self) -> bool {
        !matches!(self, Self::Live(history) if !history.feed.can_seek())
    }

    /// Puts `frame` of the sound at `frame` of the timeline.
    pub(super) fn seek(&mut self, frame: i64) {
        match self {
            Self::InMemory(sound) => sound.rewind(),
            Self::Live(history) => {
                history.feed.seek(frame as u64);
                history.made = frame..frame;
                history.ended = false;
            }
        }
    }
}
