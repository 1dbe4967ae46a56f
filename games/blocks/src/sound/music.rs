//! Korobeiniki, on two FM channels with drums.

use coinop::synth::Drum::{self, *};
use coinop::synth::{Envelope, Instrument, Operator, Tune};

pub(super) const LEAD: usize = 0;
pub(super) const BASS: usize = 1;
pub(super) const DRUMS: usize = 2;

/// A reed, which its saw turns into a snarl as the depth grows.
const REED: Instrument = Instrument::fm(
    Operator::new(1.0, 0.7),
    Operator::sine(2.0, 1.2).envelope(Envelope::new(0.0, 0.3, 0.7, 0.0)),
    Operator::sine(1.0, 1.0).envelope(Envelope::new(0.004, 0.5, 0.6, 0.07)),
)
.vibrato(5.5, 0.07);

const PLUCK: Instrument = Instrument::fm(
    Operator::new(3.0, 0.5).envelope(Envelope::new(0.0, 0.2, 0.3, 0.0)),
    Operator::sine(1.0, 1.4).envelope(Envelope::new(0.0, 0.25, 0.45, 0.0)),
    Operator::sine(1.0, 1.0).envelope(Envelope::new(0.002, 0.5, 0.5, 0.04)),
);

type Bar = &'static [(Drum, &'static str)];

#[rustfmt::skip]
mod bars {
    use super::*;

    pub(super) const WALK: Bar   = &[(Kick, "x.......x......."), (Snare, "....o.......o..."), (ClosedHiHat, "..x.")];
    pub(super) const POLKA: Bar  = &[(Kick, "x.......x.o....."), (Snare, "....x.......x..."), (ClosedHiHat, "o.x.")];
    pub(super) const GALLOP: Bar = &[(Kick, "x...o...x...o..."), (Snare, "....x.......x..o"), (ClosedHiHat, "o.xo")];
    pub(super) const HUSH: Bar   = &[(Kick, "o..............."), (Cowbell, "............o..."), (ClosedHiHat, "o.")];
    pub(super) const DRIVE: Bar  = &[(Kick, "X...x...x...x..."), (Snare, "....X.......X..."), (OpenHiHat, "..o.")];
    pub(super) const ROLL: Bar   = &[(Kick, "x.......x......."), (Snare, "....x...o.ooxoxx"), (ClosedHiHat, "..x.")];
    pub(super) const TOMS: Bar   = &[(Kick, "x...x..........."), (HighTom, "........xo......"),
                                     (MidTom, "..........xo...."), (LowTom, "............x.x.")];
    pub(super) const CRASH: Bar  = &[(Cymbal, "x...............")];
}

/// The whole piece.
pub fn korobeiniki() -> Tune {
    use bars::*;
    let parts = [(WALK, ROLL), (POLKA, TOMS), (GALLOP, ROLL), (HUSH, TOMS), (DRIVE, ROLL)];
    let bars = parts.into_iter().flat_map(|(groove, fill)| {
        (0..8).map(move |bar| match bar {
            0 => [groove, CRASH].concat(),
            7 => fill.to_vec(),
            _ => groove.to_vec(),
        })
    });
    let drums = bars
        .fold(Tune::default(), |all, bar| all.then(&Tune::drums(4, &bar).expect("a valid bar")));
    Tune::parse(include_str!("korobeiniki.mml"))
        .expect("a valid tune")
        .mix(&drums)
        .instrument(LEAD, REED)
        .instrument(BASS, PLUCK)
        .gain(LEAD, 0.72)
        .gain(BASS, 0.62)
        .gain(DRUMS, 0.45)
        .pan(LEAD, 0.15)
        .pan(BASS, -0.15)
}
