use crate::Source;

/// Music that is made while it plays, such as a synthesizer's tune.
///
/// This trait lets a mixer start such music in one call, though neither knows the other.
pub trait Music {
    /// What the game keeps in order to change the music while it plays.
    type Controls;

    /// Starts the music from its beginning. `rate` is the sample rate that the player mixes at. A
    /// source with another rate is still played correctly, but has to be resampled.
    fn start_music(&self, rate: u32) -> (Self::Controls, impl Source + 'static);
}

/// A place in a piece of music, counted in beats: see [`Source::beat`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    /// The beats since the first, which is 0. The fraction is the way to the next.
    pub count: f64,
    /// How much each frame adds to that.
    pub per_frame: f64,
}
