//! A bot that plays a game and its menus in search of bugs.

mod corpus;
mod features;
mod moves;
mod shrink;
mod trial;

use crate::game::{Design, Game};
use coinop_math::Random;
use corpus::{Corpus, STEPS_TO_START, Sighting};
use features::{features, is_in_menu};
use moves::Move;
use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;
use trial::{Failure, Script, Trial};

/// The fewest moves that are added to a script at a time.
const MIN_NEW_MOVES: usize = 10;
/// A script is not continued past this many steps.
const MAX_SCRIPT_STEPS: u64 = 100_000;
/// Every so many scripts are played twice more, to see whether they come out the same.
const SCRIPTS_PER_REPEAT: u64 = 8;
/// The share of scripts that start at the title, with a seed of their own.
const NEW_SEEDS: f32 = 0.05;
/// The share of moves after which the window is drawn.
const LOOKING: f32 = 0.15;
/// How many of a bug's last moves are printed.
const MAX_SHOWN_MOVES: usize = 20;

/// What the [bot](Game::explore) has found.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bug {
    /// The panic's message and place, or what else is wrong.
    pub message: String,
    /// The fewest moves that the bot found to bring it about, from the title on.
    pub moves: Vec<String>,
    /// The steps that those take.
    pub steps: u64,
    /// The text of a replay that ends in it, for `--replay`.
    pub replay: String,
}

impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hidden = self.moves.len().saturating_sub(MAX_SHOWN_MOVES);
        let ellipsis = if hidden > 0 { "…; " } else { "" };
        let moves = self.moves[hidden..].join("; ");
        write!(f, "{}\n  after {} steps: {ellipsis}{moves}", self.message, self.steps)
    }
}

/// It ends with the replay, so that a test which fails prints one.
impl fmt::Debug for Bug {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}\n{}", self.replay)
    }
}

impl<S> Game<S> {
    /// Lets a bot play the game and its menus for so many steps; a test asserts that it finds
    /// nothing: `assert_eq!(game().explore(50_000), [])`.
    ///
    /// It finds panics, broken [invariants](Self::invariant), and input that comes out differently
    /// when it is repeated. Each is shrunk to the shortest input that still shows it, which takes
    /// further steps. The bot stores nothing and connects to nothing, and plays the same each time.
    pub fn explore(self, steps: u64) -> Vec<Bug> {
        self.explore_until(0, |taken| taken >= steps)
    }

    /// As [`explore`](Self::explore), with another seed, and until `is_done`. That is told how many
    /// steps the bot has taken.
    pub fn explore_until(self, seed: u64, mut is_done: impl FnMut(u64) -> bool) -> Vec<Bug> {
        let mut bot = Bot {
            game: Rc::new(self.design),
            random: Random::new(seed),
            corpus: Corpus::default(),
            failures: Vec::new(),
            steps: 0,
            scripts: 0,
        };
        while !is_done(bot.steps) {
            bot.play_script(&mut is_done);
        }
        bot.failures.into_iter().map(Failure::into_bug).collect()
    }
}

struct Bot {
    game: Rc<Design>,
    random: Random,
    corpus: Corpus,
    failures: Vec<Failure>,
    steps: u64,
    scripts: u64,
}

impl Bot {
    /// Takes a known way again, since scenes cannot be copied, and goes on from there at random.
    fn play_script(&mut self, is_done: &mut dyn FnMut(u64) -> bool) {
        let (mut script, earlier_starts) = self.pick_start();
        let mut trial = Trial::start(&self.game, script.seed);
        for old_move in &script.moves {
            trial.play(old_move);
        }
        // Each of the game's actions is tried once from a new place, before chance takes over.
        let mut first = trial.inspect(|shell| Move::tap_action(shell, earlier_starts)).flatten();
        let mut seen = BTreeSet::new();
        let mut sightings = Vec::new();
        // Quick fingers find sequences, and patient ones find what takes time.
        let patience = [0.0, 0.1, 0.6][self.random.range(0..3_usize)];
        // As many again as were repeated, so that at most half of the time goes into repeating.
        let mut moves_left = MIN_NEW_MOVES.max(script.moves.len());
        while moves_left > 0 && trial.steps < MAX_SCRIPT_STEPS && !is_done(self.steps + trial.steps)
        {
            moves_left -= 1;
            let random = &mut self.random;
            let at_random = || trial.inspect(|shell| Move::at_random(shell, patience, random));
            let Some(next) = first.take().or_else(at_random) else { break };
            trial.play(&next);
            script.moves.push(next);
            let looks = self.random.chance(LOOKING);
            let sight = trial.inspect(|shell| (features(shell, looks), is_in_menu(shell)));
            let Some((features, is_in_menu)) = sight else { break };
            let sighting = Sighting { moves: script.moves.len(), steps: trial.steps, is_in_menu };
            for feature in features.into_iter().filter(|feature| seen.insert(*feature)) {
                sightings.push((feature, sighting));
                if self.corpus.is_new(feature) {
                    moves_left = moves_left.max(MIN_NEW_MOVES);
                }
            }
        }
        self.steps += trial.steps + STEPS_TO_START;
        self.look_for_failure(&trial, &script);
        self.corpus.add(script, sightings);
    }

    fn pick_start(&mut self) -> (Script, usize) {
        if !self.random.chance(NEW_SEEDS)
            && let Some(start) = self.corpus.pick(&mut self.random)
        {
            return start;
        }
        (Script { seed: self.random.range(0..1_000_000), moves: Vec::new() }, 0)
    }

    fn look_for_failure(&mut self, trial: &Trial, script: &Script) {
        self.scripts += 1;
        if let Some(failure) = trial.failure(script) {
            self.report(failure);
        } else if self.scripts % SCRIPTS_PER_REPEAT == 1 {
            self.steps += 2 * (trial.steps + STEPS_TO_START);
            if let Some(failure) = trial::play_twice(&self.game, script) {
                self.report(failure);
            }
        }
    }

    fn report(&mut self, failure: Failure) {
        if !self.failures.iter().any(|known| known.is_like(&failure)) {
            self.failures.push(shrink::shrink(&self.game, failure));
        }
    }
}
