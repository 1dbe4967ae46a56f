use crate::display::MIN_SIZE;
use crate::ui::BAR_HEIGHT;
use crate::{Context, RenderMode};
use coinop_canvas::{Canvas, Rect, Vec2};

/// A window's pixels, and how many of them make a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub size: [u32; 2],
    pub scale: f32,
}

impl Surface {
    pub(crate) fn new(size: [u32; 2], scale: f32) -> Self {
        let scale = if scale.is_nan() { 1.0 } else { scale.clamp(0.25, 16.0) };
        Self { size: size.map(|side| side.clamp(1, Canvas::MAX_SIDE)), scale }
    }
}

/// Where the menu bar, the dialogs and the game are in the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub window: Rect,
    /// Pixels to a unit of the menu bar.
    pub bar_scale: f32,
    /// Pixels to a unit of a dialog, which grows with a large window.
    pub page_scale: f32,
    /// The game's picture, in whole pixels.
    pub viewport: Rect,
    /// Pixels to a logical unit.
    pub zoom: f32,
}

impl Geometry {
    pub(crate) fn new(surface: Surface, cx: &Context) -> Self {
        let [window, logical, least] = [surface.size, cx.game.size, MIN_SIZE]
            .map(|[width, height]| Vec2::new(width as f32, height as f32));
        let fit = |inner: Vec2, outer: Vec2| (outer.x / inner.x).min(outer.y / inner.y);
        let bar_scale = fit(least, window).min(surface.scale);
        let page_scale = (0.75 * fit(least, window)).max(bar_scale);

        // In full screen the bar lies over the game, and only while it is wanted.
        let top = if cx.display.full_screen { 0.0 } else { (BAR_HEIGHT * bar_scale).floor() };
        let room = Vec2::new(window.x, window.y - top);
        let zoom = match (fit(logical, room), cx.display.render_mode) {
            (zoom @ 1.0.., RenderMode::Pixel) => zoom.floor(),
            (zoom, _) => zoom,
        };
        let (size, corner) = (logical * zoom, (room - logical * zoom) / 2.0);
        let viewport =
            Rect::new(corner.x.round(), top + corner.y.round(), size.x.round(), size.y.round());
        let window = Rect::new(0.0, 0.0, window.x, window.y);
        Self { window, bar_scale, page_scale, viewport, zoom }
    }

    /// The window under the bar, in the units of dialogs.
    pub(crate) fn page_area(&self) -> Rect {
        let top = BAR_HEIGHT * self.bar_scale / self.page_scale;
        let Rect { width, height, .. } = self.window;
        Rect::new(0.0, top, width / self.page_scale, height / self.page_scale - top)
    }

    pub(crate) fn logical_point(&self, pixel: Vec2) -> Vec2 {
        (pixel - Vec2::new(self.viewport.x, self.viewport.y)) / self.zoom
    }

    pub(crate) fn window_point(&self, logical: Vec2) -> Vec2 {
        logical * self.zoom + Vec2::new(self.viewport.x, self.viewport.y)
    }
}
