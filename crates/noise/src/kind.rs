/// What the noise looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One random value a cell, unrelated to its neighbours: static, or dice for a tile map.
    White,
    /// The values of [`White`](Self::White) at the cells' corners, interpolated: soft squares.
    Value,
    /// Value noise whose corners are first averaged with their neighbours. In two dimensions the
    /// centre counts 1/4, each side 1/8 and each corner 1/16.
    Smoothed,
    /// A random slope at each corner, interpolated: rolling hills.
    Perlin,
    /// Round bumps on a lattice of triangles or tetrahedra: hills with no grain along the axes.
    Simplex,
    /// The distance, in cells, to the nearest of one random point a cell: scales and cobbles.
    Cellular,
    /// The values of [`White`](Self::White), joined by the cubic through four of them on each axis
    /// (the Catmull-Rom spline): rounder than [`Value`](Self::Value), with no flat spot at each
    /// corner.
    ValueCubic,
}

impl Kind {
    pub(crate) fn default_scale(self) -> f64 {
        if self == Self::White { 1.0 } else { 32.0 }
    }

    /// Whether the noise has its full contrast at the cells' corners, so that they may fall on
    /// whole numbers. Slopes, by contrast, are all zero there.
    pub(crate) fn varies_at_corners(self) -> bool {
        matches!(self, Self::White | Self::Value | Self::Smoothed | Self::ValueCubic)
    }
}
