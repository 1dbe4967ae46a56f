//! A thread that keeps the renderer on the default card, and keeps time when there is none.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use coinop_sound::{Channels, Source};
use cpal::traits::{DeviceTrait, HostTrait};

use super::stream::{self, Heartbeat};
use crate::Renderer;
use crate::control::MixerControl;

/// Asked of the card; some systems' own default is two seconds.
const BUFFER_FRAMES: u32 = 512;
const TICK: Duration = Duration::from_millis(20);
/// How often to look for a card, or for another default.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A stream whose callbacks stop for this long is dead, whether it says so or not.
const STALL_TIMEOUT: Duration = Duration::from_secs(3);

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
    requests: Option<Sender<bool>>,
    wanted: bool,
    /// Disconnects when the thread has ended. In a mutex only to be `Sync`.
    ended: Mutex<Receiver<()>>,
    status: Arc<Status>,
}

impl Driver {
    pub(super) fn new(renderer: Renderer) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (alive, ended) = mpsc::channel();
        let status = Arc::new(Status::default());
        let supervisor = Supervisor {
            inbox,
            control: renderer.control(),
            wanted: true,
            status: status.clone(),
            _alive: alive,
        };
        let thread = thread::Builder::new().name("sound card".into());
        if let Err(error) = thread.spawn(move || supervisor.run(renderer)) {
            status.set_problem(Some(error.to_string()));
        }
        Self { requests: Some(requests), wanted: true, ended: Mutex::new(ended), status }
    }

    pub(super) fn set_wanted(&mut self, wanted: bool) {
        if wanted != self.wanted
            && let Some(requests) = &self.requests
        {
            self.wanted = requests.send(wanted).is_ok() && wanted;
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
        self.requests = None;
        let ended = self.ended.get_mut().unwrap_or_else(PoisonError::into_inner);
        ended.recv_timeout(CHECK_INTERVAL).ok();
    }
}

/// The renderer while a stream has it. It is sent back when the stream is dropped, so the callback
/// needs no lock.
struct LentRenderer {
    renderer: Option<Renderer>,
    rate: u32,
    owner: Sender<Option<Renderer>>,
}

impl Source for LentRenderer {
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

impl Drop for LentRenderer {
    fn drop(&mut self) {
        self.owner.send(self.renderer.take()).ok();
    }
}

/// Opens the stream, watches it, and opens another when it fails.
struct Supervisor {
    inbox: Receiver<bool>,
    control: Arc<MixerControl>,
    wanted: bool,
    status: Arc<Status>,
    _alive: Sender<()>,
}

impl Supervisor {
    /// Gives none when it is time to end, as do the methods below.
    fn run(mut self, mut renderer: Renderer) -> Option<()> {
        let mut frames = Some(BUFFER_FRAMES);
        loop {
            let mut pause = CHECK_INTERVAL;
            if self.wanted {
                let (owner, returned) = mpsc::channel();
                let lent = LentRenderer { rate: renderer.rate(), renderer: Some(renderer), owner };
                let outcome = self.play(lent, frames);
                self.status.running.store(false, Relaxed);
                renderer = returned.recv().ok()??;
                match outcome {
                    Ok(None) => return None,
                    Ok(Some(())) => pause = 5 * TICK,
                    // The card may have refused our size of buffer, so its own gets a turn.
                    Err(_) if frames.take().is_some() => continue,
                    Err(error) => self.status.set_problem(Some(error.to_string())),
                }
                frames = Some(BUFFER_FRAMES);
            }
            self.render_unheard(&mut renderer, pause)?;
        }
    }

    /// Plays until the stream dies, the default card changes or the card is no longer wanted.
    fn play(&mut self, lent: LentRenderer, frames: Option<u32>) -> Result<Option<()>, cpal::Error> {
        // ALSA would print its complaints to the terminal at every attempt.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let host = cpal::default_host();
        let heartbeat = Arc::new(Heartbeat::default());
        let card = host.default_output_device().ok_or(cpal::ErrorKind::DeviceNotAvailable)?;
        let _stream = stream::play(&card, frames, lent, self.control.clone(), &heartbeat)?;
        self.status.set_problem(None);
        let id = card.id().ok();
        let mut callbacks = 0;
        let mut last_callback = Instant::now();
        let mut last_check = Instant::now();
        while self.wanted
            && !heartbeat.broken.load(Relaxed)
            && last_callback.elapsed() < STALL_TIMEOUT
        {
            if self.wait(if callbacks == 0 { TICK } else { 5 * TICK }).is_none() {
                return Ok(None);
            }
            if callbacks != heartbeat.callbacks.load(Relaxed) {
                callbacks = heartbeat.callbacks.load(Relaxed);
                last_callback = Instant::now();
                self.status.running.store(true, Relaxed);
            }
            if last_check.elapsed() > CHECK_INTERVAL {
                last_check = Instant::now();
                if host.default_output_device().and_then(|card| card.id().ok()) != id {
                    break;
                }
            }
        }
        Ok(Some(()))
    }

    /// Renders for nobody at the pace of a card, so that sounds end and music moves on.
    fn render_unheard(&mut self, renderer: &mut Renderer, time: Duration) -> Option<()> {
        let start = Instant::now();
        let wanted = self.wanted;
        let mut done = 0;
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
