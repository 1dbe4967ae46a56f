//! Playing a script from the title on, and what may go wrong with it.

use super::Bug;
use super::features::state_text;
use super::moves::Move;
use crate::game::{Checks, Design};
use crate::host::{Flags, Platform, Shell};
use crate::panics;
use crate::replay::{Ending, checksum};
use coinop_storage::Storage;
use std::rc::Rc;

const DIFFERS: &str = "the same input comes out differently when it is repeated";

/// All that decides how a trial goes.
#[derive(Clone)]
pub(super) struct Script {
    pub seed: u64,
    pub moves: Vec<Move>,
}

impl Script {
    pub(super) fn steps(&self) -> u64 {
        self.moves.iter().map(|it| u64::from(it.steps)).sum()
    }
}

pub(super) struct Failure {
    message: String,
    /// Up to the move that failed.
    pub script: Script,
    replay: String,
}

impl Failure {
    /// Whether it is the same bug. A panic is known by its place, since its words may hold numbers.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        fn place(message: &str) -> &str {
            message.rsplit(", at ").next().unwrap_or(message)
        }
        place(&self.message) == place(&other.message)
    }

    /// Plays another script in the way that has shown this failure.
    pub(super) fn retry(&self, game: &Rc<Design>, script: &Script) -> Option<Self> {
        if self.message == DIFFERS { play_twice(game, script) } else { play_once(game, script) }
    }

    pub(super) fn into_bug(self) -> Bug {
        let moves = self.script.moves.iter().map(Move::to_string).collect();
        Bug { message: self.message, moves, steps: self.script.steps(), replay: self.replay }
    }
}

/// A new program, with nothing stored, that stops at its first panic.
pub(super) struct Trial {
    shell: Option<Shell>,
    fault: Option<String>,
    moves: usize,
    pub steps: u64,
}

impl Trial {
    pub(super) fn start(game: &Rc<Design>, seed: u64) -> Self {
        let flags = Flags { seed: Some(seed), headless: true, ..Flags::default() };
        let platform = Platform::new(Storage::in_memory());
        let (shell, fault) = match Shell::unopened(game.clone(), &flags, platform, true) {
            Ok((shell, _)) => (Some(shell), None),
            Err(error) => (None, Some(error.to_string())),
        };
        let mut trial = Self { shell, fault, moves: 0, steps: 0 };
        trial.inspect(|shell| {
            shell.session.stage.checks = Checks::All;
            shell.open();
        });
        trial
    }

    pub(super) fn play(&mut self, next: &Move) {
        if self.fault.is_none() {
            self.moves += 1;
            self.steps += u64::from(next.steps);
            self.inspect(|shell| next.play(shell));
        }
    }

    /// Does something with the shell, unless there has been a panic or is one now.
    pub(super) fn inspect<T>(&mut self, work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
        let (Some(shell), None) = (&mut self.shell, &self.fault) else { return None };
        panics::catch_quietly(|| work(shell)).map_err(|panic| self.fault = Some(panic)).ok()
    }

    pub(super) fn failure(&self, script: &Script) -> Option<Failure> {
        let message = self.fault.clone()?;
        Some(self.failure_with(&Ending::panic(&message), message, script))
    }

    fn failure_with(&self, ending: &Ending, message: String, script: &Script) -> Failure {
        let replay = self.shell.as_ref().and_then(|shell| shell.recording.game.to_text(ending));
        let script = Script { seed: script.seed, moves: script.moves[..self.moves].to_vec() };
        Failure { message, script, replay: replay.unwrap_or_default() }
    }
}

/// Plays a script, and at its end does all that the bot may have done to see the game.
fn play_once(game: &Rc<Design>, script: &Script) -> Option<Failure> {
    let mut trial = Trial::start(game, script.seed);
    for next in &script.moves {
        trial.play(next);
    }
    trial.inspect(|shell| (state_text(shell), shell.transcribe()));
    trial.failure(script)
}

/// Plays a script on two programs at once, and compares them after each move.
pub(super) fn play_twice(game: &Rc<Design>, script: &Script) -> Option<Failure> {
    let mut trials = [(); 2].map(|()| Trial::start(game, script.seed));
    for next in &script.moves {
        let [one, other] = trials.each_mut().map(|trial| {
            trial.play(next);
            trial.inspect(describe)
        });
        if one? != other? {
            trials[0].inspect(|shell| {
                let sum = checksum(&mut shell.session.stage, &shell.session.cx);
                shell.recording.add_checksum(sum);
            });
            return Some(trials[0].failure_with(&Ending::default(), DIFFERS.into(), script));
        }
    }
    None
}

/// All that can be seen of a game's state. With no rules and no saves, that is its texts.
fn describe(shell: &mut Shell) -> impl PartialEq + use<> {
    let state = state_text(shell);
    let texts = if state.is_empty() { shell.transcribe_game() } else { Vec::new() };
    (state, texts, shell.session.cx.random.clone().seed(), shell.session.stage.phase.clone())
}
