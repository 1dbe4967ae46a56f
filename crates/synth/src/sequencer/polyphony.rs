//! The notes that sound. Each is made in chunks of its own that start at its exact frame, so it
//! spills into the band's next chunk.

use super::channel::Channel;
use crate::chunk::{CHUNK, Chunk, SILENCE, change, ramp};
use crate::voice::Voice;

const VOICES: usize = 64;
/// Room for notes that made way, while they fade.
const SPARE: usize = 32;

pub(super) struct Sounding {
    pub(super) voice: Voice,
    pub(super) channel: usize,
    /// How many frames into the band's chunks its own start.
    pub(super) offset: usize,
    /// When it is let go, in the tune's frames.
    pub(super) until: f64,
    pub(super) choked: bool,
}

impl Sounding {
    fn choke(&mut self) {
        if !std::mem::replace(&mut self.choked, true) {
            self.voice.choke();
        }
    }
}

pub(super) struct Band {
    notes: Vec<Sounding>,
    sums: [[f32; 2 * CHUNK]; 2],
}

impl Band {
    pub(super) fn new() -> Self {
        Self { notes: Vec::with_capacity(VOICES + SPARE), sums: [[0.0; _]; 2] }
    }

    pub(super) fn clear(&mut self) {
        self.notes.clear();
        self.sums = [[0.0; _]; 2];
    }

    pub(super) fn is_silent(&self) -> bool {
        self.notes.is_empty() && self.sums.as_flattened().iter().all(|&sample| sample == 0.0)
    }

    pub(super) fn start(&mut self, note: Sounding) {
        if self.notes.len() == VOICES + SPARE {
            return;
        }
        if self.notes.iter().filter(|note| !note.choked).count() >= VOICES {
            let unchoked = self.notes.iter_mut().filter(|note| !note.choked);
            unchoked
                .min_by(|a, b| a.voice.level().total_cmp(&b.voice.level()))
                .map(Sounding::choke);
        }
        self.notes.push(note);
    }

    pub(super) fn silence(&mut self, channel: usize) {
        self.notes.iter_mut().filter(|note| note.channel == channel).for_each(Sounding::choke);
    }

    /// The chunk that starts at the tune's frame `position`, and goes `speed` of them a frame.
    #[inline(always)]
    pub(super) fn render(
        &mut self,
        channels: &[Channel],
        position: f64,
        speed: f64,
        out: &mut [Chunk],
    ) {
        let mut samples = SILENCE;
        for note in &mut self.notes {
            let left = note.until - position;
            if left < (2 * CHUNK) as f64 * speed {
                note.voice.release(((left / speed) as f32 - note.offset as f32).max(0.0));
                note.until = f64::INFINITY;
            }
            let channel = &channels[note.channel];
            note.voice.render(&channel.expression, &mut samples);
            for (sum, [from, to]) in self.sums.iter_mut().zip(channel.gains).take(out.len()) {
                let sum = sum[note.offset..].first_chunk_mut().expect("offsets are within a chunk");
                if from == to {
                    change(sum, |frame, sum| sum + samples[frame] * to);
                } else {
                    let gain = ramp(from, to);
                    change(sum, |frame, sum| sum + samples[frame] * gain(frame));
                }
            }
        }
        self.notes.retain(|note| !note.voice.is_finished());
        for (out, sum) in out.iter_mut().zip(&mut self.sums) {
            out.copy_from_slice(&sum[..CHUNK]);
            sum.copy_within(CHUNK.., 0);
            sum[CHUNK..].fill(0.0);
        }
    }
}
