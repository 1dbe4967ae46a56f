use super::Replayer;
use crate::game::{Beginning, Design, Phase, Stage};
use coinop_mixer::Mixer;
use std::any::Any;
use std::path::Path;
use std::rc::Rc;

/// An earlier run that keeps pace with the player's.
pub(crate) struct Ghost(Replayer);

impl Ghost {
    /// Gives `None` for a replay that does not start with `beginning`, or cannot be read.
    pub(crate) fn open(bytes: &[u8], beginning: &Beginning, game: &Rc<Design>) -> Option<Self> {
        let mut replayer = Replayer::read(Path::new(""), bytes, game, Mixer::silent()).ok()?;
        if replayer.playback.beginning().as_ref() != Some(beginning) {
            return None;
        }
        replayer.begin();
        Some(Self(replayer))
    }

    /// Passes over its own pauses. After the player has rewound, it waits for them.
    pub(crate) fn keep_up_with(&mut self, player: &Stage) {
        while self.0.game.stage.game_steps < player.game_steps && !self.0.playback.is_finished() {
            self.0.step();
        }
    }

    /// Its main scene, while it is at the player's step and has neither finished nor gone astray.
    pub(crate) fn scene_beside(&self, player: &Stage) -> Option<&dyn Any> {
        let stage = &self.0.game.stage;
        let is_running = stage.phase == Phase::Playing && !self.0.playback.is_finished();
        if is_running && stage.game_steps == player.game_steps { stage.main_scene() } else { None }
    }
}
