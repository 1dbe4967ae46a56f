//! What a step changed, read from the state before and after it.

use crate::rules::{Feat, LINES_A_LEVEL, Phase, Piece, Rules};

/// Something to be seen or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The game was lost.
    Lost,
    /// The next level was reached.
    LevelUp,
    /// A piece cleared lines, or spun into a slot.
    Scored(Feat),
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

impl Happening {
    /// All that happened in a step, the most important first.
    pub fn between(before: &Rules, after: &Rules) -> impl Iterator<Item = Self> + use<> {
        let is_over = |rules: &Rules| matches!(rules.phase, Phase::Over(_));
        let was_clearing = matches!(before.phase, Phase::Clearing(_));
        let settled = was_clearing && after.entered > before.entered;
        let landed = after.landed.filter(|_| after.locked > before.locked);
        let same_piece = landed.is_none() && after.entered == before.entered;
        let score = after.score;
        let lines_into_level = score.lines % LINES_A_LEVEL;
        [
            (is_over(after) && !is_over(before)).then_some(Self::Lost),
            // The fanfare waits until the lines have gone.
            (settled && lines_into_level < score.feat.lines).then_some(Self::LevelUp),
            (landed.is_some() && score.feat.points > 0).then_some(Self::Scored(score.feat)),
            landed.map(|(piece, rows)| Self::Landed(piece, rows)),
            settled.then_some(Self::Settled),
            (after.has_swapped && !before.has_swapped).then_some(Self::Held),
            (same_piece && after.piece.turns != before.piece.turns).then_some(Self::Turned),
            (same_piece && after.piece.corner[0] != before.piece.corner[0])
                .then_some(Self::Shifted),
            (same_piece && score.points > before.score.points).then_some(Self::Pushed),
        ]
        .into_iter()
        .flatten()
    }
}
