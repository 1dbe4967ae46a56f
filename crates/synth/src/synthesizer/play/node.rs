use coinop_sound::{Channels, Effect, Knob};

use super::parameter::{Parameter, Smoother};
use super::transport::Transport;
use super::{Child, Context};
use crate::Wave;
use crate::chunk::{CHUNK, Chunk, SILENCE, interleave, ramp};
use crate::number::{MAX_FACTOR, MAX_HZ};
use crate::oscillator::Oscillator;
use crate::synthesizer::Layer;
use crate::synthesizer::layer::{GroupMode, Kind, LinkedEffect};

/// A layer, playing.
pub(super) struct Node {
    body: Body,
    effects: Vec<PlayingEffect>,
    gain: Parameter,
    pan: Parameter,
    blend: Option<Parameter>,
}

enum Body {
    Transport(Box<Transport>),
    Wave { wave: Wave, hz: Parameter, rate: f32, oscillator: Oscillator },
    Group { nodes: Vec<(Node, Smoother)>, mode: GroupMode, select: Parameter },
    Child(Child),
}

impl Node {
    pub(super) fn new(layer: &Layer, context: Context) -> Self {
        let parameter = |link| Parameter::new(link, context);
        let transport = |transport| Body::Transport(Box::new(transport));
        let body = match &layer.kind {
            Kind::Sound(sound) => transport(Transport::sound(sound, layer, context)),
            Kind::Tune(tune) => transport(Transport::tune(tune, layer, context)),
            Kind::Chain { sounds, select } => {
                transport(Transport::chain(sounds, parameter(select), layer, context))
            }
            &Kind::Wave { wave, ref hz } => {
                let rate = context.rate as f32;
                let oscillator = Oscillator::default();
                Body::Wave { wave, hz: parameter(hz), rate, oscillator }
            }
            &Kind::Group { ref layers, mode, ref select } => {
                let member = |layer| (Self::new(layer, context), Smoother::new(context.rate));
                let nodes = layers.iter().map(member).collect();
                Body::Group { nodes, mode, select: parameter(select) }
            }
            Kind::Child { synthesizer, controllers } => {
                Body::Child(Child::new(synthesizer, controllers, context))
            }
        };
        Self {
            body,
            effects: layer.effects.iter().map(|it| PlayingEffect::new(it, context)).collect(),
            gain: parameter(&layer.gain),
            pan: parameter(&layer.pan),
            blend: layer.blend.as_ref().map(parameter),
        }
    }

    /// Adds to or blends with one or two sides. `weight` is what a group gives this layer, at the
    /// start and the end of the chunk.
    pub(super) fn mix_into(&mut self, sides: &mut [Chunk], controls: &[f32], weight: [f32; 2]) {
        let mut own = [SILENCE; 2];
        let width = sides.len();
        self.body.render(controls, width, &mut own);
        for effect in &mut self.effects {
            effect.process(controls, &mut own[..width]);
        }
        let gain = self.gain.glide(controls);
        let pan = self.pan.glide(controls);
        let blend = self.blend.as_mut().map(|it| it.glide(controls).map(|it| it.clamp(0.0, 1.0)));
        let across = |at: &dyn Fn(usize) -> f32| [at(0), at(1)];
        let kept = across(&|end| 1.0 - blend.map_or(0.0, |blend| blend[end] * weight[end]));
        let towards = if width == 1 { [0.0; 2] } else { [-1.0, 1.0] };
        for ((side, own), towards) in sides.iter_mut().zip(&own).zip(towards) {
            let added = across(&|end| {
                let balance = (1.0 + towards * pan[end]).clamp(0.0, 1.0);
                let blend = blend.map_or(1.0, |blend| blend[end]);
                gain[end].clamp(0.0, MAX_FACTOR) * balance * blend * weight[end]
            });
            let kept = ramp(kept[0], kept[1]);
            let added = ramp(added[0], added[1]);
            for (frame, (sample, own)) in side.iter_mut().zip(own).enumerate() {
                *sample = *sample * kept(frame) + own * added(frame);
            }
        }
    }
}

impl Body {
    /// `out` is silent when it comes.
    fn render(&mut self, controls: &[f32], width: usize, out: &mut [Chunk; 2]) {
        match self {
            Self::Transport(transport) => transport.render(controls, width, out),
            Self::Wave { wave, hz, rate, oscillator } => {
                let hz = hz.glide(controls)[1].abs().min(MAX_HZ);
                if hz > 0.0 {
                    oscillator.render(*wave, hz / *rate, &mut out[0]);
                }
                out[1] = out[0];
            }
            Self::Group { nodes, mode, select } => {
                let count = nodes.len() as f32;
                let selection = select.value(controls) * (count - 1.0);
                let selection =
                    if *mode == GroupMode::Solo { selection.round() } else { selection };
                for (index, (node, glide)) in nodes.iter_mut().enumerate() {
                    let past = (selection - index as f32).rem_euclid(count);
                    let nearness = (1.0 - past.min(count - past)).max(0.0);
                    let weight =
                        glide.towards(if *mode == GroupMode::All { 1.0 } else { nearness });
                    node.mix_into(&mut out[..width], controls, weight);
                }
            }
            Self::Child(child) => child.render(controls, out),
        }
    }
}

struct PlayingEffect {
    effect: Box<dyn Effect>,
    knobs: Vec<(Parameter, Knob)>,
}

impl PlayingEffect {
    fn new(linked: &LinkedEffect, context: Context) -> Self {
        let at_first: Vec<_> =
            context.controllers.iter().map(|it| it.share(it.curve.at(0.0))).collect();
        let parameters: Vec<_> =
            linked.links.iter().map(|it| Parameter::new(it, context)).collect();
        let knobs: Vec<_> = parameters.iter().map(|it| Knob::new(it.value(&at_first))).collect();
        let mut effect = linked.make.0(&knobs);
        effect.prepare(context.rate, context.channels);
        Self { effect, knobs: parameters.into_iter().zip(knobs).collect() }
    }

    fn process(&mut self, controls: &[f32], sides: &mut [Chunk]) {
        for (parameter, knob) in &self.knobs {
            knob.set(parameter.value(controls));
        }
        let [left, right] = sides else { return self.effect.process(&mut sides[0]) };
        let mut frames = [[0.0; Channels::Stereo.count()]; CHUNK];
        interleave(left, right, frames.as_flattened_mut());
        self.effect.process(frames.as_flattened_mut());
        *left = frames.map(|frame| frame[0]);
        *right = frames.map(|frame| frame[1]);
    }
}
