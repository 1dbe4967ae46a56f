//! Which frame shows when.

use crate::animation::Frame;
use crate::time;

/// Some frames of an animation, and how they are played. Aseprite calls this a tag.
///
/// ```
/// use coinop_animation::{Clip, Direction};
///
/// let wave = Clip::new(4..=7).direction(Direction::PingPong).repeat(4).seconds_per_frame(0.05);
/// assert_eq!(wave.frames(), [4, 5, 6, 7]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Clip {
    frames: Vec<usize>,
    direction: Direction,
    repeat: u32,
    microseconds_per_frame: Option<u64>,
}

/// The order in which a [`Clip`] shows its frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// From the first to the last.
    #[default]
    Forward,
    /// From the last to the first.
    Reverse,
    /// Forwards and then back, without showing the ends twice.
    PingPong,
    /// Back and then forwards.
    PingPongReverse,
}

impl Clip {
    /// A clip that loops these frames, counted from 0. They may come in any order, and again.
    pub fn new(frames: impl IntoIterator<Item = usize>) -> Self {
        let frames = frames.into_iter().collect();
        Self { frames, direction: Direction::Forward, repeat: 0, microseconds_per_frame: None }
    }

    /// Sets the order of the frames.
    pub fn direction(self, direction: Direction) -> Self {
        Self { direction, ..self }
    }

    /// Makes it play so many times and then stay on its last picture. With 0 it loops. Each way of
    /// a ping-pong counts as one time, as it does in Aseprite.
    pub fn repeat(self, times: u32) -> Self {
        Self { repeat: times, ..self }
    }

    /// Shows each frame for this long, in place of the frames' own lengths.
    pub fn seconds_per_frame(self, seconds: f32) -> Self {
        Self { microseconds_per_frame: Some(time::length(seconds)), ..self }
    }

    /// Its frames, as they were given.
    pub fn frames(&self) -> &[usize] {
        &self.frames
    }

    /// With `stops`, a clip that would loop ends after one round.
    pub(crate) fn timeline<'a>(&'a self, frames: &'a [Frame], stops: bool) -> Timeline<'a> {
        let count = self.frames.len() as u64;
        let turns = matches!(self.direction, Direction::PingPong | Direction::PingPongReverse);
        let turns = turns && count > 1;
        let times = match self.repeat {
            0 if stops && turns => Some(2),
            0 if stops => Some(1),
            0 => None,
            times => Some(u64::from(times)),
        };
        let round = if turns { 2 * count - 2 } else { count };
        let last = times.map(|times| if turns { times * (count - 1) } else { times * count - 1 });
        Timeline { clip: self, frames, round, last }
    }
}

/// A clip laid out in time. A position counts the pictures that it has shown before.
#[derive(Clone, Copy)]
pub(crate) struct Timeline<'a> {
    clip: &'a Clip,
    frames: &'a [Frame],
    /// After so many positions it repeats.
    pub(crate) round: u64,
    /// The position at which it stays, unless it loops.
    last: Option<u64>,
}

impl Timeline<'_> {
    pub(crate) fn frame_at(&self, position: u64) -> usize {
        let frames = &self.clip.frames;
        let mut index = (position % self.round) as usize;
        if index >= frames.len() {
            index = self.round as usize - index;
        }
        match self.clip.direction {
            Direction::Forward | Direction::PingPong => frames[index],
            Direction::Reverse | Direction::PingPongReverse => frames[frames.len() - 1 - index],
        }
    }

    /// Every frame takes some time, so that a loop has a length.
    fn length_at(&self, position: u64) -> u64 {
        let own = self.frames[self.frame_at(position)].microseconds;
        self.clip.microseconds_per_frame.unwrap_or(own).max(1)
    }

    fn time_of_first(&self, positions: u64) -> u64 {
        (0..positions).map(|position| self.length_at(position)).fold(0, u64::saturating_add)
    }

    /// The microseconds of one round.
    pub(crate) fn period(&self) -> u64 {
        self.time_of_first(self.round)
    }

    /// The microseconds after which it has finished, unless it loops.
    pub(crate) fn end(&self) -> Option<u64> {
        let count = self.last? + 1;
        let whole_rounds = self.period().saturating_mul(count / self.round);
        Some(whole_rounds.saturating_add(self.time_of_first(count % self.round)))
    }

    pub(crate) fn position_at(&self, microseconds: u64) -> u64 {
        let period = self.period();
        let mut position = microseconds / period * self.round;
        let mut rest = microseconds % period;
        while rest >= self.length_at(position) {
            rest -= self.length_at(position);
            position += 1;
        }
        position.min(self.last.unwrap_or(u64::MAX))
    }
}
