//! The part of a large world that shows.

use coinop_canvas::Canvas;
use coinop_math::{Limit, Rect, Transform, Vec2, exp, lerp};
use serde::{Deserialize, Serialize};

/// Looks at a part of the world, and follows a target through it.
///
/// It is plain data with the same bits on every platform, so a game's rules may hold it and ask
/// it what shows. The shape of the window reaches only [`draw`](Self::draw) and
/// [`transform`](Self::transform).
///
/// ```
/// use coinop_effects::Camera;
/// use coinop_effects::canvas::{Canvas, Color, Rect, Vec2};
///
/// let screen = Rect::new(0.0, 0.0, 320.0, 180.0);
/// let level = Rect::new(0.0, 0.0, 2000.0, 400.0);
/// let mut camera = Camera::new(screen).dead_zone([40.0, 60.0]).within(level);
///
/// let hero = Vec2::new(900.0, 380.0);
/// camera.follow(hero, 1.0 / 60.0);
/// assert_eq!(camera.view(), Rect::new(740.0, 220.0, 320.0, 180.0));
///
/// let mut canvas = Canvas::new(320, 180);
/// camera.draw(&mut canvas, 1.0, |canvas| canvas.circle(hero, 8.0, Color::RED));
/// assert_eq!(canvas.pixel(160, 160), Some(Color::RED));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    screen: Rect,
    bounds: Option<Rect>,
    dead_zone: Vec2,
    smoothing_seconds: f32,
    snaps_to_pixels: bool,
    /// The middle of the dead zone, which the target drags along. `None` until there is a target.
    focus: Option<Vec2>,
    goal_zoom: f32,
    previous: Pose,
    current: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Pose {
    center: Vec2,
    zoom: f32,
}

impl Camera {
    /// A camera for a picture of this size, usually `cx.bounds()`. At first the world and the
    /// screen have the same coordinates.
    pub fn new(screen: Rect) -> Self {
        let pose = Pose { center: screen.center(), zoom: 1.0 };
        Self {
            screen,
            bounds: None,
            dead_zone: Vec2::ZERO,
            smoothing_seconds: 0.1,
            snaps_to_pixels: false,
            focus: None,
            goal_zoom: 1.0,
            previous: pose,
            current: pose,
        }
    }

    /// Sets the size of the box, in the world's units, in which the target moves without moving
    /// the camera. The default is none.
    #[must_use]
    pub fn dead_zone(self, size: impl Into<Vec2>) -> Self {
        Self { dead_zone: size.into(), ..self }
    }

    /// Sets how many seconds the camera lags behind a target that moves steadily. The default is
    /// 0.1, and with 0 it follows at once.
    #[must_use]
    pub fn smoothing(self, seconds: f32) -> Self {
        Self { smoothing_seconds: seconds, ..self }
    }

    /// Keeps the picture within `bounds`. A world that is smaller than the picture is centred.
    #[must_use]
    pub fn within(mut self, bounds: Rect) -> Self {
        self.set_bounds(bounds);
        self
    }

    /// Starts at `target`, for a picture that is drawn before the first step.
    #[must_use]
    pub fn looking_at(mut self, target: impl Into<Vec2>) -> Self {
        self.jump_to(target);
        self
    }

    /// Makes [`draw`](Self::draw) scroll by whole pixels of the canvas. Enlarged pixel art then
    /// moves by less than one of its own pixels, and all of it moves together.
    #[must_use]
    pub fn snap_to_pixels(self) -> Self {
        Self { snaps_to_pixels: true, ..self }
    }

    /// Changes the bounds at once, or removes them with `None`.
    pub fn set_bounds(&mut self, bounds: impl Into<Option<Rect>>) {
        self.bounds = bounds.into();
        self.cut_to(self.current);
    }

    /// Moves on by a step towards `target`. Call it once in every step, even while the target
    /// stands still. The first call goes straight there.
    pub fn follow(&mut self, target: impl Into<Vec2>, seconds: f32) {
        let target = target.into();
        self.previous = self.current;
        if !target.is_finite() || !seconds.is_finite() || seconds <= 0.0 {
            return;
        }
        let Some(focus) = self.focus else { return self.jump_to(target) };
        let dragged = Rect::centered(target, self.dead_zone).nearest(focus);
        self.focus = Some(dragged);

        // This solves the lag exactly for a goal that moves steadily through the step, so the
        // camera takes the same way at any step rate.
        let lags = seconds / self.smoothing_seconds.at_least(1e-9);
        let kept = exp(-lags);
        let trailing = if lags > 1e-3 { (1.0 - kept) / lags } else { 1.0 - lags / 2.0 };
        let zoom = lerp(self.goal_zoom, self.previous.zoom, kept);
        let from = self.confined(focus, self.previous.zoom, self.screen);
        let to = self.confined(dragged, zoom, self.screen);
        let center = to + (self.previous.center - from) * kept - (to - from) * trailing;
        self.current = Pose { center: self.confined(center, zoom, self.screen), zoom };
    }

