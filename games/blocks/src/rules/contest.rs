//! A whole game: one well, or two that send rows across.

use coinop::prelude::{Random, Rules, Step};
use serde::{Deserialize, Serialize};

use super::{Board, COLUMNS, Clear, Controls, Event, OVER_STEPS, Phase};
use crate::controls;

/// The rows that go across, by the lines that one piece clears.
const ROWS_SENT: [u32; 5] = [0, 0, 1, 2, 4];

/// A board for each player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// One or two.
    pub boards: Vec<Board>,
    /// It places the gaps of the rows that are sent.
    random: Random,
}

impl Rules for Contest {
    /// What happened on each board.
    type Events = Vec<Vec<Event>>;

    fn step(&mut self, step: &Step) -> Self::Events {
        let read = |(player, board): (usize, &Board)| {
            // Alone, the scene holds the repeats back through `cx.input`.
            let may_repeat = !self.is_versus() || board.piece_steps >= controls::DELAY_STEPS;
            controls::read(step.player(player), may_repeat)
        };
        let controls: Vec<_> = self.boards.iter().enumerate().map(read).collect();
        self.advance(&controls)
    }
}

impl Contest {
    /// Empty wells, which all get the same pieces.
    pub fn new(players: usize, seed: u64, first_level: u32) -> Self {
        Self { boards: vec![Board::new(seed, first_level); players], random: Random::new(!seed) }
    }

    /// Whether two play.
    pub fn is_versus(&self) -> bool {
        self.boards.len() == 2
    }

    /// Whether a well is full, and its end has been shown.
    pub fn has_ended(&self) -> bool {
        self.boards.iter().any(|board| board.phase == Phase::Over(OVER_STEPS))
    }

    /// The one of two players whose well is not full.
    pub fn winner(&self) -> Option<usize> {
        match self.boards.iter().map(Board::is_over).collect::<Vec<_>>()[..] {
            [false, true] => Some(0),
            [true, false] => Some(1),
            _ => None,
        }
    }

    /// Moves on by a sixtieth of a second, with each player's controls. A winner's well stands still.
    pub fn advance(&mut self, controls: &[Controls]) -> Vec<Vec<Event>> {
        let winner = self.winner();
        let boards = self.boards.iter_mut().zip(controls).enumerate();
        let mut events: Vec<_> = boards
            .map(
                |(player, (board, controls))| {
                    if winner == Some(player) { Vec::new() } else { board.advance(*controls) }
                },
            )
            .collect();
        if self.is_versus() {
            // Both settle before either receives, so that neither side has an advantage.
            let sent = [0, 1].map(|player| self.settle(player, &mut events[player]));
            self.boards[0].incoming += sent[1];
            self.boards[1].incoming += sent[0];
        }
        events
    }

    /// After a landing, cleared lines cancel the rows that wait, and otherwise those rise. Returns
    /// the rows that go across.
    fn settle(&mut self, player: usize, events: &mut Vec<Event>) -> u32 {
        let board = &mut self.boards[player];
        if board.is_over() || !events.iter().any(|event| matches!(event, Event::Landed(..))) {
            return 0;
        }
        let clear = board.score.clear;
        if clear.lines == 0 && board.incoming > 0 {
            board.raise(self.random.range(0..COLUMNS));
            events.insert(0, if board.is_over() { Event::Lost } else { Event::Raised });
        }
        let cancelled = rows_sent(clear).min(board.incoming);
        board.incoming -= cancelled;
        rows_sent(clear) - cancelled
    }
}

fn rows_sent(clear: Clear) -> u32 {
    let rows = if clear.spin { 2 * clear.lines } else { ROWS_SENT[clear.lines.min(4) as usize] };
    rows + clear.combo / 3
}
