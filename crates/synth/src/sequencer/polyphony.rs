//! The notes that sound. Each is made in chunks of its own that start at its exact frame, so it
//! spills into the next chunk of the sum.

use super::channel::Channel;
use crate::chunk::{CHUNK, Chunk, SILENCE, map_samples, ramp};
use crate::voice::Voice;

const VOICES: usize = 64;
/// Room for notes that made way, while they fade.
const SPARE: usize = 32;

pub(super) struct ActiveNote {
    pub(super) voice: Voice,
    pub(super) channel: usize,
    /// How many frames its chunks lag behind those of the sum.
    pub(super) offset: usize,
    /// When it is let go, in the tune's frames.
    pub(super) until: f64,
    pub(super) choked: bool,
}

impl ActiveNote {
    fn choke(&mut self) {
        if !self.choked {
            self.choked = true;
            self.voice.choke();
        }
    }
}

pub(super) struct Polyphony {
    notes: Vec<ActiveNote>,
    sums: [[f32; 2 * CHUNK]; 2],
}

impl Polyphony {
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

    pub(super) fn start(&mut self, note: ActiveNote) {
        if self.notes.len() == VOICES + SPARE {
            return;
        }
        if self.notes.iter().filter(|note| !note.choked).count() >= VOICES {
            let unchoked = self.notes.iter_mut().filter(|note| !note.choked);
            let quietest = unchoked.min_by(|a, b| a.voice.level().total_cmp(&b.voice.level()));
            if let Some(quietest) = quietest {
                quietest.choke();
            }
        }
        self.notes.push(note);
    }

    pub(super) fn silence(&mut self, channel: usize) {
        for note in &mut self.notes {
            if note.channel == channel {
                note.choke();
            }
        }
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
                    map_samples(sum, |frame, sum| sum + samples[frame] * to);
                } else {
                    let gain = ramp(from, to);
                    map_samples(sum, |frame, sum| sum + samples[frame] * gain(frame));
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
