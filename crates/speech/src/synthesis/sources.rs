//! How strong voice, breath and hiss are from moment to moment.

use super::clause::{Clause, Context};
use super::continental::consonants::{self, Touch};
use super::{FRAME_MS, Frame, accent, duration, ease, gain, hiss, mix, targets};
use crate::Phoneme::{self, *};
use crate::phoneme::Manner;
use crate::phrase::{Mark, Stress};

const SILENCE: f32 = 1e-6;
/// The tap of English "city".
const FLAP: Touch = Touch { apart_db: -7.0, touching_db: -21.5, opening_hz: 65.0 };

pub(super) fn trace(clause: &Clause, frames: &mut [Frame]) {
    for (index, context) in clause.contexts().enumerate() {
        let frames = &mut frames[context.this.frames.clone()];
        let spectrum = hiss::spectrum(context, frames[frames.len() - 1].formants[1]);
        for frame in frames.iter_mut() {
            frame.spectrum = spectrum;
        }
        match context.this.phoneme.manner() {
            Manner::Vowel | Manner::Glide => {
                open(context, index > 0 && follows_s(clause.context(index - 1)), frames);
            }
            Manner::Nasal => nasal(context, frames),
            Manner::Stop if context.is_approximant() => tap(context, frames),
            Manner::Stop => stop(context, frames),
            Manner::Affricate => affricate(context, frames),
            Manner::Fricative => fricative(context, frames),
            Manner::Tap => tap(context, frames),
            Manner::Glottal => glottal(context, frames),
        }
    }
    fade(clause, frames);
}

/// Each frame with the time from the segment's start to its middle.
fn timed(frames: &mut [Frame]) -> impl Iterator<Item = (f32, &mut Frame)> {
    frames.iter_mut().enumerate().map(|(index, frame)| ((index as f32 + 0.5) * FRAME_MS, frame))
}

/// A stop after s in its syllable has no puff of air.
fn follows_s(context: Context) -> bool {
    context.previous() == Some(S) && !context.this.starts_word
}

fn open(context: Context, is_unaspirated: bool, frames: &mut [Frame]) {
    let Context { before, this, .. } = context;
    let articulation = accent::articulation(this.language);
    let stress_db = match this.stress {
        Stress::None if this.phoneme.is_vowel() => articulation.weak_db,
        Stress::Secondary => -1.2,
        _ => 0.0,
    };
    let level = gain(targets::open(context).map_or(0.0, |open| open.db) + stress_db);
    let delay_ms = if is_unaspirated { 3.0 } else { duration::aspiration_ms(context) };
    let delay_ms = delay_ms.min(this.ms() * if this.phoneme.is_vowel() { 0.55 } else { 0.8 });
    let aspiration = gain(match context.previous() {
        Some(P) => -23.0,
        Some(T) => -21.0,
        Some(K) => -21.5,
        _ => -27.0,
    });
    // A catch in the voice parts a word that begins with a vowel from the one before.
    let [after_open, stressed, weak] = articulation.catch;
    let catch = match before {
        Some(_) if !this.starts_word || !this.phoneme.is_vowel() => 0.0,
        Some(before) if before.phoneme.is_open() && this.is_stressed() => after_open,
        Some(_) if !this.is_stressed() => weak,
        _ => stressed,
    };
    // The voice gives way before the mouth closes for a voiceless sound.
    let cut = match context.after.filter(|after| !after.phoneme.is_voiced()) {
        Some(after) if after.is_coda && after.phoneme.manner() != Manner::Fricative => 0.77,
        Some(_) => 0.4,
        None => 0.0,
    };
    let cut_ms = 30.0;
    for (ms, frame) in timed(frames) {
        let level = level * (1.0 - cut * ease(1.0 - (this.ms() - ms) / cut_ms));
        let voiced = if delay_ms > 0.0 { ease(0.5 + (ms - delay_ms) / 11.0) } else { 1.0 };
        frame.voice = level * voiced * (1.0 - catch * ease(1.6 - ms / 37.0));
        frame.aspiration = aspiration * (1.0 - voiced);
        // An open glottis damps the first formant.
        frame.widths[0] += 390.0 * (1.0 - voiced);
        frame.widths[1] += 45.0 * (1.0 - voiced);
    }
}

fn nasal(context: Context, frames: &mut [Frame]) {
    let place_db = if matches!(context.this.phoneme, M | N) { 0.0 } else { -1.0 };
    let level = gain(accent::articulation(context.this.language).nasal_db + place_db);
    for frame in frames {
        frame.voice = level;
    }
}

