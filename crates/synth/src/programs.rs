//! The instruments that have numbers.

use crate::{Envelope, Instrument, Operator, Wave};

/// The number of the drum kit in a tune.
pub(crate) const DRUMS: u8 = 128;
/// The numbers below it are plain waves and FM.
pub(crate) const FIRST_GENERAL_MIDI: u8 = 7;

/// What `@number` plays: the waves of a sound chip in place of seven of General MIDI's pianos.
pub(crate) fn numbered(number: u8) -> Instrument {
    let chip = |wave| Instrument::new(wave).envelope(Envelope::new(0.003, 0.0, 1.0, 0.01));
    match number {
        0 => chip(Wave::Square),
        1 => chip(Wave::Triangle),
        2 => chip(Wave::Saw),
        3 => chip(Wave::Sine),
        4 => chip(Wave::Noise),
        5 => chip(Wave::Pulse(0.25)),
        6 => Instrument::fm(
            Operator::new(2.0, 0.4),
            Operator::new(1.0, 1.0),
            Operator::new(1.0, 1.0),
        )
        .envelope(Envelope::new(0.003, 0.4, 0.7, 0.03)),
        FIRST_GENERAL_MIDI.. => family(number),
    }
}

pub(crate) const fn family(program: u8) -> Instrument {
    FAMILIES[program as usize / 8 % 16]
}

/// A sine modulator: ratio, depth, and its envelope's attack, decay and sustain.
const fn sine(ratio: f32, depth: f32, [attack, decay, sustain]: [f32; 3]) -> Operator {
    Operator::sine(ratio, depth).envelope(Envelope::new(attack, decay, sustain, 0.0))
}

/// Two modulators, and the carrier's wave, gain and envelope.
const fn fm(
    first: Operator,
    second: Operator,
    wave: Wave,
    gain: f32,
    envelope: [f32; 4],
) -> Instrument {
    let [attack, decay, sustain, release] = envelope;
    Instrument::fm(first, second, Operator::new(1.0, gain).wave(wave))
        .envelope(Envelope::new(attack, decay, sustain, release))
}

const OFF: Operator = Operator::OFF;
const STEADY: [f32; 3] = [0.0, 0.0, 1.0];
const BREATH: Operator = Operator::new(1.0, 0.35).wave(Wave::Noise);

/// A modulator of ratio 1 cancels the fundamental at a depth of 1.84, so none rests there.
#[rustfmt::skip]
const FAMILIES: [Instrument; 16] = {
    use Wave::*;
    [
        // Piano: a hard strike that mellows as it dies.
        fm(sine(4.0, 0.7, [0.0, 0.5, 0.1]),   sine(1.0, 1.3, [0.0, 2.5, 0.35]),  Sine,       1.0,  [0.002, 5.0, 0.0,  0.15]),
        // Chromatic percussion: a bar with one high, clashing partial.
        fm(OFF,                               sine(3.5, 1.4, [0.0, 0.9, 0.05]),  Sine,       0.95, [0.001, 2.0, 0.0,  0.5]),
        // Organ: steady drawbars.
        fm(sine(3.0, 0.6, STEADY),            sine(2.0, 1.1, [0.0, 0.06, 0.8]),  Sine,       0.6,  [0.006, 0.0, 1.0,  0.04]).vibrato(6.5, 0.04),
        // Guitar: a bright pluck that dulls at once.
        fm(sine(3.0, 1.3, [0.0, 0.7, 0.4]),   sine(1.0, 2.8, [0.0, 0.3, 0.4]),   Sine,       0.9,  [0.002, 2.8, 0.0,  0.1]),
        // Bass: round, with a thump.
        fm(OFF,                               sine(1.0, 1.5, [0.0, 0.35, 0.45]), Sine,       1.15, [0.003, 1.6, 0.35, 0.06]),
        // Strings: a bowed saw.
        fm(OFF,                               sine(1.0, 0.3, STEADY),            Saw,        0.75, [0.06,  0.0, 1.0,  0.18]).vibrato(5.6, 0.14),
        // Ensemble: slower, and beating as many players do.
        fm(OFF,                               sine(1.004, 0.8, STEADY),          Saw,        0.65, [0.16,  0.0, 1.0,  0.45]).vibrato(4.7, 0.06),
        // Brass: brighter as the note swells.
        fm(OFF,                               sine(1.0, 4.2, [0.06, 0.4, 0.75]), Sine,       0.7,  [0.03,  0.3, 0.85, 0.09]).slide(-0.4, 0.04),
        // Reed: odd harmonics.
        fm(OFF,                               sine(2.0, 2.2, [0.02, 0.2, 0.85]), Sine,       0.65, [0.025, 0.0, 1.0,  0.07]).vibrato(5.0, 0.06),
        // Pipe: nearly pure, with breath.
        fm(BREATH,                            sine(1.0, 0.5, [0.0, 0.15, 0.6]),  Sine,       0.7,  [0.05,  0.0, 1.0,  0.1]).vibrato(5.0, 0.1),
        // Synth lead: a chip's pulse.
        Instrument::new(Pulse(0.35)).gain(0.7).envelope(Envelope::new(0.004, 0.2, 0.85, 0.04)),
        // Synth pad: swells slowly and lingers.
        fm(sine(2.003, 0.5, STEADY),          sine(0.997, 1.2, [0.9, 0.0, 1.0]), Triangle,   0.7,  [0.35,  0.0, 1.0,  0.9]),
        // Synth effects: a glassy shimmer that opens.
        fm(sine(0.01, 3.0, STEADY),           sine(5.01, 1.5, [0.6, 2.0, 0.4]),  Sine,       0.65, [0.03,  2.0, 0.5,  0.8]),
        // Ethnic: a buzzing twang.
        fm(sine(5.0, 1.4, [0.0, 1.2, 0.3]),   sine(3.0, 2.0, [0.0, 1.0, 0.4]),   Sine,       0.8,  [0.001, 1.5, 0.0,  0.2]).slide(0.5, 0.05),
        // Percussive: a knock with a pitch.
        fm(OFF,                               sine(1.41, 2.0, [0.0, 0.15, 0.1]), Sine,       1.1,  [0.001, 0.6, 0.0,  0.3]).slide(3.0, 0.03),
        // Sound effects: noise.
        Instrument::new(Noise).gain(0.55).envelope(Envelope::new(0.04, 1.5, 0.4, 0.3)),
    ]
};
