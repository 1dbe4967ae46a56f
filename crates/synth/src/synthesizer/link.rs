use std::sync::Arc;

use super::Curve;
use super::curve::clamp_value;

/// Where a parameter of a [`Layer`](crate::Layer) gets its value.
///
/// A number converts to a link that never moves, and a controller's name to one that passes that
/// controller's value on as it is.
///
/// ```
/// use coinop_synth::{Layer, Link, Wave};
///
/// // The pitch goes from 40 to 120 Hz with the controller `thrust`, slowly at first.
/// let pitch = Link::new("thrust", 40.0, 120.0).curve([0.0, 0.0, 1.0]);
/// let turbine = Layer::wave(Wave::Saw, pitch);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub(super) controller: Option<String>,
    /// The parameter's minimum and maximum, if they are not the controller's.
    pub(super) ends: Option<[f32; 2]>,
    pub(super) curve: Arc<Curve>,
}

impl Link {
    /// Goes from `min` to `max` as the controller goes through its range. `min` may be the greater.
    pub fn new(controller: &str, min: f32, max: f32) -> Self {
        Self { ends: Some([min, max].map(clamp_value)), ..controller.into() }
    }

    /// Bends the way between minimum (0) and maximum (1): `[0.0, 0.0, 1.0]` starts slowly.
    #[must_use]
    pub fn curve(self, curve: impl Into<Curve>) -> Self {
        Self { curve: Arc::new(curve.into()), ..self }
    }
}

impl From<f32> for Link {
    fn from(value: f32) -> Self {
        Self { controller: None, ends: Some([clamp_value(value); 2]), curve: Arc::new(0.0.into()) }
    }
}

impl From<&str> for Link {
    fn from(controller: &str) -> Self {
        Self { controller: Some(controller.into()), ends: None, curve: Arc::new([0.0, 1.0].into()) }
    }
}
