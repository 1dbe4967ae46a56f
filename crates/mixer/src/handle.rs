use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use coinop_math::Vec2;

use crate::atomic::pack;
use crate::control::{VoiceControl, valid_gain, valid_pan, valid_seconds, valid_speed};

/// Controls a playing sound, from any thread. Dropping it lets the sound play on.
///
/// No call waits or fails, and each change is ramped over 10 ms. An argument that is NaN or
/// infinite is ignored. The default handle is that of a finished sound.
///
/// ```
/// use coinop_mixer::{Config, Mixer, Playable, Sound};
///
/// let (mixer, mut renderer) = Mixer::new(Config::default());
/// let engine = mixer.play(Sound::mono(vec![0.2; 441], 44_100).looped());
/// engine.set_speed(1.5);
/// engine.fade_out(0.1);
///
/// renderer.render(&mut vec![0.0; 2 * 44_100]);
/// assert!(engine.is_finished());
/// ```
#[derive(Clone, Default)]
pub struct Handle {
    control: Option<Arc<VoiceControl>>,
    speaker: usize,
}

impl Handle {
    pub(crate) fn new(control: &Arc<VoiceControl>) -> Self {
        Self { control: Some(control.clone()), speaker: 0 }
    }

    /// Changes the gain, and ends a [`fade_to`](Self::fade_to).
    pub fn set_gain(&self, gain: f32) {
        let Some(gain) = valid_gain(gain) else { return };
        self.change(|voice| {
            voice.fade.take();
            voice.gain.post(gain.to_bits().into());
        });
    }

    /// Moves the gain to `gain` in a straight line over `seconds`.
    pub fn fade_to(&self, gain: f32, seconds: f32) {
        let Some(gain) = valid_gain(gain) else { return };
        self.change(|voice| voice.fade.post(pack([gain, valid_seconds(seconds)])));
    }

    /// From −1 (left) to 1 (right). It adds to the pan that a place gives.
    pub fn set_pan(&self, pan: f32) {
        let Some(pan) = valid_pan(pan) else { return };
        self.change(|voice| voice.pan.store(pan.to_bits(), Relaxed));
    }

    /// Multiplies the playback speed, and the pitch with it, by up to 64.
    /// At 0 the sound waits in silence.
    pub fn set_speed(&self, speed: f32) {
        let Some(speed) = valid_speed(speed) else { return };
        self.change(|voice| voice.speed.store(speed.to_bits(), Relaxed));
    }

    /// Moves the sound: see [`Space`](crate::Space).
    pub fn set_place(&self, place: impl Into<Vec2>) {
        self.change(|voice| voice.speakers[self.speaker].place.set(place.into()));
    }

    /// Tells how fast its place moves, in units a second, for the Doppler shift.
    pub fn set_velocity(&self, velocity: impl Into<Vec2>) {
        self.change(|voice| voice.speakers[self.speaker].velocity.set(velocity.into()));
    }

    /// The same handle, but its place and velocity are those of another
    /// [speaker](crate::Playable::also_at), counted from 0. If there is no such speaker, it
    /// controls nothing.
    #[must_use]
    pub fn speaker(&self, index: usize) -> Self {
        let control = self.control.clone().filter(|voice| index < voice.speakers.len());
        Self { control, speaker: index }
    }

    /// Holds the sound where it is.
    pub fn pause(&self) {
        self.change(|voice| voice.paused.store(true, Relaxed));
    }

    /// Lets a paused sound go on.
    pub fn resume(&self) {
        self.change(|voice| voice.paused.store(false, Relaxed));
    }

    /// Goes on from `seconds` into the sound. A live source ignores this.
    pub fn seek(&self, seconds: f32) {
        if seconds.is_finite() {
            let seconds = f64::from(valid_seconds(seconds));
            self.change(|voice| voice.seek.post((seconds * f64::from(voice.rate)).round() as u64));
        }
    }

    /// Stops looping. The sound plays the rest of the loop, then what follows it, and ends.
    pub fn leave_loop(&self) {
        self.change(|voice| voice.leaves_loop.store(true, Relaxed));
    }

    /// Ends the sound.
    pub fn stop(&self) {
        self.fade_out(0.0);
    }

    /// Fades the sound to silence over `seconds` and ends it. From now on it takes up no voice.
    pub fn fade_out(&self, seconds: f32) {
        self.change(|voice| voice.stop(seconds));
    }

    /// How many seconds into the sound the mixer has come.
    pub fn position(&self) -> f64 {
        let seconds = |it: &VoiceControl| it.position.load(Relaxed) as f64 / f64::from(it.rate);
        self.control.as_deref().map_or(0.0, seconds)
    }

    /// Whether the sound has ended, was stopped and has faded, or never got a voice.
    pub fn is_finished(&self) -> bool {
        self.control.as_deref().is_none_or(VoiceControl::is_finished)
    }

    fn change(&self, change: impl FnOnce(&VoiceControl)) {
        if let Some(voice) = &self.control {
            change(voice);
            voice.changed.raise();
        }
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = if self.is_finished() { "finished" } else { "playing" };
        write!(f, "Handle({state} at {:.3} s)", self.position())
    }
}
