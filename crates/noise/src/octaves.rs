//! Layers of noise, and how they add up to a value from 0 to 1.

use std::iter::successors;

use crate::axis::{Axis, AxisPoint};
use crate::hash::Keys;
use crate::interpolation::USUAL;
use crate::kernels::{Kernel, Scaling};
use crate::{Builder, Interpolation};

/// The sum at which the S-curve ends. At ∛¼, the curve's cubic term needs no factor.
const REACH: f32 = 0.629_960_5;

/// How octaves are joined.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Blend {
    /// One octave that fills the range as it is.
    Alone,
    /// A sum that crowds round its middle. It is amplified, and an S-curve eases its rare peaks
    /// into the ends of the range, where a clamp would cut them off.
    Spread,
    /// The weighted mean of the folded octaves.
    Ridged,
}

impl Blend {
    /// What a sum starts from: the one float whose addition changes no other.
    pub(crate) const START: f32 = -0.0;

    #[inline(always)]
    pub(crate) fn add(self, sum: f32, value: f32, share: f32) -> f32 {
        match self {
            Self::Alone => value,
            Self::Spread => sum + value,
            Self::Ridged => {
                let crest = 1.0 - clamp(value.abs(), 0.0, 1.0);
                sum + crest * crest * share
            }
        }
    }

    #[inline(always)]
    pub(crate) fn finish(self, sum: f32) -> f32 {
        match self {
            Self::Alone => sum,
            Self::Spread => {
                // A hair short of the curve's ends, so that rounding cannot pass them.
                let sum = clamp(sum, -0.999 * REACH, 0.999 * REACH);
                0.5 + sum * (3.0 * REACH * REACH - sum * sum)
            }
            Self::Ridged => clamp(sum, 0.0, 1.0),
        }
    }
}

/// Unlike `f32::clamp`, this is two vector instructions, and never gives a negative zero.
#[inline(always)]
fn clamp(value: f32, min: f32, max: f32) -> f32 {
    let value = if value > min { value } else { min };
    if value < max { value } else { max }
}

#[derive(Debug, Clone)]
pub(crate) struct Octave<const N: usize> {
    pub axes: [Axis; N],
    pub scaling: Scaling,
    /// Its part of the octaves' total amplitude.
    pub share: f32,
}

impl<const N: usize> Octave<N> {
    #[inline(always)]
    pub(crate) fn locate<const TILED: bool>(
        &self,
        axis: usize,
        at: f64,
        curve: Interpolation,
    ) -> AxisPoint {
        self.axes[axis].locate::<TILED>(at, curve, self.scaling.gain_of(axis))
    }
}

/// A noise made ready for `N` dimensions.
#[derive(Debug, Clone)]
pub(crate) struct Octaves<const N: usize> {
    pub layers: Vec<Octave<N>>,
    pub blend: Blend,
    pub interpolation: Interpolation,
    /// Whether it has the usual interpolation and no period, for which there is shorter code.
    pub is_usual: bool,
}

impl<const N: usize> Octaves<N> {
    pub(crate) fn new<K: Kernel<N>>(settings: &Builder) -> Self {
        // Multiplied out, because `powi` may round differently from one platform to the next.
        let powers = |base: f64| {
            successors(Some(1.0), move |power| Some(power * base)).take(settings.octaves as usize)
        };
        let total: f64 = powers(settings.persistence).sum();
        // Independent octaves add up by their squares. The headroom undoes the S-curve's steepness
        // for kinds that have contrast enough.
        let headroom = if K::FILLS_RANGE { 1.4 } else { 1.0 };
        let usual = headroom * powers(settings.persistence).map(|a| a * a).sum::<f64>().sqrt();
        let blend = match (settings.ridged, settings.octaves) {
            (true, _) => Blend::Ridged,
            (false, 1) if K::FILLS_RANGE => Blend::Alone,
            (false, _) => Blend::Spread,
        };

        let mut keys = Keys::new(settings.seed);
        let layer = |(index, (amplitude, frequency)): (usize, (f64, f64))| {
            let shifted = index > 0 || !settings.kind.varies_at_corners();
            let axes = std::array::from_fn(|axis| {
                let cell_size = settings.scale / frequency * K::cell_size(axis);
                Axis::new(cell_size, settings.period[axis], shifted, &mut keys)
            });
            let scaling = match blend {
                // A hair under a half leaves room for rounding, and saves a clamp.
                Blend::Alone => Scaling { gain: 0.499_99 / K::PEAK, bias: 0.5 },
                Blend::Ridged => Scaling { gain: 1.0 / K::PEAK, bias: 0.0 },
                Blend::Spread => {
                    #[expect(clippy::disallowed_methods, reason = "neither is zero")]
                    let gain = REACH * (amplitude / total.min(usual)) as f32 / K::PEAK;
                    Scaling { gain, bias: -K::MEAN * gain }
                }
            };
            Octave { axes, scaling, share: (amplitude / total) as f32 }
        };
        let amplitudes_and_frequencies =
            powers(settings.persistence).zip(powers(settings.lacunarity));
        let layers = amplitudes_and_frequencies.enumerate().map(layer).collect();
        let is_usual = settings.interpolation == USUAL && settings.period == [None; 3];
        Self { layers, blend, interpolation: settings.interpolation, is_usual }
    }

    /// The shortest code that gives this noise's value at a position.
    pub(crate) fn sampler<K: Kernel<N>>(&self) -> Sampler<N> {
        match self.blend {
            Blend::Alone if self.is_usual => {
                |all, x, y, z| sum::<K, N, false>(&all.layers[..1], Blend::Alone, USUAL, [x, y, z])
            }
            Blend::Spread if self.is_usual => {
                |all, x, y, z| sum::<K, N, false>(&all.layers, Blend::Spread, USUAL, [x, y, z])
            }
            _ => |all, x, y, z| {
                sum::<K, N, true>(&all.layers, all.blend, all.interpolation, [x, y, z])
            },
        }
    }
}

/// x, y and z come one by one, because an array would travel through memory.
pub(crate) type Sampler<const N: usize> = fn(&Octaves<N>, f64, f64, f64) -> f32;

#[inline(always)]
fn sum<K: Kernel<N>, const N: usize, const TILED: bool>(
    layers: &[Octave<N>],
    blend: Blend,
    interpolation: Interpolation,
    position: [f64; 3],
) -> f32 {
    let mut sum = Blend::START;
    for octave in layers {
        let mut coords = [AxisPoint::default(); N];
        for axis in 0..N {
            coords[axis] = octave.locate::<TILED>(axis, position[axis], interpolation);
        }
        sum = blend.add(sum, K::sample(&coords, octave.scaling), octave.share);
    }
    blend.finish(sum)
}
