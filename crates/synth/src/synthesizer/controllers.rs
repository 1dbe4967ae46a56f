use std::sync::Arc;

use super::curve::SharedCurve;
use super::{Curve, Synthesizer};
use crate::Error;

/// A controller as it is defined.
#[derive(Clone, Debug)]
pub(super) struct Controller {
    pub(super) name: String,
    pub(super) ends: [f32; 2],
    pub(super) curve: Curve,
}

impl Controller {
    /// How far through the range `value` is, from 0 to 1.
    pub(super) fn share(&self, value: f32) -> f32 {
        let [min, max] = self.ends;
        ((value - min) / (max - min)).clamp(0.0, 1.0)
    }
}

pub(super) fn find(controllers: &[Controller], name: &str) -> Result<usize, Error> {
    controllers.iter().position(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let known = controllers.iter().map(|it| it.name.clone()).collect();
        Error::UnknownController { name: name.into(), known }
    })
}

/// The controllers of one playing [`Synthesizer`]. Clones control the same one, from any thread.
///
/// ```
/// use coinop_synth::{Definition, Layer, Wave};
///
/// let wind = Definition::new(44_100)
///     .controller("strength", 0.2)
///     .layer(Layer::wave(Wave::Noise, 400.0).gain("strength"))
///     .build()?;
/// let (controllers, _source) = wind.start();
/// controllers.set("strength", 0.8)?;
/// assert!(controllers.set("speed", 1.0).is_err());
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Controllers {
    synthesizer: Synthesizer,
    pub(super) curves: Arc<[SharedCurve]>,
}

impl Controllers {
    pub(super) fn new(synthesizer: &Synthesizer) -> Self {
        let curves =
            synthesizer.definition.controllers.iter().map(|it| SharedCurve::new(&it.curve));
        Self { synthesizer: synthesizer.clone(), curves: curves.collect() }
    }

    /// Sets a controller to a number, or to a [`Curve`] over play time. It is held within its
    /// range. Levels and pitches glide there in some 10 ms.
    pub fn set(&self, name: &str, value: impl Into<Curve>) -> Result<(), Error> {
        self.curves[find(&self.synthesizer.definition.controllers, name)?].set(&value.into());
        Ok(())
    }
}
