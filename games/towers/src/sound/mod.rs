//! What is heard: it follows from the events of a step and from the danger.

mod effects;
pub mod music;

use std::sync::LazyLock;

use coinop::mixer::Space;
use coinop::prelude::*;
use coinop::synth::{Controllers, Synthesizer};

use crate::rules::{COLUMNS, Event, Phase, ROWS, World};
use effects::Effects;

/// Leaves room for a volley on top of the march.
const EFFECTS_GAIN: f32 = 0.75;
const CROSSFADE_SECONDS: f32 = 1.5;
/// The share of the way to the true danger that the music goes in a step.
const DANGER_EASING: f32 = 0.015;

/// Made once, not again for each game.
static EFFECTS: LazyLock<Effects> = LazyLock::new(|| Effects::new().expect("the tunes are sound"));
static CALM: LazyLock<Synthesizer> = LazyLock::new(|| music::calm().expect("the waltz is sound"));
static BATTLE: LazyLock<Synthesizer> =
    LazyLock::new(|| music::battle().expect("the march is sound"));

/// The title has the music of the lulls.
pub(crate) fn play_title_music(audio: &Mixer) {
    audio.play_tune(&*CALM, 1.0);
}

/// A game's music and effects.
pub struct Soundtrack {
    /// The march's controllers, while it plays.
    march: Option<Controllers>,
    danger: f32,
}

impl Soundtrack {
    /// Starts the music that suits the world.
    pub fn start(audio: &Mixer, world: &World) -> Self {
        // The listener looks down on the middle of the map, and hears all of it at full gain.
        audio.set_listener([COLUMNS as f32 / 2.0, ROWS as f32 / 2.0]);
        audio.set_space(Space::default().near(0.7 * COLUMNS as f32));
        let mut soundtrack = Self { march: None, danger: world.danger() };
        soundtrack.change_music(audio, world);
        soundtrack
    }

    /// Answers one step.
    pub fn follow(&mut self, audio: &Mixer, world: &World, events: &[Event]) {
        for event in events {
            if let Some(cue) = EFFECTS.of(event).map(|cue| cue.gain(EFFECTS_GAIN)) {
                audio.play(place(event).map_or_else(|| cue.clone(), |place| cue.at(place)));
            }
            if matches!(event, Event::WaveBegan | Event::WaveBeaten(_) | Event::Ended) {
                self.change_music(audio, world);
            }
        }
        self.danger += (world.danger() - self.danger) * DANGER_EASING;
        if let Some(march) = &self.march {
            march.set(music::DANGER, self.danger).expect("the march has this controller");
        }
    }

    /// Answers a click that can do nothing.
    pub(crate) fn refuse(&self, audio: &Mixer) {
        audio.play(&EFFECTS.refusal);
    }

    fn change_music(&mut self, audio: &Mixer, world: &World) {
        self.march = None;
        match world.phase {
            Phase::Lull(_) => {
                audio.crossfade_tune(&*CALM, 1.0, CROSSFADE_SECONDS);
            }
            Phase::Battle(_) => {
                self.march = Some(audio.crossfade_tune(&*BATTLE, 1.0, CROSSFADE_SECONDS));
            }
            Phase::Won => {
                audio.play_music(EFFECTS.victory.once());
            }
            Phase::Lost => {
                audio.play_music(EFFECTS.defeat.once());
            }
        }
    }
}

fn place(event: &Event) -> Option<Vec2> {
    match event {
        Event::Ordered(_, tower) | Event::Fired(tower) => Some(tower.tile.center()),
        Event::Pierced(_, at) | Event::Fell(_, at) | Event::Breached(_, at) => Some(*at),
        Event::Burst(at, _) => Some(*at),
        Event::WaveBegan | Event::WaveBeaten(_) | Event::Ended => None,
    }
}
