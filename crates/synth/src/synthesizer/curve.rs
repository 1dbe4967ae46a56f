use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicUsize};

use crate::number::within;

const MAX_VALUE: f32 = 1e9;
const CAPACITY: usize = Curve::MAX_PLACED_POINTS;

/// How a [`Curve`] gets from one point to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// In a straight line.
    Straight,
    /// It starts and ends slowly.
    Smooth,
    /// It keeps its value, and jumps at the last moment.
    Hold,
}

impl Piece {
    const ALL: [Self; 3] = [Self::Straight, Self::Smooth, Self::Hold];

    /// How far the value has come at `share` of the piece.
    fn progress(self, share: f32) -> f32 {
        match self {
            Self::Straight => share,
            Self::Smooth => share * share * (3.0 - 2.0 * share),
            Self::Hold => 0.0,
        }
    }
}

/// A value for each share of a way, from 0 to 1.
///
/// A number converts to a constant, and an array to a Bézier curve. That starts at its first point,
/// ends at its last, and is pulled towards those between, which are evenly spaced.
/// [`through`](Self::through) makes a curve that meets each of its points.
///
/// ```
/// use coinop_synth::{Curve, Piece};
///
/// let slow_start = Curve::from([0.0, 0.0, 1.0]);
/// assert_eq!(slow_start.at(0.5), 0.25);
///
/// let points = [(0.0, 0.0, Piece::Straight), (0.5, 8.0, Piece::Straight), (0.9, 1.0, Piece::Hold)];
/// let swell = Curve::through(&points).unwrap();
/// assert_eq!([0.25, 0.8, 0.9].map(|share| swell.at(share)), [4.0, 8.0, 1.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    values: [f32; CAPACITY],
    places: [f32; CAPACITY],
    pieces: [Piece; CAPACITY],
    count: usize,
    /// A Bézier curve has no use for places and pieces.
    is_bezier: bool,
}

impl Curve {
    /// The most points that a Bézier curve has.
    pub const MAX_POINTS: usize = 16;
    /// The most points that a curve goes [`through`](Self::through).
    pub const MAX_PLACED_POINTS: usize = 64;

    /// A Bézier curve from 1 to 16 points, and `None` for any other number.
    pub fn new(points: &[f32]) -> Option<Self> {
        let is_allowed = (1..=Self::MAX_POINTS).contains(&points.len());
        is_allowed
            .then(|| Self::of(points.iter().map(|&value| (0.0, value, Piece::Straight)), true))
    }

    /// A curve through 1 to 64 points. Each is a share of the way, a value, and the piece that
    /// leads to it. Two points at one share make a jump. Before the first point and after the
    /// last, the curve is level. It is `None` for another number, or if the shares fall.
    pub fn through(points: &[(f32, f32, Piece)]) -> Option<Self> {
        let is_allowed =
            (1..=CAPACITY).contains(&points.len()) && points.is_sorted_by_key(|it| it.0);
        is_allowed.then(|| Self::of(points.iter().copied(), false))
    }

    fn of(points: impl ExactSizeIterator<Item = (f32, f32, Piece)>, is_bezier: bool) -> Self {
        let count = points.len();
        let mut curve = Self {
            values: [0.0; _],
            places: [0.0; _],
            pieces: [Piece::Straight; _],
            count,
            is_bezier,
        };
        for (index, (place, value, piece)) in points.enumerate() {
            curve.places[index] = clamp_value(place);
            curve.values[index] = clamp_value(value);
            curve.pieces[index] = piece;
        }
        curve
    }

    /// The value at `share` of the way, from 0 to 1.
    pub fn at(&self, share: f32) -> f32 {
        let share = within(share, 0.0, 1.0);
        if self.is_bezier { self.bezier_at(share) } else { self.pieces_at(share) }
    }

    fn bezier_at(&self, share: f32) -> f32 {
        let mut points: [f32; Self::MAX_POINTS] = std::array::from_fn(|index| self.values[index]);
        for count in (1..self.count.min(Self::MAX_POINTS)).rev() {
            for index in 0..count {
                points[index] += (points[index + 1] - points[index]) * share;
            }
        }
        points[0]
    }

    fn pieces_at(&self, share: f32) -> f32 {
        let next = match self.places[..self.count].iter().position(|&place| place > share) {
            Some(0) => return self.values[0],
            Some(next) => next,
            None => return self.values[self.count - 1],
        };
        let [start, end] = [self.places[next - 1], self.places[next]];
        let [from, to] = [self.values[next - 1], self.values[next]];
        from + (to - from) * self.pieces[next].progress((share - start) / (end - start))
    }

    /// The values of the points that it meets. Those inside a Bézier curve only pull.
    pub(super) fn reached_values(&self) -> impl Iterator<Item = f32> {
        let is_reached = |&index: &usize| !self.is_bezier || index == 0 || index == self.count - 1;
        (0..self.count).filter(is_reached).map(|index| self.values[index])
    }
}

/// A number that sums and products keep finite.
pub(super) fn clamp_value(value: f32) -> f32 {
    within(value, -MAX_VALUE, MAX_VALUE)
}

impl From<f32> for Curve {
    fn from(value: f32) -> Self {
        [value].into()
    }
}

impl<const N: usize> From<[f32; N]> for Curve {
    fn from(points: [f32; N]) -> Self {
        const { assert!(N >= 1 && N <= Self::MAX_POINTS, "a curve has 1 to 16 points") };
        Self::new(&points).expect("the count has been checked")
    }
}

/// A curve that one thread sets while another reads it. A read that meets a write may see points
/// of both curves, for one chunk.
#[derive(Debug)]
pub(super) struct SharedCurve {
    /// The bits of each point's place and value, and the number of its piece.
    points: [(AtomicU32, AtomicU32, AtomicU8); CAPACITY],
    count: AtomicUsize,
    is_bezier: AtomicBool,
}

impl SharedCurve {
    pub(super) fn new(curve: &Curve) -> Self {
        let points = std::array::from_fn(|_| Default::default());
        let shared = Self { points, count: 0.into(), is_bezier: true.into() };
        shared.set(curve);
        shared
    }

    pub(super) fn set(&self, curve: &Curve) {
        for (index, (place, value, piece)) in self.points[..curve.count].iter().enumerate() {
            place.store(curve.places[index].to_bits(), Relaxed);
            value.store(curve.values[index].to_bits(), Relaxed);
            piece.store(curve.pieces[index] as u8, Relaxed);
        }
        self.is_bezier.store(curve.is_bezier, Relaxed);
        self.count.store(curve.count, Release);
    }

    pub(super) fn at(&self, share: f32) -> f32 {
        let points = self.points[..self.count.load(Acquire)].iter().map(|(place, value, piece)| {
            let [place, value] = [place, value].map(|bits| f32::from_bits(bits.load(Relaxed)));
            (place, value, Piece::ALL[usize::from(piece.load(Relaxed))])
        });
        Curve::of(points, self.is_bezier.load(Relaxed)).at(share)
    }
}
