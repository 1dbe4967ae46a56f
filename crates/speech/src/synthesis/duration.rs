//! How long each segment lasts, after the model of Klatt (1979): every rule squeezes or stretches
//! the part of a phoneme's usual length that lies above its least.

use super::FRAME_MS;
use super::clause::{Clause, Context};
use super::continental::rhythm;
use crate::Phoneme::{self, *};
use crate::phoneme::Manner;
use crate::phrase::{Mark, Stress};

/// Time for the resonators to fall silent after the last phoneme.
const RING_MS: f32 = 60.0;

pub(super) fn assign(clause: &mut Clause, pace: f32, is_last: bool) {
    let frames = |ms: f32| ((ms / pace / FRAME_MS).round() as usize).max(1);
    let last_vowel = clause.segments.iter().rposition(|segment| segment.phoneme.is_vowel());
    let nucleus = clause.nucleus();
    let mut start: usize = 0;
    for index in 0..clause.segments.len() {
        let is_final = last_vowel.is_none_or(|vowel| index >= vowel);
        let context = clause.context(index);
        let ms = if context.this.is_english() {
            length_ms(context, is_final)
        } else {
            rhythm::length_ms(context, nucleus == Some(index), is_final)
                + 0.6 * aspiration_ms(context)
        };
        let end = start.saturating_add(frames(ms));
        clause.segments[index].frames = start..end;
        start = end;
    }
    let ring = (RING_MS / FRAME_MS) as usize;
    clause.pause_frames = match clause.mark {
        _ if is_last => ring,
        Mark::Comma => frames(180.0).max(ring),
        _ => frames(450.0).max(ring),
    };
}

/// How long the voice waits after the burst of a stop, while breath fills the next sound.
pub(super) fn aspiration_ms(context: Context) -> f32 {
    let Some(stop) = context.before else { return 0.0 };
    if !context.this.phoneme.is_open() {
        return 0.0;
    }
    let full = match stop.phoneme {
        P => 48.0,
        T => 48.0,
        K => 52.0,
        Ch => 12.0,
        F | Th | S | Sh => return 6.0,
        _ => return 0.0,
    };
    match (stop.is_coda, stop.is_stressed() || stop.starts_word) {
        (true, _) => full * 0.25,
        (false, false) => full * 0.5,
        (false, true) => full,
    }
}

/// The usual and the least length in milliseconds.
#[rustfmt::skip]
fn lengths(phoneme: Phoneme) -> (f32, f32) {
    match phoneme {
        Iy           => (170.0,  65.0),
        Ih | Uh | Yh => (135.0,  55.0),
        Eh | Ah | Eu => (150.0,  65.0),
        Ey           => (200.0, 100.0),
        Ae           => (230.0,  90.0),
        Aa | Ao      => (230.0, 100.0),
        Ow           => (220.0,  95.0),
        Uw           => (200.0,  75.0),
        Er           => (190.0,  95.0),
        Ay           => (250.0, 130.0),
        Aw | Oy      => (270.0, 140.0),
        Ax           => (110.0,  55.0),
        An | In | On => (180.0, 110.0),
        A | E | I | O | U | Ue | Oe => (165.0, 95.0),
        W | Y | Wy   => ( 85.0,  55.0),
        R            => ( 80.0,  45.0),
        L | Lc | Ly  => ( 80.0,  50.0),
        M            => ( 80.0,  60.0),
        N            => ( 70.0,  45.0),
        Ng | Ny      => ( 90.0,  60.0),
        P | Pp       => (100.0,  70.0),
        T | Tt       => ( 90.0,  55.0),
        K | Kk       => (100.0,  70.0),
        B            => ( 85.0,  60.0),
        D            => ( 75.0,  45.0),
        G            => ( 85.0,  60.0),
        Ch           => (145.0, 112.0),
        Jh           => (110.0,  75.0),
        F | Th       => (115.0,  70.0),
        S | Sh       => (125.0,  75.0),
        Kh | Hy      => (110.0,  70.0),
        V            => ( 70.0,  50.0),
        Dh           => ( 60.0,  40.0),
        Z | Zh       => ( 90.0,  60.0),
        Rh           => ( 70.0,  50.0),
        Dx           => ( 30.0,  30.0),
        Rr           => (105.0,  90.0),
        Hh           => ( 85.0,  50.0),
        Q            => ( 45.0,  35.0),
    }
}

fn length_ms(context: Context, is_final: bool) -> f32 {
    let this = context.this;
    let (usual, least) = lengths(this.phoneme);
    if context.before.is_none() && this.phoneme == Dh {
        return 0.7 * least;
    }
    if this.phoneme.is_vowel() {
        let least = if this.is_stressed() { least } else { least * 0.7 };
        least + (usual - least) * vowel_factor(context, is_final) + 0.6 * aspiration_ms(context)
    } else {
        let least = if this.is_stressed() || this.is_coda { least } else { least * 0.85 };
        let release = match (this.phoneme.manner(), context.after) {
            (Manner::Stop | Manner::Affricate, None) => 30.0,
            _ => 0.6 * aspiration_ms(context),
        };
        least + (usual - least) * consonant_factor(context, is_final) + release
    }
}

fn vowel_factor(context: Context, is_final: bool) -> f32 {
    let this = context.this;
    let closing = match context.next_in_word().map(|next| (next.manner(), next.is_voiced())) {
        None => 1.2,
        Some((Manner::Fricative, true)) => 1.5,
        Some((Manner::Stop | Manner::Affricate, true)) => 1.2,
        Some((Manner::Nasal, _)) => 0.85,
        Some((Manner::Glide, _)) => 0.7,
        Some((Manner::Stop | Manner::Affricate, false)) => 0.65,
        Some((Manner::Fricative, false)) => 0.85,
        Some(_) => 1.0,
    };
    let stress = match this.stress {
        Stress::Primary => 1.0,
        Stress::Secondary => 0.8,
        Stress::None if this.vowels_before > 0 && this.vowels_after > 0 => 0.4,
        Stress::None => 0.6,
    };
    let in_clause = if is_final { 1.2 * closing } else { 0.62 * (0.6 + 0.4 * closing) };
    stress
        * in_clause
        * when(this.vowels_after > 0, 0.85)
        * when(this.vowels_before + this.vowels_after > 0, 0.8)
        * when(context.next().is_some_and(Phoneme::is_vowel), 1.2)
}

fn consonant_factor(context: Context, is_final: bool) -> f32 {
    let this = context.this;
    let is_consonant = |phoneme: Phoneme| !phoneme.is_vowel();
    when(is_final, 1.9)
        * when(!this.starts_word, 0.85)
        * when(!this.is_stressed(), 0.7)
        * when(context.previous().is_some_and(is_consonant), 0.6)
        * when(context.next().is_some_and(is_consonant), 0.6)
}

pub(super) fn when(applies: bool, factor: f32) -> f32 {
    if applies { factor } else { 1.0 }
}
