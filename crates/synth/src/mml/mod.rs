//! Music Macro Language.

mod cursor;
mod parse;

use crate::programs::DRUMS;
use crate::tune::{DEFAULT_GAIN, DEFAULT_GATE, Program, TempoMap, Track, TrackNote};
use crate::{Error, Tune};
use cursor::error;
use parse::{Command, Commands, Length};

/// Which variant of Music Macro Language a text is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// As [`Tune::parse`] describes it.
    #[default]
    Standard,
    /// The `PLAY` strings of GW-BASIC and QBasic. `o2 a` and `n34` are 440 Hz, and a tune starts
    /// two octaves higher, in `o4`. `n0` rests, and `p0` takes no time. Each dot multiplies a
    /// length by 1.5. `mn`, `ml` and `ms` sound 7/8, all and 3/4 of a
    /// note. `mb`, `mf` and `;` are ignored.
    Basic,
}

pub(crate) fn read(text: &str, dialect: Dialect) -> Result<Tune, Error> {
    if text.len() > Tune::MAX_BYTES {
        return Err(error(
            text,
            0,
            format!("expected at most {} MB of text", Tune::MAX_BYTES >> 20),
        ));
    }
    let mut tune = Tune::default();
    let mut tempos = Vec::new();
    let mut end = 0;
    for commands in parse::voices(text, dialect)? {
        let mut interpreter = Interpreter::new(dialect, &mut tempos);
        interpreter.perform(&commands).map_err(|(at, problem)| error(text, at, problem))?;
        if interpreter.beat > tune.beats {
            tune.beats = interpreter.beat;
            end = commands.last().map_or(0, |&(at, _)| at);
        }
        tune.tracks.push(Track::new(interpreter.notes));
    }
    tune.tempo = TempoMap::new(tempos);
    if tune.seconds() > Tune::MAX_SECONDS {
        let [most, found] = [Tune::MAX_SECONDS, tune.seconds()].map(|seconds| seconds / 3600.0);
        return Err(error(text, end, format!("expected at most {most} hours, found {found:.1}")));
    }
    Ok(tune)
}

/// Follows the commands of one voice.
struct Interpreter<'a> {
    dialect: Dialect,
    tempos: &'a mut Vec<(f64, f64)>,
    notes: Vec<TrackNote>,
    beat: f64,
    octave: i32,
    beats: f64,
    gain: f32,
    gate: f64,
    program: Program,
    /// Whether the last thing with a length was a note.
    sounding: bool,
    tied: bool,
}

impl<'a> Interpreter<'a> {
    fn new(dialect: Dialect, tempos: &'a mut Vec<(f64, f64)>) -> Self {
        Self {
            dialect,
            tempos,
            notes: Vec::new(),
            beat: 0.0,
            octave: if dialect == Dialect::Basic { 6 } else { 4 },
            beats: 1.0,
            gain: DEFAULT_GAIN,
            gate: DEFAULT_GATE,
            program: Program::Numbered(0),
            sounding: false,
            tied: false,
        }
    }

    fn perform(&mut self, commands: &Commands) -> Result<(), (usize, &'static str)> {
        // For each open repeat, where it starts and how often it has been played.
        let mut repeats: Vec<(usize, u32)> = Vec::new();
        let mut next = 0;
        while let Some(&(at, command)) = commands.get(next) {
            next += 1;
            match command {
                Command::Note(..) if !(0..=9).contains(&self.octave) => {
                    return Err((at, "expected a note in the octaves 0 to 9: check `<` and `>`"));
                }
                Command::Tie | Command::Extend(_) | Command::TieOrExtend if self.beat == 0.0 => {
                    return Err((at, "expected a note before this tie"));
                }
                Command::Note(semitones, length) => self.note(self.key(semitones), length),
                Command::Key(key, length) => self.note(key as f32, length),
                Command::Rest(length) => {
                    self.sounding = false;
                    self.tied = false;
                    self.extend(length);
                }
                Command::Tie => self.tied = true,
                Command::Extend(length) => self.extend(length),
                Command::TieOrExtend => match commands.get(next) {
                    Some(&(_, Command::Note(semitones, _))) if self.holds(self.key(semitones)) => {
                        self.tied = true;
                    }
                    _ => self.extend(Length { beats: None, dotted: 1.0 }),
                },
                Command::Beats(beats) => self.beats = beats,
                Command::Octave(octave) => self.octave = octave,
                // BASIC stays in its seven octaves, and tunes rely on that.
                Command::Shift(by) if self.dialect == Dialect::Basic => {
                    self.octave = (self.octave + by).clamp(2, 8);
                }
                Command::Shift(by) => self.octave += by,
                Command::Tempo(tempo) => self.tempos.push((self.beat, tempo.into())),
                Command::Volume(volume) => self.gain = volume as f32 / 15.0,
                Command::Gate(eighths) => self.gate = f64::from(eighths) / 8.0,
                Command::Program(DRUMS) => self.program = Program::Drums { kit: 0 },
                Command::Program(number) => self.program = Program::Numbered(number),
                Command::Open => repeats.push((next, 1)),
                Command::Close(times) => {
                    if let Some((start, played)) = repeats.pop()
                        && played < times
                    {
                        repeats.push((start, played + 1));
                        next = start;
                    }
                }
            }
        }
        Ok(())
    }

    fn key(&self, semitones: i32) -> f32 {
        (self.octave as f32 + 1.0) * 12.0 + semitones.clamp(-24, 36) as f32
    }

    fn holds(&self, key: f32) -> bool {
        self.sounding && self.notes.last().is_some_and(|last| last.key == key)
    }

    fn note(&mut self, key: f32, length: Length) {
        let tied = std::mem::take(&mut self.tied) && self.sounding;
        if !(tied && self.holds(key)) {
            if tied && let Some(slurred) = self.notes.last_mut() {
                slurred.held_beats = self.beat - slurred.beat;
            }
            let Self { beat, gain, program, .. } = *self;
            self.notes.push(TrackNote { beat, held_beats: 0.0, key, gain, program });
        }
        self.sounding = true;
        self.extend(length);
    }

    fn extend(&mut self, length: Length) {
        self.beat += length.beats.unwrap_or(self.beats) * length.dotted;
        if self.sounding
            && let Some(note) = self.notes.last_mut()
        {
            note.held_beats = (self.beat - note.beat) * self.gate;
        }
    }
}
