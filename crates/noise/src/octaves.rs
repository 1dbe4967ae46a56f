//! Layers of noise, and how they add up to a value from 0 to 1.

use std::iter::successors;

use crate::hash::Keys;
use crate::kernels::{Kernel, Level};
use crate::ruler::{Ruler, Tick};
use crate::{Builder, Interpolation};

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
    #[inline(always)]
    pub(crate) fn add(self, sum: f32, value: f32, share: f32) -> f32 {
        match self {
            Self::Alone => clamp(value, 0.0, 1.0),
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
                let sum = clamp(sum, -1.0, 1.0);
                clamp(0.5 + sum * (0.75 - 0.25 * sum * sum), 0.0, 1.0)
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
    pub rulers: [Ruler; N],
    pub level: Level,
    /// Its part of the octaves' total amplitude.
    pub share: f32,
}

/// A noise made ready for `N` dimensions.
#[derive(Debug, Clone)]
pub(crate) struct Octaves<const N: usize> {
    pub layers: Vec<Octave<N>>,
    pub blend: Blend,
    pub interpolation: Interpolation,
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
        let layer = |(index, (amplitude, fineness)): (usize, (f64, f64))| {
            let shifted = index > 0 || !settings.kind.varies_at_corners();
            let rulers = std::array::from_fn(|axis| {
                let cell_size = settings.scale / fineness * K::cell_size(axis);
                Ruler::new(cell_size, settings.period[axis], shifted, &mut keys)
            });
            let level = match blend {
                Blend::Alone => Level { gain: 0.5 / K::PEAK, bias: 0.5 },
                Blend::Ridged => Level { gain: 1.0 / K::PEAK, bias: 0.0 },
                Blend::Spread => {
                    let gain = (amplitude / total.min(usual)) as f32 / K::PEAK;
                    Level { gain, bias: -K::MEAN * gain }
                }
            };
            Octave { rulers, level, share: (amplitude / total) as f32 }
        };
        let amplitudes_and_fineness = powers(settings.persistence).zip(powers(settings.lacunarity));
        let layers = amplitudes_and_fineness.enumerate().map(layer).collect();
        Self { layers, blend, interpolation: settings.interpolation }
    }

    pub(crate) fn at<K: Kernel<N>, const TILED: bool>(&self, place: [f64; N]) -> f32 {
        let mut sum = 0.0;
        for octave in &self.layers {
            let mut ticks = [Tick::default(); N];
            for axis in 0..N {
                ticks[axis] = octave.rulers[axis].tick::<TILED>(place[axis], self.interpolation);
            }
            sum = self.blend.add(sum, K::sample(&ticks, octave.level), octave.share);
        }
        self.blend.finish(sum)
    }
}
