//! Where the cells of a grid lie.

use coinop_math::{Cell, Limit, Rect, Vec2};

/// The most cells in a grid from a file: as many as in 8,192 × 8,192.
pub(crate) const MAX_CELLS: i64 = 1 << 26;

/// The size and arrangement of cells. It converts between cells and the map's pixels.
///
/// ```
/// use coinop_math::Rect;
/// use coinop_tilemap::{Layout, Orientation};
///
/// let squares = Layout::new(Orientation::Orthogonal, [40, 20], [16, 16]);
/// assert_eq!(squares.cell_at([40.0, 8.0]), [2, 0]);
/// assert_eq!(squares.cell_rect([2, 0]), Rect::new(32.0, 0.0, 16.0, 16.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    orientation: Orientation,
    size: [i32; 2],
    cell_size: Vec2,
    /// The top left of the grid in the map.
    pub(crate) offset: Vec2,
    /// Whether an orthogonal grid's columns, and its rows, are drawn from the last to the first.
    pub(crate) reversed: [bool; 2],
}

/// The shape of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles.
    Orthogonal,
    /// Diamonds that make one large diamond, with cell (0, 0) at its top.
    Isometric,
    /// Diamonds that make a rectangle.
    Staggered(Stagger),
    /// Hexagons.
    Hexagonal {
        /// Which of them are shifted.
        stagger: Stagger,
        /// The length in pixels of the two sides that are level or upright.
        side: u32,
    },
}

/// Which rows are shifted right, or which columns are shifted down, by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stagger {
    /// Rows 1, 3, 5 and so on.
    OddRows,
    /// Rows 0, 2, 4 and so on.
    EvenRows,
    /// Columns 1, 3, 5 and so on.
    OddColumns,
    /// Columns 0, 2, 4 and so on.
    EvenColumns,
}

impl Stagger {
    pub(crate) fn is_of_columns(self) -> bool {
        matches!(self, Self::OddColumns | Self::EvenColumns)
    }

    pub(crate) fn shifts(self, [column, row]: Cell) -> bool {
        match self {
            Self::OddRows => row & 1 == 1,
            Self::EvenRows => row & 1 == 0,
            Self::OddColumns => column & 1 == 1,
            Self::EvenColumns => column & 1 == 0,
        }
    }
}

/// The cells from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) first: Cell,
    pub(crate) last: Cell,
}

impl Area {
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            first: [0, 1].map(|axis| self.first[axis].min(other.first[axis])),
            last: [0, 1].map(|axis| self.last[axis].max(other.last[axis])),
        }
    }

    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        let first = [0, 1].map(|axis| self.first[axis].max(other.first[axis]));
        let last = [0, 1].map(|axis| self.last[axis].min(other.last[axis]));
        if first[0] <= last[0] && first[1] <= last[1] { Some(Self { first, last }) } else { None }
    }
}

impl Layout {
    /// How far from 0 a column or a row may be.
    pub const MAX_CELL: i32 = 1 << 20;

    /// A grid of `[columns, rows]` with cells of `[width, height]` pixels.
    pub fn new(orientation: Orientation, size: [i32; 2], cell_size: [u32; 2]) -> Self {
        let mut layout = Self {
            orientation,
            size: size.map(|side| side.clamp(0, Self::MAX_CELL)),
            cell_size: cell_size.map(|side| side.max(1) as f32).into(),
            offset: Vec2::ZERO,
            reversed: [false; 2],
        };
        if let Some(stagger) = layout.stagger() {
            // Tiled shortens a cell by a pixel where its slanted sides would not span whole ones.
            let side = layout.side();
            let sides = if stagger.is_of_columns() { [side, 0.0] } else { [0.0, side] };
            let slant = |axis: usize| ((cell_size[axis] as f32 - sides[axis]) / 2.0).trunc();
            layout.cell_size =
                [0, 1].map(|axis| (sides[axis] + 2.0 * slant(axis)).at_least(2.0)).into();
        }
        layout
    }

    /// The shape of the cells.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The number of columns and of rows. An infinite map has tiles outside them too.
    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    /// The width and height of a cell in pixels.
    pub fn cell_size(&self) -> Vec2 {
        self.cell_size
    }

