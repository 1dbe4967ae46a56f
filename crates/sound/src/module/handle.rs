use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::song::Song;

/// No format has more.
const MAX_CHANNELS: usize = 128;

/// Two numbers that are read and written together.
#[derive(Debug, Default)]
pub(super) struct AtomicPair(AtomicU32);

impl AtomicPair {
    pub(super) fn get(&self) -> [u16; 2] {
        let both = self.0.load(Relaxed);
        [(both >> 16) as u16, both as u16]
    }

    pub(super) fn set(&self, [first, second]: [u16; 2]) {
        self.0.store(u32::from(first) << 16 | u32::from(second), Relaxed);
    }
}

#[derive(Debug)]
pub(super) struct Shared {
    pub(super) muted: [AtomicBool; MAX_CHANNELS],
    /// A position, and a count that tells this jump from the last.
    pub(super) jump: AtomicPair,
    /// The position and the row that the source has reached.
    pub(super) place: AtomicPair,
}

/// Changes a playing [`Module`](crate::Module) and tells where it is, from any thread.
///
/// The module is rendered ahead, so a change is heard some 0.15 s later. Positions, rows and
/// channels are counted from 0.
#[derive(Clone, Debug)]
pub struct ModuleHandle(pub(super) Arc<Shared>);

impl ModuleHandle {
    pub(super) fn new(song: &Song) -> Self {
        let defaults = &song.module.channel_defaults;
        let muted = std::array::from_fn(|at| defaults.get(at).is_some_and(|it| it.muted).into());
        Self(Arc::new(Shared { muted, jump: AtomicPair::default(), place: AtomicPair::default() }))
    }

    /// Goes on with the pattern at this position of the order list, even one that the song never
    /// reaches by itself. A position that the module lacks changes nothing.
    pub fn jump(&self, position: usize) {
        let [_, count] = self.0.jump.get();
        self.0.jump.set([position.try_into().unwrap_or(u16::MAX), count.wrapping_add(1)]);
    }

    /// Silences a channel, or lets it be heard again. Its notes go on meanwhile.
    pub fn set_muted(&self, channel: usize, muted: bool) {
        if let Some(shared) = self.0.muted.get(channel) {
            shared.store(muted, Relaxed);
        }
    }

    /// The position in the order list that is playing.
    pub fn position(&self) -> usize {
        self.0.place.get()[0].into()
    }

    /// The row of the pattern that is playing. In most songs, a beat is four rows.
    pub fn row(&self) -> usize {
        self.0.place.get()[1].into()
    }
}
