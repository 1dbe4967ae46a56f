//! Inputs that can only be read in order: live sources, streams, and sounds with effects.

use std::sync::PoisonError;

use coinop_sound::{Beat, Channels, Effect, RATES, Source, StreamReader};

use super::timeline::{History, InMemory, Run, Timeline};
use crate::Cue;
use crate::cue::Content;

const MAX_TAIL_SECONDS: f32 = 60.0;

pub(super) trait Feed: Send {
    /// As [`Source::fill`].
    fn fill(&mut self, block: &mut [f32]) -> usize;

    /// The frame of the sound that comes next.
    fn position(&self) -> u64;

    /// As [`Source::beat`].
    fn beat(&self) -> Option<Beat> {
        None
    }

    fn can_seek(&self) -> bool {
        true
    }

    fn seek(&mut self, _frame: u64) {}

    fn leave_loop(&mut self) {}
}

/// The timeline that `cue` plays and its rate, or none for a live source that was played before.
pub(super) fn timeline(cue: &Cue, lag_seconds: f64, offline: bool) -> Option<(Timeline, u32)> {
    let looped = cue.looped == Some(true);
    let (mut feed, rate, channels): (Box<dyn Feed>, u32, Channels) = match &cue.content {
        Content::Sound(sound) => {
            let region = cue.loop_region.clone().or(sound.loop_region()).unwrap_or(0..usize::MAX);
            let loaded = InMemory::new(sound.clone(), looped.then_some(region));
            if cue.effects.is_empty() {
                return Some((Timeline::InMemory(loaded), sound.rate()));
            }
            (Box::new(SoundFeed { sound: loaded, at: 0 }), sound.rate(), sound.channels())
        }
        Content::Stream(stream) => {
            let region = cue.loop_region.as_ref().map(|it| it.start as u64..it.end as u64);
            let region = region.or(stream.loop_region()).unwrap_or(0..u64::MAX);
            let region = looped.then_some(region);
            let reader =
                if offline { stream.offline_reader(region) } else { stream.reader(region) };
            (Box::new(reader), stream.rate(), stream.channels())
        }
        Content::Live(source) => {
            let mut source = source.lock().unwrap_or_else(PoisonError::into_inner).take()?;
            if offline {
                source.set_offline();
            }
            let rate = source.rate().clamp(*RATES.start(), *RATES.end());
            let channels = source.channels();
            (Box::new(SourceFeed { source, given: 0 }), rate, channels)
        }
    };
    let width = channels.count();
    for effect in &cue.effects {
        let mut effect = effect();
        effect.prepare(rate, channels);
        feed = Box::new(EffectFeed { feed, effect, rate, width, tail: None });
    }
    let lag = (lag_seconds * f64::from(rate)) as usize;
    Some((Timeline::Live(History::new(feed, width, lag)), rate))
}

struct SourceFeed {
    source: Box<dyn Source>,
    given: u64,
}

impl Feed for SourceFeed {
    fn fill(&mut self, block: &mut [f32]) -> usize {
        let given = self.source.fill(block).min(block.len());
        self.given += given as u64;
        given
    }

    fn position(&self) -> u64 {
        self.given
    }

    fn beat(&self) -> Option<Beat> {
        self.source.beat()
    }

    fn can_seek(&self) -> bool {
        false
    }
}

impl Feed for StreamReader {
    fn fill(&mut self, block: &mut [f32]) -> usize {
        Source::fill(self, block)
    }

    fn position(&self) -> u64 {
        StreamReader::position(self)
    }

    fn seek(&mut self, frame: u64) {
        StreamReader::seek(self, frame);
    }

    fn leave_loop(&mut self) {
        StreamReader::leave_loop(self);
    }
}

/// A sound in memory, on its way into an effect.
struct SoundFeed {
    sound: InMemory,
    at: i64,
}

impl Feed for SoundFeed {
    fn fill(&mut self, block: &mut [f32]) -> usize {
        let width = self.sound.width();
        let mut done = 0;
        while done < block.len()
            && let Run::Samples(samples) = self.sound.run(self.at)
        {
            let count = samples.len().min(block.len() - done);
            block[done..][..count].copy_from_slice(&samples[..count]);
            done += count;
            self.at += (count / width) as i64;
        }
        done / width
    }

    fn position(&self) -> u64 {
        self.sound.position(self.at)
    }

    fn seek(&mut self, frame: u64) {
        self.sound.rewind();
        self.at = frame as i64;
    }

    fn leave_loop(&mut self) {
        self.sound.leave_loop(self.at);
    }
}

/// A feed through an effect, longer by the effect's tail.
struct EffectFeed {
    feed: Box<dyn Feed>,
    effect: Box<dyn Effect>,
    rate: u32,
    width: usize,
    /// The frames left to give, once the feed has ended.
    tail: Option<usize>,
}

impl Feed for EffectFeed {
    fn fill(&mut self, block: &mut [f32]) -> usize {
        let wanted = block.len() / self.width;
        let mut given = if self.tail.is_none() { self.feed.fill(block).min(wanted) } else { 0 };
        if given < wanted {
            block[given * self.width..].fill(0.0);
            let seconds = self.effect.tail_seconds().clamp(0.0, MAX_TAIL_SECONDS);
            let left = self.tail.get_or_insert((seconds * self.rate as f32).ceil() as usize);
            let ringing = (wanted - given).min(*left);
            *left -= ringing;
            given += ringing;
        }
        self.effect.process(&mut block[..given * self.width]);
        given
    }

    fn position(&self) -> u64 {
        self.feed.position()
    }

    fn beat(&self) -> Option<Beat> {
        self.feed.beat()
    }

    fn can_seek(&self) -> bool {
        self.feed.can_seek()
    }

    fn seek(&mut self, frame: u64) {
        self.tail = None;
        self.feed.seek(frame);
    }

    fn leave_loop(&mut self) {
        self.feed.leave_loop();
    }
}
