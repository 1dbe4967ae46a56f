use super::{Design, Stage, StageEvent};
use crate::context::Context;
use coinop_mixer::Mixer;
use coinop_storage::{Error, Storage};
use std::rc::Rc;

/// A game with no menus around it. It stores nothing, and nobody serves its requests.
pub(crate) struct Simulation {
    pub stage: Stage,
    pub cx: Context,
}

impl Simulation {
    /// It has no scenes until it gets a [`StageEvent::Begin`].
    pub(crate) fn new(game: &Rc<Design>, audio: Mixer, seed: u64) -> Self {
        let cx = game.context(&Storage::in_memory(), audio.clone());
        Self { stage: Stage::new(game.clone(), audio, seed), cx }
    }

    /// What the game asks for in turn stays in the context until the next event.
    pub(crate) fn apply(&mut self, event: StageEvent) -> Result<(), Error> {
        self.cx.requests.clear();
        self.cx.saves.cancel_pending();
        self.stage.apply(event, &mut self.cx)
    }
}