/// How strongly the voice carries on into a closed mouth.
fn closure_hum(context: Context) -> f32 {
    let [carried_db, fresh_db] = accent::articulation(context.this.language).closure_db;
    match context.previous() {
        _ if !context.this.phoneme.is_voiced() => 0.0,
        Some(previous) if previous.is_voiced() => gain(carried_db),
        _ => gain(fresh_db),
    }
}

/// Silence or a hum, then a burst that dies away.
fn stop(context: Context, frames: &mut [Frame]) {
    let this = context.this;
    let (burst_ms, burst_db) = match this.phoneme {
        phoneme if !this.is_english() => consonants::burst(phoneme),
        P | Pp => (9.0, -4.0),
        T => (20.0, -1.0),
        Tt => (13.0, -3.0),
        K | Kk => (29.0, -1.0),
        B => (6.0, -3.5),
        D => (9.0, -3.0),
        _ => (18.0, -3.0),
    };
    // The first half of a long consonant, as in Italian "tutto" and "faccia", does not open.
    let is_held = context.next() == Some(this.phoneme)
        || !this.is_english()
            && matches!((this.phoneme, context.next()), (Tt, Some(Ch)) | (D, Some(Jh)));
    let (release_ms, context_db) = match context.next().map(Phoneme::manner) {
        None if this.phoneme.is_voiced() => (28.0, -7.5),
        None => (37.0, -5.0),
        Some(_) if is_held => (0.0, -40.0),
        Some(Manner::Stop | Manner::Affricate | Manner::Nasal) => (3.0, -9.5),
        Some(Manner::Fricative) => (0.0, -6.0),
        Some(_) if this.is_stressed() => (0.0, 0.0),
        Some(_) => (0.0, -2.5),
    };
    let open_ms = f32::min(burst_ms + release_ms, 0.6 * this.ms());
    let closure_ms = this.ms() - open_ms;
    let is_voiced = this.phoneme.is_voiced();
    let accent_db = if is_voiced { accent::articulation(this.language).burst_db } else { 0.0 };
    let level = gain(burst_db + context_db + accent_db);
    let hum = closure_hum(context);
    let (voice, aspiration) = match (is_voiced, context.after) {
        (true, None) => (gain(-14.0), 0.0),
        (true, _) => (gain(-19.5), 0.0),
        (false, _) => (0.0, gain(-28.0 + context_db)),
    };
    for (ms, frame) in timed(frames) {
        let released = ease(0.5 + (ms - closure_ms) / (2.0 * FRAME_MS));
        let decay = 1.0 - 0.76 * ((ms - closure_ms) / open_ms).max(0.0);
        frame.hum = hum * (1.0 - 0.56 * ms / this.ms());
        frame.hiss = level * released * decay;
        frame.voice = voice * released;
        frame.aspiration = aspiration * released;
        frame.widths[0] += if is_voiced { 20.0 } else { 170.0 };
    }
}

/// A closure that opens into a hiss.
fn affricate(context: Context, frames: &mut [Frame]) {
    let length_ms = context.this.ms();
    let (closure, level, voice) = match context.this.phoneme {
        Ch if context.previous().is_some_and(|before| !before.is_open()) => (0.49, gain(-1.0), 0.0),
        Ch => (0.4, gain(-0.5), 0.0),
        _ => (0.47, gain(-2.0), gain(-21.5)),
    };
    let hum = closure_hum(context);
    for (ms, frame) in timed(frames) {
        let released = ease((ms - closure * length_ms) / 6.0);
        frame.hum = hum;
        frame.voice = voice * released;
        frame.hiss = level * released * ease(0.35 + (length_ms - ms) / 30.0);
    }
}

