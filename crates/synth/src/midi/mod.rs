//! Standard MIDI Files.

pub(crate) mod channel;
mod file;
mod looping;

use crate::tune::TempoMap;
use crate::{Error, Tune};
use channel::Channel;
use file::{Message, Timing};

impl Tune {
    /// Reads a Standard MIDI File of format 0, 1 or 2, also in a RIFF wrapper, as a stereo tune of
    /// 16 channels. [`Instrument::general_midi`](crate::Instrument::general_midi) plays it.
    ///
    /// It follows tempo, SMPTE timing, velocity, program, volume, expression, pan, the sustain
    /// pedal, the modulation wheel, pitch bend with its range, and tuning. A track that is cut off
    /// or damaged plays as far as it is whole.
    ///
    /// When it loops, it repeats from the marker `loopStart` or from controller 111, up to the
    /// marker `loopEnd` or to its end.
    pub fn from_midi(bytes: &[u8]) -> Result<Self, Error> {
        let file = file::read(bytes)?;
        let ticks_a_beat = match file.timing {
            Timing::TicksABeat(ticks) => ticks,
            // The default tempo is two beats a second.
            Timing::TicksASecond(ticks) => ticks / 2.0,
        };
        let marked_loop = looping::marked_ticks(&file)
            .map(|ticks| ticks.start as f64 / ticks_a_beat..ticks.end as f64 / ticks_a_beat);
        let mut channels: [_; 16] = std::array::from_fn(Channel::new);
        let mut tempos = Vec::new();
        for (tick, message) in file.events {
            let beat = tick as f64 / ticks_a_beat;
            match (message, file.timing) {
                (Message::Channel(status, data), _) => {
                    channels[usize::from(status & 15)].receive(beat, status, data);
                }
                (Message::Tempo { microseconds_a_beat }, Timing::TicksABeat(_)) => {
                    tempos.push((beat, 60e6 / f64::from(microseconds_a_beat)));
                }
                _ => {}
            }
        }
        let beats = file.end as f64 / ticks_a_beat;
        let tracks = channels.map(|channel| channel.finish(beats)).into();
        let tune = Self {
            tracks,
            tempo: TempoMap::new(tempos),
            beats,
            marked_loop,
            #[cfg(feature = "soundfont")]
            sound_font: crate::SoundFont::default(),
        };
        let notes = tune.note_count();
        if notes > Self::MAX_NOTES || tune.seconds() > Self::MAX_SECONDS {
            let problem = format!(
                "expected at most {} notes and {} hours, found {notes} and {:.1}",
                Self::MAX_NOTES,
                Self::MAX_SECONDS / 3600.0,
                tune.seconds() / 3600.0,
            );
            return Err(file::error(bytes.len(), problem));
        }
        Ok(tune)
    }

    /// Whether a file that starts with these bytes is meant as MIDI. Twelve bytes are enough.
    pub fn is_midi(start: &[u8]) -> bool {
        start.starts_with(b"MThd")
            || (start.starts_with(b"RIFF") && start.get(8..12) == Some(b"RMID"))
    }
}
