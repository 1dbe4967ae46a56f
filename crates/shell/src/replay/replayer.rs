use super::Playback;
use crate::error::Error;
use crate::game::{Design, Driver, Simulation, StageEvent};
use crate::panics;
use coinop_mixer::Mixer;
use std::path::Path;
use std::rc::Rc;

/// Plays a replay on a game of its own, beside whatever the shell's stage shows.
pub(crate) struct Replayer {
    pub game: Simulation,
    pub playback: Playback,
    /// The playback as it was before its first event.
    unplayed: Playback,
    seed: u64,
    is_demo: bool,
}

impl Replayer {
    /// Reads a replay of format 2, which messages call `path`. It plays nothing yet.
    pub(crate) fn read(
        path: &Path,
        bytes: &[u8],
        game: &Rc<Design>,
        audio: Mixer,
    ) -> Result<Self, Error> {
        let (start, super::Body::Playback(playback)) = super::parse(path, bytes, game)? else {
            return Err(Error::file(path, "a replay of format 1 has no checksums"));
        };
        let mut replayer = Self {
            game: Simulation::new(game, audio, start.platform.seed),
            unplayed: (*playback).clone(),
            playback: *playback,
            seed: start.platform.seed,
            is_demo: start.demo,
        };
        replayer.prepare();
        Ok(replayer)
    }

    /// Goes back to just before the first step.
    pub(crate) fn restart(&mut self) {
        let stage = &self.game.stage;
        let accessibility = self.game.cx.options.accessibility.clone();
        self.game = Simulation::new(&stage.design, stage.audio.clone(), self.seed);
        self.game.cx.options.accessibility = accessibility;
        self.playback = self.unplayed.clone();
        self.prepare();
        self.begin();
    }

    /// Plays up to the first step.
    pub(crate) fn begin(&mut self) {
        self.take_events(|_, _| {});
    }

    pub(crate) fn step(&mut self) {
        self.playback.start_step();
        self.take_events(|_, _| {});
    }

    /// Plays the events that are due. `notice` gets each of them after the game has.
    pub(super) fn take_events(&mut self, mut notice: impl FnMut(&StageEvent, &Simulation)) {
        let Self { game, playback, .. } = self;
        let played = panics::catch(|| {
            while let Some(event) = playback.next_event(&mut game.stage, &game.cx) {
                match game.apply(event.clone()) {
                    Ok(()) => notice(&event, game),
                    Err(error) => playback.go_astray(error.to_string(), &game.stage),
                }
            }
        });
        // It ends the replay, and not the game that the player has running.
        if let Err(panic) = played {
            playback.fail(Error::Panic(panic));
            game.stage.abandon(&mut game.cx);
        }
    }

    fn prepare(&mut self) {
        self.game.stage.only_demos = self.is_demo;
        self.playback.prepare(&mut self.game.stage);
    }
}
