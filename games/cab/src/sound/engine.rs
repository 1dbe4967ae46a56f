//! The cab's engine: a synthesizer with the controllers `thrust` and `power`.

use coinop::sound::LowPass;
use coinop::synth::{Definition, Layer, Link, Synthesizer, Wave};

pub(super) fn synthesizer() -> Synthesizer {
    let thrust = |min, max| Link::new("thrust", min, max);
    let muffled =
        |layer: Layer, min, max| layer.effect([thrust(min, max)], |[hz]| LowPass::new(hz));
    // Two saws a little apart beat against each other, as two turbines do.
    let turbines =
        [(48.0, 96.0), (49.1, 99.0)].map(|(min, max)| Layer::wave(Wave::Saw, thrust(min, max)));
    let layers = [
        muffled(Layer::all(turbines), 170.0, 620.0).gain(thrust(0.025, 0.055)),
        muffled(Layer::wave(Wave::Noise, 1500.0), 250.0, 1300.0).gain(thrust(0.01, 0.2)),
        Layer::wave(Wave::Sine, thrust(380.0, 940.0)).gain(thrust(0.002, 0.008)),
    ];
    let engine =
        Definition::new(44_100).looping().controller("thrust", 0.0).controller("power", 0.0);
    engine.layer(Layer::all(layers).gain("power")).build().expect("its controllers are defined")
}
