//! The sound card.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod driver;
mod output;
#[cfg(not(target_family = "wasm"))]
mod stream;

use std::fmt;

use crate::Renderer;
use driver::Driver;

/// Plays a [`Renderer`] on the default sound card, whatever its rate, channels and sample format.
/// Dropping it ends the sound.
///
/// It never fails. Without a sound card, sounds still advance and end in silence. When a card
/// appears or the default card changes, the sound moves to it automatically.
///
/// The output carries a hiss of one or two 16-bit steps, which keeps wireless headsets awake.
/// There is none while the mixer is muted, held for focus, or turned down to zero.
///
/// ```no_run
/// use coinop_mixer::{Config, Device, Mixer, Sound};
///
/// let (mixer, renderer) = Mixer::new(Config::default());
/// let _device = Device::open(renderer);
/// mixer.play(Sound::open("jump.wav")?);
/// # Ok::<(), coinop_mixer::sound::Error>(())
/// ```
#[must_use = "the sound ends when the device is dropped"]
pub struct Device(Driver);

impl Device {
    /// Starts playing, and returns at once.
    ///
    /// A browser allows sound only after a click or a key, so there nothing plays until
    /// [`start`](Self::start) is called from the handler of one.
    pub fn open(renderer: Renderer) -> Self {
        Self(Driver::new(renderer))
    }

    /// Takes the card again after [`close`](Self::close). It costs nothing while it runs.
    pub fn start(&mut self) {
        self.0.set_wanted(true);
    }

    /// Lets go of the card.
    pub fn close(&mut self) {
        self.0.set_wanted(false);
    }

    /// Whether a card is taking the sound now.
    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    /// Why the last attempt to play on a card failed, in the system's words.
    pub fn problem(&self) -> Option<String> {
        self.0.problem()
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Device").field("running", &self.is_running()).finish_non_exhaustive()
    }
}
