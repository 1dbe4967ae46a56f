//! Functions of `f32` that are computed in software, so that no system's library has a say.

/// The sine of an angle.
#[inline]
pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

/// The cosine of an angle.
#[inline]
pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

/// The tangent of an angle.
#[inline]
pub fn tan(radians: f32) -> f32 {
    libm::tanf(radians)
}

/// The angle with this sine, from -π/2 to π/2.
#[inline]
pub fn asin(sine: f32) -> f32 {
    libm::asinf(sine)
}

/// The angle with this cosine, from 0 to π.
#[inline]
pub fn acos(cosine: f32) -> f32 {
    libm::acosf(cosine)
}

/// The angle with this tangent, from -π/2 to π/2.
#[inline]
pub fn atan(tangent: f32) -> f32 {
    libm::atanf(tangent)
}

/// The angle from the x axis to the point (x, y), from -π to π.
#[inline]
pub fn atan2(y: f32, x: f32) -> f32 {
    libm::atan2f(y, x)
}

/// The hyperbolic tangent.
#[inline]
pub fn tanh(x: f32) -> f32 {
    libm::tanhf(x)
}

/// The square root. This is `f32::sqrt`, which is already the same on every platform.
#[inline]
pub fn sqrt(x: f32) -> f32 {
    x.sqrt()
}

/// The cube root.
#[inline]
pub fn cbrt(x: f32) -> f32 {
    libm::cbrtf(x)
}

/// The distance from the origin to the point (x, y).
#[inline]
pub fn hypot(x: f32, y: f32) -> f32 {
    libm::hypotf(x, y)
}

/// `base` to the power of `exponent`.
#[inline]
pub fn powf(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// e to the power of `x`.
#[inline]
pub fn exp(x: f32) -> f32 {
    libm::expf(x)
}

/// 2 to the power of `x`.
#[inline]
pub fn exp2(x: f32) -> f32 {
    libm::exp2f(x)
}

/// The natural logarithm.
#[inline]
pub fn ln(x: f32) -> f32 {
    libm::logf(x)
}

/// The logarithm to base 2.
#[inline]
pub fn log2(x: f32) -> f32 {
    libm::log2f(x)
}

/// The logarithm to base 10.
#[inline]
pub fn log10(x: f32) -> f32 {
    libm::log10f(x)
}

/// `base` to the power of a whole number.
#[inline]
pub fn powi(base: f32, exponent: i32) -> f32 {
    libm::pow(base.into(), exponent.into()) as f32
}

/// The number that lies `amount` of the way from `from` to `to`.
#[inline]
pub fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
