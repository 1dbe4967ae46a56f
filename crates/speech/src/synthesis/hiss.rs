//! The spectra of fricatives and of the bursts of stops.

use super::clause::Context;
use super::continental::consonants;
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
    if !context.this.is_english() {
        return consonants::spectrum(context.this.phoneme, f2_hz);
    }
    let is_retroflex = context.next_in_word() == Some(R);
    let (levels, peaks) = match context.this.phoneme {
        //                           F2     F3     low    high   flat (dB)  low peak          high peak
        S | Z                   => ([-42.0, -38.0, -24.5, -12.0, -44.0], [[4830.0,  900.0], [6250.0, 1980.0]]),
        Sh | Zh | Ch | Jh       => ([-31.5, -17.0, -16.0, -20.0, -44.0], [[3130.0,  800.0], [4960.0, 1800.0]]),
        F | V                   => ([-38.0, -34.5, -41.0, -34.0, -34.0], [[3800.0, 2180.0], [6800.0, 2070.0]]),
        Th | Dh                 => ([-44.0, -37.5, -40.5, -31.0, -39.0], [[4890.0, 1500.0], [6510.0, 2040.0]]),
        P | Pp | B              => ([-26.5, -29.5, -21.0, -32.5, -25.0], [[ 660.0, 1010.0], [3610.0, 2000.0]]),
        T | D if is_retroflex   => ([-24.5, -18.5, -15.5, -19.5, -35.0], [[2900.0,  750.0], [4420.0, 1600.0]]),
        T | Tt | D              => ([-26.5, -22.0, -15.0, -21.0, -27.0], [[3800.0, 1040.0], [4970.0, 2000.0]]),
        K | Kk | G if f2_hz > 1900.0 =>
                                   ([-17.0, -19.0, -20.0, -29.0, -38.5], [[3180.0,  930.0], [4580.0,  890.0]]),
        K | Kk | G              => ([-13.5, -25.0, -28.0, -33.5, -38.0], [[4020.0,  540.0], [5000.0, 1500.0]]),
        Hy                      => ([-34.0, -21.0, -22.0, -30.0, -44.0], [[3600.0,  700.0], [4800.0, 1500.0]]),
        Kh | Rh                 => ([-19.0, -32.0, -31.0, -40.0, -44.0], [[3700.0,  700.0], [5000.0, 1500.0]]),
        _ => return Hiss::default(),
    };
    Hiss { gains: levels.map(gain), peaks }
}
