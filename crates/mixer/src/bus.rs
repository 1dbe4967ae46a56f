use std::sync::atomic::AtomicU32;

use coinop_sound::Knob;

/// A group of sounds with one gain, one list of effects and its own share of voices.
///
/// ```
/// use coinop_mixer::{Bus, Config, Mixer, Playable, Sound};
///
/// let (mixer, _renderer) = Mixer::new(Config::default());
/// mixer.duck(Bus::Music, Bus::Voice, 0.3); // The music is quieter while someone speaks.
/// let line = Sound::mono(vec![0.1; 44_100], 44_100);
/// mixer.play(line.bus(Bus::Voice));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bus {
    /// Where [`Mixer::play_music`](crate::Mixer::play_music) plays.
    Music,
    /// Where a sound plays unless it names another bus.
    Effects,
    /// Speech.
    Voice,
    /// The sounds of menus, which go on while the game is paused.
    Interface,
    /// The sum of the others.
    Master,
}

impl Bus {
    /// In the order of their numbers, which is the order they are rendered in.
    pub(crate) const ALL: [Self; BUSES] =
        [Self::Music, Self::Effects, Self::Voice, Self::Interface, Self::Master];
}

pub(crate) const BUSES: usize = 5;

/// A reason to pause sounds. Each reason is set and lifted independently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hold {
    /// The game is paused: holds music, effects and voice.
    Pause,
    /// The game's window has lost the focus: holds everything.
    Focus,
}

impl Hold {
    /// The reason that holds `bus` itself. Holding the master holds the others with it.
    pub(crate) fn of(bus: Bus) -> Option<Self> {
        match bus {
            Bus::Music | Bus::Effects | Bus::Voice => Some(Self::Pause),
            Bus::Interface => None,
            Bus::Master => Some(Self::Focus),
        }
    }
}

/// What the game has asked of a bus.
pub(crate) struct BusControl {
    pub(crate) gain: Knob,
    /// The gain of this bus while each other bus sounds.
    pub(crate) ducked_by: [Knob; BUSES],
    /// Counts how often the effects were cleared. An effect from an earlier count is to go.
    pub(crate) generation: AtomicU32,
}

impl Default for BusControl {
    fn default() -> Self {
        let ducked_by = Bus::ALL.map(|_| Knob::new(1.0));
        Self { gain: Knob::new(1.0), ducked_by, generation: AtomicU32::new(0) }
    }
}
