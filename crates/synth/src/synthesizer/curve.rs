const MAX_VALUE: f32 = 1e9;

/// A Bézier curve of values. It starts at its first point, ends at its last, and is pulled towards
/// those between, which are evenly spaced. One point is a constant, and two are a line.
///
/// It converts from a number and from an array of points.
///
/// ```
/// use coinop_synth::Curve;
///
/// let slow_start = Curve::from([0.0, 0.0, 1.0]);
/// assert_eq!(slow_start.at(0.5), 0.25);
/// assert_eq!(slow_start.at(1.0), 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    points: [f32; Self::MAX_POINTS],
    count: usize,
}

impl Curve {
    /// The most points that a curve has.
    pub const MAX_POINTS: usize = 16;

    /// A curve from 1 to 16 points, and `None` for any other number.
    pub fn new(points: &[f32]) -> Option<Self> {
        if points.is_empty() || points.len() > Self::MAX_POINTS {
            return None;
        }
        let mut curve = Self { points: [0.0; _], count: points.len() };
        for (kept, &point) in curve.points.iter_mut().zip(points) {
            *kept = clamp_value(point);
        }
        Some(curve)
    }

    /// The value at `share` of the way, from 0 to 1.
    pub fn at(&self, share: f32) -> f32 {
        let mut points = self.points;
        let share = crate::number::within(share, 0.0, 1.0);
        for count in (1..self.count).rev() {
            for index in 0..count {
                points[index] += (points[index + 1] - points[index]) * share;
            }
        }
        points[0]
    }

    pub(super) fn points(&self) -> &[f32] {
        &self.points[..self.count]
    }
}

/// A number that sums and products keep finite.
pub(super) fn clamp_value(value: f32) -> f32 {
    crate::number::within(value, -MAX_VALUE, MAX_VALUE)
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
