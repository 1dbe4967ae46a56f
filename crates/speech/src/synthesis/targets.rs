//! Where the formants aim for each phoneme of the male voice.

use super::Formants;
use super::clause::{Context, Segment};
use super::continental::{consonants, vowels};
use crate::Phoneme::{self, *};

/// A vowel or glide: a path of the formants, their bandwidths, and a level.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub from: Formants,
    pub to: Formants,
    pub widths: Formants,
    /// The share of the segment at which the path is half done.
    pub middle: f32,
    pub db: f32,
}

/// Where a consonant narrows the mouth.
#[derive(Clone, Copy)]
pub(super) struct Constriction {
    /// The formants that all transitions point to.
    pub locus: Formants,
    /// How far the sound beside it pulls each formant from the locus.
    pub pull: [f32; 3],
    pub transition_ms: f32,
}

/// The target of a vowel or glide, as its neighbours colour it.
#[rustfmt::skip]
pub(super) fn open(context: Context) -> Option<Target> {
    // An r that is written as the English one stays that, in any accent.
    if context.this.written != R && let Some(own) = vowels::target(context.this.language, context.this.phoneme) {
        return Some(own);
    }
    let next = context.next_in_word();
    let is_coda = context.this.is_coda;
    let is_dark = context.after.is_some_and(|after| after.is_coda) && next == Some(L);
    let is_nasal = matches!(next, Some(M | N | Ng));
    let is_r = next == Some(R);
    let (from, to, widths, middle, db) = match context.this.phoneme {
        //                  from                     to                       bandwidths
        Ih | Iy if is_r => ([355.0, 2100.0, 2700.0], [400.0, 1910.0, 2450.0], [ 60.0, 110.0, 160.0], 0.60, -2.0),
        Eh if is_r      => ([480.0, 1880.0, 2550.0], [520.0, 1720.0, 2260.0], [ 65.0, 100.0, 165.0], 0.59, -1.5),
        Ao if is_r      => ([460.0,  820.0, 2300.0], [510.0,  880.0, 2190.0], [ 70.0,  80.0, 140.0], 0.60, -2.5),
        Aa if is_r      => ([650.0, 1130.0, 2450.0], [650.0, 1200.0, 2250.0], [100.0,  90.0, 155.0], 0.60, -1.5),
        Ae if is_nasal  => ([600.0, 1890.0, 2550.0], [640.0, 1680.0, 2410.0], [100.0, 110.0, 175.0], 0.58, -0.5),
        Ih if next == Some(Ng) =>
                           ([420.0, 1970.0, 2680.0], [390.0, 2120.0, 2590.0], [ 75.0, 100.0, 160.0], 0.52, -2.0),
        Ax if is_dark   => ([470.0, 1020.0, 2520.0], [450.0,  900.0, 2650.0], [ 80.0,  95.0, 155.0], 0.50, -3.0),
        Ow if is_dark   => ([520.0,  930.0, 2500.0], [450.0,  800.0, 2580.0], [ 65.0,  80.0, 150.0], 0.49, -2.0),
        Uw if is_dark   => ([340.0, 1050.0, 2290.0], [350.0,  850.0, 2400.0], [ 60.0,  90.0, 150.0], 0.50, -2.0),
        Ax if context.after.is_none() =>
                           ([560.0, 1350.0, 2500.0], [590.0, 1300.0, 2500.0], [ 90.0, 100.0, 160.0], 0.50, -3.0),
        Iy              => ([310.0, 2330.0, 2870.0], [285.0, 2360.0, 2890.0], [ 55.0, 110.0, 220.0], 0.46, -2.0),
        Ih              => ([410.0, 1890.0, 2630.0], [450.0, 1750.0, 2670.0], [ 55.0,  70.0, 150.0], 0.60, -2.0),
        Ey              => ([500.0, 1760.0, 2530.0], [345.0, 2170.0, 2720.0], [ 65.0, 100.0, 185.0], 0.55, -2.5),
        Eh              => ([570.0, 1730.0, 2550.0], [600.0, 1510.0, 2530.0], [ 75.0, 100.0, 120.0], 0.60, -2.0),
        Ae              => ([670.0, 1690.0, 2480.0], [730.0, 1470.0, 2420.0], [ 95.0,  95.0, 200.0], 0.60, -2.0),
        Aa              => ([710.0, 1130.0, 2500.0], [740.0, 1160.0, 2520.0], [100.0, 105.0, 175.0], 0.50, -3.0),
        Ao              => ([620.0,  940.0, 2500.0], [660.0, 1020.0, 2500.0], [ 90.0,  80.0, 150.0], 0.59, -2.5),
        Ow              => ([560.0, 1170.0, 2400.0], [420.0,  900.0, 2350.0], [ 75.0,  80.0, 145.0], 0.56, -2.5),
        Uh              => ([450.0, 1100.0, 2390.0], [480.0, 1220.0, 2390.0], [ 70.0,  90.0, 125.0], 0.61, -1.5),
        Uw              => ([355.0, 1360.0, 2240.0], [310.0,  960.0, 2220.0], [ 60.0,  95.0, 140.0], 0.60, -2.0),
        Ah              => ([630.0, 1230.0, 2520.0], [620.0, 1270.0, 2530.0], [ 75.0,  90.0, 150.0], 0.50, -1.5),
        Er              => ([470.0, 1400.0, 1700.0], [400.0, 1340.0, 1580.0], [ 75.0, 105.0, 120.0], 0.41, -3.0),
        Ay              => ([700.0, 1190.0, 2450.0], [440.0, 1930.0, 2440.0], [ 90.0,  95.0, 180.0], 0.66, -2.0),
        Aw              => ([730.0, 1430.0, 2480.0], [510.0,  950.0, 2410.0], [ 90.0, 105.0, 150.0], 0.63, -2.0),
        Oy              => ([530.0,  830.0, 2440.0], [400.0, 1890.0, 2500.0], [ 80.0,  85.0, 160.0], 0.62, -2.5),
        Ax              => ([510.0, 1460.0, 2540.0], [450.0, 1420.0, 2550.0], [ 75.0,  90.0, 125.0], 0.50, -2.0),
        W               => ([290.0,  640.0, 2230.0], [330.0,  630.0, 2250.0], [ 60.0,  80.0, 165.0], 0.50, -5.0),
        Y               => ([235.0, 2180.0, 3140.0], [270.0, 2090.0, 2900.0], [ 55.0, 135.0, 260.0], 0.54, -6.0),
        R if is_coda    => ([480.0, 1280.0, 1710.0], [410.0, 1320.0, 1650.0], [ 80.0, 120.0, 135.0], 0.48, -5.0),
        R               => ([335.0, 1070.0, 1450.0], [380.0, 1090.0, 1460.0], [ 90.0, 120.0, 130.0], 0.49, -5.5),
        L if is_coda    => ([460.0,  880.0, 2740.0], [420.0,  810.0, 2820.0], [ 80.0, 130.0, 170.0], 0.49, -5.0),
        L               => ([330.0, 1020.0, 2840.0], [340.0, 1040.0, 2760.0], [ 70.0, 140.0, 205.0], 0.50, -5.5),
        other => {
            let (formants, db) = steady(other)?;
            (formants, formants, [40.0 + formants[0] / 14.0, 95.0, 170.0], 0.5, db)
        }
    };
    Some(Target { from, to, widths, middle, db })
}

