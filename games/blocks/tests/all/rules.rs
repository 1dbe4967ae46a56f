use blocks::autopilot;
use blocks::rules::Shape::*;
use blocks::rules::{Board, CLEAR_STEPS, Controls, Event, LOCK_STEPS, Phase, Piece, Shape};

use crate::well;

const WAIT: Controls =
    Controls { shift: 0, turn: 0, soft_drop: false, hard_drop: false, hold: false };
const DROP: Controls = Controls { hard_drop: true, ..WAIT };
const TURN: Controls = Controls { turn: 1, ..WAIT };
const HOLD: Controls = Controls { hold: true, ..WAIT };

fn with(rows: &[&str], shape: Shape, turns: usize, corner: [i32; 2]) -> Board {
    let mut board = Board::new(1, 1);
    board.well = well(rows);
    board.piece = Piece { shape, turns, corner };
    board
}

fn sorted<T: Ord, const N: usize>(mut items: [T; N]) -> [T; N] {
    items.sort();
    items
}

#[test]
fn each_seven_pieces_are_the_seven_shapes_as_announced() {
    let mut board = Board::new(5, 1);
    let mut deal = || {
        let shape = board.piece.shape;
        let announced = board.next()[0];
        board.well = well(&[]);
        board.advance(DROP);
        assert_eq!(board.piece.shape, announced);
        shape
    };
    let bags = [(); 4].map(|()| [(); 7].map(|()| deal()));
    assert_eq!(bags.map(sorted), [Shape::ALL; 4]);
    assert_ne!(bags[0], bags[1]);
}

#[test]
fn a_turn_kicks_off_a_wall_and_the_floor_or_fails() {
    let turned = |mut board: Board, turn| {
        board.advance(Controls { turn, ..WAIT });
        sorted(board.piece.cells())
    };
    assert_eq!(turned(with(&[], T, 0, [3, 5]), 1), [[4, 5], [4, 6], [4, 7], [5, 6]]);
    assert_eq!(turned(with(&[], T, 1, [-1, 5]), -1), [[0, 6], [1, 5], [1, 6], [2, 6]]);
    assert_eq!(turned(with(&[], I, 1, [7, 5]), 1), [[6, 7], [7, 7], [8, 7], [9, 7]]);
    assert_eq!(turned(with(&[], I, 0, [3, 18]), 1), [[6, 16], [6, 17], [6, 18], [6, 19]]);
    assert_eq!(
        turned(with(&["#########."; 9], I, 1, [7, 16]), 1),
        [[9, 16], [9, 17], [9, 18], [9, 19]]
    );
}

#[test]
fn drops_score_by_the_row_and_a_hard_one_lands_on_the_ghost() {
    let mut board = with(&["....#....."], O, 0, [4, 0]);
    assert_eq!(board.advance(Controls { soft_drop: true, ..WAIT }), [Event::Pushed]);
    let ghost = board.ghost();
    assert_eq!(ghost.corner, [4, 17]);
    assert_eq!(board.advance(DROP), [Event::Landed(ghost, 16)]);
    assert_eq!((board.score.points, board.well.height()), (1 + 2 * 16, 3));
}

#[test]
fn full_lines_score_and_go_and_the_rest_comes_down() {
    for (lines, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let mut rows = vec!["#........."; 5 - lines];
        rows.extend(vec!["#########."; lines]);
        let mut board = with(&rows, I, 1, [7, 16]);
        board.advance(DROP);
        for _ in 0..=CLEAR_STEPS {
            board.advance(WAIT);
        }
        assert_eq!((board.score.points, board.score.lines), (points, lines as u32));
        assert_eq!((board.phase, board.well.height()), (Phase::Falling, 5 - lines as i32));
        assert_eq!(board.well.get([9, 19]).is_some(), lines < 4);
    }
}

#[test]
fn a_t_turned_into_a_slot_scores_more() {
    let mut board = with(&["####......", "###...####", "####.#####"], T, 1, [3, 17]);
    board.advance(TURN);
    board.advance(DROP);
    assert_eq!((board.score.clear.spin, board.score.lines, board.score.points), (true, 2, 1200));
}

#[test]
fn ten_lines_raise_the_level_and_a_higher_level_falls_faster() {
    let mut board = with(&["######...."], I, 0, [6, 18]);
    board.score.lines = 9;
    let mut heard = board.advance(DROP);
    for _ in 0..200 {
        heard.extend(board.advance(WAIT));
    }
    assert_eq!(board.score.level(), 2);
    assert_eq!(heard.iter().filter(|&&it| it == Event::LevelUp).count(), 1);
    let rows_in_100_steps = |level| {
        let mut board = Board::new(1, level);
        for _ in 0..100 {
            board.advance(WAIT);
        }
        board.piece.corner[1]
    };
    assert_eq!([1, 5, 10].map(rows_in_100_steps), [2, 5, 15]);
}

#[test]
fn a_resting_piece_locks_after_half_a_second_and_cannot_be_kept_forever() {
    let steps_to_lock = |controls: fn(u32) -> Controls| {
        let mut board = with(&[], O, 0, [4, 17]);
        board.advance(Controls { soft_drop: true, ..WAIT });
        (2..9999).find(|&step| {
            board.advance(controls(step));
            board.locked > 0
        })
    };
    assert_eq!(steps_to_lock(|_| WAIT), Some(LOCK_STEPS));
    let wiggle = |step: u32| Controls {
        shift: [(10, 1), (0, -1)].iter().find(|it| it.0 == step % 20).map_or(0, |it| it.1),
        ..WAIT
    };
    assert_eq!(steps_to_lock(wiggle), Some(15 * 10 + LOCK_STEPS - 1));
}

#[test]
fn a_piece_can_be_held_once_until_the_next_lands() {
    let mut board = Board::new(3, 1);
    let first = board.piece.shape;
    let second = board.next()[0];
    assert_eq!(board.advance(HOLD), [Event::Held]);
    assert_eq!(board.advance(HOLD), []);
    assert_eq!((board.held, board.piece.shape), (Some(first), second));
    board.advance(DROP);
    board.advance(HOLD);
    assert_eq!(board.piece, Piece::entering(first));
}

#[test]
fn doing_nothing_or_anything_at_random_loses() {
    let mut random = coinop::prelude::Random::new(9);
    for (level, busy) in [(8, 0.0), (1, 0.3), (30, 0.3), (12, 0.9)] {
        let mut board = Board::new(level.into(), level);
        let lost = (0..20_000).any(|_| {
            let [shift, turn] =
                [(); 2].map(|()| if random.chance(busy) { random.range(-1..=1) } else { 0 });
            let [soft_drop, hard_drop, hold] =
                [1.0, 0.05, 0.1].map(|share| random.chance(busy * share));
            let lost = board
                .advance(Controls { shift, turn, soft_drop, hard_drop, hold })
                .contains(&Event::Lost);
            assert!(board.phase != Phase::Falling || board.well.fits(board.piece));
            lost
        });
        assert!(lost);
    }
}

#[test]
fn the_autopilot_plays_well() {
    for seed in 0..2 {
        let mut board = Board::new(seed, 1);
        let mut fours = 0;
        while board.score.lines < 40 {
            let controls =
                if board.phase == Phase::Falling { autopilot::next_move(&board) } else { WAIT };
            board.advance(controls);
            assert!(!matches!(board.phase, Phase::Over(_)));
            fours += u32::from(board.phase == Phase::Clearing(0) && board.score.clear.lines == 4);
        }
        assert!(fours >= 3, "{fours}");
    }
}
