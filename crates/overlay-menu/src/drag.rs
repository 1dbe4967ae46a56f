//! A finger on a menu that scrolls, which either taps a row or drags them all.

use crate::{Menu, Vec2};

/// How far a finger may wander in a tap, as a share of a row's height.
const SLOP: f32 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Drag {
    start: Vec2,
    /// The y up to which the rows have followed, once they have begun to.
    followed: Option<f32>,
}

impl<T, I> Menu<T, I> {
    /// Tells that a finger is at `point`. Once it has moved up or down, the rows follow it.
    pub fn drag(&mut self, point: impl Into<[f32; 2]>) {
        let Some(Drag { start, followed }) = self.drag else { return };
        let point = Vec2::from(point.into());
        let has_moved = (point.y - start.y).abs() > SLOP * self.style.row_height;
        if let Some(from) = followed.or(has_moved.then_some(start.y)) {
            self.scroll((from - point.y) / self.style.row_height);
            self.drag = Some(Drag { start, followed: Some(point.y) });
        }
    }
}

impl<T: Clone, I> Menu<T, I> {
    /// Tells that a finger has come down. That is a [`click`](Self::click), except on rows that
    /// scroll, where it may become a [`drag`](Self::drag).
    pub fn touch(&mut self, point: impl Into<[f32; 2]>) -> Option<T> {
        let point = Vec2::from(point.into());
        let waits = self.hidden_rows() > 0 && self.layout().row_at(point).is_some();
        self.drag = waits.then_some(Drag { start: point, followed: None });
        if waits { None } else { self.click(point) }
    }

    /// Tells that the finger was lifted. If it has not dragged, it chooses the row that it touched.
    pub fn lift(&mut self) -> Option<T> {
        let drag = self.drag.take()?;
        if drag.followed.is_none() { self.click(drag.start) } else { None }
    }
}
