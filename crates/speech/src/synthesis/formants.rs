//! The paths of the formants: each segment follows its target, bent at both ends to meet its
//! neighbours.

use super::clause::{Clause, Context, Segment};
use super::continental::vowels;
use super::targets::{self, Target};
use super::{FRAME_MS, Formants, Frame, accent, ease, mix, mix_each};
use crate::Phoneme::{self, *};
use crate::phoneme::Manner;

/// The formants of a mouth at rest.
const NEUTRAL: Formants = [500.0, 1500.0, 2500.0];

/// Where two segments meet, and how long each takes between there and its target.
#[derive(Clone, Copy)]
struct Transition {
    formants: Formants,
    before_ms: f32,
    after_ms: f32,
}

pub(super) fn trace(clause: &Clause, frames: &mut [Frame]) {
    let open_targets: Vec<_> = clause.contexts().map(reduced).collect();
    let paths: Vec<_> =
        (0..open_targets.len()).map(|index| path(clause, &open_targets, index)).collect();
    let mut start = None;
    for (index, context) in clause.contexts().enumerate() {
        let end = paths.get(index + 1).zip(context.after).map(|(next_path, next)| {
            transition((context.this, paths[index].to), (next, next_path.from))
        });
        follow(context, &paths[index], [start, end], &mut frames[context.this.frames.clone()]);
        start = end;
    }

    let (spoken, pause) = frames.split_at_mut(clause.spoken_frames());
    let rest = Frame { formants: NEUTRAL, widths: [100.0; 3], ..Frame::default() };
    pause.fill(spoken.last().copied().unwrap_or(rest));
    let mut widths = frames[0].widths;
    for frame in frames {
        widths = mix_each(widths, frame.widths, 0.35);
        frame.widths = widths;
    }
}

/// Without stress, an English vowel falls short of its target.
fn reduced(context: Context) -> Option<Target> {
    let open = targets::open(context)?;
    let share = match context.this.phoneme {
        _ if context.this.is_stressed() || !context.this.is_english() => return Some(open),
        Er => return Some(open),
        Ih => 0.13,
        vowel if vowel.is_english_vowel() => 0.1,
        _ => return Some(open),
    };
    let weaken = |formants| mix_each(formants, [430.0, 1550.0, 2480.0], share);
    Some(Target { from: weaken(open.from), to: weaken(open.to), ..open })
}

/// A segment's own path. That of a consonant depends on the open sounds beside it.
fn path(clause: &Clause, open_targets: &[Option<Target>], index: usize) -> Target {
    let segment = &clause.segments[index];
    let phoneme = segment.phoneme;
    let before = index.checked_sub(1).and_then(|before| open_targets[before]).map(|open| open.to);
    let after = open_targets.get(index + 1).copied().flatten().map(|open| open.from);
    let [from, to] = [before.or(after), after.or(before)].map(|side| side.unwrap_or(NEUTRAL));
    match open_targets[index] {
        Some(open) if phoneme.is_vowel() => open,
        Some(open) => {
            let pull = match phoneme {
                L => [0.08, 0.14, 0.01],
                Lc => [0.1, 0.3, 0.1],
                _ => [0.12, 0.12, 0.01],
            };
            Target { from: pulled(open.from, from, pull), to: pulled(open.to, to, pull), ..open }
        }
        None => {
            let [from, to] = [if phoneme == Hh { to } else { from }, to].map(|beside| {
                let constriction = targets::constriction(segment, beside);
                // The voice is off while the jaw is most closed for a voiceless sound.
                let jaw = if phoneme.is_voiced() { 0.0 } else { 0.25 };
                pulled(
                    pulled(constriction.locus, beside, constriction.pull),
                    beside,
                    [jaw, 0.0, 0.0],
                )
            });
            Target { from, to, widths: [135.0, 175.0, 210.0], middle: 0.5, db: 0.0 }
        }
    }
}

fn pulled(formants: Formants, towards: Formants, pull: [f32; 3]) -> Formants {
    [0, 1, 2].map(|n| mix(formants[n], towards[n], pull[n]))
}

