//! What is heard. It follows from the board and the events of each step.

mod effects;
mod music;

use coinop::prelude::*;
use coinop::synth::{MonoVoice, SequencerHandle};

use crate::rules::{Board, Event};
pub use music::korobeiniki;
use music::{BASS, LEAD};

pub(crate) struct Soundtrack {
    music: SequencerHandle,
    /// One for the piece's clicks and thuds, so that they do not cut off the other's fanfares.
    voices: [MonoVoice; 2],
}

impl Soundtrack {
    pub(crate) fn start(audio: &Mixer, boards: &[Board]) -> Self {
        let music = audio.play_tune(&korobeiniki(), 1.0);
        let voices = [(); 2].map(|()| {
            let (voice, source) = MonoVoice::new(audio.rate());
            audio.play(Cue::live(source));
            voice
        });
        let soundtrack = Self { music, voices };
        soundtrack.adjust_music(boards);
        soundtrack
    }

    pub(crate) fn follow(&self, boards: &[Board], events: &[Event], audio: &Mixer) {
        self.adjust_music(boards);
        let is_fanfare = |it: &Event| matches!(it, Event::Lost | Event::LevelUp | Event::Scored(_));
        for (voice, fanfares) in self.voices.iter().zip([false, true]) {
            let first = events.iter().copied().find(|it| is_fanfare(it) == fanfares);
            if first == Some(Event::Lost) {
                audio.stop_music(0.15);
            }
            voice.play(first.into_iter().flat_map(effects::tones));
        }
    }

    pub(crate) fn beat(&self) -> f64 {
        self.music.beat()
    }

    /// Faster with the level, and harsher as the stack grows.
    fn adjust_music(&self, boards: &[Board]) {
        let level = boards.iter().map(|board| board.score.level()).fold(1, u32::max);
        let danger = boards.iter().map(Board::danger).fold(0.0, f32::max);
        self.music.set_tempo(126.0 + 6.0 * level.min(16) as f32);
        self.music.set_brightness(LEAD, 0.85 + 1.75 * danger);
        self.music.set_brightness(BASS, 0.85 + 1.3 * danger);
    }
}

/// The song, slow and mellow, with hardly any drums.
pub(crate) fn play_title_music(audio: &Mixer) {
    let tune = korobeiniki().tempo(92.0).gain(music::DRUMS, 0.15);
    let music = audio.play_tune(&tune, 0.7);
    for channel in [LEAD, BASS] {
        music.set_brightness(channel, 0.45);
    }
}

pub(crate) fn menu_sounds() -> MenuSounds {
    let join =
        |tones: Vec<Tone>| tones.iter().fold(Sound::default(), |all, tone| all.then(&tone.sound()));
    let [focus, choose, cancel] = effects::menu().map(join);
    MenuSounds::new(focus, choose, cancel)
}
