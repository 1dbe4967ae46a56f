use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use coinop_math::Vec2;
use coinop_sound::{Channels, DEFAULT_RATE, Effect};

use crate::allocator::VoiceAllocator;
use crate::control::{MixerControl, valid_gain};
use crate::render::Insert;
use crate::{Bus, Caption, Config, Handle, Hold, Playable, Renderer, Space};

/// Starts sounds and controls their buses. Clones control the same mixer, from any thread.
///
/// No call waits for the audio thread or fails. Each takes effect in the [`Renderer`]'s next
/// block. An argument that is NaN or infinite is ignored.
///
/// ```
/// use coinop_mixer::{Bus, Config, Mixer, Sound};
///
/// let (mixer, mut renderer) = Mixer::new(Config::default());
/// mixer.set_bus_gain(Bus::Effects, 0.5);
/// mixer.play(Sound::mono([0.8], 44_100));
///
/// let mut frame = [0.0; 2];
/// renderer.render(&mut frame);
/// assert_eq!(frame, [0.4, 0.4]);
/// ```
#[derive(Clone)]
pub struct Mixer {
    control: Arc<MixerControl>,
    /// None for a silent mixer.
    allocator: Option<Arc<Mutex<VoiceAllocator>>>,
    rate: u32,
}

impl Mixer {
    /// A mixer, and the renderer that makes its samples.
    pub fn new(config: Config) -> (Self, Renderer) {
        let Self { control, .. } = Self::silent();
        let (allocator, renderer) = VoiceAllocator::new(&config, &control);
        (
            Self { control, allocator: Some(Arc::new(Mutex::new(allocator))), rate: config.rate },
            renderer,
        )
    }

    /// A mixer that drops every sound, at no cost.
    pub fn silent() -> Self {
        let control = Arc::new(MixerControl::default());
        control.listener.reset();
        Self { control, allocator: None, rate: DEFAULT_RATE }
    }

    /// Starts a sound. The handle controls it, and may be ignored.
    pub fn play(&self, sound: impl Playable) -> Handle {
        self.with_allocator(|allocator| allocator.play(sound.cue()))
    }

    /// Starts sounds on the same frame.
    pub fn play_together<P: Playable>(&self, sounds: impl IntoIterator<Item = P>) -> Vec<Handle> {
        let cues: Vec<_> = sounds.into_iter().map(|sound| sound.cue()).collect();
        let count = cues.len();
        let mut handles: Vec<_> = self
            .with_allocator(|allocator| cues.into_iter().map(|cue| allocator.play(cue)).collect());
        handles.resize(count, Handle::default());
        handles
    }

    /// The captions of the last 16 sounds with words that were played since the last call, whether
    /// or not they could be heard.
    pub fn take_captions(&self) -> Vec<Caption> {
        self.with_allocator(|allocator| std::mem::take(&mut allocator.captions))
    }

    /// Stops every sound on `bus`. With [`Bus::Master`], that is all of them.
    pub fn stop(&self, bus: Bus) {
        self.with_allocator(|allocator| allocator.stop(bus));
    }

    /// Ends what a game leaves behind: its music, effects and voices, and all bus effects, ducking
    /// and settings of space. Interface sounds, the buses' gains, holds, mute and mono stay.
    pub fn reset(&self) {
        for bus in [Bus::Music, Bus::Effects, Bus::Voice] {
            self.stop(bus);
        }
        for bus in Bus::ALL {
            self.clear_effects(bus);
            for under in Bus::ALL {
                self.duck(bus, under, 1.0);
            }
        }
        self.control.listener.reset();
    }

    /// The sample rate, in frames per second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// How many frames have been rendered: the clock of [`Playable::start_at`].
    pub fn now(&self) -> u64 {
        self.control.clock.load(Relaxed)
    }

    /// The beat that the music has come to, counted from 0, if it has a [tempo](Playable::tempo).
    /// The fraction is the way to the next beat.
    pub fn beat(&self) -> Option<f64> {
        self.control.beat()
    }

    /// Lets `change` work on the allocator, and sends what it started in one go.
    pub(crate) fn with_allocator<T: Default>(
        &self,
        change: impl FnOnce(&mut VoiceAllocator) -> T,
    ) -> T {
        let Some(allocator) = &self.allocator else { return T::default() };
        let mut allocator = allocator.lock().unwrap_or_else(PoisonError::into_inner);
        allocator.free_finished();
        let result = change(&mut allocator);
        allocator.send();
        result
    }
}

/// # Buses
impl Mixer {
    /// Sets a factor on everything that comes out of `bus`, from 0 to 1,000.
    pub fn set_bus_gain(&self, bus: Bus, gain: f32) {
        if let Some(gain) = valid_gain(gain) {
            self.control.buses[bus as usize].gain.set(gain);
        }
    }

    /// Lowers `bus` to `gain` whenever something is heard on `under`. A gain of 1 ends that.
    ///
    /// It sinks within 60 ms, stays down through gaps of 0.3 s, and recovers within 0.4 s.
    pub fn duck(&self, bus: Bus, under: Bus, gain: f32) {
        if bus != under
            && let Some(gain) = valid_gain(gain)
        {
            self.control.buses[bus as usize].ducked_by[under as usize].set(gain.min(1.0));
        }
    }

    /// Sends `bus` through `effect`, after those that it has. A mixer takes 256 effects at most.
    pub fn add_effect(&self, bus: Bus, mut effect: impl Effect + 'static) {
        self.with_allocator(|allocator| {
            effect.prepare(self.rate, Channels::Stereo);
            let generation = self.control.buses[bus as usize].generation.load(Relaxed);
            allocator.add_effect(bus, Insert::new(Box::new(effect), generation));
        });
    }

    /// Takes all effects off `bus`, and their tails with them.
    pub fn clear_effects(&self, bus: Bus) {
        self.control.buses[bus as usize].generation.fetch_add(1, Relaxed);
    }

    /// Pauses sounds for `reason`, or lifts that reason. They fade out over 10 ms, and when no
    /// reason is left each continues exactly where it stopped.
    pub fn set_held(&self, reason: Hold, held: bool) {
        self.control.holds[reason as usize].store(held, Relaxed);
    }

    /// While muted, new effects are dropped. Music, loops and live sources run on in silence.
    pub fn set_muted(&self, muted: bool) {
        self.control.muted.store(muted, Relaxed);
    }

    /// Gives both sides the mean of the two, for a listener who hears with one ear.
    pub fn set_mono(&self, mono: bool) {
        self.control.mono.store(mono, Relaxed);
    }
}

/// # Space
impl Mixer {
    /// Sets how distance and movement change a sound.
    pub fn set_space(&self, space: Space) {
        self.control.listener.set_space(space);
    }

    /// Moves the listener, who starts at the origin.
    pub fn set_listener(&self, place: impl Into<Vec2>) {
        self.control.listener.place.set(place.into());
        self.control.listener.changed.raise();
    }

    /// Tells how fast the listener moves, in units a second, for the Doppler shift.
    pub fn set_listener_velocity(&self, velocity: impl Into<Vec2>) {
        self.control.listener.velocity.set(velocity.into());
        self.control.listener.changed.raise();
    }

    /// Turns the listener, whose right ear then points `radians` from the x axis towards y.
    pub fn set_listener_angle(&self, radians: f32) {
        self.control.listener.right.set(Vec2::new(radians.cos(), radians.sin()));
        self.control.listener.changed.raise();
    }
}

impl fmt::Debug for Mixer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Mixer(frame {} at {} Hz)", self.now(), self.rate)
    }
}
