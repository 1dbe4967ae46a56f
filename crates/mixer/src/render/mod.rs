//! The audio thread's side. Once made, nothing here allocates, frees, locks or reads a file.

mod ducker;
mod feed;
mod limiter;
mod planes;
mod ramp;
mod speaker;
mod stage;
mod sum;
mod tape;
mod voice;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use coinop_sound::{Channels, Source};
use rtrb::{Consumer, Producer};

use crate::Bus;
use crate::bus::BUSES;
use crate::control::MixerControl;
use crate::space::Listener;
use ducker::Ducker;
use limiter::Limiter;
use stage::Stage;
pub(crate) use stage::{Insert, MAX_INSERTS};
use sum::Sum;
pub(crate) use voice::Voice;

/// The most frames that are mixed before the game's calls are looked at again.
const BLOCK: usize = 512;
/// The most frames of a sound that are read at a time.
const WINDOW: usize = 2048;

type Frame = [f32; 2];

/// What the game sends to be played, and gets back to be freed.
pub(crate) enum Parcel {
    Voice(Bus, Box<Voice>),
    Insert(Bus, Insert),
}

/// What all voices work with.
struct Desk {
    rate: u32,
    /// Frames that the bus being mixed has run for.
    clock: u64,
    listener: Listener,
    listener_moved: bool,
    sum: Sum,
    window: [f32; WINDOW],
    leaving: Producer<Parcel>,
}

/// Makes a mixer's samples. Give it to a `Device`, or call it from a sound card's callback or a
/// test.
///
/// It never allocates, frees, locks or reads a file, except to decode streams when it is
/// [offline](crate::Config::offline) or in a browser. It is also a [`Source`] that never ends.
pub struct Renderer {
    control: Arc<MixerControl>,
    arriving: Consumer<Parcel>,
    stages: Box<[Stage; BUSES]>,
    desk: Box<Desk>,
    ducker: Ducker,
    limiter: Limiter,
}

impl Renderer {
    pub(crate) fn new(
        rate: u32,
        voices: usize,
        control: Arc<MixerControl>,
        arriving: Consumer<Parcel>,
        leaving: Producer<Parcel>,
    ) -> Self {
        let desk = Box::new(Desk {
            rate,
            clock: 0,
            listener: control.listener.read(),
            listener_moved: false,
            sum: Sum::new(rate),
            window: [0.0; WINDOW],

            leaving,
        });
        let stages = Box::new(Bus::ALL.map(|bus| Stage::new(bus, voices)));
        let (ducker, limiter) = (Ducker::new(rate), Limiter::new(rate));
        Self { control, arriving, stages, desk, ducker, limiter }
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.desk.rate
    }

    #[cfg(feature = "device")]
    pub(crate) fn control(&self) -> Arc<MixerControl> {
        self.control.clone()
    }

    /// Overwrites `samples`, of any length, with the next frames: left, right, left, right, …
    /// They are finite and within ±1.
    pub fn render(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        for block in samples.as_chunks_mut().0.chunks_mut(BLOCK) {
            self.receive();
            self.mix(block);
            self.control.clock.fetch_add(block.len() as u64, Relaxed);
        }
    }

    fn receive(&mut self) {
        let now = self.control.clock.load(Relaxed);
        // Only those that are there now, however fast the game sends more.
        for parcel in self.arriving.read_chunk(self.arriving.slots()).into_iter().flatten() {
            let (Parcel::Voice(bus, _) | Parcel::Insert(bus, _)) = parcel;
            self.stages[bus as usize].receive(parcel, now);
        }
        // After the sounds, which then find the listener where the game put it before them.
        self.desk.listener_moved = self.control.listener.changed.take();
        if self.desk.listener_moved {
            self.desk.listener = self.control.listener.read();
        }
    }

    fn mix(&mut self, block: &mut [Frame]) {
        let (control, desk) = (&*self.control, &mut *self.desk);
        let [buses @ .., master] = &mut *self.stages;
        let frames = master.obey(control, desk, false).min(block.len());
        let block = &mut block[..frames];
        for stage in &mut *buses {
            let frames = stage.obey(control, desk, master.is_held()).min(frames);
            stage.mix(frames, None, desk);
            self.ducker.listen(stage.bus(), stage.output());
        }
        for stage in &mut *buses {
            stage.add_to(block, self.ducker.gain(stage.bus(), control, frames));
        }
        let fed = buses.iter().any(Stage::was_heard);
        master.mix(frames, fed.then_some(block), desk);
        block.fill([0.0; 2]);
        master.add_to(block, self.ducker.gain(Bus::Master, control, frames));
        self.ducker.advance(frames);
        self.limiter.apply(block);
    }
}

impl Source for Renderer {
    fn rate(&self) -> u32 {
        self.desk.rate
    }

    fn channels(&self) -> Channels {
        Channels::Stereo
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        self.render(block);
        block.len() / 2
    }
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Renderer({} Hz)", self.desk.rate)
    }
}

/// Keeps the NaNs and infinities of a game's own source or effect from spoiling other sounds.
fn tame(samples: &mut [f32]) {
    for sample in samples {
        *sample = if sample.abs() < 1e9 { *sample } else { 0.0 };
    }
}

/// Whether any sample lies beyond `level` or is NaN. It does not stop early, so that it vectorises.
fn exceeds(frames: &[Frame], level: f32) -> bool {
    !frames.as_flattened().iter().fold(true, |within, sample| within & (sample.abs() <= level))
}
