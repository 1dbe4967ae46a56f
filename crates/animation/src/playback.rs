//! The state of a playing clip.

use coinop_canvas::{Canvas, Color, Sprite, TextStyle};
use coinop_math::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::clip::Timeline;
use crate::{Animation, time};

/// The slice that [`Playback::draw`] puts on the body.
const BODY_SLICE: &str = "body";

/// Which clip is playing, for how long, and facing which way.
///
/// It holds no pictures, so it can be cloned and saved with a game's rules, any number of them can
/// share one [`Animation`], and that animation can be replaced while they play. At first it loops
/// all frames.
///
/// ```
/// use coinop_animation::canvas::{Color, Sheet, Sprite};
/// use coinop_animation::{Animation, Clip, Playback};
///
/// let picture = Sprite::from_fn(48, 16, |_, _| Color::GOLD)?;
/// let art = Animation::from_sheet(&Sheet::new(picture, 16, 16)?, 0.1)
///     .with_clip("swing", Clip::new(0..3))?
///     .with_event("hit", 2)?;
///
/// let mut knight = Playback::default();
/// let mut hits = 0;
/// while !knight.is_finished(&art) {
///     knight.play_once("swing", 1.0 / 60.0);
///     hits += knight.events(&art).filter(|&event| event == "hit").count();
/// }
/// assert_eq!(hits, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Playback {
    /// Games make playbacks while they draw, and a name of up to 23 bytes allocates nothing.
    clip: SmolStr,
    microseconds: u64,
    latest_step: Step,
    stops: bool,
    is_flipped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Step {
    /// The clip is still to begin.
    #[default]
    None,
    First,
    /// It went on from this time.
    From(u64),
}

impl Playback {
    /// A clip as it is after playing for `seconds`. It suits what needs no state of its own, such
    /// as coins that all turn by the level's clock. It has no events until it is updated.
    pub fn at(clip: &str, seconds: f32) -> Self {
        let microseconds = time::length(seconds);
        let latest_step = Step::From(microseconds);
        Self { clip: clip.into(), microseconds, latest_step, ..Self::default() }
    }

    /// Plays a clip for one step. A clip other than the one that is playing starts from its
    /// beginning, so call this in every step with the clip that fits.
    pub fn play(&mut self, clip: &str, seconds: f32) {
        self.select(clip, false);
        self.update(seconds);
    }

    /// Like [`play`](Self::play), but a clip that would loop stays on its last picture.
    pub fn play_once(&mut self, clip: &str, seconds: f32) {
        self.select(clip, true);
        self.update(seconds);
    }

    fn select(&mut self, clip: &str, stops: bool) {
        if self.clip != clip || self.stops != stops {
            self.clip = clip.into();
            self.stops = stops;
            self.restart();
        }
    }

    /// Goes on for one step with the clip that is playing.
    pub fn update(&mut self, seconds: f32) {
        if self.latest_step == Step::None {
            self.latest_step = Step::First;
            return;
        }
        self.latest_step = Step::From(self.microseconds);
        self.microseconds = self.microseconds.saturating_add(time::step(seconds));
    }

    /// Goes back to the beginning of the clip.
    pub fn restart(&mut self) {
        self.microseconds = 0;
        self.latest_step = Step::None;
    }

    /// Mirrors the pictures if `direction` is negative, and shows them as drawn if it is positive.
    /// At 0 nothing changes, so it can be given a speed.
    pub fn face(&mut self, direction: f32) {
        if direction.abs() > 0.0 {
            self.is_flipped = direction < 0.0;
        }
    }

    /// Whether the pictures are mirrored.
    pub fn is_flipped(&self) -> bool {
        self.is_flipped
    }

    /// The name of the clip that is playing.
    pub fn clip(&self) -> &str {
        &self.clip
    }

    /// For how long it has been playing.
    pub fn seconds(&self) -> f32 {
        time::seconds(self.microseconds)
    }

