//! Plays the demo. It tries every landing of the piece and of the one it could swap for, and takes
//! the one that leaves the smoothest stack. While the stack is low it keeps the right column open,
//! to clear four lines at once.

use std::iter::successors;

use crate::rules::{Board, COLUMNS, Controls, Piece, ROWS, Well};

const SAFE_HEIGHT: i32 = 11;

/// The next move towards the best landing.
pub fn next_move(board: &Board) -> Controls {
    let well = &board.well;
    let piece = board.piece;
    let wait = Controls::default();
    let (worth, goal) = best_landing(well, piece);
    let other = Piece::entering(board.held.unwrap_or(board.next()[0]));
    let untouched = piece.turns == 0 && piece.corner[0] == Piece::entering(piece.shape).corner[0];
    if untouched
        && !board.has_swapped
        && well.fits(other)
        && best_landing(well, other).0 > worth + 20
    {
        return Controls { hold: true, ..wait };
    }
    match ((goal.turns + 4 - piece.turns) % 4, (goal.corner[0] - piece.corner[0]).signum()) {
        (0, 0) => Controls { hard_drop: true, ..wait },
        (0, shift) => Controls { shift, ..wait },
        (3, _) => Controls { turn: -1, ..wait },
        _ => Controls { turn: 1, ..wait },
    }
}

fn best_landing(well: &Well, piece: Piece) -> (i32, Piece) {
    let right = well.turned(piece, true);
    let round = right.and_then(|right| well.turned(right, true));
    let turns = [Some(piece), right, well.turned(piece, false), round].into_iter().flatten();
    let slide = |piece: Piece, way| {
        successors(Some(piece), move |it| Some(it.shifted([way, 0])))
            .take_while(|&it| well.fits(it))
    };
    let places = turns.flat_map(|piece| slide(piece, -1).chain(slide(piece, 1).skip(1)));
    let landings = places.map(|piece| well.dropped(piece)).map(|piece| (worth(well, piece), piece));
    // Of equals, the first takes the fewest moves.
    landings.min_by_key(|&(worth, _)| -worth).unwrap_or((i32::MIN / 2, piece))
}

fn worth(well: &Well, piece: Piece) -> i32 {
    let mut after = *well;
    after.place(piece);
    let lines = after.full_rows().count() as i32;
    after.remove_full_rows();

    let mut heights = [0; COLUMNS as usize];
    let mut holes = 0;
    for y in ROWS - after.height()..ROWS {
        for (x, height) in (0..).zip(&mut heights) {
            match after.get([x, y]) {
                Some(_) => *height = (*height).max(ROWS - y),
                None => holes += i32::from(*height > 0),
            }
        }
    }
    let saving_up = well.height() < SAFE_HEIGHT && !has_holes(well);
    let (stack, shaft) = heights.split_at(heights.len() - usize::from(saving_up));
    let steps = stack.windows(2).map(|pair| (pair[0] - pair[1]).abs());
    let roughness: i32 = steps.map(|step| step + 2 * (step - 2).max(0)).sum();
    let landing: i32 = piece.cells().iter().map(|[_, y]| ROWS - y).sum();
    let clearing = match lines {
        4 => 600,
        _ if saving_up => -40 * lines,
        _ => 30 * lines,
    };
    clearing - 150 * holes - 10 * roughness - 4 * landing - 40 * shaft.iter().sum::<i32>()
}

fn has_holes(well: &Well) -> bool {
    let mut cells = (ROWS - well.height()..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| [x, y]));
    cells.any(|[x, y]| well.get([x, y]).is_some() && well.is_free([x, y + 1]))
}
