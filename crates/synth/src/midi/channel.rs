//! From the messages of one channel to notes with lengths.

use std::collections::{BTreeMap, VecDeque};

use crate::tune::{Change, Program, Track, TrackNote};

const DRUM_CHANNEL: usize = 9;
pub(crate) const DEFAULT_VOLUME: u8 = 100;
pub(crate) const DEFAULT_REVERB: u8 = 40;
const NO_PARAMETER: [u8; 2] = [127; 2];
/// The banks by which General MIDI 2 turns a channel to drums or to melody.
const DRUM_BANK: u8 = 120;
const MELODY_BANK: u8 = 121;
/// The vibrato of the modulation wheel at its top.
pub(crate) const WHEEL_SEMITONES: f32 = 0.5;

pub(super) struct Channel {
    track: Track,
    beat: f64,
    program: Program,
    usually_drums: bool,
    bank: u8,
    volume: u8,
    expression: u8,
    /// From −1 to 1.
    bend: f32,
    /// The coarse and fine values of the registered parameters: bend range, fine and coarse tuning.
    registered: [[u8; 2]; 3],
    parameter: [u8; 2],
    pedal: bool,
    /// For each key that is down, its notes, oldest first.
    down: BTreeMap<u8, VecDeque<usize>>,
    /// For each key that only the pedal holds, its note.
    sustained: BTreeMap<u8, usize>,
}

impl Channel {
    pub(super) fn new(number: usize) -> Self {
        let usually_drums = number == DRUM_CHANNEL;
        let mut channel = Self {
            track: Track { pan: Some(0.0), ..Track::new(Vec::new()) },
            beat: 0.0,
            program: program(usually_drums, 0, 0),
            usually_drums,
            bank: 0,
            volume: DEFAULT_VOLUME,
            expression: 127,
            bend: 0.0,
            registered: [[2, 0], [64, 0], [64, 0]],
            parameter: NO_PARAMETER,
            pedal: false,
            down: BTreeMap::new(),
            sustained: BTreeMap::new(),
        };
        // Written out, so that each round of a loop starts as the first did.
        channel.change(Change::Pan(0.0));
        channel.change(Change::Reverb(DEFAULT_REVERB));
        channel.change(Change::Chorus(0));
        channel.reset_controllers();
        channel
    }

    pub(super) fn receive(&mut self, beat: f64, status: u8, [first, second]: [u8; 2]) {
        self.beat = beat;
        match status >> 4 {
            0x9 if second > 0 => self.press(first, second),
            0x8 | 0x9 => self.lift(first),
            0xB => self.control(first, second),
            0xC => self.program = program(self.usually_drums, self.bank, first),
            0xE => {
                self.bend = centred([second, first]);
                self.retune();
            }
            _ => {}
        }
    }

    pub(super) fn finish(mut self, beat: f64) -> Track {
        self.beat = beat;
        self.lift_all();
        self.end_sustained();
        self.track
    }

    fn press(&mut self, key: u8, velocity: u8) {
        if let Some(earlier) = self.sustained.remove(&key) {
            self.end(earlier);
        }
        self.down.entry(key).or_default().push_back(self.track.notes.len());

        self.track.notes.push(TrackNote {
            beat: self.beat,
            held_beats: 0.0,
            key: key.into(),
            gain: loudness(velocity),
            program: self.program,
        });
    }

    fn lift(&mut self, key: u8) {
        if let Some(note) = self.down.get_mut(&key).and_then(VecDeque::pop_front) {
            self.release_note(key, note);
        }
    }

    fn lift_all(&mut self) {
        for (key, notes) in std::mem::take(&mut self.down) {
            for note in notes {
                self.release_note(key, note);
            }
        }
    }

    fn release_note(&mut self, key: u8, note: usize) {
        if !self.pedal {
            self.end(note);
        } else if let Some(earlier) = self.sustained.insert(key, note) {
            self.end(earlier);
        }
    }

    fn end_sustained(&mut self) {
        for note in std::mem::take(&mut self.sustained).into_values() {
            self.end(note);
        }
    }

    fn end(&mut self, note: usize) {
        let note = &mut self.track.notes[note];
        note.held_beats = self.beat - note.beat;
    }

    fn control(&mut self, controller: u8, value: u8) {
        match controller {
            0 => self.bank = value,
            1 => {
                self.change(Change::Wheel {
                    semitones: WHEEL_SEMITONES * f32::from(value) / 127.0,
                });
            }
            6 | 38 => self.enter_data(controller == 38, value),
            7 => self.set_levels(value, self.expression),
            10 => self.change(Change::Pan((f32::from(value) - 64.0) / 63.0)),
            11 => self.set_levels(self.volume, value),
            64 => self.set_pedal(value >= 64),
            91 => self.change(Change::Reverb(value)),
            93 => self.change(Change::Chorus(value)),
            98 | 99 => self.parameter = NO_PARAMETER,
            100 => self.parameter[1] = value,
            101 => self.parameter[0] = value,
            120 => {
                self.lift_all();
                self.end_sustained();
                self.change(Change::Silence);
            }
            121 => self.reset_controllers(),
            123.. => self.lift_all(),
            _ => {}
        }
    }

    fn enter_data(&mut self, fine: bool, value: u8) {
        if let [0, number @ 0..3] = self.parameter {
            let entry = &mut self.registered[usize::from(number)];
            *entry = if fine { [entry[0], value] } else { [value, 0] };
            self.retune();
        }
    }

    fn reset_controllers(&mut self) {
        self.bend = 0.0;
        self.parameter = NO_PARAMETER;
        self.retune();
        self.set_levels(self.volume, 127);
        self.set_pedal(false);
        self.change(Change::Wheel { semitones: 0.0 });
    }

    fn set_pedal(&mut self, down: bool) {
        self.pedal = down;
        if !down {
            self.end_sustained();
        }
    }

    fn set_levels(&mut self, volume: u8, expression: u8) {
        self.volume = volume;
        self.expression = expression;
        self.change(Change::Gain(
            loudness(volume) / loudness(DEFAULT_VOLUME) * loudness(expression),
        ));
    }

    fn retune(&mut self) {
        let [[semitones, cents], fine, [coarse, _]] = self.registered;
        let range = f32::from(semitones) + f32::from(cents) / 100.0;
        let tuning = centred(fine) + f32::from(coarse) - 64.0;
        self.change(Change::Bend { semitones: self.bend * range + tuning });
    }

    fn change(&mut self, change: Change) {
        self.track.changes.push((self.beat, change));
    }
}

fn program(usually_drums: bool, bank: u8, number: u8) -> Program {
    if bank == DRUM_BANK || (usually_drums && bank != MELODY_BANK) {
        Program::Drums { kit: number }
    } else {
        Program::GeneralMidi { bank, number }
    }
}

/// General MIDI's curve for velocity, volume and expression: 40 log(value / 127) dB.
fn loudness(value: u8) -> f32 {
    (f32::from(value) / 127.0).powi(2)
}

/// Fourteen bits as a number from −1 to 1.
fn centred([high, low]: [u8; 2]) -> f32 {
    (f32::from(high) * 128.0 + f32::from(low)) / 8192.0 - 1.0
}
