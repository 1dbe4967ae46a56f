//! What the game and the audio thread share.
//!
//! Settings are atomic numbers, not messages in a queue. A new value overwrites the old one, so
//! nothing can overflow and a request to stop cannot be lost.

use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use crate::atomic::{AtomicVec2, ChangeFlag, Request};
use crate::bus::{BUSES, BusControl};
use crate::space::ListenerControl;
use crate::{Bus, Hold};

const MAX_GAIN: f32 = 1_000.0;
const MAX_SPEED: f32 = 64.0;
/// A day. Longer waits and fades are cut to it.
const MAX_SECONDS: f32 = 86_400.0;

// Each of these gives the nearest value that can be played, or none for one that is not finite.

pub(crate) fn valid_gain(gain: f32) -> Option<f32> {
    gain.is_finite().then(|| gain.clamp(0.0, MAX_GAIN))
}

pub(crate) fn valid_pan(pan: f32) -> Option<f32> {
    pan.is_finite().then(|| pan.clamp(-1.0, 1.0))
}

pub(crate) fn valid_speed(speed: f32) -> Option<f32> {
    speed.is_finite().then(|| speed.clamp(0.0, MAX_SPEED))
}

/// Zero for a time that is negative or not finite.
pub(crate) fn valid_seconds(seconds: f32) -> f32 {
    if seconds.is_finite() && seconds > 0.0 { seconds.min(MAX_SECONDS) } else { 0.0 }
}

/// Shared for the whole mixer.
#[derive(Default)]
pub(crate) struct MixerControl {
    pub(crate) buses: [BusControl; BUSES],
    /// One for each [`Hold`].
    pub(crate) holds: [AtomicBool; 2],
    pub(crate) muted: AtomicBool,
    pub(crate) mono: AtomicBool,
    pub(crate) listener: ListenerControl,
    /// Frames rendered so far.
    pub(crate) clock: AtomicU64,
    /// The music's beat, as the inverted bits of an `f64`; zero for none.
    beat: AtomicU64,
}

impl MixerControl {
    /// Whether the volumes, mute and holds let any sound through.
    #[cfg(feature = "device")]
    pub(crate) fn is_audible(&self) -> bool {
        let is_open = |bus: Bus| self.buses[bus as usize].gain.get() > 0.0 && !self.is_held(bus);
        let [inputs @ .., master] = Bus::ALL;
        !self.muted.load(Relaxed) && is_open(master) && inputs.into_iter().any(is_open)
    }

    pub(crate) fn beat(&self) -> Option<f64> {
        let bits = self.beat.load(Relaxed);
        (bits != 0).then(|| f64::from_bits(!bits))
    }

    pub(crate) fn set_beat(&self, beat: Option<f64>) {
        self.beat.store(beat.map_or(0, |beat| !beat.to_bits()), Relaxed);
    }

    pub(crate) fn is_held(&self, bus: Bus) -> bool {
        Hold::of(bus).is_some_and(|reason| self.holds[reason as usize].load(Relaxed))
    }
}

/// Shared for one playing sound. What every block touches comes first, in one cache line.
#[derive(Default)]
#[repr(C)]
pub(crate) struct VoiceControl {
    /// The frame of the sound that is heard next.
    pub(crate) position: AtomicU64,
    pub(crate) changed: ChangeFlag,
    pub(crate) finished: AtomicBool,
    pub(crate) paused: AtomicBool,
    pub(crate) leaves_loop: AtomicBool,
    /// The shortest fade-out asked for, as the inverted bits of its seconds; zero for none.
    stop: AtomicU32,
    pub(crate) rate: u32,
    pub(crate) pan: AtomicU32,
    pub(crate) speed: AtomicU32,
    /// A gain, as its bits.
    pub(crate) gain: Request,
    /// A gain and the seconds to reach it, packed.
    pub(crate) fade: Request,
    /// A frame.
    pub(crate) seek: Request,
    /// When the sound will end on its bus's clock, as the bits of an `f64`: for what follows it.
    pub(crate) end: Request,
    pub(crate) speakers: Vec<SpeakerControl>,
}

impl VoiceControl {
    pub(crate) fn new(rate: u32, speakers: Vec<SpeakerControl>) -> Self {
        Self { rate, speakers, ..Self::default() }
    }

    pub(crate) fn stop(&self, seconds: f32) {
        // The bits of floats that are not negative are in the same order as the floats.
        self.stop.fetch_max(!valid_seconds(seconds).to_bits(), Relaxed);
        self.changed.raise();
    }

    /// The seconds of the fade-out, once one has been asked for.
    pub(crate) fn stopping(&self) -> Option<f32> {
        let bits = self.stop.load(Relaxed);
        (bits != 0).then(|| f32::from_bits(!bits))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.finished.load(Acquire)
    }

    /// Neither finished nor on its way out.
    pub(crate) fn is_playing(&self) -> bool {
        !self.is_finished() && self.stopping().is_none()
    }
}

pub(crate) struct SpeakerControl {
    /// NaN for a sound that is nowhere in particular.
    pub(crate) place: AtomicVec2,
    pub(crate) velocity: AtomicVec2,
}
