//! From the bytes of a Standard MIDI File to its events, in order.

use crate::{Error, Tune};

/// Controllers and bends far outnumber notes in a recorded performance.
const MAX_EVENTS: usize = 4 * Tune::MAX_NOTES;

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// A status byte and its one or two data bytes.
    Channel(u8, [u8; 2]),
    Tempo {
        microseconds_a_beat: u32,
    },
    LoopStart,
    LoopEnd,
}

#[derive(Clone, Copy)]
pub(super) enum Timing {
    TicksABeat(f64),
    /// SMPTE timing, on which the tempo has no effect.
    TicksASecond(f64),
}

pub(super) struct File {
    pub(super) timing: Timing,
    /// Each with its tick.
    pub(super) events: Vec<(u64, Message)>,
    pub(super) end: u64,
}

pub(super) fn error(offset: usize, problem: impl Into<String>) -> Error {
    Error::Midi { offset, problem: problem.into() }
}

pub(super) fn read(bytes: &[u8]) -> Result<File, Error> {
    if bytes.is_empty() {
        return Err(error(0, "the file is empty"));
    } else if bytes.len() > Tune::MAX_BYTES {
        return Err(error(
            Tune::MAX_BYTES,
            format!("a MIDI file may have {} MB at most", Tune::MAX_BYTES >> 20),
        ));
    }
    // The header is at the start, or inside a RIFF wrapper.
    let start = match bytes.windows(4).position(|id| id == b"MThd") {
        Some(start) if Tune::is_midi(bytes) => start,
        _ => return Err(error(0, "not a MIDI file: expected `MThd`")),
    };
    let mut rest = Bytes(&bytes[start..]);
    let header = rest.chunk().and_then(|(_, header)| header.0.first_chunk());
    let &[0, format @ 0..=2, tracks_high, tracks_low, high, low] =
        header.ok_or_else(|| error(bytes.len(), "the MIDI header is cut off"))?
    else {
        return Err(error(start + 8, "expected MIDI format 0, 1 or 2"));
    };
    let timing = match (high as i8, f64::from(low)) {
        (_, 0.0) if high as i8 <= 0 => {
            return Err(error(start + 12, "the MIDI header gives zero ticks"));
        }
        (0.., _) => Timing::TicksABeat(u16::from_be_bytes([high, low]).into()),
        (-29, ticks) => Timing::TicksASecond(30_000.0 / 1_001.0 * ticks),
        (frames, ticks) => Timing::TicksASecond(-f64::from(frames) * ticks),
    };

    let mut file = File { timing, events: Vec::new(), end: 0 };
    let mut tracks = 0;
    while let Some((id, mut track)) = rest.chunk() {
        if id == b"MTrk" {
            // In format 2 each track is a piece of its own, which follows the last.
            let mut tick = if format == 2 { file.end } else { 0 };
            if format == 2 {
                file.events.push((tick, Message::Tempo { microseconds_a_beat: 500_000 }));
            }
            track.events(&mut tick, &mut file.events);
            file.end = file.end.max(tick);
            tracks += 1;
        }
        if file.events.len() > MAX_EVENTS {
            let problem = format!("a MIDI file may have {MAX_EVENTS} events at most");
            return Err(error(bytes.len() - rest.0.len(), problem));
        }
    }
    if tracks == 0 && [tracks_high, tracks_low] != [0, 0] {
        return Err(error(bytes.len(), "the MIDI file ends before its first track"));
    }
    file.events.sort_by_key(|&(tick, _)| tick);
    Ok(file)
}

/// `loopStart` or `loopEnd`, in any letter case and with any punctuation.
fn loop_mark(text: &[u8]) -> Option<Message> {
    let letters = text.iter().filter(|it| it.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase);
    let marks = [("loopstart", Message::LoopStart), ("loopend", Message::LoopEnd)];
    marks.into_iter().find(|(name, _)| letters.clone().eq(name.bytes())).map(|(_, mark)| mark)
}

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// `count` bytes, or all that are left.
    fn take(&mut self, count: u32) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(self.0.len().min(count as usize));
        self.0 = rest;
        taken
    }

    /// A number of up to four bytes of seven bits.
    fn quantity(&mut self) -> Option<u32> {
        let mut value = 0;
        for _ in 0..4 {
            let byte = self.byte()?;
            value = value << 7 | u32::from(byte & 0x7F);
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    fn counted(&mut self) -> Option<&'a [u8]> {
        self.quantity().map(|count| self.take(count))
    }

    fn chunk(&mut self) -> Option<(&'a [u8], Self)> {
        let id = self.take(4);
        let size = u32::from_be_bytes(self.take(4).try_into().ok()?);
        Some((id, Self(self.take(size))))
    }

    /// Reads a track up to its end, or to where it stops making sense.
    fn events(&mut self, tick: &mut u64, events: &mut Vec<(u64, Message)>) -> Option<()> {
        // The standard ends running status at a meta or system event, but real files go on with it.
        let mut running = None;
        while events.len() <= MAX_EVENTS {
            *tick += u64::from(self.quantity()?);
            let status = if *self.0.first()? < 0x80 { running? } else { self.byte()? };
            match status {
                ..0xF0 => {
                    running = Some(status);
                    let first = self.byte()?;
                    let second = if matches!(status >> 4, 0xC | 0xD) { 0 } else { self.byte()? };
                    events
                        .push((*tick, Message::Channel(status, [first.min(127), second.min(127)])));
                }
                0xFF => match (self.byte()?, self.counted()?) {
                    (0x2F, _) => break,
                    (0x51, &[high, middle, low]) if [high, middle, low] != [0; 3] => {
                        let microseconds_a_beat = u32::from_be_bytes([0, high, middle, low]);
                        events.push((*tick, Message::Tempo { microseconds_a_beat }));
                    }
                    // A text, a marker or a cue point.
                    (1 | 6 | 7, text) => events.extend(loop_mark(text).map(|mark| (*tick, mark))),
                    _ => {}
                },
                0xF0 | 0xF7 => _ = self.counted()?,
                // The rest belong on a cable and not in a file, but files have them.
                0xF1 | 0xF3 => _ = self.take(1),
                0xF2 => _ = self.take(2),
                _ => {}
            }
        }
        Some(())
    }
}
