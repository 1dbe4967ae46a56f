use crate::screens::{Placement, Session};
use crate::store::{MIN_SIZE, RenderMode};
use coinop_canvas::{Canvas, Rect, Vec2};
use coinop_ui::BAR_HEIGHT;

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
    /// The game's picture, in whole pixels.
    pub viewport: Rect,
    /// Pixels to a logical unit.
    pub zoom: f32,
}

impl Geometry {
    pub(super) fn new(surface: Surface, session: &Session) -> Self {
        let window = to_vec2(surface.size);
        let logical = to_vec2(session.game.presentation.size);
        let menus = place_menus(window, surface.scale);

        // In full screen the bar lies over the game, and only while it is wanted.
        let top =
            if session.display.full_screen { 0.0 } else { (BAR_HEIGHT * menus.bar_scale).floor() };
        let room = Vec2::new(window.x, window.y - top);
        let zoom = match (fit(logical, room), session.display.render_mode) {
            (zoom @ 1.0.., RenderMode::Pixel) => zoom.floor(),
            (zoom, _) => zoom,
        };
        let size = logical * zoom;
        let corner = (room - size) / 2.0;
        let viewport =
            Rect::new(corner.x.round(), top + corner.y.round(), size.x.round(), size.y.round());
        Self { window: Rect::at(Vec2::ZERO, window), menus, viewport, zoom }
    }

    pub(super) fn logical_point(&self, pixel: Vec2) -> Vec2 {
        (pixel - Vec2::new(self.viewport.x, self.viewport.y)) / self.zoom
    }

    pub(crate) fn window_point(&self, logical: Vec2) -> Vec2 {
        logical * self.zoom + Vec2::new(self.viewport.x, self.viewport.y)
    }
}

fn place_menus(window: Vec2, pixels_per_point: f32) -> Placement {
    let largest = fit(to_vec2(MIN_SIZE), window);
    let bar_scale = largest.min(pixels_per_point);
    let page_scale = (0.75 * largest).max(bar_scale);
    let top = BAR_HEIGHT * bar_scale / page_scale;
    let page_area = Rect::new(0.0, top, window.x / page_scale, window.y / page_scale - top);
    Placement { bar_scale, page_scale, page_area }
}

/// The largest scale at which `inner` fits into `outer`.
fn fit(inner: Vec2, outer: Vec2) -> f32 {
    (outer.x / inner.x).min(outer.y / inner.y)
}

fn to_vec2(size: [u32; 2]) -> Vec2 {
    size.map(|side| side as f32).into()
}