fn transition(
    (first, from): (&Segment, Formants),
    (second, to): (&Segment, Formants),
) -> Transition {
    let (left, right) = (first.phoneme, second.phoneme);
    let (share, before_ms, after_ms) = match (left, right) {
        _ if left.is_open() && right.manner() == Manner::Glottal => (0.4, 40.0, 40.0),
        _ if !left.is_open() && !right.is_open() => (0.54, 20.0, 24.0),
        // The lips are round for a w before the consonant ahead of it is over.
        (_, W) if !left.is_open() => (0.65, 40.0, 25.0),
        // A glide is in place soon after the consonant before it.
        _ if !left.is_open() && !right.is_vowel() => (0.17, 16.0, 36.0),
        _ if !left.is_open() => (0.0, 0.0, targets::constriction(first, to).transition_ms),
        _ if !right.is_open() => {
            (0.81, 0.95 * targets::constriction(second, from).transition_ms, 12.0)
        }
        // The tip of the tongue leaves the gum quickly.
        (L | Lc, _) if right.is_vowel() => (0.34, 14.0, 55.0),
        _ if !left.is_vowel() && right.is_vowel() => (0.37, 37.0, 80.0),
        _ if left.is_vowel() && !right.is_vowel() => (0.64, 80.0, 45.0),
        _ => (0.5, 55.0, 55.0),
    };
    let factor = accent::articulation(second.language).transitions;
    Transition {
        formants: mix_each(from, to, share),
        before_ms: before_ms * factor,
        after_ms: after_ms * factor,
    }
}

fn follow(
    context: Context,
    path: &Target,
    [start, end]: [Option<Transition>; 2],
    frames: &mut [Frame],
) {
    let length_ms = context.this.ms();
    let murmur = targets::murmur(context.this);
    // The jaw, which sets the first formant, is quicker than the tongue.
    let quickness = [0.71, 1.0, 1.05];
    let bend =
        |ms: f32, over_ms: f32| (1.0 - ms / over_ms.clamp(FRAME_MS / 2.0, length_ms)).max(0.0);
    let half_span = path.middle.min(1.05 - path.middle);
    for (index, frame) in frames.iter_mut().enumerate() {
        let ms = (index as f32 + 0.5) * FRAME_MS;
        let progress = ease(0.5 + 0.5 * (ms / length_ms - path.middle) / half_span);
        frame.formants = mix_each(path.from, path.to, progress);
        for (n, formant) in frame.formants.iter_mut().enumerate() {
            if let Some(transition) = start {
                let bend = bend(ms, transition.after_ms * quickness[n]);
                *formant += (transition.formants[n] - path.from[n]) * bend * bend;
            }
            if let Some(transition) = end {
                let bend = bend(length_ms - ms, transition.before_ms * quickness[n]);
                *formant += (transition.formants[n] - path.to[n]) * bend * bend;
            }
        }
        frame.widths = path.widths;
        frame.nasal = nasality(context, ms);
        if let Some((formants, widths)) = murmur {
            frame.formants = mix_each(formants, frame.formants, 0.17);
            frame.widths = widths;
        } else {
            frame.formants[0] += 80.0 * frame.nasal;
            frame.widths[0] += 100.0 * frame.nasal;
        }
    }
}

/// The nose opens well before a nasal, and closes soon after it.
fn nasality(context: Context, ms: f32) -> f32 {
    let is_nasal = |phoneme: Phoneme| phoneme.manner() == Manner::Nasal;
    let near = |neighbour: Option<Phoneme>, ms: f32, reach_ms: f32| {
        if neighbour.is_some_and(is_nasal) { ease(1.0 - ms / reach_ms) } else { 0.0 }
    };
    match context.this.phoneme {
        phoneme if is_nasal(phoneme) => 1.0,
        vowel @ (An | In | On) => {
            let (from, to) = vowels::nasality(vowel);
            mix(from, to, ms / context.this.ms())
        }
        phoneme if phoneme.is_open() => f32::max(
            0.45 * near(context.previous(), ms, 60.0),
            0.43 * near(context.next(), context.this.ms() - ms, 75.0),
        ),
        _ => 0.0,
    }
}
