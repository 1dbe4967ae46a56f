use crate::context::Context;
use coinop_canvas::{Rect, Vec2};
use coinop_ui::Look;

/// Where the menus are in the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// Pixels to a unit of the menu bar.
    pub bar_scale: f32,
    /// The window, in the units of the menu bar.
    pub bar_window: Vec2,
    /// In pixels.
    pub bar_height: f32,
    /// Pixels to a unit of a page, which grows with a large window.
    pub page_scale: f32,
    /// The window under the bar, in the units of pages.
    pub page_area: Rect,
    /// The least size of what can be clicked, in pixels.
    pub min_target: f32,
    /// Whether the window is smaller than any on a desktop.
    pub is_phone: bool,
    /// Whether everything must be where a replay of format 1 clicks on it.
    pub is_fixed: bool,
}

impl Placement {
    pub(crate) fn bar_look(self, cx: &Context) -> Look<'_> {
        self.look(self.bar_scale, cx)
    }

    pub(crate) fn page_look(self, cx: &Context) -> Look<'_> {
        self.look(self.page_scale, cx)
    }

    fn look(self, scale: f32, cx: &Context) -> Look<'_> {
        let mut look = cx.look();
        look.min_target = self.min_target / scale;
        look.is_fixed = self.is_fixed;
        look
    }
}
