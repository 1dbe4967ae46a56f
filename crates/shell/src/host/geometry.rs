use crate::screens::{Placement, Session};
use crate::store::MIN_SIZE;
use coinop_canvas::{Canvas, Rect, Vec2};
use coinop_ui::BAR_HEIGHT;

/// The least size of what a finger taps, in points.
const FINGER_POINTS: f32 = 44.0;
/// Menus keep their size in a window down to this many points a side, and then shrink with it.
const PHONE_POINTS: f32 = 320.0;

/// A window's pixels, and how many of them make a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Surface {
    pub size: [u32; 2],
    pub scale: f32,
}

impl Surface {
    pub(super) fn new(size: [u32; 2], scale: f32) -> Self {
        let scale = if scale.is_nan() { 1.0 } else { scale.clamp(0.25, 16.0) };
        Self { size: size.map(|side| side.clamp(1, Canvas::MAX_SIDE)), scale }
    }
}

/// Where the menus and the game are in the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub window: Rect,
    pub menus: Placement,
    /// The game's bounds, in whole pixels.
    pub viewport: Rect,
    /// The viewport and the room that it has widened by, in whole pixels.
    pub picture: Rect,
    /// Pixels to a logical unit.
    pub zoom: f32,
}

impl Geometry {
    pub(super) fn new(surface: Surface, session: &Session) -> Self {
        let window = to_vec2(surface.size);
        let presentation = &session.game.presentation;
        let logical = to_vec2(presentation.size);
        let menus = place_menus(window, surface.scale, session);

        let top = if session.hides_bar() { 0.0 } else { menus.bar_height.floor() };
        let room = Vec2::new(window.x, window.y - top);
        let zoom = match fit(logical, room) {
            zoom @ 1.0.. if session.has_whole_pixels() => zoom.floor(),
            zoom => zoom,
        };
        let centered = |size: Vec2| {
            Rect::at(((room - size) / 2.0).round() + Vec2::new(0.0, top), size.round())
        };
        let viewport = centered(logical * zoom);
        let picture = match presentation.shapes {
            Some(shapes) => centered(widened(logical, room, shapes)),
            None => viewport,
        };
        Self { window: Rect::at(Vec2::ZERO, window), menus, viewport, picture, zoom }
    }

    /// The whole logical units that cover the picture.
    pub(super) fn logical_picture(&self, bounds: Rect) -> Rect {
        let extra = self.picture.size() - self.viewport.size();
        // Rounding may have put one pixel more on one side.
        let margin =
            |extra: f32| if extra > 0.0 { ((extra / 2.0 + 1.0) / self.zoom).ceil() } else { 0.0 };
        Rect::centered(
            bounds.center(),
            bounds.size() + Vec2::new(margin(extra.x), margin(extra.y)) * 2.0,
        )
    }

    pub(super) fn logical_point(&self, pixel: Vec2) -> Vec2 {
        (pixel - Vec2::new(self.viewport.x, self.viewport.y)) / self.zoom
    }

    pub(super) fn window_point(&self, logical: Vec2) -> Vec2 {
        logical * self.zoom + Vec2::new(self.viewport.x, self.viewport.y)
    }
}

/// The largest picture in `room` whose shape lies between the two `shapes` and the game's own.
fn widened(logical: Vec2, room: Vec2, shapes: [f32; 2]) -> Vec2 {
    let own = logical.x / logical.y;
    let narrowest = shapes.into_iter().fold(own, f32::min);
    let widest = shapes.into_iter().fold(own, f32::max);
    Vec2::new(room.x.min(room.y * widest), room.y.min(room.x / narrowest))
}

fn place_menus(window: Vec2, pixels_per_point: f32, session: &Session) -> Placement {
    let is_fixed = session.stage.is_format_1;
    let largest = fit(to_vec2(MIN_SIZE), window);
    // A desktop's window is never smaller, except by rounding.
    let is_phone = largest < 0.99 * pixels_per_point && !is_fixed;
    let room = if is_phone { fit(Vec2::splat(PHONE_POINTS), window) } else { largest };
    let point = room.min(pixels_per_point);

    let enlarged = |scale: f32| if is_fixed { scale } else { for_reading(scale, session) };
    let bar_scale = enlarged(point);
    let page_scale = enlarged(point.max(0.75 * largest));
    let min_target = if is_phone { FINGER_POINTS * point } else { 0.0 };
    let bar_height = (BAR_HEIGHT * bar_scale).max(min_target);
    let top = bar_height / page_scale;
    let page_area = Rect::new(0.0, top, window.x / page_scale, window.y / page_scale - top);
    let bar_window = window / bar_scale;
    Placement {
        bar_scale,
        bar_window,
        bar_height,
        page_scale,
        page_area,
        min_target,
        is_phone,
        is_fixed,
    }
}

/// A scale at the player's text size, at which the pixels of a theme's art are whole.
fn for_reading(scale: f32, session: &Session) -> f32 {
    let scale = scale * f32::from(session.cx.options.accessibility.text_percent) / 100.0;
    match session.cx.look().theme.pixel_scale.map(|units| units as f32) {
        Some(units) if scale * units >= 1.0 => (scale * units).round() / units,
        _ => scale,
    }
}

/// The largest scale at which `inner` fits into `outer`.
fn fit(inner: Vec2, outer: Vec2) -> f32 {
    (outer.x / inner.x).min(outer.y / inner.y)
}

fn to_vec2(size: [u32; 2]) -> Vec2 {
    size.map(|side| side as f32).into()
}
