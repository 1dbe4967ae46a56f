//! The larger and the smaller of two floats, with one answer for zeros of either sign.

/// `max` and `min` for a game's rules. Given `0.0` and `-0.0`, those may return either, and
/// processors and builds differ. These return the limit. Like those, they pass over a NaN.
///
/// ```
/// use coinop_math::Limit;
///
/// assert_eq!((1.0 - 3.0_f32).at_least(0.0), 0.0);
/// assert!((-0.0_f32).at_most(0.0).is_sign_positive());
/// ```
pub trait Limit {
    /// This number, or `least` if it is not above that.
    #[must_use]
    fn at_least(self, least: Self) -> Self;

    /// This number, or `most` if it is not below that.
    #[must_use]
    fn at_most(self, most: Self) -> Self;
}

macro_rules! limits {
    ($($float:ty)*) => {$(
        impl Limit for $float {
            #[inline]
            fn at_least(self, least: Self) -> Self {
                if self > least || least.is_nan() { self } else { least }
            }

            #[inline]
            fn at_most(self, most: Self) -> Self {
                if self < most || most.is_nan() { self } else { most }
            }
        }
    )*};
}

limits!(f32 f64);
