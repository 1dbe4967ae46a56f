use std::sync::Arc;

use super::Context;
use crate::chunk::CHUNK;
use crate::synthesizer::controllers::find;
use crate::synthesizer::{Curve, Link};

/// How long a value takes to cover 63 % of a jump.
const GLIDE_SECONDS: f32 = 0.003;

/// A link, with its controller looked up.
pub(super) struct Parameter {
    controller: Option<usize>,
    ends: [f32; 2],
    curve: Arc<Curve>,
    glide: Smoother,
}

impl Parameter {
    pub(super) fn new(link: &Link, context: Context) -> Self {
        let name = link.controller.as_deref();
        let controller = name.and_then(|name| find(context.controllers, name).ok());
        let ends = link.ends.or(controller.map(|index| context.controllers[index].ends));
        let glide = Smoother::new(context.rate);
        Self { controller, ends: ends.unwrap_or_default(), curve: link.curve.clone(), glide }
    }

    /// The value now, which may jump. `controls` says how far each controller is through its range.
    pub(super) fn value(&self, controls: &[f32]) -> f32 {
        let [min, max] = self.ends;
        let Some(index) = self.controller else { return min };
        min + (max - min) * self.curve.at(controls[index]).clamp(0.0, 1.0)
    }

    /// The value at the start and the end of this chunk, with no jump.
    pub(super) fn glide(&mut self, controls: &[f32]) -> [f32; 2] {
        self.glide.towards(self.value(controls))
    }

    /// Which of `count` entries or states is nearest.
    pub(super) fn pick(&self, controls: &[f32], count: usize) -> usize {
        (self.value(controls).clamp(0.0, 1.0) * count.saturating_sub(1) as f32).round() as usize
    }
}

/// Follows a value chunk by chunk, starting at the first that it is given.
pub(super) struct Smoother {
    share: f32,
    last: Option<f32>,
}

impl Smoother {
    pub(super) fn new(rate: u32) -> Self {
        Self { share: 1.0 - (-(CHUNK as f32) / rate as f32 / GLIDE_SECONDS).exp(), last: None }
    }

    pub(super) fn towards(&mut self, target: f32) -> [f32; 2] {
        let from = self.last.unwrap_or(target);
        let arrived = (target - from).abs() < 1e-4 * target.abs().max(1.0);
        let to = if arrived { target } else { from + (target - from) * self.share };
        self.last = Some(to);
        [from, to]
    }
}
