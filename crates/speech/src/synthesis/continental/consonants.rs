//! The places and the spectra of the consonants, which the four languages share.

use crate::Phoneme::{self, *};
use crate::synthesis::hiss::Hiss;
use crate::synthesis::targets::Constriction;
use crate::synthesis::{Formants, gain};

/// The place of a consonant, beside a sound with these formants.
#[rustfmt::skip]
pub(in crate::synthesis) fn constriction(phoneme: Phoneme, beside: Formants) -> Option<Constriction> {
    let is_front = beside[1] > 1400.0;
    let (locus, pull, transition_ms) = match phoneme {
        //                              locus                    pull
        P | Pp | B                  => ([255.0,  850.0, 2000.0], [0.22, 0.62, 0.33], 32.0),
        M                           => ([370.0,  850.0, 2180.0], [0.31, 0.66, 0.41], 33.0),
        F | V                       => ([290.0, 1000.0, 2060.0], [0.29, 0.66, 0.42], 74.0),
        T | Tt | D | Th             => ([245.0, 1620.0, 2710.0], [0.19, 0.37, 0.25], 83.0),
        N                           => ([345.0, 1660.0, 2890.0], [0.30, 0.51, 0.44], 52.0),
        S | Z                       => ([270.0, 1640.0, 2660.0], [0.19, 0.51, 0.34], 95.0),
        Sh | Zh | Ch | Jh           => ([255.0, 1860.0, 2670.0], [0.08, 0.39, 0.30], 86.0),
        Dx | Rr                     => ([365.0, 1440.0, 2340.0], [0.35, 0.34, 0.39], 54.0),
        Hy | Ny                     => ([295.0, 2240.0, 3120.0], [0.14, 0.14, 0.16], 79.0),
        Kh                          => ([460.0, 1270.0, 2390.0], [0.39, 0.73, 0.31], 55.0),
        Rh                          => ([495.0, 1020.0, 2570.0], [0.31, 0.43, 0.29], 67.0),
        K | Kk | G | Ng if is_front => ([225.0, 2330.0, 2130.0], [0.17, 0.45, 0.53], 61.0),
        K | Kk | G | Ng             => ([240.0, 2050.0, 1940.0], [0.17, 0.84, 0.24], 80.0),
        _ => return None,
    };
    Some(Constriction { locus, pull, transition_ms })
}

/// The hiss of a consonant, whose second formant is at `f2_hz`.
#[rustfmt::skip]
pub(in crate::synthesis) fn spectrum(phoneme: Phoneme, f2_hz: f32) -> Hiss {
    let is_front = f2_hz > 1900.0;
    let (levels, peaks) = match phoneme {
        //                          F2     F3     low    high   flat (dB)  low peak          high peak
        S | Z                  => ([-43.0, -41.0, -20.0, -11.0, -45.5], [[5130.0,  690.0], [6120.0, 2060.0]]),
        Sh | Zh | Ch | Jh      => ([-24.5, -16.0, -19.5, -20.5, -44.5], [[3050.0,  940.0], [4990.0,  860.0]]),
        F | V                  => ([-39.0, -31.5, -44.5, -36.5, -32.0], [[3670.0, 2220.0], [6650.0, 2420.0]]),
        Th | Dh                => ([-42.0, -35.5, -35.0, -26.5, -36.5], [[5060.0, 1440.0], [6550.0, 2320.0]]),
        P | Pp | B             => ([-29.0, -32.0, -21.0, -33.5, -32.5], [[ 650.0, 1280.0], [3600.0, 1930.0]]),
        T | Tt | D             => ([-30.5, -25.5, -17.5, -22.0, -24.0], [[3750.0, 1160.0], [4830.0, 2050.0]]),
        K | Kk | G if is_front => ([-15.5, -20.0, -21.0, -26.5, -38.5], [[3210.0, 1100.0], [4600.0,  890.0]]),
        K | Kk | G             => ([-13.0, -28.0, -30.0, -30.0, -39.5], [[4020.0,  445.0], [4710.0, 1510.0]]),
        Hy                     => ([-32.5, -21.5, -23.0, -30.5, -44.0], [[3450.0,  690.0], [4760.0, 1520.0]]),
        Kh                     => ([-23.5, -30.0, -31.0, -38.0, -41.0], [[3620.0,  790.0], [5020.0, 1440.0]]),
        Rh                     => ([-19.0, -37.0, -29.0, -37.5, -44.5], [[3260.0,  690.0], [5430.0, 1340.0]]),
        _ => return Hiss::default(),
    };
    Hiss { gains: levels.map(gain), peaks }
}

/// How long the burst of a stop lasts in milliseconds, and its level in decibels.
#[rustfmt::skip]
pub(in crate::synthesis) fn burst(phoneme: Phoneme) -> (f32, f32) {
    match phoneme {
        P | Pp => (14.0, -12.0),
        T      => (21.0, -1.0),
        Tt     => (15.0, -5.5),
        K | Kk => (34.0, -2.5),
        B      => ( 7.0, -3.0),
        D      => (11.0, -3.0),
        _      => (21.0, -4.5),
    }
}

/// The levels in decibels of a voiced fricative's hiss, voice and hum.
#[rustfmt::skip]
pub(in crate::synthesis) fn voicing(phoneme: Phoneme, follows_voiceless: bool) -> Option<[f32; 3]> {
    Some(match phoneme {
        V                       => [-10.5, -16.0, -11.5],
        Z                       => [-7.5, -18.5, -13.0],
        Zh                      => [-3.5, -18.5, -12.0],
        Rh if follows_voiceless => [-4.0, -23.0, -28.0],
        Rh                      => [-10.0, -14.5, -21.0],
        _ => return None,
    })
}

/// The formants and bandwidths of the hum through the nose.
#[rustfmt::skip]
pub(in crate::synthesis) fn murmur(phoneme: Phoneme) -> Option<(Formants, Formants)> {
    match phoneme {
        M  => Some(([430.0, 1280.0, 2140.0], [130.0, 255.0, 240.0])),
        N  => Some(([390.0, 1590.0, 2430.0], [128.0, 435.0, 230.0])),
        Ny => Some(([355.0, 1950.0, 2720.0], [109.0, 360.0, 395.0])),
        Ng => Some(([410.0, 1750.0, 2450.0], [104.0, 525.0, 355.0])),
        _ => None,
    }
}

/// How the tip of the tongue sounds in a tap or a trill.
pub(in crate::synthesis) struct Touch {
    pub apart_db: f32,
    pub touching_db: f32,
    /// How far the first formant rises between touches.
    pub opening_hz: f32,
}

#[rustfmt::skip]
pub(in crate::synthesis) fn touch(phoneme: Phoneme) -> Touch {
    let (apart_db, touching_db, opening_hz) = match phoneme {
        Rr => (-1.0, -20.0, 98.0),
        Dx => (-2.5, -26.0, 82.0),
        // Spanish b, d and g, for which the mouth does not quite close.
        _  => (-8.0, -14.0, 42.0),
    };
    Touch { apart_db, touching_db, opening_hz }
}
