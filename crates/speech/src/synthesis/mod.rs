//! Phonemes to sound: clauses of timed segments, then frames of controls, then samples.
//!
//! The frequencies in the tables are those of the male voice. Another voice's formant factor scales
//! the sample rate, as a shorter throat would, so that all voices keep one balance of high and low.

mod accent;
mod clause;
mod continental;
mod duration;
mod formants;
mod glottis;
mod hiss;
mod pitch;
mod resonator;
mod sources;
mod targets;
mod tract;

use coinop_sound::Sound;

use crate::{Error, Language, Phrase, Speech, Timing, Voice};
use {clause::Clause, hiss::Hiss, tract::Tract};

/// The sample rate at a formant factor of 1.
const BASE_RATE: f32 = 16_000.0;
const FRAME_MS: f32 = 2.5;

/// The first three formants, or their bandwidths, in Hz.
type Formants = [f32; 3];

/// The controls of the synthesizer for one frame. Sources are linear gains.
#[derive(Clone, Copy, Default)]
struct Frame {
    formants: Formants,
    widths: Formants,
    /// How far the nose is open, from 0 to 1.
    nasal: f32,
    /// A factor on the voice's pitch.
    pitch: f32,
    voice: f32,
    /// The voice as it comes through the walls of a closed mouth.
    hum: f32,
    aspiration: f32,
    hiss: f32,
    spectrum: Hiss,
}

pub(crate) fn speak(phrase: &Phrase, voice: Voice, volume: f32) -> Result<Speech, Error> {
    let clauses = plan(phrase, voice)?;
    let frame_samples = (BASE_RATE * voice.formants() * FRAME_MS / 1000.0).round() as usize;
    let rate = frame_samples as f32 * 1000.0 / FRAME_MS;
    let seconds = |frame: usize| frame as f32 * FRAME_MS / 1000.0;

    let mut samples = vec![0.0; clauses.iter().map(Clause::frames).sum::<usize>() * frame_samples];
    let mut blocks = samples.chunks_exact_mut(frame_samples);
    let mut tract = Tract::new(voice, rate);
    let mut timings = Vec::new();
    let mut start = 0;
    for clause in &clauses {
        let mut frames = vec![Frame::default(); clause.frames()];
        formants::trace(clause, &mut frames);
        sources::trace(clause, &mut frames);
        pitch::trace(clause, &mut frames);
        for (frame, block) in frames.iter().zip(&mut blocks) {
            tract.render(frame, block);
        }
        timings.extend(clause.segments.iter().map(|segment| Timing {
            phoneme: segment.written,
            start_seconds: seconds(start + segment.frames.start),
            end_seconds: seconds(start + segment.frames.end),
        }));
        start += frames.len();
    }

    let peak = samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| sample.abs().max(peak));
    for sample in &mut samples {
        // Dividing first makes the loudest sample exactly the volume.
        *sample = *sample / peak * volume;
    }
    let sound = Sound::mono(samples, rate as u32).with_caption(phrase.caption());
    Ok(Speech::new(sound, timings))
}

/// Times every clause, so that a phrase that is too long is refused before any sound is made.
fn plan(phrase: &Phrase, voice: Voice) -> Result<Vec<Clause>, Error> {
    let mut frames_left = (Speech::MAX_SECONDS * 1000.0 / FRAME_MS) as usize;
    let mut clauses = Vec::new();
    let mut rest = if phrase.is_empty() { &[] } else { phrase.symbols() };
    let mut language = Language::English;
    while !rest.is_empty() {
        let mut clause = Clause::take(&mut rest, &mut language);
        duration::assign(&mut clause, voice.pace(), rest.is_empty());
        frames_left = frames_left.checked_sub(clause.frames()).ok_or(Error::TooLong)?;
        clauses.push(clause);
    }
    Ok(clauses)
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

fn mix_each(from: Formants, to: Formants, share: f32) -> Formants {
    [0, 1, 2].map(|n| mix(from[n], to[n], share))
}

/// An S-curve from 0 to 1, flat outside that range.
fn ease(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Decibels as a linear gain.
fn gain(db: f32) -> f32 {
    libm::exp2f(db / 6.0206)
}