/// The sounds of the other languages in an accent that has none of its own for them.
#[rustfmt::skip]
fn steady(phoneme: Phoneme) -> Option<(Formants, f32)> {
    Some(match phoneme {
        A  => ([730.0, 1320.0, 2500.0], -2.0),
        E  => ([400.0, 2020.0, 2620.0], -2.0),
        I  => ([280.0, 2250.0, 3000.0], -2.0),
        O  => ([430.0,  830.0, 2450.0], -2.0),
        U  => ([300.0,  740.0, 2300.0], -2.0),
        Ue => ([290.0, 1730.0, 2130.0], -2.0),
        Oe => ([410.0, 1460.0, 2280.0], -2.0),
        Yh => ([360.0, 1500.0, 2250.0], -2.0),
        Eu => ([510.0, 1420.0, 2400.0], -2.0),
        An => ([660.0, 1000.0, 2600.0], -1.0),
        In => ([640.0, 1450.0, 2600.0], -1.0),
        On => ([500.0,  760.0, 2500.0], -1.0),
        Wy => ([270.0, 1750.0, 2150.0], -5.0),
        Ly => ([280.0, 1950.0, 2800.0], -7.0),
        Lc => ([320.0, 1500.0, 2650.0], -6.0),
        _ => return None,
    })
}

