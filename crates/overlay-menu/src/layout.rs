//! Where everything is: the arithmetic that hit testing and drawing share.

use std::ops::Range;

use crate::rect::length;
use crate::{Menu, Rect, Style};

/// The size at which a menu starts to open, as a share of its full size.
const FIRST_SCALE: f32 = 0.7;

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
    /// There is one when not all rows are shown.
    pub scrollbar: Option<Scrollbar>,
    /// The point of the panel that is nearest to the anchor's centre.
    pub pivot: [f32; 2],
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
    /// All that a click can hit.
    pub area: Rect,
    /// The square for the icon; empty if no row has one.
    pub icon: Rect,
    /// The room for the label, which starts at its left edge.
    pub label: Rect,
    /// The room for the note, which ends at its right edge; empty if no row has one.
    pub note: Rect,
}

/// The bar at the right of a menu that scrolls.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Scrollbar {
    /// Stands for all rows.
    pub track: Rect,
    /// Stands for those that are shown.
    pub thumb: Rect,
}

impl Layout {
    pub(crate) fn row_at(&self, point: [f32; 2]) -> Option<usize> {
        self.rows.iter().find(|row| row.area.contains(point)).map(|row| row.index)
    }
}

/// The widths of the title and of each column. A column that no row uses is none.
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
        let width = |text: &String| length(measure(text, style.text_size));
        Self {
            title: length(measure(&menu.title, style.title_size)),
            icon: rows.iter().any(|row| row.icon.is_some()).then_some(style.icon_size),
            label: rows.iter().map(|row| width(&row.label)).fold(0.0, f32::max),
            note: rows.iter().filter_map(|row| row.note.as_ref()).map(width).reduce(f32::max),
        }
    }

    fn total(self, padding: f32, scrollbar: f32) -> f32 {
        let extras: f32 = self.icon.into_iter().chain(self.note).map(|it| it + padding).sum();
        self.title.max(self.label + extras + scrollbar) + 2.0 * padding
    }
}

impl<T, I> Menu<T, I> {
    /// Where everything is now.
    pub fn layout(&self) -> Layout {
        let (style, shown) = (&self.style, self.shown_rows());
        let bar_width = if self.hidden_rows() > 0 { style.scrollbar_width } else { 0.0 };
        let panel = self.place(
            self.widths.total(style.padding, bar_width),
            style.header_height + style.row_height * shown.len() as f32,
        );

        let mut rest = panel;
        let header = rest.cut_top(style.header_height);
        let track = rest.cut_right(bar_width);
        let per_row = track.height / self.rows.len() as f32;
        let (y, height) = (track.y + per_row * shown.start as f32, per_row * shown.len() as f32);
        let scrollbar = Scrollbar { track, thumb: Rect { y, height, ..track } };
        let rows = shown.map(|index| self.row_layout(index, rest.cut_top(style.row_height)));

        let [x, y] = self.anchor.center();
        let opened = self.opened();
        Layout {
            panel,
            header,
            title: padded(header, style),
            rows: rows.collect(),
            scrollbar: (self.hidden_rows() > 0).then_some(scrollbar),
            pivot: [x.clamp(panel.x, panel.right()), y.clamp(panel.y, panel.bottom())],
            scale: 1.0 - (1.0 - FIRST_SCALE) * (1.0 - opened) * (1.0 - opened),
            opacity: if self.open { opened } else { 0.0 },
        }
    }

    pub(crate) fn hidden_rows(&self) -> usize {
        let room = length(self.bounds.height - self.style.header_height);
        let fitting = (room / self.style.row_height) as usize;
        self.rows.len().saturating_sub(fitting.max(1))
    }

    pub(crate) fn shown_rows(&self) -> Range<usize> {
        let hidden = self.hidden_rows();
        let first = (self.scrolled.round() as usize).min(hidden);
        first..first + self.rows.len() - hidden
    }

    /// Right of the anchor if there is room, or else on the side that has more.
    fn place(&self, width: f32, height: f32) -> Rect {
        let (anchor, bounds, gap) = (self.anchor, self.bounds, self.style.gap);
        let (width, height) = (width.ceil().min(bounds.width), height.min(bounds.height));
        let (room_left, room_right) = (anchor.x - bounds.x, bounds.right() - anchor.right());
        let right = room_right >= gap + width || room_right >= room_left;
        let x = if right { anchor.right() + gap } else { anchor.x - gap - width };
        let y = anchor.center()[1] - height / 2.0;
        Rect {
            x: x.min(bounds.right() - width).max(bounds.x),
            y: y.min(bounds.bottom() - height).max(bounds.y),
            width,
            height,
        }
    }

    fn row_layout(&self, index: usize, area: Rect) -> RowLayout {
        let padding = |column: Option<f32>| column.map_or(0.0, |_| self.style.padding);
        let mut label = padded(area, &self.style);
        let column = label.cut_left(self.widths.icon.unwrap_or(0.0));
        label.cut_left(padding(self.widths.icon));
        let note = label.cut_right(self.widths.note.unwrap_or(0.0));
        label.cut_right(padding(self.widths.note));
        let side = column.width.min(column.height);
        let icon = Rect::from([column.x, column.center()[1] - side / 2.0, side, side]);
        RowLayout { index, area, icon, label, note }
    }

    /// From 0 to 1 over the opening.
    fn opened(&self) -> f32 {
        // Six steps of 1/60 s must count as 0.1 s, however their sum is rounded.
        let done = self.seconds_open >= self.style.opening_seconds * 0.9999;
        if done { 1.0 } else { self.seconds_open / self.style.opening_seconds }
    }
}

fn padded(mut area: Rect, style: &Style) -> Rect {
    area.cut_left(style.padding);
    area.cut_right(style.padding);
    area
}
