//! The short sounds.

use std::sync::LazyLock;

use coinop::prelude::*;
use coinop::sound::LowPass;
use coinop::synth::Wave::{Noise, Pulse, Sine, Triangle};
use coinop::synth::{Envelope, hit};

pub(super) static SOUNDS: LazyLock<Sounds> = LazyLock::new(Sounds::new);

const BELL: Instrument = Instrument::general_midi(8);

pub(super) struct Sounds {
    pub(super) jump: Sound,
    pub(super) land: Sound,
    pub(super) boing: Sound,
    pub(super) gust: Sound,
    pub(super) dig: Sound,
    pub(super) carrot: Sound,
    pub(super) lantern: Sound,
    pub(super) stomp: Sound,
    pub(super) hurt: Sound,
    pub(super) faint: Sound,
    pub(super) creak: Sound,
    pub(super) shatter: Sound,
    pub(super) rumble: Sound,
    pub(super) hoot: Sound,
    pub(super) screech: Sound,
    pub(super) crash: Sound,
    pub(super) cleared: Sound,
    pub(super) victory: Sound,
}

impl Sounds {
    fn new() -> Self {
        let swell = |seconds: f32| Envelope::new(0.3 * seconds, 0.0, 1.0, 0.6 * seconds);
        let hoo =
            |seconds| Tone::new(Sine, 400.0, seconds).slide_to(340.0).envelope(swell(seconds));
        let gust = Tone::new(Noise, 2500.0, 0.4).envelope(swell(0.5)).gain(0.3).sound();
        let rumble = Tone::new(Noise, 300.0, 1.4).envelope(swell(1.4)).gain(0.5).sound();
        let boing = Tone::new(Triangle, 150.0, 0.4).slide_to(620.0).vibrato(22.0, 1.5).plucked();
        let screech = Tone::new(Pulse(0.2), 1500.0, 0.45).slide_to(950.0).vibrato(28.0, 1.0);
        Self {
            jump: hit(Pulse(0.3), 280.0, 760.0, 0.2, 0.16),
            land: hit(Sine, 150.0, 60.0, 0.12, 0.25).mix(&hit(Noise, 900.0, 400.0, 0.06, 0.06)),
            boing: boing.gain(0.45).sound(),
            gust: gust.through(LowPass::new(1400.0)),
            dig: hit(Noise, 1300.0, 300.0, 0.16, 0.22).mix(&hit(Sine, 170.0, 80.0, 0.1, 0.2)),
            carrot: hit(Triangle, 784.0, 784.0, 0.05, 0.26)
                .then(&hit(Triangle, 1175.0, 1175.0, 0.3, 0.28)),
            lantern: jingle("t200 @8 l16 o5 c e g > c e4"),
            stomp: hit(Sine, 520.0, 110.0, 0.16, 0.4).mix(&hit(Noise, 2200.0, 700.0, 0.08, 0.14)),
            hurt: hit(Pulse(0.5), 620.0, 150.0, 0.35, 0.24),
            faint: jingle("t200 @80 l16 o5 g e- c < g f+ r c8"),
            creak: hit(Noise, 420.0, 260.0, 0.2, 0.12),
            shatter: hit(BELL, 2700.0, 2500.0, 0.25, 0.12)
                .mix(&hit(Noise, 7000.0, 4000.0, 0.18, 0.1)),
            rumble: rumble.through(LowPass::new(320.0)),
            hoot: hoo(0.16).gain(0.3).sound().then(&hoo(0.45).gain(0.3).sound()),
            screech: screech.envelope(swell(0.2)).gain(0.09).sound(),
            crash: hit(Sine, 120.0, 35.0, 0.5, 0.3).mix(&hit(Noise, 700.0, 120.0, 0.45, 0.16)),
            cleared: jingle(
                "t170 @80 l12 o4 g > c e g4 e8 g8 > c2, @8 l12 o4 e g > c e4 c8 e8 g2, @32 o3 c4 e4 < g4 > c2",
            ),
            victory: jingle(
                "t140 @56 l8 o4 g > c e g4 e g4 a4 b4 > c2., @56 v9 l8 o4 e g > c e4 c e4 f4 g4 e2., @32 o3 c2 e2 f4 g4 c2.",
            ),
        }
    }
}

fn jingle(notes: &str) -> Sound {
    Tune::parse(notes).expect("it is a tune").sound().amplified(0.8)
}
