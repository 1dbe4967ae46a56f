//! The pictures of an animation, and what is named in them.

use std::collections::BTreeMap;

use coinop_canvas::{Sheet, Sprite};
use coinop_math::{Rect, Vec2};

use crate::{Clip, Error, time};

/// Frames, with named clips, slices and events. A [`Playback`](crate::Playback) plays it.
///
/// ```
/// use coinop_animation::canvas::{Color, Sheet, Sprite};
/// use coinop_animation::{Animation, Clip};
///
/// let picture = Sprite::from_fn(64, 16, |_, _| Color::GOLD)?;
/// let art = Animation::from_sheet(&Sheet::new(picture, 16, 16)?, 0.1)
///     .with_clip("walk", Clip::new(0..3))?
///     .with_clip("fall", Clip::new([3]).repeat(1))?
///     .with_event("footstep", 1)?;
/// assert_eq!(art.clip_names().collect::<Vec<_>>(), ["walk", "fall"]);
/// assert_eq!(art.clip_seconds("walk")?, 0.3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    /// At least one.
    pub(crate) frames: Vec<Frame>,
    /// Each has at least one frame, and only frames that exist.
    clips: Vec<(String, Clip)>,
    /// The clip with the empty name.
    all_frames: Clip,
    /// The places of each slice, by the frame from which they hold.
    slices: BTreeMap<String, BTreeMap<usize, Slice>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) sprite: Sprite,
    pub(crate) microseconds: u64,
    pub(crate) events: Vec<String>,
}

/// A named rectangle in a frame, in pixels from the frame's top left corner: a hit box, the place
/// of a hand, or a panel to stretch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slice {
    /// Where it is.
    pub bounds: Rect,
    /// The middle part of a nine-slice, measured from the top left corner of `bounds`.
    pub center: Option<Rect>,
    /// Its pivot, measured from the top left corner of `bounds`.
    pub pivot: Option<Vec2>,
}

impl From<Rect> for Slice {
    fn from(bounds: Rect) -> Self {
        Self { bounds, center: None, pivot: None }
    }
}

impl Animation {
    /// All frames of a sheet, each of which shows for `seconds_per_frame`.
    pub fn from_sheet(sheet: &Sheet, seconds_per_frame: f32) -> Self {
        let frames = (0..sheet.frame_count()).map(|index| (sheet.frame(index), seconds_per_frame));
        Self::new(frames)
    }

    /// Pictures, each with the seconds for which it shows. There must be at least one.
    pub fn from_frames(frames: impl IntoIterator<Item = (Sprite, f32)>) -> Result<Self, Error> {
        let animation = Self::new(frames);
        if animation.frames.is_empty() { Err(Error::NoFrames) } else { Ok(animation) }
    }

    fn new(frames: impl IntoIterator<Item = (Sprite, f32)>) -> Self {
        let frame = |(sprite, seconds)| Frame {
            sprite,
            microseconds: time::length(seconds),
            events: Vec::new(),
        };
        let frames: Vec<Frame> = frames.into_iter().map(frame).collect();
        let all_frames = Clip::new(0..frames.len());
        Self { frames, clips: Vec::new(), all_frames, slices: BTreeMap::new() }
    }

    /// Adds a clip, in place of any other of that name.
    pub fn with_clip(mut self, name: &str, clip: Clip) -> Result<Self, Error> {
        let last = clip.frames().iter().max().ok_or_else(|| Error::EmptyClip(name.into()))?;
        self.check_frame(name, *last)?;
        self.clips.retain(|(known, _)| known != name);
        self.clips.push((name.into(), clip));
        Ok(self)
    }

    /// Adds an event that [`Playback::events`](crate::Playback::events) gives whenever `frame`
    /// begins, in any clip.
    pub fn with_event(mut self, name: &str, frame: usize) -> Result<Self, Error> {
        self.check_frame(name, frame)?;
        self.frames[frame].events.push(name.into());
        Ok(self)
    }

    /// Gives a slice its place from `first_frame` on. An empty rectangle hides it.
    #[must_use]
    pub fn with_slice(self, name: &str, first_frame: usize, slice: impl Into<Slice>) -> Self {
        self.with_slice_keys(name, [(first_frame, slice.into())])
    }

    pub(crate) fn with_slice_keys(
        mut self,
        name: &str,
        keys: impl IntoIterator<Item = (usize, Slice)>,
    ) -> Self {
        self.slices.entry(name.into()).or_default().extend(keys);
        self
    }

    fn check_frame(&self, name: &str, frame: usize) -> Result<(), Error> {
        let count = self.frames.len();
        if frame >= count {
            return Err(Error::MissingFrame { name: name.into(), frame, count });
        }
        Ok(())
    }

    /// How many frames there are: at least one.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The picture of a frame, counted from 0.
    pub fn frame(&self, index: usize) -> Option<&Sprite> {
        Some(&self.frames.get(index)?.sprite)
    }

    /// For how long a frame shows.
    pub fn frame_seconds(&self, index: usize) -> Option<f32> {
        Some(time::seconds(self.frames.get(index)?.microseconds))
    }

    /// The names of the clips, in the order in which they were added.
    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.iter().map(|(name, _)| name.as_str())
    }

    /// The clip of this name. The empty name gives a loop of all frames.
    pub fn clip(&self, name: &str) -> Result<&Clip, Error> {
        self.find_clip(name).ok_or_else(|| Error::MissingClip {
            name: name.into(),
            known: self.clip_names().map(String::from).collect(),
        })
    }

    pub(crate) fn find_clip(&self, name: &str) -> Option<&Clip> {
        if name.is_empty() {
            return Some(&self.all_frames);
        }
        self.clips.iter().find(|(known, _)| known == name).map(|(_, clip)| clip)
    }

    /// How long a clip takes to its end, or for one round if it loops.
    pub fn clip_seconds(&self, name: &str) -> Result<f32, Error> {
        let timeline = self.clip(name)?.timeline(&self.frames, false);
        Ok(time::seconds(timeline.end().unwrap_or_else(|| timeline.period())))
    }

    /// Where a slice is in a frame, or `None` if it does not show there.
    pub fn slice(&self, name: &str, frame: usize) -> Option<Slice> {
        let (_, &slice) = self.slices.get(name)?.range(..=frame).next_back()?;
        if slice.bounds.is_empty() { None } else { Some(slice) }
    }
}