fn fricative(context: Context, frames: &mut [Frame]) {
    let this = context.this;
    let follows_voiceless = context.previous().is_some_and(|previous| !previous.is_voiced());
    let own = consonants::voicing(this.phoneme, follows_voiceless).filter(|_| !this.is_english());
    let [hiss_db, voice_db, hum_db] = own.unwrap_or(match this.phoneme {
        // After a pause or a closed mouth, dh is all but a stop.
        Dh if !context.previous().is_some_and(Phoneme::is_open) => [-10.0, -23.5, -18.0],
        V => [-5.0, -19.0, -12.5],
        Dh => [-6.0, -18.0, -13.0],
        Z => [-3.5, -23.0, -14.5],
        Zh => [-5.0, -20.0, -14.0],
        Rh => [-9.0, -9.0, -18.0],
        _ => [0.0, f32::NEG_INFINITY, f32::NEG_INFINITY],
    });
    let level = gain(hiss_db + if this.is_stressed() { 0.0 } else { -1.5 });
    let voice = gain(voice_db);
    let hum = gain(hum_db);
    // The voice gives out before a pause or a voiceless sound.
    let devoicing = if context.next().is_some_and(Phoneme::is_voiced) { 0.19 } else { 0.96 };
    let rise_ms = if context.previous().is_some_and(Phoneme::is_open) { 40.0 } else { 36.0 };
    let fall_ms = if context.after.is_some() { 24.0 } else { 55.0 };
    // The halves of a long consonant have no dip between them.
    let is_same = |other| !this.is_english() && other == Some(this.phoneme);
    let start = if is_same(context.previous()) { 1.0 } else { 0.25 };
    let end = if is_same(context.next()) { 1.0 } else { 0.35 };
    for (ms, frame) in timed(frames) {
        let voiced = 1.0 - devoicing * ease(1.5 * ms / this.ms());
        frame.hiss = level * ease(start + ms / rise_ms) * ease(end + (this.ms() - ms) / fall_ms);
        frame.voice = voice * voiced;
        frame.hum = hum * voiced;
        frame.widths[0] += if this.phoneme.is_voiced() { 19.0 } else { 195.0 };
    }
}

/// The tongue touches the gum: once, or three times in a trill.
fn tap(context: Context, frames: &mut [Frame]) {
    let this = context.this;
    let touch = if this.is_english() { FLAP } else { consonants::touch(this.phoneme) };
    let is_closed =
        |other: Option<Phoneme>| !this.is_english() && !other.is_some_and(Phoneme::is_open);
    // The turns of the tongue that the segment covers. It touches halfway through each.
    let (from, to) = match this.phoneme {
        Rr => (0.0, 3.0),
        Dx if is_closed(context.previous()) => (-0.8, 1.0),
        Dx if is_closed(context.next()) => (0.0, 1.8),
        _ => (0.0, 1.0),
    };
    let apart = gain(touch.apart_db);
    let touching = gain(touch.touching_db);
    for (ms, frame) in timed(frames) {
        let turn = mix(from, to, ms / this.ms()).clamp(0.0, to.floor());
        let contact = ease(1.7 - 3.4 * (turn - turn.floor() - 0.5).abs());
        frame.voice = mix(apart, touching, contact);
        frame.formants[0] += touch.opening_hz * (1.0 - contact);
    }
}

/// An h is the next vowel, whispered. A glottal stop is silence.
fn glottal(context: Context, frames: &mut [Frame]) {
    if context.this.phoneme == Q {
        return;
    }
    let level = gain(-25.0);
    let voice = if context.previous().is_some_and(Phoneme::is_open) { gain(-21.5) } else { 0.0 };
    for (ms, frame) in timed(frames) {
        frame.aspiration = level * ease(0.24 + ms / 45.0);
        frame.voice = voice;
        frame.widths[0] += 220.0;
        frame.widths[1] += 30.0;
    }
}

/// Sources fade instead of switching, and the voice tires towards the end of a clause.
fn fade(clause: &Clause, frames: &mut [Frame]) {
    let spoken_ms = clause.spoken_frames() as f32 * FRAME_MS;
    let tiring = if clause.mark == Mark::Question { 0.1 } else { 0.4 };
    let mut voice = 0.0;
    let mut hum = 0.0;
    let mut aspiration = 0.0;
    for (ms, frame) in timed(frames) {
        let left_ms = spoken_ms - ms;
        let effort = (1.0 - tiring * ease(1.0 - left_ms / 410.0)) * ease(0.3 + left_ms / 70.0);
        let rate = if frame.voice * effort > voice { 0.42 } else { 0.31 };
        voice = mix(voice, frame.voice * effort, rate);
        hum = mix(hum, frame.hum * effort, 0.47);
        aspiration = mix(aspiration, frame.aspiration, 0.57);
        // A fade that never ended would reach subnormal numbers, which are slow.
        [frame.voice, frame.hum, frame.aspiration] =
            [voice, hum, aspiration].map(|gain| if gain < SILENCE { 0.0 } else { gain });
    }
}
