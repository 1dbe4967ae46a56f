//! Where the parts of the dashboard go, on a desktop and on a phone.

use coinop::prelude::*;

pub(super) const MARGIN: f32 = 12.0;
/// A narrower screen gets two rows.
const ONE_ROW_WIDTH: f32 = 700.0;
/// What a phone's pause button takes of the upper right corner.
const PAUSE_BUTTON: f32 = 52.0;
/// What a phone's cross takes of the lower left corner.
const CROSS: f32 = 170.0;

pub(super) struct Layout {
    /// The middle of the task's upper edge.
    pub task: Vec2,
    pub takings: Rect,
    /// They stand at the bottom of this.
    pub subtitles: Rect,
    /// It stands at the top of this.
    pub banner: Rect,
}

impl Layout {
    pub(super) fn new(screen: Rect, is_phone: bool) -> Self {
        let takings = |right: f32, y: f32, width: f32| Rect::new(right - width, y, width, 52.0);
        let right = screen.right() - MARGIN;
        if screen.width < ONE_ROW_WIDTH {
            return Self {
                task: Vec2::new(MARGIN + 125.0, 60.0),
                takings: takings(right, MARGIN + 60.0, 104.0),
                subtitles: Rect { height: screen.height - CROSS, ..screen },
                banner: Rect { y: 160.0, ..screen },
            };
        }
        let (pause_button, cross) = if is_phone { (PAUSE_BUTTON, CROSS) } else { (0.0, 0.0) };
        Self {
            task: Vec2::new(screen.center().x, 0.0),
            takings: takings(right - pause_button, MARGIN, 130.0),
            subtitles: Rect { x: cross, width: screen.width - 2.0 * cross, ..screen },
            banner: screen.inset(96.0),
        }
    }
}
