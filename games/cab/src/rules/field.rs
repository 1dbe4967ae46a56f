//! A number for every place in a cave.

use coinop::canvas::Vec2;

/// Values at the corners of square cells, read smoothly in between.
#[derive(Clone, Debug)]
pub struct Field {
    /// The side of a cell.
    pub cell: f32,
    /// Corners across.
    pub columns: usize,
    /// Corners down.
    pub rows: usize,
    /// Row by row.
    pub values: Vec<f32>,
}

impl Field {
    /// Covers `size` with the values that `value_at` gives.
    pub fn new(size: Vec2, cell: f32, value_at: impl Fn(Vec2) -> f32) -> Self {
        let [columns, rows] = [size.x, size.y].map(|side| (side / cell).ceil() as usize + 1);
        let mut field = Self { cell, columns, rows, values: Vec::new() };
        field.values = (0..columns * rows).map(|index| value_at(field.place(index))).collect();
        field
    }

    /// Where a corner is.
    pub fn place(&self, index: usize) -> Vec2 {
        Vec2::new((index % self.columns) as f32, (index / self.columns) as f32) * self.cell
    }

    /// The corner nearest to a place.
    pub fn index(&self, place: Vec2) -> usize {
        let corner = (place / self.cell).round();
        (corner.y as usize).min(self.rows - 1) * self.columns
            + (corner.x as usize).min(self.columns - 1)
    }

    /// The eight corners around one. Those at the field's edge have none.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (column, row, across) = (index % self.columns, index / self.columns, self.columns);
        let is_inner = (1..self.columns - 1).contains(&column) && (1..self.rows - 1).contains(&row);
        let around = (0..if is_inner { 9 } else { 0 }).filter(|&n| n != 4);
        around.map(move |n| index + n / 3 * across + n % 3 - across - 1)
    }

    /// The value at any place.
    pub fn at(&self, place: Vec2) -> f32 {
        let x = (place.x / self.cell).clamp(0.0, self.columns as f32 - 1.001);
        let y = (place.y / self.cell).clamp(0.0, self.rows as f32 - 1.001);
        let across = |row: usize| {
            let index = row * self.columns + x as usize;
            self.values[index] + (self.values[index + 1] - self.values[index]) * x.fract()
        };
        let (upper, lower) = (across(y as usize), across(y as usize + 1));
        upper + (lower - upper) * y.fract()
    }

    /// The direction in which the values rise.
    pub fn uphill(&self, place: Vec2) -> Vec2 {
        let rise = |step: Vec2| self.at(place + step) - self.at(place - step);
        Vec2::new(rise(Vec2::new(4.0, 0.0)), rise(Vec2::new(0.0, 4.0))).normalized()
    }
}
