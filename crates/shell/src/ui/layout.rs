use super::Widget;
use super::form::{Cell, Form, Part};
use super::widget_layout::height_of;
use crate::Context;
use coinop_canvas::{Rect, Vec2};

const PADDING: f32 = 18.0;
const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
const PART_GAP: f32 = 10.0;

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
    pub(crate) fn new(form: &Form, area: Rect, scroll: f32, cx: &Context) -> Self {
        let width = form.width - 2.0 * PADDING;
        let [head, body, foot] = [Part::Head, Part::Body, Part::Foot].map(|part| {
            let cells: Vec<_> = form.cells.iter().filter(|cell| cell.part == part).collect();
            Rows::new(&cells, width, cx)
        });
        let above = PADDING + head.height_with_gap();
        let below = foot.height_with_gap() + PADDING;
        let room = (area.height - 2.0 * MARGIN - above - below).max(0.0);
        let shown = body.height.max(form.body_height).min(room);
        let max_scroll = (body.height - shown).max(0.0);
        let scroll = scroll.clamp(0.0, max_scroll);

        let size = Vec2::new(form.width, above + shown + below);
        let corner = area.center() - size / 2.0;
        let panel = Rect::new(corner.x.round(), corner.y.round(), size.x, size.y);
        let tops = [PADDING, above - scroll, above + shown + PART_GAP];
        let mut parts = [head, body, foot].map(|rows| rows.rects.into_iter());
        let place = |cell: &Cell| {
            let rect = parts[cell.part as usize].next()?;
            Some(rect.translated(Vec2::new(panel.x + PADDING, panel.y + tops[cell.part as usize])))
        };
        Self {
            panel,
            body: Rect::new(panel.x, panel.y + above, panel.width, shown),
            cells: form.cells.iter().filter_map(place).collect(),
            scroll,
            max_scroll,
        }
    }

    /// The strip beside the body that scrolls it, if it is too tall.
    pub(crate) fn scroll_track(&self) -> Option<Rect> {
        let Rect { y, height, .. } = self.body;
        (self.max_scroll > 0.0).then(|| Rect::new(self.body.right() - PADDING, y, PADDING, height))
    }

    /// The scroll at which all of a rectangle in the body shows.
    pub(crate) fn scroll_to(&self, rect: Rect) -> f32 {
        self.scroll + (rect.bottom() - self.body.bottom()).max(0.0)
            - (self.body.y - rect.y).max(0.0)
    }
}

/// Rows under each other, from the origin.
struct Rows {
    rects: Vec<Rect>,
    height: f32,
}

impl Rows {
    fn new(cells: &[&Cell], full_width: f32, cx: &Context) -> Self {
        let (mut rects, mut bottom, mut gap) = (Vec::new(), 0.0, 0.0);
        for row in cells.chunk_by(|a, b| a.row == b.row) {
            let width = row[0].column.unwrap_or(full_width);
            let (top, height) = (bottom + gap, height_of(&row[0].widget, width, cx));
            gap = match row[0].widget {
                Widget::Score { .. } => 0.0,
                Widget::Key { .. } | Widget::Value { .. } | Widget::Slider { .. } => GAP / 2.0,
                Widget::Toggle { .. } | Widget::Choice { .. } if row[0].column.is_none() => {
                    GAP / 2.0
                }
                _ => GAP,
            };
            let share = (width + gap) / row.iter().map(|cell| cell.weight).sum::<f32>();
            let mut left = (full_width - width) / 2.0;
            for cell in row {
                rects.push(Rect::new(left, top, share * cell.weight - gap, height));
                left += share * cell.weight;
            }
            bottom = top + height;
        }
        Self { rects, height: bottom }
    }

    fn height_with_gap(&self) -> f32 {
        if self.rects.is_empty() { 0.0 } else { self.height + PART_GAP }
    }
}
