/// How value and Perlin noise get from one corner of a cell to the next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpolation {
    /// t: creases show along the cells' edges.
    Linear,
    /// (1 − cos πt) / 2
    Cosine,
    /// 3t² − 2t³. For the cubic through four points, see [`Kind::ValueCubic`](crate::Kind::ValueCubic).
    Cubic,
    /// 6t⁵ − 15t⁴ + 10t³: smooth enough to be lit as a surface.
    #[default]
    Quintic,
}

/// The interpolation that the quickest code is compiled for.
pub(crate) const USUAL: Interpolation = Interpolation::Quintic;

impl Interpolation {
    /// The weight of the far corner at `t`, from 0 to 1, of the way there.
    #[inline(always)]
    pub fn weight(self, t: f32) -> f32 {
        match self {
            Self::Linear => t,
            Self::Cosine => 0.5 + 0.5 * sine((t - 0.5) * std::f32::consts::PI),
            Self::Cubic => t * t * (3.0 - 2.0 * t),
            Self::Quintic => t * t * t * (t * (t * 6.0 - 15.0) + 10.0),
        }
    }
}

/// Taylor's series, for a quarter turn either way. The system's sine differs between platforms.
fn sine(x: f32) -> f32 {
    let divisors = [10.0 * 11.0, 8.0 * 9.0, 6.0 * 7.0, 4.0 * 5.0, 2.0 * 3.0];
    x * divisors.iter().fold(1.0, |rest, divisor| 1.0 - x * x / divisor * rest)
}
