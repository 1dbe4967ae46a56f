//! The effects, all from FM and all in the music's key of A minor.

use coinop::synth::{Envelope, Instrument, Operator, Tone};

use crate::rules::Event;

const fn fading(ratio: f32, depth: f32, seconds: f32) -> Operator {
    Operator::sine(ratio, depth).envelope(Envelope::new(0.0, seconds, 0.15, 0.0))
}

const PURE: Operator = Operator::sine(1.0, 1.0);
const WOOD: Instrument = Instrument::fm(Operator::OFF, fading(2.7, 1.6, 0.03), PURE);
const BELL: Instrument = Instrument::fm(fading(7.0, 0.5, 0.1), fading(2.0, 1.6, 0.5), PURE);
const THUD: Instrument = Instrument::fm(fading(3.3, 1.5, 0.05), fading(2.41, 2.2, 0.1), PURE);
const BRASS: Instrument =
    Instrument::fm(Operator::new(2.0, 0.3), Operator::new(1.0, 1.0), Operator::new(1.0, 1.0));

/// The pitch so many semitones above 440 Hz.
fn hz(semitones: i32) -> f32 {
    440.0 * (semitones as f32 / 12.0).exp2()
}

/// Quick notes, of which the last rings on.
fn run(instrument: Instrument, semitones: &[i32], seconds: f32, gain: f32) -> Vec<Tone> {
    let notes = semitones.iter().enumerate().map(|(index, &note)| {
        if index + 1 == semitones.len() {
            Tone::new(instrument, hz(note), 7.0 * seconds).plucked()
        } else {
            Tone::new(instrument, hz(note), seconds)
        }
    });
    notes.map(|tone| tone.gain(gain)).collect()
}

pub(super) fn tones(event: Event) -> Vec<Tone> {
    let knock = |instrument, from, to, seconds, gain| {
        vec![Tone::new(instrument, hz(from), seconds).slide_to(hz(to)).plucked().gain(gain)]
    };
    match event {
        Event::Pushed => knock(WOOD, -5, -7, 0.03, 0.07),
        Event::Shifted => knock(WOOD, 7, 7, 0.05, 0.14),
        Event::Turned => knock(WOOD, 7, 24, 0.1, 0.17),
        Event::Held => run(BELL, &[7, 0], 0.04, 0.12),
        Event::Settled => knock(THUD, -24, -38, 0.25, 0.25),
        Event::Raised => knock(THUD, -36, -17, 0.3, 0.3),
        Event::Landed(_, 0) => knock(THUD, -17, -24, 0.12, 0.19),
        Event::Landed(..) => knock(THUD, -12, -40, 0.22, 0.27),
        Event::Scored(clear) => {
            // More lines climb further up the chord, and a combo starts higher.
            const CHORD: [i32; 10] = [0, 3, 7, 12, 15, 19, 24, 27, 31, 36];
            let first = clear.combo.saturating_sub(1).min(3) as usize;
            let count = [2, 2, 3, 4, 7][clear.lines.min(4) as usize];
            let instrument = if clear.lines == 4 || clear.spin { BRASS } else { BELL };
            run(instrument, &CHORD[first..][..count], 0.045, 0.19)
        }
        Event::LevelUp => run(BRASS, &[3, 7, 10, 15, 10, 15, 19], 0.07, 0.2),
        Event::Lost => {
            let steps = [7, 6, 5].map(|note| Tone::new(BRASS, hz(note - 12), 0.22).gain(0.28));
            let last = Tone::new(BRASS, hz(-8), 1.1).slide_to(hz(-22)).vibrato(7.0, 0.5);
            [&steps[..], &[last.envelope(Envelope::new(0.0, 0.0, 1.0, 0.8)).gain(0.28)]].concat()
        }
    }
}

/// For moving through a menu, choosing, and going back.
pub(super) fn menu() -> [Vec<Tone>; 3] {
    [tones(Event::Shifted), run(BELL, &[7, 12], 0.04, 0.22), run(BELL, &[0, -5], 0.04, 0.2)]
}
