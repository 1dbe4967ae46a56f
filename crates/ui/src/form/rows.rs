//! Breaks a form's rows into lines that fit its width.

use super::{Cell, Section};
use crate::{Look, Tone, Widget};
use coinop_canvas::Rect;

const GAP: f32 = 6.0;

/// The lines of one section, laid out from the origin.
#[derive(Default)]
pub(super) struct Lines {
    /// For each line, the index of each of its cells in the form, and its rectangle.
    pub lines: Vec<Vec<(usize, Rect)>>,
    pub height: f32,
}

/// A cell with its index in the form, and the least width that it wants.
#[derive(Clone, Copy)]
struct Member<'a> {
    index: usize,
    cell: &'a Cell,
    min_width: f32,
}

impl Lines {
    pub(super) fn new(cells: &[Cell], section: Section, full_width: f32, look: Look) -> Self {
        let mut lines = Self::default();
        let mut top = 0.0;
        for row in rows(cells, look).filter(|row| row[0].cell.section == section) {
            let first = row[0].cell;
            let width = first.column.map_or(full_width, |column| column.min(full_width));
            let gap = gap_after(first);
            let length = line_length(&row, width, gap);
            for line in row.chunks(length) {
                let widths = match first.grid {
                    Some(_) => vec![(width + gap) / length as f32 - gap; line.len()],
                    None => share(line, width, gap),
                };
                let heights = line.iter().zip(&widths).map(|(member, width)| {
                    member.cell.widget.height(*width, look).max(member.cell.min_target(look))
                });
                let height = heights.fold(0.0, f32::max);
                let mut left = (full_width - width) / 2.0;
                let mut rects = Vec::new();
                for (member, width) in line.iter().zip(widths) {
                    rects.push((member.index, Rect::new(left, top, width, height)));
                    left += width + gap;
                }
                lines.lines.push(rects);
                lines.height = top + height;
                top = lines.height + gap;
            }
        }
        lines
    }
}

impl Cell {
    fn min_target(&self, look: Look) -> f32 {
        if self.id.is_some() { look.min_target } else { 0.0 }
    }
}

/// The width at which no row but a grid has to break.
pub(super) fn unbroken_width(cells: &[Cell], look: Look) -> f32 {
    let rows = rows(cells, look).filter(|row| row[0].cell.grid.is_none());
    rows.map(|row| min_width(&row, gap_after(row[0].cell)).ceil()).fold(0.0, f32::max)
}

fn rows<'a>(cells: &'a [Cell], look: Look) -> impl Iterator<Item = Vec<Member<'a>>> {
    let mut indices = 0..;
    cells.chunk_by(|a, b| a.row == b.row).map(move |row| {
        let can_break = !look.is_fixed && (row.len() > 1 || row[0].grid.is_some());
        let members = row.iter().zip(&mut indices).map(|(cell, index)| {
            let wanted = || cell.widget.min_width(look).max(cell.min_target(look));
            Member { index, cell, min_width: if can_break { wanted() } else { 0.0 } }
        });
        members.collect()
    })
}

/// How many cells go into each line of a row. Its lines are about equally long.
fn line_length(row: &[Member], width: f32, gap: f32) -> usize {
    if let Some(columns) = row[0].cell.grid {
        let widest = row.iter().map(|member| member.min_width).fold(0.0, f32::max);
        return columns.min(((width + gap) / (widest + gap)) as usize).max(1);
    }
    let fits = |&length: &usize| row.chunks(length).all(|line| min_width(line, gap) <= width);
    (1..row.len()).map(|lines| row.len().div_ceil(lines)).find(fits).unwrap_or(1)
}

fn min_width(line: &[Member], gap: f32) -> f32 {
    line.iter().map(|member| member.min_width + gap).sum::<f32>() - gap
}

/// Shares a line's width by weight or, if that leaves a cell too little, only what is to spare.
fn share(line: &[Member], width: f32, gap: f32) -> Vec<f32> {
    let total_weight: f32 = line.iter().map(|member| member.cell.weight).sum();
    let by_weight = |member: &Member| (width + gap) / total_weight * member.cell.weight - gap;
    if line.iter().all(|member| by_weight(member) >= member.min_width) {
        return line.iter().map(by_weight).collect();
    }
    let spare = (width - min_width(line, gap)) / total_weight;
    line.iter().map(|member| member.min_width + spare * member.cell.weight).collect()
}

/// The space below a row that starts with this cell, and between the row's cells.
fn gap_after(cell: &Cell) -> f32 {
    match cell.widget {
        Widget::Ranking { .. } | Widget::Paragraph(_, Tone::Speaker) => 0.0,
        Widget::Key { .. } | Widget::Value { .. } | Widget::Slider { .. } => GAP / 2.0,
        Widget::Toggle { .. } | Widget::Choice { .. } if cell.column.is_none() => GAP / 2.0,
        _ => GAP,
    }
}
