//! The spectra of fricatives and of the bursts of stops.

use super::clause::Context;
use super::gain;
use crate::Phoneme::*;

/// Noise as five parts: at the second and third formants, at two peaks of its own, and flat.
#[derive(Clone, Copy, Default)]
pub(super) struct Hiss {
    /// The strength of each part beside a vowel's.
    pub gains: [f32; 5],
    /// The frequency and bandwidth of each peak, in Hz.
    pub peaks: [[f32; 2]; 2],
}

/// The hiss of a consonant, whose second formant is at `f2_hz`.
#[rustfmt::skip]
pub(super) fn spectrum(context: Context, f2_hz: f32) -> Hiss {
    let is_retroflex = context.next_in_word() == Some(R);
    let (levels, peaks) = match context.this.phoneme {
        //                           F2     F3     low    high   flat (dB)  low peak          high peak
        S | Z                   => ([-42.0, -38.0, -20.0, -16.0, -44.0], [[4700.0,  900.0], [6300.0, 1600.0]]),
        Sh | Zh | Ch | Jh       => ([-32.0, -17.0, -16.0, -21.0, -44.0], [[3300.0,  800.0], [4700.0, 1800.0]]),
        F | V                   => ([-38.0, -38.0, -38.0, -34.0, -32.0], [[3800.0, 2000.0], [6800.0, 2000.0]]),
        Th | Dh                 => ([-44.0, -41.0, -37.0, -31.0, -38.0], [[4400.0, 1500.0], [6800.0, 1800.0]]),
        P | Pp | B              => ([-23.0, -27.0, -21.0, -32.0, -24.0], [[ 700.0,  800.0], [3600.0, 2000.0]]),
        T | D if is_retroflex   => ([-26.0, -20.0, -15.0, -21.0, -36.0], [[2900.0,  800.0], [4300.0, 1600.0]]),
        T | Tt | D              => ([-28.0, -23.0, -16.0, -17.0, -32.0], [[3900.0, 1000.0], [5400.0, 2000.0]]),
        K | Kk | G if f2_hz > 1900.0 =>
                                   ([-20.0, -15.0, -22.0, -28.0, -38.0], [[3200.0,  700.0], [4600.0, 1200.0]]),
        K | Kk | G              => ([-13.0, -28.0, -28.0, -34.0, -38.0], [[4000.0,  700.0], [5000.0, 1500.0]]),
        Hy                      => ([-34.0, -21.0, -22.0, -30.0, -44.0], [[3600.0,  700.0], [4800.0, 1500.0]]),
        Kh | Rh                 => ([-19.0, -32.0, -31.0, -40.0, -44.0], [[3700.0,  700.0], [5000.0, 1500.0]]),
        _ => return Hiss::default(),
    };
    Hiss { gains: levels.map(gain), peaks }
}
