//! The playing side of a module. The player allocates, so it runs ahead on a thread of its own.

use std::time::Duration;
use std::{io, thread};

use rtrb::{Consumer, RingBuffer};

use super::player::{CHUNK_FRAMES, Chunk};
use super::{Playback, Player};
use crate::{Channels, Source};

/// More than a sound card takes at once, and little enough for a jump to feel prompt.
const AHEAD_SECONDS: f64 = 0.15;
/// The audio thread may not wake another, so the rendering one looks for room this often.
const POLL_INTERVAL: Duration = Duration::from_millis(5);

enum Chunks {
    Thread(Consumer<Chunk>),
    Inline(Box<Player>),
}

pub(super) struct ModuleSource {
    playback: Playback,
    chunks: Chunks,
    /// `None` before the first.
    chunk: Option<Chunk>,
    /// Frames of `chunk` that have been given.
    given: usize,
}

impl ModuleSource {
    pub(super) fn new(playback: Playback) -> Self {
        // A browser has no such threads, and mixes where allocating does no harm.
        let ring = if cfg!(target_family = "wasm") { None } else { spawn(&playback).ok() };
        let chunks = ring.map_or_else(|| inline(&playback), Chunks::Thread);
        Self { playback, chunks, chunk: None, given: 0 }
    }

    /// Takes the next chunk, if there is one yet.
    fn advance(&mut self) -> Option<()> {
        let chunk = match &mut self.chunks {
            Chunks::Thread(ring) => ring.pop().ok()?,
            Chunks::Inline(player) => player.next(),
        };
        if let Some(place) = chunk.place {
            self.playback.handle.0.place.set(place);
        }
        self.chunk = Some(chunk);
        self.given = 0;
        Some(())
    }
}

fn inline(playback: &Playback) -> Chunks {
    Chunks::Inline(Box::new(Player::new(playback.clone())))
}

fn spawn(playback: &Playback) -> io::Result<Consumer<Chunk>> {
    let chunks = AHEAD_SECONDS * f64::from(playback.rate) / CHUNK_FRAMES as f64;
    let (mut ring, consumer) = RingBuffer::new(chunks.ceil() as usize);
    let mut player = Player::new(playback.clone());
    thread::Builder::new().name("module".into()).spawn(move || {
        while !ring.is_abandoned() {
            if ring.is_full() {
                thread::sleep(POLL_INTERVAL);
                continue;
            }
            let chunk = player.next();
            let is_last = chunk.count < CHUNK_FRAMES;
            if ring.push(chunk).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok(consumer)
}

impl Source for ModuleSource {
    fn rate(&self) -> u32 {
        self.playback.rate
    }

    fn channels(&self) -> Channels {
        Channels::Stereo
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let block = block.as_chunks_mut().0;
        let mut filled = 0;
        while filled < block.len() {
            match &self.chunk {
                Some(chunk) if self.given < chunk.count => {
                    let count = (chunk.count - self.given).min(block.len() - filled);
                    block[filled..][..count].copy_from_slice(&chunk.frames[self.given..][..count]);
                    self.given += count;
                    filled += count;
                }
                Some(chunk) if chunk.count < CHUNK_FRAMES => return filled,
                _ => {
                    if self.advance().is_none() {
                        // The thread is behind. The song goes on from here when it has caught up.
                        break;
                    }
                }
            }
        }
        block[filled..].fill([0.0; 2]);
        block.len()
    }

    fn set_offline(&mut self) {
        if self.chunk.is_none() {
            self.chunks = inline(&self.playback);
        }
    }
}