/// The place of a consonant, beside a sound with these formants.
#[rustfmt::skip]
pub(super) fn constriction(segment: &Segment, beside: Formants) -> Constriction {
    if !segment.is_english() && let Some(own) = consonants::constriction(segment.phoneme, beside) {
        return own;
    }
    let (locus, pull, transition_ms) = match segment.phoneme {
        //                      locus                    pull
        P | Pp | B          => ([260.0,  850.0, 1960.0], [0.28, 0.61, 0.39], 45.0),
        M                   => ([380.0,  850.0, 2110.0], [0.31, 0.60, 0.46], 45.0),
        F | V               => ([300.0, 1030.0, 2050.0], [0.31, 0.62, 0.35], 60.0),
        Th | Dh             => ([330.0, 1450.0, 2650.0], [0.41, 0.26, 0.30], 70.0),
        T | Tt | D          => ([250.0, 1880.0, 2770.0], [0.22, 0.37, 0.35], 80.0),
        Dx | Rr             => ([305.0, 1660.0, 2650.0], [0.25, 0.50, 0.50], 45.0),
        N                   => ([360.0, 1800.0, 2700.0], [0.33, 0.42, 0.45], 65.0),
        S | Z               => ([290.0, 1580.0, 2620.0], [0.24, 0.41, 0.35], 75.0),
        Sh | Zh | Ch | Jh   => ([270.0, 1950.0, 2650.0], [0.20, 0.31, 0.30], 80.0),
        Hy | Ny             => ([280.0, 2200.0, 2900.0], [0.15, 0.15, 0.15], 80.0),
        Kh | Rh             => ([480.0, 1150.0, 2500.0], [0.40, 0.50, 0.30], 55.0),
        // The tongue meets the palate further forward beside a front vowel.
        K | Kk | G | Ng if beside[1] > 1400.0 =>
                               ([215.0, 2280.0, 2470.0], [0.13, 0.39, 0.56], 60.0),
        K | Kk | G | Ng     => ([250.0, 2600.0, 2090.0], [0.20, 0.76, 0.25], 75.0),
        _                   => ([500.0, 1500.0, 2500.0], [1.0; 3], 20.0),
    };
    Constriction { locus, pull, transition_ms }
}

/// The formants and bandwidths of the hum through the nose.
#[rustfmt::skip]
pub(super) fn murmur(segment: &Segment) -> Option<(Formants, Formants)> {
    match segment.phoneme {
        phoneme if !segment.is_english() => consonants::murmur(phoneme),
        M       => Some(([420.0, 1150.0, 2220.0], [100.0, 245.0, 310.0])),
        N       => Some(([420.0, 1520.0, 2620.0], [ 95.0, 320.0, 260.0])),
        Ng | Ny => Some(([450.0, 1900.0, 2600.0], [100.0, 395.0, 330.0])),
        _ => None,
    }
}
