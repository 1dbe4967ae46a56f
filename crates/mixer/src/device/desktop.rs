//! A thread that keeps the renderer on the default card, and keeps time when there is none.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use coinop_sound::{Channels, Source};
use cpal::traits::{DeviceTrait, HostTrait};

use super::output::{self, Pulse};
use crate::Renderer;
use crate::control::MixerControl;

/// Asked of the card; some systems' own default is two seconds.
const BUFFER_FRAMES: u32 = 512;
const TICK: Duration = Duration::from_millis(20);
/// How often to look for a card, or for another default.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A stream whose callbacks stop for this long is dead, whether it says so or not.
const STALL: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Status {
    running: AtomicBool,
    problem: Mutex<Option<String>>,
}

impl Status {
    fn set_problem(&self, problem: Option<String>) {
        *self.problem.lock().unwrap_or_else(PoisonError::into_inner) = problem;
    }
}

pub(super) struct Driver {
    /// Whether the card is wanted. Dropping this ends the thread.
    orders: Option<Sender<bool>>,
    wanted: bool,
    /// Disconnects when the thread has ended. In a mutex only to be `Sync`.
    ended: Mutex<Receiver<()>>,
    status: Arc<Status>,
}

impl Driver {
    pub(super) fn new(renderer: Renderer) -> Self {
        let ((orders, inbox), (alive, ended)) = (mpsc::channel(), mpsc::channel());
        let status = Arc::new(Status::default());
        let keeper = Keeper {
            inbox,
            control: renderer.control(),
            wanted: true,
            status: status.clone(),
            _alive: alive,
        };
        let thread = thread::Builder::new().name("sound card".into());
        if let Err(error) = thread.spawn(move || keeper.run(renderer)) {
            status.set_problem(Some(error.to_string()));
        }
        Self { orders: Some(orders), wanted: true, ended: Mutex::new(ended), status }
    }

    pub(super) fn set_wanted(&mut self, wanted: bool) {
        if let Some(orders) = self.orders.as_ref().filter(|_| wanted != self.wanted) {
            self.wanted = orders.send(wanted).is_ok() && wanted;
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.wanted && self.status.running.load(Relaxed)
    }

    pub(super) fn problem(&self) -> Option<String> {
        self.status.problem.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Driver {
    /// Waits for the card to be let go, but a driver that hangs must not keep a game from ending.
    fn drop(&mut self) {
        self.orders = None;
        let ended = self.ended.get_mut().unwrap_or_else(PoisonError::into_inner);
        ended.recv_timeout(LOOK_EVERY).ok();
    }
}

/// The renderer while a stream has it. It comes home when the stream is dropped, so the callback
/// needs no lock.
struct Lent {
    renderer: Option<Renderer>,
    rate: u32,
    home: Sender<Option<Renderer>>,
}

impl Source for Lent {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn channels(&self) -> Channels {
        Channels::Stereo
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        self.renderer.as_mut().map_or(0, |renderer| renderer.fill(block))
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        self.home.send(self.renderer.take()).ok();
    }
}

struct Keeper {
    inbox: Receiver<bool>,
    control: Arc<MixerControl>,
    wanted: bool,
    status: Arc<Status>,
    _alive: Sender<()>,
}

impl Keeper {
    /// Gives none when it is time to end, as do the methods below.
    fn run(mut self, mut renderer: Renderer) -> Option<()> {
        let mut frames = Some(BUFFER_FRAMES);
        loop {
            let mut pause = LOOK_EVERY;
            if self.wanted {
                let (home, returned) = mpsc::channel();
                let lent = Lent { rate: renderer.rate(), renderer: Some(renderer), home };
                let outcome = self.play(lent, frames);
                self.status.running.store(false, Relaxed);
                renderer = returned.recv().ok()??;
                match outcome {
                    Ok(going_on) => pause = going_on.map(|()| 5 * TICK)?,
                    // The card may have refused our size of buffer, so its own gets a turn.
                    Err(_) if frames.take().is_some() => continue,
                    Err(error) => self.status.set_problem(Some(error.to_string())),
                }
                frames = Some(BUFFER_FRAMES);
            }
            self.keep_time(&mut renderer, pause)?;
        }
    }

    /// Plays until the stream dies, the default card changes or the card is no longer wanted.
    fn play(&mut self, lent: Lent, frames: Option<u32>) -> Result<Option<()>, cpal::Error> {
        // ALSA would print its complaints to the terminal at every attempt.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let (host, pulse) = (cpal::default_host(), Arc::new(Pulse::default()));
        let card = host.default_output_device().ok_or(cpal::ErrorKind::DeviceNotAvailable)?;
        let _stream = output::play(&card, frames, lent, self.control.clone(), &pulse)?;
        self.status.set_problem(None);
        let id = card.id().ok();
        let (mut callbacks, mut heard, mut looked) = (0, Instant::now(), Instant::now());
        while self.wanted && !pulse.broken.load(Relaxed) && heard.elapsed() < STALL {
            if self.wait(if callbacks == 0 { TICK } else { 5 * TICK }).is_none() {
                return Ok(None);
            }
            if callbacks != pulse.callbacks.load(Relaxed) {
                (callbacks, heard) = (pulse.callbacks.load(Relaxed), Instant::now());
                self.status.running.store(true, Relaxed);
            }
            if looked.elapsed() > LOOK_EVERY {
                looked = Instant::now();
                if host.default_output_device().and_then(|card| card.id().ok()) != id {
                    break;
                }
            }
        }
        Ok(Some(()))
    }

    /// Renders for nobody at the pace of a card, so that sounds end and music moves on.
    fn keep_time(&mut self, renderer: &mut Renderer, time: Duration) -> Option<()> {
        let (start, wanted, mut done) = (Instant::now(), self.wanted, 0);
        let mut unheard = Vec::new();
        while start.elapsed() < time && self.wanted == wanted {
            self.wait(TICK)?;
            // After a laptop's sleep there is no catching up.
            let seconds = start.elapsed().min(2 * time).as_secs_f64();
            let due = (seconds * f64::from(renderer.rate())) as usize;
            unheard.resize((due - done) * 2, 0.0);
            renderer.render(&mut unheard);
            done = due;
        }
        Some(())
    }

    fn wait(&mut self, time: Duration) -> Option<()> {
        match self.inbox.recv_timeout(time) {
            Ok(wanted) => self.wanted = wanted,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return None,
        }
        Some(())
    }
}
