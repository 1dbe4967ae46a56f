//! Making a failing script as short as it can be.

use super::corpus::STEPS_TO_START;
use super::moves::{Act, Move};
use super::trial::{Failure, Script};
use crate::game::Design;
use std::rc::Rc;

/// The most steps that go into shrinking one bug.
const MAX_STEPS: u64 = 1_000_000;

pub(super) fn shrink(game: &Rc<Design>, failure: Failure) -> Failure {
    let mut shrinker = Shrinker { game, best: failure, spent_steps: 0 };
    loop {
        let before = shrinker.best.script.moves.clone();
        shrinker.remove_moves();
        shrinker.simplify_moves();
        if shrinker.best.script.moves == before {
            return shrinker.best;
        }
    }
}

struct Shrinker<'a> {
    game: &'a Rc<Design>,
    best: Failure,
    spent_steps: u64,
}

impl Shrinker<'_> {
    /// Takes out runs of moves, the longest first, and at last single ones.
    fn remove_moves(&mut self) {
        let mut length = self.moves().len();
        while length > 0 {
            let mut start = 0;
            while start < self.moves().len() {
                let end = (start + length).min(self.moves().len());
                if !self.attempt(|moves| drop(moves.drain(start..end))) {
                    // Short runs are tried at every place, since a right sequence may start at any.
                    start += if length > 4 { length } else { 1 };
                }
            }
            length = if length > 4 { length / 2 } else { length - 1 };
        }
    }

    /// Makes each move a mere wait, or a tap, if that will do. Then makes it as short as will do.
    fn simplify_moves(&mut self) {
        let mut index = 0;
        while let Some(Move { act, steps }) = self.moves().get(index).cloned() {
            let is_wait = act == Act::Wait || self.attempt(|moves| moves[index].act = Act::Wait);
            if let (false, Act::Hold(button)) = (is_wait, act) {
                self.attempt(|moves| moves[index].act = Act::Tap(button));
            }
            self.shorten(index, steps - 1);
            index += 1;
        }
        for index in (1..self.moves().len()).rev() {
            if self.moves().get(index).is_some_and(|it| it.act == Act::Wait) {
                self.attempt(|moves| moves[index - 1].steps += moves.remove(index).steps);
            }
        }
    }

    fn shorten(&mut self, index: usize, mut cut: u32) {
        while cut > 0
            && let Some(&Move { steps, .. }) = self.moves().get(index)
        {
            if cut >= steps || !self.attempt(|moves| moves[index].steps -= cut) {
                cut /= 2;
            }
        }
    }

    /// Keeps a change to the moves if they still show the same bug, and says whether they do.
    fn attempt(&mut self, change: impl FnOnce(&mut Vec<Move>)) -> bool {
        if self.spent_steps > MAX_STEPS {
            return false;
        }
        let mut script: Script = self.best.script.clone();
        change(&mut script.moves);
        self.spent_steps += script.steps() + STEPS_TO_START;
        match self.best.retry(self.game, &script) {
            Some(failure) if failure.is_like(&self.best) => self.best = failure,
            _ => return false,
        }
        true
    }

    fn moves(&self) -> &[Move] {
        &self.best.script.moves
    }
}
