use coinop_math::Vec2;

/// A point in `N` dimensions: an array of one to three numbers, or a [`Vec2`].
///
/// ```
/// use coinop_noise::{Kind, Noise, Vec2};
///
/// let noise = Noise::new(Kind::Perlin, 7);
/// assert_eq!(noise.at(Vec2::new(3.0, 4.0)), noise.at([3, 4]));
/// ```
pub trait Point<const N: usize> {
    /// The point's x, y and z, as far as it has them.
    fn coordinates(self) -> [f64; N];
}

impl<T: Into<f64>, const N: usize> Point<N> for [T; N] {
    #[inline]
    fn coordinates(self) -> [f64; N] {
        self.map(Into::into)
    }
}

impl Point<2> for Vec2 {
    #[inline]
    fn coordinates(self) -> [f64; 2] {
        [self.x.into(), self.y.into()]
    }
}
