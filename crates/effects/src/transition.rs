//! Covering one scene and uncovering the next.

use std::f32::consts::TAU;

use coinop_canvas::{Canvas, Color, Path};
use coinop_math::{Rect, Vec2, ease, lerp};
use serde::{Deserialize, Serialize};

/// Covers the picture with a colour in the first half of its time, and uncovers it in the second.
/// Change what is under it when [`update`](Self::update) says so.
///
/// ```
/// use coinop_effects::Transition;
/// use coinop_effects::canvas::{Canvas, Color};
///
/// let mut level = 1;
/// let mut transition = Transition::iris(0.8, [40.0, 30.0]);
/// let mut canvas = Canvas::new(160, 90);
/// while !transition.is_finished() {
///     if transition.update(1.0 / 60.0) {
///         level += 1;
///     }
///     canvas.clear(if level == 1 { Color::GREEN } else { Color::BLUE });
///     transition.draw(&mut canvas, 1.0);
/// }
/// assert_eq!(level, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transition {
    style: Style,
    color: Color,
    seconds: f32,
    /// From 0 to 1 in the previous step and in this one. At [`COVERED`] nothing shows.
    previous: f32,
    progress: f32,
}

const COVERED: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Style {
    Fade,
    Wipe { direction: Vec2 },
    Iris { closes_on: Vec2, opens_on: Vec2 },
}

/// One that is over, for a scene that keeps a transition ready.
impl Default for Transition {
    fn default() -> Self {
        Self { previous: 1.0, progress: 1.0, ..Self::fade(0.0) }
    }
}

impl Transition {
    /// Fades to black and back, in `seconds` altogether.
    pub const fn fade(seconds: f32) -> Self {
        Self::new(Style::Fade, seconds)
    }

    /// Draws a black curtain across the picture and on out of it. `[1.0, 0.0]` goes to the right.
    pub fn wipe(seconds: f32, direction: impl Into<Vec2>) -> Self {
        let direction = direction.into().normalized();
        let style = if direction == Vec2::ZERO { Style::Fade } else { Style::Wipe { direction } };
        Self::new(style, seconds)
    }

    /// Closes a circle on a point of the screen, and opens it again.
    pub fn iris(seconds: f32, center: impl Into<Vec2>) -> Self {
        let center = center.into();
        Self::new(Style::Iris { closes_on: center, opens_on: center }, seconds)
    }

    const fn new(style: Style, seconds: f32) -> Self {
        Self { style, color: Color::BLACK, seconds, previous: 0.0, progress: 0.0 }
    }

    /// Covers with another colour than black.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Makes an iris open on another point than it closed on. It changes no other transition.
    #[must_use]
    pub fn opening_on(mut self, center: impl Into<Vec2>) -> Self {
        if let Style::Iris { opens_on, .. } = &mut self.style {
            *opens_on = center.into();
        }
        self
    }

    /// The same transition as a fade, for a player whom sweeping edges make sick.
    #[must_use]
    pub const fn as_fade(self) -> Self {
        Self { style: Style::Fade, ..self }
    }

    /// Moves on by a step. It returns `true` exactly once, in the step in which the picture is
    /// wholly covered, however long the steps are.
    pub fn update(&mut self, seconds: f32) -> bool {
        let has_length = self.seconds.is_finite() && self.seconds > 0.0;
        let share = if has_length { (seconds / self.seconds).max(0.0) } else { 1.0 };
        self.previous = self.progress;
        self.progress = (self.progress + share).min(1.0);
        let is_turning = self.previous < COVERED && self.progress >= COVERED;
        if is_turning {
            self.previous = COVERED;
            self.progress = COVERED;
        }
        is_turning
    }

    /// Whether it is in its first half, in which the old scene still shows.
    pub fn is_covering(&self) -> bool {
        self.progress < COVERED
    }

    /// Whether it is over, and draws nothing any more.
    pub fn is_finished(&self) -> bool {
        self.progress >= 1.0
    }

    /// Draws over all that is visible of `canvas`. `alpha` is how far the frame lies between the
    /// previous step and the current one.
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32) {
        let progress = lerp(self.previous, self.progress, alpha);
        let coverage = ease::smoothstep(1.0 - (progress / COVERED - 1.0).abs());
        if self.is_finished() || coverage <= 0.0 {
            return;
        }
        if coverage >= 1.0 {
            return canvas.fill(self.color);
        }
        match self.style {
            Style::Fade => canvas.fill(self.color.faded(coverage)),
            Style::Wipe { direction } => {
                let inwards = if self.is_covering() { direction } else { -direction };
                canvas.polygon(curtain(canvas.visible(), inwards, coverage), self.color);
            }
            Style::Iris { closes_on, opens_on } => {
                let center = if self.is_covering() { closes_on } else { opens_on };
                canvas.path(&iris(canvas.visible(), center, coverage), self.color);
            }
        }
    }
}

/// A curtain that has come `coverage` of the way across `area`.
fn curtain(area: Rect, inwards: Vec2, coverage: f32) -> [Vec2; 4] {
    let depth = (area.width * inwards.x).abs() + (area.height * inwards.y).abs();
    let edge = area.center() + inwards * (depth * (coverage - 0.5));
    let reach = area.width + area.height;
    let along = inwards.perpendicular() * reach;
    let back = inwards * -reach;
    [edge - along, edge + along, edge + along + back, edge - along + back]
}

/// All of `area` but a circle.
fn iris(area: Rect, center: Vec2, coverage: f32) -> Path {
    let farthest = area.corners().map(|corner| corner.distance(center));
    let radius = farthest.into_iter().fold(0.0, f32::max) * (1.0 - coverage);
    // The outline surrounds the whole circle, or the circle would be filled where it sticks out.
    let outline = area.inset(-(radius + center.distance(area.nearest(center)) + 1.0));
    let hole_start = center + Vec2::new(radius, 0.0);
    Path::polygon(outline.corners()).move_to(hole_start).arc(center, radius, 0.0, -TAU).close()
}
