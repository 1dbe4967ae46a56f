//! The audio thread's side. Once made, nothing here allocates, frees, locks or reads a file.

mod bus;
mod downmix;
mod ducker;
mod farrow;
mod feed;
mod group;
mod limiter;
mod planar;
mod prefetch;
mod pulse;
mod ramp;
mod speaker;
mod sum;
mod timeline;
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
use bus::BusRenderer;
pub(crate) use bus::{Insert, MAX_INSERTS};
use downmix::Downmix;
use ducker::Ducker;
use limiter::Limiter;
use pulse::Pulse;
use sum::Sum;
pub(crate) use voice::Voice;

/// The most frames that are mixed before the game's calls are looked at again.
const BLOCK: usize = 512;
/// The most frames of a sound that are read at a time.
const WINDOW: usize = 2048;

type Frame = [f32; 2];

/// What the game sends to be played, and gets back to be freed.
pub(crate) enum Message {
    Voice(Bus, Box<Voice>),
    Insert(Bus, Insert),
}

/// The state and scratch buffers that all voices share while they render.
struct RenderContext {
    rate: u32,
    /// Frames that the bus being mixed has run for.
    clock: u64,
    /// The beat of the music, while that runs.
    pulse: Option<Pulse>,
    listener: Listener,
    listener_moved: bool,
    sum: Sum,
    window: [f32; WINDOW],
    to_game: Producer<Message>,
}

/// Makes a mixer's samples. Give it to a `Device`, or call it from a sound card's callback or a
/// test.
///
/// It never allocates, frees, locks or reads a file, except to decode streams when it is
/// [offline](crate::Config::offline) or in a browser. It is also a [`Source`] that never ends.
///
/// ```
/// use coinop_mixer::{Config, Mixer, Playable, Sound};
///
/// let (mixer, renderer) = Mixer::new(Config::default().offline(true));
/// mixer.play(Sound::mono([0.5], 44_100).after(0.5));
///
/// let recording = Sound::render(renderer, 44_100);
/// assert_eq!(recording.samples()[2 * 22_050], 0.5);
/// ```
pub struct Renderer {
    control: Arc<MixerControl>,
    from_game: Consumer<Message>,
    buses: Box<[BusRenderer; BUSES]>,
    context: Box<RenderContext>,
    ducker: Ducker,
    downmix: Downmix,
    limiter: Limiter,
}

impl Renderer {
    pub(crate) fn new(
        rate: u32,
        voices: usize,
        control: Arc<MixerControl>,
        from_game: Consumer<Message>,
        to_game: Producer<Message>,
    ) -> Self {
        let context = Box::new(RenderContext {
            rate,
            clock: 0,
            pulse: None,
            listener: control.listener.read(),
            listener_moved: false,
            sum: Sum::new(rate),
            window: [0.0; WINDOW],
            to_game,
        });
        let buses = Box::new(Bus::ALL.map(|bus| BusRenderer::new(bus, voices)));

        Self {
            control,
            from_game,
            buses,
            context,
            ducker: Ducker::new(rate),
            downmix: Downmix::new(rate),
            limiter: Limiter::new(rate),
        }
    }

    /// The sample rate, in frames per second.
    pub fn rate(&self) -> u32 {
        self.context.rate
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
        for message in self.from_game.read_chunk(self.from_game.slots()).into_iter().flatten() {
            let (Message::Voice(bus, _) | Message::Insert(bus, _)) = message;
            self.buses[bus as usize].receive(message, now);
        }
        // After the sounds, which then find the listener where the game put it before them.
        self.context.listener_moved = self.control.listener.changed.take();
        if self.context.listener_moved {
            self.context.listener = self.control.listener.read();
        }
    }

    fn mix(&mut self, block: &mut [Frame]) {
        let control = &*self.control;
        let context = &mut *self.context;
        let [buses @ .., master] = &mut *self.buses;
        let frames = master.read_controls(control, context, false).min(block.len());
        let block = &mut block[..frames];
        for bus in &mut *buses {
            let frames = bus.read_controls(control, context, master.is_held()).min(frames);
            bus.mix(frames, None, context);
            self.ducker.listen(bus.bus(), bus.output());
        }
        for bus in &mut *buses {
            bus.add_to(block, self.ducker.gain(bus.bus(), control, frames));
        }
        control.set_beat(buses[Bus::Music as usize].beat());
        let has_input = buses.iter().any(BusRenderer::has_output);
        let input = if has_input { Some(&mut *block) } else { None };
        master.mix(frames, input, context);
        block.fill([0.0; 2]);
        master.add_to(block, self.ducker.gain(Bus::Master, control, frames));
        self.ducker.advance(frames);
        self.downmix.apply(block, control.mono.load(Relaxed));
        self.limiter.apply(block);
    }
}

impl Source for Renderer {
    fn rate(&self) -> u32 {
        self.context.rate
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
        write!(f, "Renderer({} Hz)", self.context.rate)
    }
}

/// Keeps the NaNs and infinities of a game's own source or effect from spoiling other sounds.
fn sanitize(samples: &mut [f32]) {
    for sample in samples {
        *sample = if sample.abs() < 1e9 { *sample } else { 0.0 };
    }
}

/// Whether any sample lies beyond `level` or is NaN. It does not stop early, so that it vectorises.
fn exceeds(frames: &[Frame], level: f32) -> bool {
    !frames.as_flattened().iter().fold(true, |within, sample| within & (sample.abs() <= level))
}
