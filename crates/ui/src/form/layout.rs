use super::{Cell, Form, Section};
use crate::{Look, Widget};
use coinop_canvas::{Rect, Vec2};

/// Inside the panel.
const PADDING: f32 = 18.0;
/// Above and below the panel.
const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
const SECTION_GAP: f32 = 10.0;

/// Where a form's widgets are.
pub(crate) struct Layout {
    pub panel: Rect,
    /// The part of the body that shows.
    pub body: Rect,
    /// One for each cell of the form.
    pub cells: Vec<Rect>,
    pub scroll: f32,
    pub max_scroll: f32,
}

impl Layout {
    /// Centres the form in `area`.
    pub(crate) fn new<C>(form: &Form<C>, area: Rect, scroll: f32, look: Look) -> Self {
        let head = Rows::new(form, Section::Head, look);
        let body = Rows::new(form, Section::Body, look);
        let foot = Rows::new(form, Section::Foot, look);
        let above = PADDING + head.height_with_gap();
        let below = foot.height_with_gap() + PADDING;
        let room = (area.height - 2.0 * MARGIN - above - below).max(0.0);
        let shown = body.height.max(form.body_height).min(room);
        let max_scroll = (body.height - shown).max(0.0);
        let scroll = scroll.clamp(0.0, max_scroll);

        let size = Vec2::new(form.width, above + shown + below);
        let corner = area.center() - size / 2.0;
        let panel = Rect::new(corner.x.round(), corner.y.round(), size.x, size.y);

        let mut cells = vec![Rect::default(); form.cells.len()];
        let foot_top = above + shown + SECTION_GAP;
        for (rows, top) in [(head, PADDING), (body, above - scroll), (foot, foot_top)] {
            for (index, rect) in rows.rects {
                cells[index] = rect.translated([panel.x + PADDING, panel.y + top]);
            }
        }
        let body = Rect::new(panel.x, panel.y + above, panel.width, shown);
        Self { panel, body, cells, scroll, max_scroll }
    }

    /// The track of the scrollbar, if the body is too tall to show whole.
    pub(crate) fn scroll_track(&self) -> Option<Rect> {
        let track = Rect { x: self.body.right() - PADDING, width: PADDING, ..self.body };
        (self.max_scroll > 0.0).then_some(track)
    }

    /// The nearest scroll position at which all of a rectangle in the body shows.
    pub(crate) fn scroll_to(&self, rect: Rect) -> f32 {
        let hidden_below = (rect.bottom() - self.body.bottom()).max(0.0);
        let hidden_above = (self.body.y - rect.y).max(0.0);
        self.scroll + hidden_below - hidden_above
    }
}

/// The rows of one section, laid out from the origin.
struct Rows {
    /// The index of each cell in the form, and its rectangle.
    rects: Vec<(usize, Rect)>,
    height: f32,
}

impl Rows {
    fn new<C>(form: &Form<C>, section: Section, look: Look) -> Self {
        let full_width = form.width - 2.0 * PADDING;
        let cells: Vec<(usize, &Cell)> =
            form.cells.iter().enumerate().filter(|(_, cell)| cell.section == section).collect();
        let mut rects = Vec::new();
        let mut top = 0.0;
        let mut bottom = 0.0;
        for row in cells.chunk_by(|(_, a), (_, b)| a.row == b.row) {
            let (_, first) = row[0];
            let width = first.column.unwrap_or(full_width);
            let height = first.widget.height(width, look);
            let gap = gap_after(first);
            let total_weight: f32 = row.iter().map(|(_, cell)| cell.weight).sum();
            let share = (width + gap) / total_weight;
            let mut left = (full_width - width) / 2.0;
            for &(index, cell) in row {
                rects.push((index, Rect::new(left, top, share * cell.weight - gap, height)));
                left += share * cell.weight;
            }
            bottom = top + height;
            top = bottom + gap;
        }
        Self { rects, height: bottom }
    }

    fn height_with_gap(&self) -> f32 {
        if self.rects.is_empty() { 0.0 } else { self.height + SECTION_GAP }
    }
}

/// The space below a row that starts with this cell, and between the row's cells.
fn gap_after(cell: &Cell) -> f32 {
    match cell.widget {
        Widget::Ranking { .. } => 0.0,
        Widget::Key { .. } | Widget::Value { .. } | Widget::Slider { .. } => GAP / 2.0,
        Widget::Toggle { .. } | Widget::Choice { .. } if cell.column.is_none() => GAP / 2.0,
        _ => GAP,
    }
}
