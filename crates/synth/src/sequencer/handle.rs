use std::sync::Arc;

use crate::Tune;
use crate::number::{SharedNumber, factor};
use crate::tune::{TempoMap, usable_tempo};

/// What the game and the audio thread both see.
#[derive(Debug)]
pub(super) struct Shared {
    /// A factor on the written tempo.
    pub(super) speed: SharedNumber,
    /// How far the tune has come, at its written tempo, with all loops counted.
    pub(super) seconds: SharedNumber,
    pub(super) gains: Vec<SharedNumber>,
    pub(super) brightnesses: Vec<SharedNumber>,
}

/// Changes a playing [`Sequencer`](crate::Sequencer), from any thread and with no glitch.
///
/// A call that names a channel that the tune lacks does nothing.
#[derive(Clone, Debug)]
pub struct SequencerHandle {
    pub(super) shared: Arc<Shared>,
    tempo: Arc<TempoMap>,
    beats: f64,
}

impl SequencerHandle {
    pub(super) fn new(tune: &Tune) -> Self {
        let ones = || tune.tracks.iter().map(|_| SharedNumber::new(1.0)).collect();
        let shared = Shared {
            speed: SharedNumber::new(1.0),
            seconds: SharedNumber::new(0.0),
            gains: ones(),
            brightnesses: ones(),
        };
        Self { shared: Arc::new(shared), tempo: Arc::new(tune.tempo.clone()), beats: tune.beats }
    }

    /// Plays at so many quarter notes a minute, at the same pitch. If the tune changes its own
    /// tempo, this stands for the first and the others keep their proportion.
    pub fn set_tempo(&self, beats_a_minute: f32) {
        self.shared.speed.set(usable_tempo(beats_a_minute) / self.tempo.first());
    }

    /// A factor on a channel's level: 1 at first.
    pub fn set_gain(&self, channel: usize, gain: f32) {
        self.shared.gains.get(channel).inspect(|shared| shared.set(factor(gain)));
    }

    /// Changes a channel's timbre, sounding notes included: 1 at first. For FM it is a factor on
    /// the modulators' depths. A plain wave turns into a sine as it goes from 1 to 0.
    pub fn set_brightness(&self, channel: usize, brightness: f32) {
        self.shared.brightnesses.get(channel).inspect(|shared| shared.set(factor(brightness)));
    }

    /// How many quarter notes have been played. It counts on through loops, and its fraction is
    /// the way to the next beat.
    pub fn beat(&self) -> f64 {
        let (played, length) = (self.shared.seconds.get(), self.tempo.seconds(self.beats));
        if length == 0.0 {
            return 0.0;
        }
        let loops = (played / length).floor();
        loops * self.beats + self.tempo.beat(played - loops * length)
    }
}