    /// The rectangle around a cell.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        self.local_rect(cell).translated(self.offset)
    }

    /// The cell that a point is in, which may be outside the grid.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> Cell {
        let point = point.into() - self.offset;
        let guess = self.cell_near(point);
        if self.stagger().is_none() {
            return guess;
        }
        let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| [guess[0] + x, guess[1] + y]));
        let distance = |cell: &Cell| self.distance(*cell, point);
        around.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(guess)
    }

    /// The rectangle around a cell, without the offset.
    pub(crate) fn local_rect(&self, cell: Cell) -> Rect {
        let [column, row] = cell.map(|index| index as f32);
        let half = self.cell_size / 2.0;
        let step = self.step();
        let mut corner = Vec2::new(column * step.x, row * step.y);
        match self.stagger() {
            None if self.orientation == Orientation::Isometric => {
                corner.x = (column - row + self.size[1] as f32 - 1.0) * half.x;
                corner.y = (column + row) * half.y;
            }
            Some(stagger) if stagger.shifts(cell) && stagger.is_of_columns() => corner.y += half.y,
            Some(stagger) if stagger.shifts(cell) => corner.x += half.x,
            _ => {}
        }
        Rect::at(corner, self.cell_size)
    }

    /// The rectangle around some cells, without the offset.
    pub(crate) fn local_bounds(&self, Area { first, last }: Area) -> Rect {
        let corners = [first, [last[0], first[1]], [first[0], last[1]], last];
        // Of two neighbours in a staggered grid, one is shifted.
        let second = [0, 1].map(|axis| (first[axis] + 1).min(last[axis]));
        let more = [[second[0], first[1]], [second[0], last[1]], [first[0], second[1]]];
        let cells = corners.into_iter().chain(more).chain([[last[0], second[1]]]);
        around(cells.flat_map(|cell| self.local_rect(cell).corners()))
    }

    /// The rectangle around the whole grid, without the offset.
    pub(crate) fn bounds(&self) -> Rect {
        match self.size {
            [0, _] | [_, 0] => Rect::default(),
            size => self.local_bounds(Area { first: [0, 0], last: size.map(|side| side - 1) }),
        }
    }

    /// At least those cells that touch `rect`, which is without the offset.
    pub(crate) fn area_under(&self, rect: Rect) -> Area {
        let cells = rect.corners().map(|corner| self.cell_near(corner));
        let areas = cells.map(|cell| Area { first: cell, last: cell });
        let mut area = areas.into_iter().fold(areas[0], Area::union);
        if self.stagger().is_some() {
            area.first = area.first.map(|index| index - 1);
        }
        area
    }

    /// The corners of a cell, from the top left of the rectangle around it.
    pub(crate) fn cell_outline(&self) -> Vec<Vec2> {
        if self.is_orthogonal() {
            return Rect::at(Vec2::ZERO, self.cell_size).corners().to_vec();
        }
        let [width, height] = self.cell_size.into();
        let hexagon = |long: f32, short: f32| {
            let near = (long - self.side()) / 2.0;
            let far = long - near;
            let middle = short / 2.0;
            [[0.0, middle], [near, 0.0], [far, 0.0], [long, middle], [far, short], [near, short]]
        };
        if self.stagger().is_some_and(Stagger::is_of_columns) {
            hexagon(width, height).map(Vec2::from).to_vec()
        } else {
            hexagon(height, width).map(|[y, x]| Vec2::new(x, y)).to_vec()
        }
    }

    /// How far it is to the next cell that is straight to the right, and straight down.
    pub(crate) fn period(&self) -> Vec2 {
        let step = self.step();
        match self.stagger() {
            Some(stagger) if stagger.is_of_columns() => Vec2::new(2.0 * step.x, step.y),
            Some(_) => Vec2::new(step.x, 2.0 * step.y),
            None => step,
        }
    }

    /// Where a point of Tiled's objects is. On an isometric map they lie on the slanted ground.
    pub(crate) fn project(&self, point: Vec2) -> Vec2 {
        if self.orientation != Orientation::Isometric {
            return point;
        }
        let Vec2 { x: column, y: row } = point / self.cell_size.y;
        let half = self.cell_size / 2.0;
        Vec2::new((column - row + self.size[1] as f32) * half.x, (column + row) * half.y)
    }

    pub(crate) fn stagger(&self) -> Option<Stagger> {
        match self.orientation {
            Orientation::Staggered(stagger) | Orientation::Hexagonal { stagger, .. } => {
                Some(stagger)
            }
            Orientation::Orthogonal | Orientation::Isometric => None,
        }
    }

    pub(crate) fn is_orthogonal(&self) -> bool {
        self.orientation == Orientation::Orthogonal
    }

    pub(crate) fn is_hexagonal(&self) -> bool {
        matches!(self.orientation, Orientation::Hexagonal { .. })
    }

    fn side(&self) -> f32 {
        match self.orientation {
            Orientation::Hexagonal { side, .. } => side as f32,
            _ => 0.0,
        }
    }

    /// The distance from one column to the next, and from one row to the next.
    fn step(&self) -> Vec2 {
        let Vec2 { x: width, y: height } = self.cell_size;
        let interlocked = |length: f32| (length + self.side()) / 2.0;
        match self.stagger() {
            Some(stagger) if stagger.is_of_columns() => Vec2::new(interlocked(width), height),
            Some(_) => Vec2::new(width, interlocked(height)),
            None => self.cell_size,
        }
    }

    /// The cell at a point without the offset, or in a staggered grid a neighbour of it.
    fn cell_near(&self, point: Vec2) -> Cell {
        let step = self.step();
        let mut cell = [point.x / step.x, point.y / step.y];
        if self.orientation == Orientation::Isometric {
            let across = cell[0] - self.size[1] as f32 / 2.0;
            cell = [cell[1] + across, cell[1] - across];
        }
        cell.map(|index| (index.floor() as i32).clamp(-2 * Self::MAX_CELL, 2 * Self::MAX_CELL))
    }

    /// How far a point is from the centre of a diamond or a hexagon, where its edge is 1.
    fn distance(&self, cell: Cell, point: Vec2) -> f32 {
        let away = (point - self.local_rect(cell).center()) * 2.0;
        let x = away.x.abs() / self.cell_size.x;
        let y = away.y.abs() / self.cell_size.y;
        if self.stagger().is_some_and(Stagger::is_of_columns) {
            y.at_least(x + y * (1.0 - self.side() / self.cell_size.x))
        } else {
            x.at_least(y + x * (1.0 - self.side() / self.cell_size.y))
        }
    }
}

/// The smallest rectangle that holds the points.
pub(crate) fn around(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let mut points = points.into_iter();
    let mut least = points.next().unwrap_or_default();
    let mut most = least;
    for point in points {
        least = Vec2::new(least.x.at_most(point.x), least.y.at_most(point.y));
        most = Vec2::new(most.x.at_least(point.x), most.y.at_least(point.y));
    }
    Rect::between(least, most)
}
