//! The effects, made from tones. The pitched ones are in A minor, like the song.

use std::sync::LazyLock;

use coinop::prelude::*;
use coinop::synth::Wave::{Noise, Pulse, Saw, Sine, Triangle};
use coinop::synth::{Operator, hit};

use super::music::{BELL, jingle};

pub(super) struct Sounds {
    pub paddle: Sound,
    pub swing: Sound,
    pub smash: Sound,
    pub rail: Sound,
    pub brick: Sound,
    pub crack: Sound,
    pub steel: Sound,
    pub bomb: Sound,
    pub laser: Sound,
    pub shield: Sound,
    pub drop: Sound,
    pub curse: Sound,
    pub multiplied: Sound,
    pub power: Sound,
    pub life: Sound,
    pub miss: Sound,
    pub cleared: Sound,
    pub defeat: Sound,
    pub victory: Sound,
}

/// Overtones that are no multiples of the note sound like metal.
const METAL: Instrument =
    Instrument::fm(Operator::sine(1.41, 1.0), Operator::sine(2.76, 1.6), Operator::sine(1.0, 1.0));

#[rustfmt::skip]
pub(super) static SOUNDS: LazyLock<Sounds> = LazyLock::new(|| Sounds {
    //               from Hz, to Hz, seconds, gain
    paddle:     hit(Triangle,   330.0,  220.0, 0.14, 0.36).mix(&hit(Noise, 5000.0, 2000.0, 0.02, 0.06)),
    swing:      hit(Noise,      1500.0, 7000.0, 0.12, 0.05),
    smash:      hit(Sine,       240.0,  50.0,  0.28, 0.36).mix(&hit(Saw, 440.0, 1760.0, 0.22, 0.12))
                    .mix(&hit(Noise, 9000.0, 1500.0, 0.16, 0.12)),
    rail:       hit(Triangle,   660.0,  590.0, 0.05, 0.16),
    brick:      hit(BELL,       440.0,  440.0, 0.45, 0.24).mix(&hit(Noise, 7000.0, 3000.0, 0.035, 0.07)),
    crack:      hit(Noise,      4000.0, 900.0, 0.08, 0.16).mix(&hit(Triangle, 392.0, 294.0, 0.08, 0.18)),
    steel:      hit(METAL,      1175.0, 1175.0, 0.25, 0.16),
    bomb:       hit(Noise,      3000.0, 150.0, 0.7,  0.26).mix(&hit(Sine, 130.0, 36.0, 0.5, 0.3)),
    laser:      hit(Pulse(0.3), 1900.0, 420.0, 0.12, 0.08),
    shield:     hit(METAL,      220.0,  880.0, 0.4,  0.26),
    drop:       hit(Triangle,   440.0,  110.0, 0.3,  0.18),
    curse:      hit(Saw,        330.0,  110.0, 0.4,  0.16).mix(&hit(Saw, 311.0, 104.0, 0.4, 0.12)),
    multiplied: ring("t200 l32 o5 a > e16",                                      0.1),
    power:      ring("t170 l32 o5 a > c e a8",                                   0.28),
    life:       ring("t170 l16 o5 e g > e c d g4",                               0.32),
    miss:       ring("t150 l8 o5 e c < a4, l8 o3 e c < a4",                      0.36),
    cleared:    ring("t160 l16 o5 c e g > c < e g > c e g8 e8 g2, o3 c4 g4 > c2.", 0.42),
    defeat:     ring("t110 l8 o5 e d c < b a4 g+4 a2, o2 a2 e2 a2",              0.42),
    victory:    ring("t140 l12 o5 a a a > c4 < b b b > d4 c+4 e4 a1, o2 f2 g2 a2 a1", 0.45),
});

pub(crate) fn menu_sounds() -> MenuSounds {
    let note = |hz, seconds| hit(BELL, hz, hz, seconds, 0.16);
    let two = |first, second| note(first, 0.06).then(&note(second, 0.25));
    MenuSounds::new(note(880.0, 0.1), two(880.0, 1318.5), two(659.3, 440.0))
}

/// A jingle that rings out, with its loudest sample at `gain`.
fn ring(notes: &str, gain: f32) -> Sound {
    let (_, source) = Sequencer::new(&jingle(notes)).ringing_out().start();
    let sound = Sound::render(source, 10 * 44_100);
    let peak = sound.samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    sound.amplified(gain / peak)
}
