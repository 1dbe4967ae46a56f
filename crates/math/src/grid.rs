//! Values in columns and rows.

use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// A column and a row, counted from the top left. They are signed, so that a step off the edge of
/// a grid is a cell that the grid does not contain, and no overflow.
pub type Cell = [i32; 2];

/// A value for each cell of a rectangle: a board, a map or a height field.
///
/// ```
/// use coinop_math::Grid;
///
/// let mut mines = Grid::new([8, 8], false);
/// mines[[1, 0]] = true;
/// mines[[1, 1]] = true;
/// let nearby = mines.neighbors8([0, 0]).filter(|&cell| mines[cell]).count();
/// assert_eq!(nearby, 2);
/// ```
///
/// Indexing panics outside the grid, as it does for a slice. [`get`](Self::get) returns `None`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Grid<T> {
    size: [i32; 2],
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `[columns, rows]` with `value` in every cell. A negative size counts as 0.
    pub fn new(size: [i32; 2], value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(size, |_| value.clone())
    }

    /// A grid of `[columns, rows]` that asks `value_at` for each cell, row by row.
    pub fn from_fn(size: [i32; 2], value_at: impl FnMut(Cell) -> T) -> Self {
        let size = size.map(|side| side.max(0));
        Self { size, values: cells(size).map(value_at).collect() }
    }

    /// A grid of `[columns, rows]` from its values, row by row, if there is one for each cell.
    pub fn from_vec(size: [i32; 2], values: Vec<T>) -> Option<Self> {
        let columns = usize::try_from(size[0]).ok()?;
        let rows = usize::try_from(size[1]).ok()?;
        if columns.checked_mul(rows)? == values.len() { Some(Self { size, values }) } else { None }
    }

    /// The number of columns and of rows.
    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    /// Whether `cell` is in the grid.
    pub fn contains(&self, cell: impl Into<Cell>) -> bool {
        self.offset(cell.into()).is_some()
    }

    /// Whether `cell` is in the first or last column or row.
    pub fn is_edge(&self, cell: impl Into<Cell>) -> bool {
        let [x, y] = cell.into();
        let [columns, rows] = self.size;
        self.contains([x, y]) && (x == 0 || y == 0 || x == columns - 1 || y == rows - 1)
    }

    /// The value in `cell`, or `None` outside the grid.
    pub fn get(&self, cell: impl Into<Cell>) -> Option<&T> {
        let offset = self.offset(cell.into())?;
        Some(&self.values[offset])
    }

    /// The value in `cell` to change, or `None` outside the grid.
    pub fn get_mut(&mut self, cell: impl Into<Cell>) -> Option<&mut T> {
        let offset = self.offset(cell.into())?;
        Some(&mut self.values[offset])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.size)
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.values)
    }

    /// All values, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// All values to change, row by row.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.values.chunks(self.size[0].max(1) as usize)
    }

    /// A grid of the same size, with what `convert` makes of each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    /// The cells of the grid that share a side with `cell`, row by row.
    pub fn neighbors4(&self, cell: impl Into<Cell>) -> impl Iterator<Item = Cell> {
        self.neighbors(cell.into(), &[[0, -1], [-1, 0], [1, 0], [0, 1]])
    }

    /// The cells of the grid that share a side or a corner with `cell`, row by row.
    pub fn neighbors8(&self, cell: impl Into<Cell>) -> impl Iterator<Item = Cell> {
        let steps = &[[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];
        self.neighbors(cell.into(), steps)
    }

    fn neighbors(&self, [x, y]: Cell, steps: &'static [Cell]) -> impl Iterator<Item = Cell> {
        let moved = move |&[right, down]: &Cell| [x.saturating_add(right), y.saturating_add(down)];
        steps.iter().map(moved).filter(|&cell| self.contains(cell))
    }

    #[inline]
    fn offset(&self, [x, y]: Cell) -> Option<usize> {
        let [columns, rows] = self.size;
        if x < 0 || x >= columns || y < 0 || y >= rows {
            return None;
        }
        Some(y as usize * columns as usize + x as usize)
    }
}

fn cells([columns, rows]: [i32; 2]) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
}

#[track_caller]
fn outside(cell: Cell, [columns, rows]: [i32; 2]) -> ! {
    panic!("the cell {cell:?} is outside a grid of {columns} by {rows}")
}

impl<T, C: Into<Cell>> Index<C> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: C) -> &T {
        let cell = cell.into();
        let Some(offset) = self.offset(cell) else { outside(cell, self.size) };
        &self.values[offset]
    }
}

impl<T, C: Into<Cell>> IndexMut<C> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: C) -> &mut T {
        let cell = cell.into();
        let Some(offset) = self.offset(cell) else { outside(cell, self.size) };
        &mut self.values[offset]
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Grid")]
        struct Unchecked<T> {
            size: [i32; 2],
            values: Vec<T>,
        }

        let Unchecked { size, values } = Unchecked::deserialize(deserializer)?;
        let [columns, rows] = size;
        let count = values.len();
        Self::from_vec(size, values).ok_or_else(|| {
            D::Error::custom(format!("a grid of {columns} by {rows} cannot have {count} values"))
        })
    }
}
