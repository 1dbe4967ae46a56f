//! Accompaniments from chord symbols.

use super::{DEFAULT_GAIN, DEFAULT_GATE, Program, Track, TrackNote, Tune};
use crate::Error;
use crate::error::choices;

/// The MIDI key of the note that Music Macro Language calls `n0`.
const KEY_OF_N0: i32 = 12;

#[rustfmt::skip]
const ROOTS: [(char, i32); 7] = [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];

/// What may follow a root, with the semitones from the root to the third, fifth and seventh. A triad
/// has its octave in place of a seventh.
#[rustfmt::skip]
const QUALITIES: [(&str, [i32; 3]); 10] = [
    ("",     [4, 7, 12]), ("m",  [3, 7, 12]), ("dim", [3, 6, 12]), ("aug",  [4, 8, 12]),
    ("sus4", [5, 7, 12]), ("7",  [4, 7, 10]), ("m7",  [3, 7, 10]), ("maj7", [4, 7, 11]),
    ("m7b5", [3, 6, 10]), ("dim7", [3, 6, 9]),
];

/// A row of chords, over which figures are played: a bass line, an arpeggio, or the chords themselves.
///
/// ```
/// use coinop_synth::{Chords, Tune};
///
/// let chords = Chords::parse("Am F C G7")?;
/// let bass = chords.play("1-5.8.5.", 2, 24)?;
/// let keys = chords.play("x---", 1, 43)?;
/// let song = Tune::parse("o5 l2 e c a f g e d1")?.mix(&bass).mix(&keys);
/// assert_eq!((song.channels(), song.beats()), (3, 16.0));
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chords(Vec<Chord>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Chord {
    /// In semitones above C.
    root: i32,
    intervals: [i32; 3],
}

impl Chords {
    /// Reads symbols such as `Dm Bb | F#m7 C7`. A root from `A` to `G` may have `#` or `b`, and then
    /// one of `m`, `dim`, `aug`, `sus4`, `7`, `m7`, `maj7`, `m7b5` and `dim7`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut chords = Vec::new();
        for (row, line) in text.lines().zip(1..) {
            let mut column = 1;
            for symbol in row.split(|it: char| it.is_whitespace() || it == '|') {
                if !symbol.is_empty() {
                    let chord = Chord::parse(symbol);
                    chords.push(chord.map_err(|problem| Error::Tune { line, column, problem })?);
                }
                column += symbol.chars().count() + 1;
            }
        }
        Ok(Self(chords))
    }

    /// One channel that plays `figure` once for each chord, `steps_a_beat` steps to the quarter note.
    ///
    /// | Step | Plays |
    /// |---|---|
    /// | `1`, `3`, `5`, `7`, `8`, `T` | the root, or its third, fifth, seventh, octave or tenth |
    /// | `x` | three notes of the chord together; of a seventh chord, those above its root |
    /// | `-`, `.` | the step before goes on, and a rest |
    ///
    /// The root and the notes of `x` lie in the octave that starts at `lowest`, where 48 is middle C.
    /// Spaces and `|` mean nothing.
    pub fn play(&self, figure: &str, steps_a_beat: u32, lowest: u8) -> Result<Tune, Error> {
        let beats = 1.0 / f64::from(steps_a_beat.max(1));
        let steps = figure.chars().zip(1..).filter(|(it, _)| !it.is_whitespace() && *it != '|');
        let mut notes: Vec<TrackNote> = Vec::new();
        let mut first_held = 0;
        let mut count = 0_usize;
        for chord in &self.0 {
            for (step, column) in steps.clone() {
                let refuse = |problem| Error::Tune { line: 1, column, problem };
                if count == Tune::MAX_NOTES {
                    return Err(refuse(format!("it has over {} steps", Tune::MAX_NOTES)));
                }
                if step != '-' {
                    first_held = notes.len();
                    let numbers = chord.notes(step, lowest.into()).map_err(refuse)?;
                    notes.extend(numbers.into_iter().map(|number| TrackNote {
                        beat: count as f64 * beats,
                        held_beats: 0.0,
                        key: (KEY_OF_N0 + number) as f32,
                        gain: DEFAULT_GAIN,
                        program: Program::Numbered(0),
                    }));
                }
                for note in &mut notes[first_held..] {
                    note.held_beats += beats * DEFAULT_GATE;
                }
                count += 1;
            }
        }
        let beats = count as f64 * beats;
        Ok(Tune { tracks: vec![Track::new(notes)], beats, ..Tune::default() })
    }
}

impl Chord {
    fn parse(symbol: &str) -> Result<Self, String> {
        let (root, rest) = ROOTS
            .into_iter()
            .find_map(|(letter, root)| {
                Some((root, symbol.strip_prefix([letter, letter.to_ascii_lowercase()])?))
            })
            .ok_or_else(|| format!("expected a root from `A` to `G`, found {symbol:?}"))?;
        let (root, quality) = match rest.split_at_checked(1) {
            Some(("#", quality)) => (root + 1, quality),
            Some(("b", quality)) => (root - 1, quality),
            _ => (root, rest),
        };
        // Letter case matters here: to musicians `M7` is not `m7`.
        match QUALITIES.into_iter().find(|(name, _)| *name == quality) {
            Some((_, intervals)) => Ok(Self { root, intervals }),
            None => {
                let known = choices(QUALITIES[1..].iter().map(|(name, _)| name));
                Err(format!("{quality:?} is no kind of chord; {known}"))
            }
        }
    }

    fn notes(self, step: char, lowest: i32) -> Result<Vec<i32>, String> {
        let in_octave = |semitones: i32| lowest + (semitones - lowest).rem_euclid(12);
        let [third, fifth, seventh] = self.intervals;
        let interval = match step {
            '1' => 0,
            '3' => third,
            '5' => fifth,
            '7' => seventh,
            '8' => 12,
            'T' | 't' => 12 + third,
            'x' | 'X' => return Ok(self.intervals.map(|it| in_octave(self.root + it)).into()),
            '.' => return Ok(Vec::new()),
            _ => {
                let known = choices(["1", "3", "5", "7", "8", "T", "x", "-", "."]);
                return Err(format!("{known}, found {step:?}"));
            }
        };
        Ok(vec![in_octave(self.root) + interval])
    }
}
