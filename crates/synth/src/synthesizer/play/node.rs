use coinop_sound::{Channels, Effect, Knob};

use super::parameter::{Glide, Parameter};
use super::recording::Recording;
use super::{Child, Setting};
use crate::Wave;
use crate::chunk::{CHUNK, Chunk, SILENCE, interleave, ramp};
use crate::number::{MAX_FACTOR, MAX_HZ};
use crate::oscillator::Oscillator;
use crate::synthesizer::Layer;
use crate::synthesizer::layer::{Choice, Kind, LinkedEffect};

/// A layer, playing.
pub(super) struct Node {
    body: Body,
    effects: Vec<PlayingEffect>,
    gain: Parameter,
    pan: Parameter,
    blend: Option<Parameter>,
}

enum Body {
    Recording(Box<Recording>),
    Wave { wave: Wave, hz: Parameter, rate: f32, oscillator: Oscillator },
    Group { nodes: Vec<(Node, Glide)>, choice: Choice, select: Parameter },
    Child(Child),
}

impl Node {
    pub(super) fn new(layer: &Layer, setting: Setting) -> Self {
        let parameter = |link| Parameter::new(link, setting);
        let recording = |recording| Body::Recording(Box::new(recording));
        let body = match &layer.kind {
            Kind::Sound(sound) => recording(Recording::sound(sound, layer, setting)),
            Kind::Tune(tune) => recording(Recording::tune(tune, layer, setting)),
            Kind::Chain { sounds, select } => {
                recording(Recording::chain(sounds, parameter(select), layer, setting))
            }
            &Kind::Wave { wave, ref hz } => {
                let (rate, oscillator) = (setting.rate as f32, Oscillator::default());
                Body::Wave { wave, hz: parameter(hz), rate, oscillator }
            }
            &Kind::Group { ref layers, choice, ref select } => {
                let member = |layer| (Self::new(layer, setting), Glide::new(setting.rate));
                let nodes = layers.iter().map(member).collect();
                Body::Group { nodes, choice, select: parameter(select) }
            }
            Kind::Child { synthesizer, controllers } => {
                Body::Child(Child::new(synthesizer, controllers, setting))
            }
        };
        Self {
            body,
            effects: layer.effects.iter().map(|it| PlayingEffect::new(it, setting)).collect(),
            gain: parameter(&layer.gain),
            pan: parameter(&layer.pan),
            blend: layer.blend.as_ref().map(parameter),
        }
    }

    /// Adds to or blends with one or two sides. `weight` is what a group gives this layer, at the
    /// start and the end of the chunk.
    pub(super) fn mix_into(&mut self, sides: &mut [Chunk], shares: &[f32], weight: [f32; 2]) {
        let (mut own, width) = ([SILENCE; 2], sides.len());
        self.body.render(shares, width, &mut own);
        for effect in &mut self.effects {
            effect.process(shares, &mut own[..width]);
        }
        let (gain, pan) = (self.gain.glide(shares), self.pan.glide(shares));
        let blend = self.blend.as_mut().map(|it| it.glide(shares).map(|it| it.clamp(0.0, 1.0)));
        let across = |at: &dyn Fn(usize) -> f32| [at(0), at(1)];
        let kept = across(&|end| 1.0 - blend.map_or(0.0, |blend| blend[end] * weight[end]));
        let towards = if width == 1 { [0.0; 2] } else { [-1.0, 1.0] };
        for ((side, own), towards) in sides.iter_mut().zip(&own).zip(towards) {
            let added = across(&|end| {
                let balance = (1.0 + towards * pan[end]).clamp(0.0, 1.0);
                let blend = blend.map_or(1.0, |blend| blend[end]);
                gain[end].clamp(0.0, MAX_FACTOR) * balance * blend * weight[end]
            });
            let (kept, added) = (ramp(kept[0], kept[1]), ramp(added[0], added[1]));
            for (frame, (sample, own)) in side.iter_mut().zip(own).enumerate() {
                *sample = *sample * kept(frame) + own * added(frame);
            }
        }
    }
}

impl Body {
    /// `out` is silent when it comes.
    fn render(&mut self, shares: &[f32], width: usize, out: &mut [Chunk; 2]) {
        match self {
            Self::Recording(recording) => recording.render(shares, width, out),
            Self::Wave { wave, hz, rate, oscillator } => {
                let hz = hz.glide(shares)[1].abs().min(MAX_HZ);
                if hz > 0.0 {
                    oscillator.render(*wave, hz / *rate, &mut out[0]);
                }
                out[1] = out[0];
            }
            Self::Group { nodes, choice, select } => {
                let count = nodes.len() as f32;
                let place = select.value(shares) * (count - 1.0);
                let place = if *choice == Choice::Solo { place.round() } else { place };
                for (index, (node, glide)) in nodes.iter_mut().enumerate() {
                    let past = (place - index as f32).rem_euclid(count);
                    let nearness = (1.0 - past.min(count - past)).max(0.0);
                    let weight = glide.towards(if *choice == Choice::All { 1.0 } else { nearness });
                    node.mix_into(&mut out[..width], shares, weight);
                }
            }
            Self::Child(child) => child.render(shares, out),
        }
    }
}

struct PlayingEffect {
    effect: Box<dyn Effect>,
    knobs: Vec<(Parameter, Knob)>,
}

impl PlayingEffect {
    fn new(linked: &LinkedEffect, setting: Setting) -> Self {
        let at_first: Vec<_> =
            setting.controllers.iter().map(|it| it.share(it.curve.at(0.0))).collect();
        let parameters: Vec<_> =
            linked.links.iter().map(|it| Parameter::new(it, setting)).collect();
        let knobs: Vec<_> = parameters.iter().map(|it| Knob::new(it.value(&at_first))).collect();
        let mut effect = linked.make.0(&knobs);
        effect.prepare(setting.rate, setting.channels);
        Self { effect, knobs: parameters.into_iter().zip(knobs).collect() }
    }

    fn process(&mut self, shares: &[f32], sides: &mut [Chunk]) {
        self.knobs.iter().for_each(|(parameter, knob)| knob.set(parameter.value(shares)));
        let [left, right] = sides else { return self.effect.process(&mut sides[0]) };
        let mut frames = [[0.0; Channels::Stereo.count()]; CHUNK];
        interleave(left, right, frames.as_flattened_mut());
        self.effect.process(frames.as_flattened_mut());
        (*left, *right) = (frames.map(|frame| frame[0]), frames.map(|frame| frame[1]));
    }
}
