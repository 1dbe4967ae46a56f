use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use coinop_sound::{Channels, Source};
use fearless_simd::Level;
use rtrb::{Consumer, Producer, RingBuffer};

use crate::Tone;
use crate::chunk::{CHUNK, Chunk, Chunked, Generator, SILENCE};
use crate::number::clamp_rate;
use crate::tone::TonePlayer;

/// The most tones that can wait.
const QUEUE: usize = 64;

/// A live voice for effects that plays one at a time, as an arcade machine's does: a new effect
/// cuts off the last, with no click. Nothing is rendered ahead, so each can be different.
///
/// ```
/// use coinop_sound::Sound;
/// use coinop_synth::{MonoVoice, Tone, Wave};
///
/// let (voice, source) = MonoVoice::new(44_100); // A game hands `source` to its mixer.
/// voice.play([440.0, 660.0].map(|hz| Tone::new(Wave::Square, hz, 0.05)));
/// let heard = Sound::render(source, 4_410);
/// assert!(heard.samples().iter().any(|sample| *sample > 0.3));
/// ```
#[derive(Clone, Debug)]
pub struct MonoVoice {
    /// A tone, and whether it starts an effect.
    tones: Arc<Mutex<Producer<(Tone, bool)>>>,
}

impl MonoVoice {
    /// The voice, and the source to hand to a mixer. The source ends when the voice and its
    /// clones are dropped and the last effect is over.
    pub fn new(rate: u32) -> (Self, impl Source) {
        let rate = clamp_rate(rate);
        let (tones, incoming) = RingBuffer::new(QUEUE);

        let player = Player {
            rate,
            simd: Level::new(),
            incoming,
            waiting: VecDeque::with_capacity(QUEUE),
            playing: None,
            fading: None,
        };
        (Self { tones: Arc::new(Mutex::new(tones)) }, Chunked::new(player, rate, Channels::Mono))
    }

    /// Plays an effect, which is one tone after another. Past 64 tones that the source has not
    /// yet taken, more are dropped.
    pub fn play(&self, tones: impl IntoIterator<Item = Tone>) {
        let mut queue = self.tones.lock().unwrap_or_else(PoisonError::into_inner);
        for (index, tone) in tones.into_iter().enumerate() {
            if queue.push((tone, index == 0)).is_err() {
                break;
            }
        }
    }
}

struct Player {
    rate: u32,
    simd: Level,
    incoming: Consumer<(Tone, bool)>,
    waiting: VecDeque<Tone>,
    playing: Option<TonePlayer>,
    fading: Option<TonePlayer>,
}

impl Generator for Player {
    fn generate(&mut self, [out, other]: &mut [Chunk; 2]) -> usize {
        let abandoned = self.incoming.is_abandoned();
        // While one tone fades the next cut waits, for 5 ms at most.
        while self.fading.is_none()
            && let Ok((tone, starts_effect)) = self.incoming.pop()
        {
            if starts_effect {
                self.waiting.clear();
                self.fading = self.playing.take();
                if let Some(tone) = &mut self.fading {
                    tone.choke();
                }
            }
            if self.waiting.len() < QUEUE {
                self.waiting.push_back(tone);
            }
        }
        if self.playing.is_none() {
            self.playing = self.waiting.pop_front().map(|tone| tone.player(self.rate, self.simd));
        }
        if abandoned && self.playing.is_none() && self.fading.is_none() {
            return 0;
        }
        *out = SILENCE;
        for slot in [&mut self.playing, &mut self.fading] {
            if let Some(tone) = slot {
                tone.render(other);
                for (out, sample) in out.iter_mut().zip(&*other) {
                    *out += sample;
                }
            }
            slot.take_if(|tone| tone.is_finished());
        }
        CHUNK
    }
}
