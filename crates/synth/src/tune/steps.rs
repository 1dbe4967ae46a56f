//! Tunes from a grid of equal steps.

use super::{DEFAULT_GAIN, DEFAULT_GATE, Program, Track, TrackNote, Tune};
use crate::number::{MAX_HZ, within};
use crate::{Drum, Error};

impl Tune {
    /// One channel of equal steps, `steps_a_beat` to the quarter note. `Some(n)` is a note of
    /// `base_hz` × 2^(n/12), and `None` is a rest. Steps past the first million are left out.
    pub fn steps(
        base_hz: f32,
        steps_a_beat: u32,
        steps: impl IntoIterator<Item = Option<i32>>,
    ) -> Self {
        let base = 69.0 + 12.0 * (within(base_hz, 1.0, MAX_HZ) / 440.0).log2();
        let beats = 1.0 / f64::from(steps_a_beat.max(1));
        let mut notes = Vec::new();
        let mut count = 0.0;
        for step in steps.into_iter().take(Self::MAX_NOTES) {
            notes.extend(step.map(|semitones| TrackNote {
                beat: count * beats,
                held_beats: beats * DEFAULT_GATE,
                key: base + semitones.clamp(-240, 240) as f32,
                gain: DEFAULT_GAIN,
                program: Program::Numbered(0),
            }));
            count += 1.0;
        }
        Self { tracks: vec![Track::new(notes)], beats: count * beats, ..Self::default() }
    }

    /// One channel of drums, from a row of steps for each: `X` is a hard hit, `x` a usual one,
    /// `o` a soft one, and `.` or `-` none. Spaces and `|` mean nothing. The longest row gives
    /// the length, and shorter ones repeat. An error's line is the row.
    pub fn drums(steps_a_beat: u32, rows: &[(Drum, &str)]) -> Result<Self, Error> {
        let beats = 1.0 / f64::from(steps_a_beat.max(1));
        let patterns = rows.iter().zip(1..).map(|((_, row), line)| gains(row, line));
        let patterns = patterns.collect::<Result<Vec<_>, _>>()?;
        let length = patterns.iter().map(Vec::len).max().unwrap_or(0);
        let mut notes = Vec::new();
        for (&(drum, _), pattern) in rows.iter().zip(&patterns) {
            let steps = pattern.iter().cycle().take(length).enumerate();
            notes.extend(steps.filter(|(_, gain)| **gain > 0.0).map(|(step, &gain)| TrackNote {
                beat: step as f64 * beats,
                held_beats: beats,
                key: f32::from(drum as u8),
                gain,
                program: Program::Drums { kit: 0 },
            }));
        }
        Ok(Self {
            tracks: vec![Track::new(notes)],
            beats: length as f64 * beats,
            ..Self::default()
        })
    }
}

fn gains(row: &str, line: usize) -> Result<Vec<f32>, Error> {
    let steps = row.chars().zip(1..).filter(|(step, _)| !step.is_whitespace() && *step != '|');
    let gain = |(step, column)| match step {
        'X' => Ok(1.0),
        'x' => Ok(DEFAULT_GAIN),
        'o' => Ok(0.4),
        '.' | '-' => Ok(0.0),
        _ => {
            let problem = format!("expected `X`, `x`, `o`, `.` or `-`, found {step:?}");
            Err(Error::Tune { line, column, problem })
        }
    };
    steps.map(gain).collect()
}
