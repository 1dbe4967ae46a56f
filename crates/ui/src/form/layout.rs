use super::rows::{Lines, unbroken_width};
use super::{Content, Section};
use crate::Look;
use coinop_canvas::{Rect, Vec2};

/// Inside the panel.
const PADDING: f32 = 18.0;
/// In an area that is narrower or lower than this, the panel has less padding.
const ROOMY_SIDE: f32 = 300.0;
const TIGHT_PADDING: f32 = 12.0;
/// Around the panel.
const MARGIN: f32 = 8.0;
const SECTION_GAP: f32 = 10.0;
/// If the head and the foot leave the body less than two rows for a finger, they scroll with it.
const MIN_BODY_HEIGHT: f32 = 94.0;

/// Where a form's widgets are, from left to right.
#[derive(Clone)]
pub(crate) struct Layout {
    pub panel: Rect,
    /// The part of the panel in which cells scroll.
    pub viewport: Rect,
    /// One for each cell of the form.
    pub cells: Vec<Place>,
    pub scroll: f32,
    pub max_scroll: f32,
    padding: f32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub rect: Rect,
    /// Cells that stand side by side have the same number.
    pub line: usize,
    pub scrolls: bool,
}

impl Layout {
    /// Places the form in `area`, scrolled to its top.
    pub(crate) fn new(form: &Content, area: Rect, look: Look) -> Self {
        let is_tight = area.width.min(area.height) < ROOMY_SIDE;
        let padding = if is_tight { TIGHT_PADDING } else { PADDING };
        let margin = if is_tight { MARGIN / 2.0 } else { MARGIN };
        let width = form.width.max(unbroken_width(&form.cells, look) + 2.0 * padding);
        let width = width.min(area.width - 2.0 * margin).max(4.0 * padding);
        let [head, body, foot] = [Section::Head, Section::Body, Section::Foot]
            .map(|section| Lines::new(&form.cells, section, width - 2.0 * padding, look));
        let with_gap = |it: &Lines| if it.lines.is_empty() { 0.0 } else { it.height + SECTION_GAP };
        let above = with_gap(&head);
        let below = with_gap(&foot);

        let room = (area.height - 2.0 * (margin + padding)).max(0.0);
        let body_room = room - above - below;
        let scrolls_whole = !look.is_fixed && body_room < body.height.min(MIN_BODY_HEIGHT);
        let body_height = if scrolls_whole {
            body.height
        } else {
            body.height.max(form.body_height).min(body_room.max(0.0))
        };
        let full_height = above + body_height + below;
        let (top, shown, max_scroll) = if scrolls_whole {
            (0.0, room, full_height - room)
        } else {
            (above, body_height, (body.height - body_height).max(0.0))
        };

        let size = Vec2::new(width, if scrolls_whole { room } else { full_height } + 2.0 * padding);
        let mut corner = area.center() - size / 2.0;
        if form.at_bottom {
            corner.y = area.bottom() - margin - size.y;
        }
        let panel = Rect::at(corner.round(), size);
        let origin = panel.top_left() + Vec2::splat(padding);

        let mut cells = vec![Place::default(); form.cells.len()];
        let mut line = 0;
        let foot_top = above + body_height + SECTION_GAP;
        let sections =
            [(head, 0.0, scrolls_whole), (body, above, true), (foot, foot_top, scrolls_whole)];
        for (section, top, scrolls) in sections {
            for rects in section.lines {
                line += 1;
                for (index, rect) in rects {
                    let rect = rect.translated([origin.x, origin.y + top]);
                    cells[index] = Place { rect, line, scrolls };
                }
            }
        }
        let viewport = Rect::new(panel.x, origin.y + top, panel.width, shown);
        Self { panel, viewport, cells, scroll: 0.0, max_scroll, padding }
    }

    pub(crate) fn scrolled_to(mut self, scroll: f32) -> Self {
        let scroll = scroll.min(self.max_scroll).max(0.0);
        for place in self.cells.iter_mut().filter(|place| place.scrolls) {
            place.rect.y += self.scroll - scroll;
        }
        Self { scroll, ..self }
    }

    /// The part of a cell that is not scrolled away.
    pub(crate) fn shown_part(&self, index: usize) -> Option<Rect> {
        let Place { rect, scrolls, .. } = self.cells[index];
        if scrolls { rect.intersection(self.viewport) } else { Some(rect) }
    }

    /// The track of the scrollbar, if not everything shows.
    pub(crate) fn scroll_track(&self) -> Option<Rect> {
        let x = self.viewport.right() - self.padding;
        (self.max_scroll > 0.0).then_some(Rect { x, width: self.padding, ..self.viewport })
    }

    /// The nearest scroll position at which all of a cell shows, or else its top.
    pub(crate) fn scroll_to(&self, index: usize) -> f32 {
        let Place { rect, scrolls, .. } = self.cells[index];
        let hidden_below = (rect.bottom() - self.viewport.bottom()).max(0.0);
        if scrolls { self.scroll + hidden_below.min(rect.y - self.viewport.y) } else { self.scroll }
    }
}