    /// Looks at `target` at once, as after a door or a lost life.
    pub fn jump_to(&mut self, target: impl Into<Vec2>) {
        let center = target.into();
        if center.is_finite() {
            self.focus = Some(center);
            self.cut_to(Pose { center, ..self.current });
        }
    }

    /// Zooms at once. At 2 everything is twice as large. What is not a positive number is ignored.
    pub fn set_zoom(&mut self, zoom: f32) {
        if is_zoom(zoom) {
            self.goal_zoom = zoom;
            self.cut_to(Pose { zoom, ..self.current });
        }
    }

    /// Zooms gradually, with the smoothing of [`follow`](Self::follow).
    pub fn zoom_to(&mut self, zoom: f32) {
        if is_zoom(zoom) {
            self.goal_zoom = zoom;
        }
    }

    /// How many times as large the world shows.
    pub fn zoom(&self) -> f32 {
        self.current.zoom
    }

    /// The point of the world in the middle of the screen.
    pub fn center(&self) -> Vec2 {
        self.current.center
    }

    /// The part of the world that the screen shows. A wider picture shows all of this, and more.
    pub fn view(&self) -> Rect {
        Rect::centered(self.center(), self.screen.size() / self.zoom())
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(&self, point: impl Into<Vec2>) -> Vec2 {
        (point.into() - self.center()) * self.zoom() + self.screen.center()
    }

    /// What point of the world is at a point of the screen, such as the pointer.
    pub fn to_world(&self, point: impl Into<Vec2>) -> Vec2 {
        (point.into() - self.screen.center()) / self.zoom() + self.center()
    }

    /// The mapping from the world to the screen for a frame that lies `alpha` of the way from the
    /// previous step to the current one. `visible` is the picture in the screen's units. If it is
    /// larger than the screen, the extra room keeps within the bounds too.
    pub fn transform(&self, visible: Rect, alpha: f32) -> Transform {
        let screen = self.screen;
        let picture = Rect::between(
            [visible.x.min(screen.x), visible.y.min(screen.y)],
            [visible.right().max(screen.right()), visible.bottom().max(screen.bottom())],
        );
        let zoom = lerp(self.previous.zoom, self.current.zoom, alpha);
        let center = self.previous.center.lerp(self.current.center, alpha);
        let origin = screen.center() - self.confined(center, zoom, picture) * zoom;
        Transform::scale(zoom).then(Transform::translate(origin))
    }

    /// What [`draw`](Self::draw) applies to `canvas`: the [`transform`](Self::transform) for what
    /// is visible of it, moved to a whole pixel if the camera snaps.
    pub fn transform_for(&self, canvas: &Canvas, alpha: f32) -> Transform {
        let mut transform = self.transform(canvas.visible(), alpha);
        let to_pixels = canvas.transform();
        if self.snaps_to_pixels
            && let Some(from_pixels) = to_pixels.inverse()
        {
            transform.origin = from_pixels.apply(to_pixels.apply(transform.origin).round());
        }
        transform
    }

    /// Draws in the world's coordinates. Inside, `canvas.visible()` is the part that shows.
    pub fn draw<T>(
        &self,
        canvas: &mut Canvas,
        alpha: f32,
        draw: impl FnOnce(&mut Canvas) -> T,
    ) -> T {
        canvas.transformed(self.transform_for(canvas, alpha), draw)
    }

    fn cut_to(&mut self, Pose { center, zoom }: Pose) {
        self.current = Pose { center: self.confined(center, zoom, self.screen), zoom };
        self.previous = self.current;
    }

    /// The centre nearest to `center` at which `picture` shows nothing beyond the bounds.
    fn confined(&self, center: Vec2, zoom: f32, picture: Rect) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let least = bounds.top_left() - (picture.top_left() - self.screen.center()) / zoom;
        let most = bounds.bottom_right() - (picture.bottom_right() - self.screen.center()) / zoom;
        let confine = |place: f32, least: f32, most: f32| {
            if least > most { (least + most) / 2.0 } else { place.at_least(least).at_most(most) }
        };
        Vec2::new(confine(center.x, least.x, most.x), confine(center.y, least.y, most.y))
    }
}

fn is_zoom(zoom: f32) -> bool {
    zoom.is_normal() && zoom > 0.0
}