    fn timeline<'a>(&self, art: &'a Animation) -> Option<Timeline<'a>> {
        Some(art.find_clip(&self.clip)?.timeline(&art.frames, self.stops))
    }

    /// The number of the frame that shows, or `None` if `art` lacks the clip.
    pub fn frame(&self, art: &Animation) -> Option<usize> {
        let timeline = self.timeline(art)?;
        Some(timeline.frame_at(timeline.position_at(self.microseconds)))
    }

    /// Whether the last picture has shown for its time. A loop never finishes. A clip that `art`
    /// lacks is finished at once, so that a game does not wait for it for ever.
    pub fn is_finished(&self, art: &Animation) -> bool {
        let Some(timeline) = self.timeline(art) else { return true };
        timeline.end().is_some_and(|end| self.microseconds >= end)
    }

    /// The events of the frames that began in the latest step, in order. Frames that the step
    /// skipped count too, up to one round of the clip.
    pub fn events<'a>(&self, art: &'a Animation) -> impl Iterator<Item = &'a str> + use<'a> {
        let begun = self.timeline(art).map(|timeline| {
            let now = timeline.position_at(self.microseconds);
            let count = match self.latest_step {
                Step::None => 0,
                Step::First => 1,
                Step::From(before) => now.saturating_sub(timeline.position_at(before)),
            };
            (0..count.min(timeline.round)).rev().map(move |back| timeline.frame_at(now - back))
        });
        begun.into_iter().flatten().flat_map(|frame| &art.frames[frame].events).map(String::as_str)
    }

    /// The picture that shows, mirrored if it faces left, or `None` if `art` lacks the clip.
    pub fn sprite(&self, art: &Animation) -> Option<Sprite> {
        let sprite = art.frame(self.frame(art)?)?;
        Some(if self.is_flipped { sprite.flipped_x() } else { sprite.clone() })
    }

    /// Where a slice of the frame that shows is in the world, when that is drawn on `body`.
    pub fn slice(&self, art: &Animation, name: &str, body: Rect) -> Option<Rect> {
        let frame = self.frame(art)?;
        Some(self.place(art, frame, art.slice(name, frame)?.bounds, body))
    }

    /// Draws the picture at its own size, with the middle of its bottom edge on that of `body`.
    /// If the frame has a slice named `body`, the bottom edge of that is used.
    ///
    /// If `art` lacks the clip, this draws a magenta box with the name that is missing.
    pub fn draw(&self, canvas: &mut Canvas, art: &Animation, body: Rect) {
        self.draw_with(canvas, art, body, |sprite| sprite);
    }

    /// Like [`draw`](Self::draw), with the sprite that `style` makes of the picture, as in
    /// `|sprite| sprite.tinted(Color::RED)`. One that has grown stays centred on the picture.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        art: &Animation,
        body: Rect,
        style: impl FnOnce(Sprite) -> Sprite,
    ) {
        let Some((frame, sprite)) = self.frame(art).zip(self.sprite(art)) else {
            return self.draw_missing(canvas, body);
        };
        let place = self.place(art, frame, Rect::at(Vec2::ZERO, sprite.size()), body);
        let styled = style(sprite);
        canvas.sprite(&styled, place.top_left() - (styled.size() - place.size()) / 2.0);
    }

    fn draw_missing(&self, canvas: &mut Canvas, body: Rect) {
        let magenta = Color::rgb(255, 0, 255);
        canvas.rect(body, magenta);
        let style = TextStyle::new(10.0).color(magenta).centered();
        canvas.text(format!("no clip {:?}", self.clip), [body.center().x, body.y - 8.0], &style);
    }

    /// Where `part` of a frame is in the world.
    fn place(&self, art: &Animation, frame: usize, part: Rect, body: Rect) -> Rect {
        let feet = |rect: Rect| Vec2::new(rect.center().x, rect.bottom());
        let whole = Rect::at(Vec2::ZERO, art.frames[frame].sprite.size());
        let anchor = art.slice(BODY_SLICE, frame).map_or(whole, |slice| slice.bounds);
        let mut part = part.translated(-feet(anchor));
        if self.is_flipped {
            part.x = -part.right();
        }
        part.translated(feet(body))
    }
}
