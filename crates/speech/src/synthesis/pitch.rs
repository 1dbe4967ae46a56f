//! The melody of a clause: a falling baseline, an accent on each stress, and an ending that suits
//! the punctuation.

use super::clause::{Clause, Segment};
use super::{FRAME_MS, Frame, accent, ease, mix};
use crate::phoneme::Manner;
use crate::phrase::{Mark, Stress};

/// How long before its peak an accent starts, and how long after it is over.
const RISE_MS: f32 = 150.0;
const FALL_MS: f32 = 220.0;

pub(super) fn trace(clause: &Clause, frames: &mut [Frame]) {
    baseline(clause, frames);
    accents(clause, frames);
    ending(clause, frames);
    consonants(clause, frames);
}

fn baseline(clause: &Clause, frames: &mut [Frame]) {
    let length_ms = ms(clause.spoken_frames()).max(1000.0);
    let onset = if clause.mark == Mark::Exclamation { 1.24 } else { 1.06 };
    for (index, frame) in frames.iter_mut().enumerate() {
        frame.pitch = mix(onset, 0.9, ms(index) / length_ms);
    }
}

fn accents(clause: &Clause, frames: &mut [Frame]) {
    let nucleus = clause.nucleus().map(|index| &clause.segments[index].frames);
    for (count, vowel) in stressed_vowels(clause).enumerate() {
        let melody = accent::melody(vowel.language);
        let is_last = nucleus == Some(&vowel.frames);
        let height = match vowel.stress {
            Stress::Primary if count == 0 => melody.first,
            Stress::Primary if is_last => melody.last,
            Stress::Primary => melody.middle,
            _ => 0.05,
        };
        let peak_ms = peak_ms(vowel) + if is_last { 0.0 } else { melody.delay_ms };
        let first = ((peak_ms - RISE_MS) / FRAME_MS) as usize;
        let count = ((RISE_MS + FALL_MS) / FRAME_MS) as usize;
        for (index, frame) in frames.iter_mut().enumerate().skip(first).take(count) {
            let past = ms(index) - peak_ms;
            frame.pitch += height * ease(1.0 - (past / FALL_MS).max(-past / RISE_MS));
        }
    }
}

/// From the last main stress on, a statement falls, a question rises and a comma hangs.
fn ending(clause: &Clause, frames: &mut [Frame]) {
    let nucleus = clause.nucleus().map(|index| &clause.segments[index]);
    let voiced = clause.segments.iter().rfind(|segment| {
        matches!(segment.phoneme.manner(), Manner::Vowel | Manner::Glide | Manner::Nasal)
    });
    let end_ms = ms(voiced.map_or(0, |segment| segment.frames.end));
    let start_ms = nucleus.map_or(end_ms - 250.0, peak_ms);
    let factor = match clause.mark {
        Mark::Question => 1.55,
        Mark::Comma => 1.03,
        _ => nucleus.map_or(0.95, |vowel| accent::melody(vowel.language).fall),
    };
    for (index, frame) in frames.iter_mut().enumerate() {
        let share = (ms(index) - start_ms) / (end_ms - start_ms).max(80.0);
        frame.pitch *= mix(1.0, factor, ease(share));
    }
}

/// The voice sags behind a narrow constriction, and starts high after a voiceless one.
fn consonants(clause: &Clause, frames: &mut [Frame]) {
    let mut shift = 0.0;
    for segment in &clause.segments {
        let target = match segment.phoneme.manner() {
            Manner::Vowel | Manner::Glide | Manner::Nasal => 0.0,
            _ if segment.phoneme.is_voiced() => -0.08,
            _ => 0.08,
        };
        for frame in &mut frames[segment.frames.clone()] {
            shift = mix(shift, target, FRAME_MS / 30.0);
            frame.pitch *= 1.0 + shift;
        }
    }
}

fn stressed_vowels(clause: &Clause) -> impl Iterator<Item = &Segment> {
    clause.segments.iter().filter(|segment| segment.phoneme.is_vowel() && segment.is_stressed())
}

fn peak_ms(vowel: &Segment) -> f32 {
    ms(vowel.frames.start) + (0.6 * vowel.ms()).min(80.0)
}

fn ms(frames: usize) -> f32 {
    frames as f32 * FRAME_MS
}
