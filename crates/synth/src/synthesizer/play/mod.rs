//! A synthesizer on the audio thread: a tree of the same shape as its definition.

mod node;
mod parameter;
mod transport;

use std::sync::Arc;

use coinop_sound::Channels;

use super::controllers::{Controller, find};
use super::curve::SharedCurve;
use super::{Link, Synthesizer};
use crate::chunk::{CHUNK, Chunk, Generator, SILENCE};
use node::Node;
use parameter::Parameter;

/// The format and the controllers that all layers of one definition share.
#[derive(Clone, Copy)]
struct Context<'a> {
    rate: u32,
    channels: Channels,
    controllers: &'a [Controller],
}

pub(super) struct Player {
    instance: Instance,
    curves: Arc<[SharedCurve]>,
}

impl Player {
    pub(super) fn new(synthesizer: &Synthesizer, curves: Arc<[SharedCurve]>) -> Self {
        let definition = &synthesizer.definition;
        Self { instance: Instance::new(synthesizer, definition.rate, definition.channels), curves }
    }
}

impl Generator for Player {
    fn generate(&mut self, out: &mut [Chunk; 2]) -> usize {
        self.instance.render(|index, time| Some(self.curves[index].at(time)), out)
    }
}

struct Instance {
    synthesizer: Synthesizer,
    channels: Channels,
    nodes: Vec<Node>,
    /// How far each controller is through its range.
    controls: Vec<f32>,
    frames: u64,
    position: u64,
}

impl Instance {
    /// A child plays at its parent's rate, and in no more channels.
    fn new(synthesizer: &Synthesizer, rate: u32, channels: Channels) -> Self {
        let definition = &synthesizer.definition;
        let channels = channels.min(definition.channels);
        let context = Context { rate, channels, controllers: &definition.controllers };
        let frames = definition.frames as f64 * f64::from(rate) / f64::from(definition.rate);
        Self {
            synthesizer: synthesizer.clone(),
            channels,
            nodes: definition.layers.iter().map(|layer| Node::new(layer, context)).collect(),
            controls: vec![0.0; definition.controllers.len()],
            frames: (frames.round() as u64).max(1),
            position: 0,
        }
    }

    /// Overwrites both sides, with silence after the end, and returns how many frames came before
    /// it. `value` gives a controller's value at a share of the play time, if it has been set.
    fn render(&mut self, value: impl Fn(usize, f32) -> Option<f32>, out: &mut [Chunk; 2]) -> usize {
        *out = [SILENCE; 2];
        let definition = &self.synthesizer.definition;
        let left = if definition.looping { u64::MAX } else { self.frames - self.position };
        let frames = left.min(CHUNK as u64) as usize;
        if frames == 0 {
            return 0;
        }
        let time = ((self.position % self.frames) as f64 / self.frames as f64) as f32;
        for (index, controller) in definition.controllers.iter().enumerate() {
            let value = value(index, time).unwrap_or_else(|| controller.curve.at(time));
            self.controls[index] = controller.share(value);
        }
        for node in &mut self.nodes {
            node.mix_into(&mut out[..self.channels.count()], &self.controls, [1.0; 2]);
        }
        if self.channels == Channels::Mono {
            out[1] = out[0];
        }
        for side in out {
            side[frames..].fill(0.0);
        }
        self.position += frames as u64;
        frames
    }
}

struct Child {
    instance: Instance,
    /// What drives each of its controllers.
    drivers: Vec<Option<Parameter>>,
}

impl Child {
    fn new(synthesizer: &Synthesizer, links: &[(String, Link)], parent: Context) -> Self {
        let controllers = &synthesizer.definition.controllers;
        let driver = |index| {
            let (_, link) = links.iter().rfind(|(name, _)| find(controllers, name) == Ok(index))?;
            Some(Parameter::new(link, parent))
        };
        Self {
            instance: Instance::new(synthesizer, parent.rate, parent.channels),
            drivers: (0..controllers.len()).map(driver).collect(),
        }
    }

    fn render(&mut self, controls: &[f32], out: &mut [Chunk; 2]) {
        let value = |index: usize, _| Some(self.drivers[index].as_ref()?.value(controls));
        self.instance.render(value, out);
    }
}
