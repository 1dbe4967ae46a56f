//! What a step changed, read from the state before and after it.

use super::{Board, Clear, LINES_A_LEVEL, Phase, Piece};

/// Something to be seen or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The game was lost.
    Lost,
    /// The next level was reached.
    LevelUp,
    /// A piece cleared lines, or spun into a slot.
    Scored(Clear),
    /// The other player's rows came up.
    Raised,
    /// A piece locked, after a hard drop of so many rows.
    Landed(Piece, i32),
    /// The stack came down on the cleared lines.
    Settled,
    /// The piece was put aside.
    Held,
    /// The piece turned.
    Turned,
    /// The piece moved sideways.
    Shifted,
    /// The player pushed the piece down a row.
    Pushed,
}

impl Event {
    pub(super) fn between(before: &Board, after: &Board) -> Vec<Self> {
        let was_clearing = matches!(before.phase, Phase::Clearing(_));
        let settled = was_clearing && after.entered > before.entered;
        let has_locked = after.locked > before.locked;
        let score = after.score;

        let mut events = Vec::new();
        if after.is_over() && !before.is_over() {
            events.push(Self::Lost);
        }
        // The fanfare waits until the lines have gone.
        if settled && score.lines % LINES_A_LEVEL < score.clear.lines {
            events.push(Self::LevelUp);
        }
        if has_locked && let Some((piece, rows)) = after.landed {
            if score.clear.points > 0 {
                events.push(Self::Scored(score.clear));
            }
            events.push(Self::Landed(piece, rows));
        }
        if settled {
            events.push(Self::Settled);
        }
        if after.has_swapped && !before.has_swapped {
            events.push(Self::Held);
        }
        if has_locked || after.entered > before.entered {
            return events;
        }
        if after.piece.turns != before.piece.turns {
            events.push(Self::Turned);
        }
        if after.piece.corner[0] != before.piece.corner[0] {
            events.push(Self::Shifted);
        }
        if score.points > before.score.points {
            events.push(Self::Pushed);
        }
        events
    }
}
