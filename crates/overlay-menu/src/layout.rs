//! Where everything is: the arithmetic that hit testing and drawing share.

use std::ops::Range;

use crate::rect::{clamp_length, cut_left, cut_right, cut_top};
use crate::{Menu, Rect, Style, Vec2};

/// The size at which a menu starts to open, as a share of its full size.
const START_SCALE: f32 = 0.7;

/// The rectangles of a menu at its full size. While it opens, draw them scaled by `scale` about
/// `pivot`, and with `opacity`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The whole menu. It lies within the bounds.
    pub panel: Rect,
    /// The band at the top.
    pub header: Rect,
    /// The room for the title, within the header.
    pub title: Rect,
    /// The rows that are shown, from the top.
    pub rows: Vec<RowLayout>,
    /// The scrollbar, if not all rows are shown.
    pub scrollbar: Option<Scrollbar>,
    /// The point of the panel that is nearest to the anchor's centre.
    pub pivot: Vec2,
    /// Grows to 1 as the menu opens.
    pub scale: f32,
    /// Rises from 0 to 1 as the menu opens, and is 0 once it is closed.
    pub opacity: f32,
}

/// The rectangles of one row. Its texts fit theirs unless the bounds are too narrow.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct RowLayout {
    /// Which of [`Menu::rows`] it is.
    pub index: usize,
    /// The whole row, anywhere in which a click chooses it.
    pub area: Rect,
    /// The square for the icon; empty if no row has one.
    pub icon: Rect,
    /// The room for the label, which starts at its left edge unless the menu is mirrored.
    pub label: Rect,
    /// The room for the note, which ends at its other edge; empty if no row has one.
    pub note: Rect,
}

/// The bar at the right of a menu that scrolls.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Scrollbar {
    /// The whole bar, which stands for all the rows.
    pub track: Rect,
    /// The part of the track that stands for the rows that are shown.
    pub thumb: Rect,
}

impl Layout {
    pub(crate) fn row_at(&self, point: Vec2) -> Option<usize> {
        self.rows.iter().find(|row| row.area.contains(point)).map(|row| row.index)
    }
}

/// The widths of the title and of each column. A column that no row uses has no width.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Widths {
    title: f32,
    icon: Option<f32>,
    label: f32,
    note: Option<f32>,
}

impl Widths {
    pub(crate) fn of<T, I>(menu: &Menu<T, I>) -> Self {
        let Menu { rows, style, measure, .. } = menu;
        let width = |text: &String| clamp_length(measure(text, style.text_size));
        Self {
            title: clamp_length(measure(&menu.title, style.title_size)),
            icon: rows.iter().any(|row| row.icon.is_some()).then_some(style.icon_size),
            label: rows.iter().map(|row| width(&row.label)).fold(0.0, f32::max),
            note: rows.iter().filter_map(|row| row.note.as_ref()).map(width).reduce(f32::max),
        }
    }

    fn total(self, padding: f32, scrollbar: f32) -> f32 {
        let extras: f32 = self.icon.into_iter().chain(self.note).map(|width| width + padding).sum();
        self.title.max(self.label + extras + scrollbar) + 2.0 * padding
    }
}

impl<T, I> Menu<T, I> {
    /// Where everything is now.
    pub fn layout(&self) -> Layout {
        let style = &self.style;
        let shown = self.shown_rows();
        let scrolls = self.hidden_rows() > 0;
        let bar_width = if scrolls { style.scrollbar_width } else { 0.0 };
        let panel = self.place_panel(
            self.widths.total(style.padding, bar_width),
            style.header_height + style.row_height * shown.len() as f32,
        );

        let mut rest = panel;
        let header = cut_top(&mut rest, style.header_height);
        let track = cut_right(&mut rest, bar_width);
        let per_row = track.height / self.rows.len() as f32;
        let thumb = Rect {
            y: track.y + per_row * shown.start as f32,
            height: per_row * shown.len() as f32,
            ..track
        };
        let mut rows = Vec::new();
        for index in shown {
            let area = cut_top(&mut rest, style.row_height);
            rows.push(self.row_layout(index, area));
        }

        let progress = self.opening_progress();
        Layout {
            panel,
            header,
            title: padded(header, style),
            rows,
            scrollbar: scrolls.then_some(Scrollbar { track, thumb }),
            pivot: panel.nearest(self.anchor.center()),
            scale: 1.0 - (1.0 - START_SCALE) * (1.0 - progress) * (1.0 - progress),
            opacity: if self.open { progress } else { 0.0 },
        }
    }

    pub(crate) fn hidden_rows(&self) -> usize {
        let room = clamp_length(self.bounds.height - self.style.header_height);
        let fitting = (room / self.style.row_height) as usize;
        self.rows.len().saturating_sub(fitting.max(1))
    }

    pub(crate) fn shown_rows(&self) -> Range<usize> {
        let hidden = self.hidden_rows();
        let first = (self.scrolled.round() as usize).min(hidden);
        first..first + self.rows.len() - hidden
    }

    /// Right of the anchor if there is room, or else on the side that has more.
    fn place_panel(&self, width: f32, height: f32) -> Rect {
        let Self { anchor, bounds, .. } = *self;
        let gap = self.style.gap;
        let width = width.ceil().min(bounds.width);
        let height = height.min(bounds.height);
        let room_left = anchor.x - bounds.x;
        let room_right = bounds.right() - anchor.right();
        let opens_right = room_right >= gap + width || room_right >= room_left;
        let x = if opens_right { anchor.right() + gap } else { anchor.x - gap - width };
        let y = anchor.center().y - height / 2.0;
        Rect {
            x: x.min(bounds.right() - width).max(bounds.x),
            y: y.min(bounds.bottom() - height).max(bounds.y),
            width,
            height,
        }
    }

    fn row_layout(&self, index: usize, area: Rect) -> RowLayout {
        let padding = |column: Option<f32>| if column.is_some() { self.style.padding } else { 0.0 };
        let mut label = padded(area, &self.style);
        let column = cut_left(&mut label, self.widths.icon.unwrap_or(0.0));
        cut_left(&mut label, padding(self.widths.icon));
        let note = cut_right(&mut label, self.widths.note.unwrap_or(0.0));
        cut_right(&mut label, padding(self.widths.note));
        let side = column.width.min(column.height);
        let icon = Rect::new(column.x, column.center().y - side / 2.0, side, side);
        let mirrored = |rect: Rect| Rect { x: area.x + area.right() - rect.right(), ..rect };
        let parts = [icon, label, note];
        let [icon, label, note] = if self.is_mirrored { parts.map(mirrored) } else { parts };
        RowLayout { index, area, icon, label, note }
    }

    /// From 0 to 1 over the opening.
    fn opening_progress(&self) -> f32 {
        // Six steps of 1/60 s must count as 0.1 s, however their sum is rounded.
        let done = self.seconds_open >= self.style.opening_seconds * 0.9999;
        if done { 1.0 } else { self.seconds_open / self.style.opening_seconds }
    }
}

fn padded(mut area: Rect, style: &Style) -> Rect {
    cut_left(&mut area, style.padding);
    cut_right(&mut area, style.padding);
    area
}
