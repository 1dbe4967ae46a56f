//! What each event sounds like, and how the music follows the game.

mod effects;
mod music;

use coinop::prelude::*;
use coinop::synth::SequencerHandle;

use crate::rules::{Brick, Event, FIELD, MAX_MULTIPLIER, Phase, Power, World};
use effects::SOUNDS;
pub(crate) use effects::menu_sounds;

const FIRST_TEMPO: f32 = 118.0;
const TEMPO_A_LEVEL: f32 = 3.0;
const MUSIC_GAIN: f32 = 0.62;
/// Leaves room for a bomb, a smash and a chain of bricks at once.
const EFFECTS_GAIN: f32 = 0.68;

/// The A minor pentatonic scale, in semitones. A chain climbs it, and no note clashes with the song.
const SCALE: [u32; 5] = [0, 3, 5, 7, 10];
const HIGHEST_DEGREE: u32 = 12;

pub(crate) fn play_title(mixer: &Mixer) {
    mixer.play_tune(&music::title(), MUSIC_GAIN);
}

pub(crate) struct Soundtrack {
    song: SequencerHandle,
}

impl Soundtrack {
    pub(crate) fn start(world: &World, mixer: &Mixer) -> Self {
        // Made now, so that the first sound of the game does not hold up a frame.
        std::sync::LazyLock::force(&SOUNDS);
        Self { song: mixer.play_tune(&music::song().tempo(tempo(world)), MUSIC_GAIN) }
    }

    pub(crate) fn update(&self, world: &World, events: &[Event], mixer: &Mixer) {
        let heat = (world.multiplier() - 1) as f32 / (MAX_MULTIPLIER - 1) as f32;
        self.song.set_tempo(tempo(world));
        self.song.set_gain(music::ARPEGGIO, 0.45 + 1.1 * heat);
        for &event in events {
            mixer.play(cue(event, world).gain(EFFECTS_GAIN));
            match event {
                Event::LostLife if world.lives == 0 => mixer.stop_music(0.6),
                Event::LostLife | Event::Cleared => mixer.music().fade_to(0.25 * MUSIC_GAIN, 0.15),
                _ => {}
            }
        }
        if world.phase == Phase::Serving && world.phase_steps == 0 {
            mixer.music().fade_to(MUSIC_GAIN, 0.8);
        } else if world.phase == Phase::Won {
            mixer.stop_music(0.3);
            mixer.play(&SOUNDS.victory);
        }
    }
}

fn tempo(world: &World) -> f32 {
    FIRST_TEMPO + TEMPO_A_LEVEL * world.level as f32
}

fn cue(event: Event, world: &World) -> Cue {
    let sounds = &*SOUNDS;
    let from = |sound: &Sound, at: Vec2| {
        sound.pan(1.2 * (at.x - FIELD.center().x) / FIELD.width).cooldown(0.03)
    };
    let paddle = world.paddle.rect().center();
    match event {
        Event::Served => from(&sounds.paddle, paddle).speed(1.5),
        Event::Swung => from(&sounds.swing, paddle),
        Event::Returned { at, is_smash: false } => from(&sounds.paddle, at),
        Event::Returned { at, is_smash: true } => from(&sounds.smash, at).restart(),
        Event::Bounced { at } => from(&sounds.rail, at).vary_pitch(0.7),
        Event::Dented { cell, brick: Brick::Steel } => from(&sounds.steel, cell.rect().center()),
        Event::Dented { cell, .. } => from(&sounds.crack, cell.rect().center()).vary_pitch(1.5),
        Event::Broke { cell, brick: Brick::Bomb, .. } => {
            from(&sounds.bomb, cell.rect().center()).vary_pitch(2.0).restart()
        }
        Event::Broke { cell, .. } => {
            from(&sounds.brick, cell.rect().center()).speed(pitch(world.chain))
        }
        Event::Multiplied => sounds.multiplied.speed(pitch(world.multiplier() - 1)).cooldown(0.1),
        Event::Caught { at, power: Power::Narrow } => from(&sounds.curse, at),
        Event::Caught { power: Power::Life, .. } => sounds.life.priority(1),
        Event::Caught { at, .. } => from(&sounds.power, at),
        Event::Fired => from(&sounds.laser, paddle),
        Event::Shielded { at } => from(&sounds.shield, at),
        Event::Dropped { at } => from(&sounds.drop, at),
        Event::LostLife if world.lives == 0 => sounds.defeat.priority(1),
        Event::LostLife => sounds.miss.priority(1),
        Event::Cleared => sounds.cleared.priority(1),
        Event::Checkpoint => sounds.multiplied.cue(),
    }
}

/// The speed that plays the `nth` note of a chain. Past the top it goes round the last octave.
fn pitch(nth: u32) -> f32 {
    let degree = nth.saturating_sub(1);
    let octave = SCALE.len() as u32;
    let degree = match degree.checked_sub(HIGHEST_DEGREE + 1) {
        Some(beyond) => HIGHEST_DEGREE + 1 - octave + beyond % octave,
        None => degree,
    };
    let semitones = 12 * (degree / octave) + SCALE[(degree % octave) as usize];
    (semitones as f32 / 12.0).exp2()
}
