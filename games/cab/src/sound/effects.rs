//! The short sounds.

use coinop::sound::{LowPass, Sound};
use coinop::synth::Wave::{Noise, Sine};
use coinop::synth::{Envelope, Instrument, Operator, Preset, Tone, Tune, Wave, hit};

const BELL: Instrument =
    Instrument::fm(Operator::OFF, Operator::sine(3.5, 1.1), Operator::sine(1.0, 1.0));

#[derive(Debug)]
pub(super) struct Effects {
    pub(super) touch: Sound,
    pub(super) bump: Sound,
    pub(super) wreck: Sound,
    pub(super) door: Sound,
    pub(super) till: Sound,
    pub(super) pump: Sound,
    pub(super) alarm: Sound,
    pub(super) horn: Sound,
    /// One second that loops without a seam.
    pub(super) car: Sound,
    pub(super) drip: Sound,
    pub(super) chime: Sound,
    pub(super) fanfare: Sound,
}

impl Effects {
    pub(super) fn new() -> Self {
        let bell = |hz, seconds| hit(BELL, hz, hz, seconds, 0.22);
        let honk = |hz| Tone::new(Wave::Saw, hz, 0.7).envelope(Envelope::new(0.02, 0.0, 1.0, 0.1));
        let horn = honk(349.0).gain(0.16).sound().mix(&honk(440.0).gain(0.16).sound());
        let notes = "t150 l12 o5 d f+ a > d4 < a > d2, l12 o4 a > d f+ a4 f+ a2, o3 d4 f+4 r12 d2";
        let fanfare =
            Tune::parse(notes).expect("it is a tune").played_by(Instrument::general_midi(61));
        Self {
            touch: hit(Sine, 150.0, 60.0, 0.18, 0.4).mix(&hit(Noise, 900.0, 300.0, 0.3, 0.08)),
            bump: hit(Noise, 500.0, 90.0, 0.25, 0.35).mix(&hit(BELL, 170.0, 140.0, 0.3, 0.3)),
            wreck: Preset::Explosion.sound(3).mix(&hit(Sine, 110.0, 30.0, 1.0, 0.3)),
            door: hit(Noise, 1200.0, 600.0, 0.05, 0.12).then(&hit(Sine, 190.0, 90.0, 0.12, 0.35)),
            till: hit(Noise, 2500.0, 1500.0, 0.05, 0.1)
                .then(&bell(1568.0, 0.09))
                .then(&bell(2093.0, 0.6)),
            pump: hit(Sine, 300.0, 520.0, 0.09, 0.16),
            alarm: Tone::new(Wave::Triangle, 880.0, 0.08).gain(0.12).sound(),
            horn: horn.through(LowPass::new(1800.0)),
            car: drone(),
            drip: hit(Sine, 900.0, 1900.0, 0.07, 0.1),
            chime: bell(1175.0, 0.16).then(&bell(880.0, 0.26)),
            fanfare: fanfare.gain(0, 0.6).gain(1, 0.6).gain(2, 0.6).sound(),
        }
    }
}

/// Whole numbers of cycles, and clear enough in pitch for a Doppler shift to be heard.
fn drone() -> Sound {
    const RATE: u32 = 44_100;
    let saw = |hz| Tone::new(Wave::Saw, hz, 1.4).gain(0.11).sound_at(RATE);
    let sound = saw(140.0).mix(&saw(211.0)).through(LowPass::new(1100.0));
    Sound::mono(&sound.samples()[RATE as usize / 5..][..RATE as usize], RATE)
}
