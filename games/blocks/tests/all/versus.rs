//! Two wells.

use blocks::autopilot::next_move;
use blocks::rules::{COLUMNS, Contest, Controls, Event, Phase, Piece, ROWS, Shape};
use coinop::input::Event::Press;
use coinop::prelude::*;

use crate::well;

const STILL: Controls =
    Controls { shift: 0, turn: 0, soft_drop: false, hard_drop: false, hold: false };
const DROP: Controls = Controls { hard_drop: true, ..STILL };

/// Has a player clear so many lines with an upright I, and waits until they have gone.
fn clear(contest: &mut Contest, player: usize, lines: usize) {
    let board = &mut contest.boards[player];
    board.well = well(&vec!["#####.####"; lines]);
    board.piece = board.well.turned(Piece::entering(Shape::I), true).unwrap();
    board.score.clear.combo = 0;
    let mut controls = [STILL; 2];
    controls[player] = DROP;
    contest.advance(&controls);
    assert_eq!(contest.boards[player].score.clear.lines as usize, lines);
    while contest.boards[player].phase != Phase::Falling {
        contest.advance(&[STILL; 2]);
    }
}

#[test]
fn two_three_and_four_lines_send_one_two_and_four_rows() {
    let sent = [1, 2, 3, 4].map(|lines| {
        let mut contest = Contest::new(2, 1, 1);
        clear(&mut contest, 0, lines);
        contest.boards[1].incoming
    });
    assert_eq!(sent, [0, 1, 2, 4]);
}

#[test]
fn lines_cancel_waiting_rows_and_the_rest_rise_with_one_gap_at_the_next_landing() {
    let mut contest = Contest::new(2, 1, 1);
    clear(&mut contest, 0, 4);
    clear(&mut contest, 1, 2);
    assert_eq!([contest.boards[0].incoming, contest.boards[1].incoming], [0, 3]);

    contest.boards[1].well = well(&[]);
    assert_eq!(contest.advance(&[STILL, DROP])[1][0], Event::Raised);
    let board = &contest.boards[1];
    let gaps = |y| Vec::from_iter((0..COLUMNS).filter(|&x| board.well.is_free([x, y])));
    assert_eq!(gaps(ROWS - 1).len(), 1);
    assert_eq!(gaps(ROWS - 3), gaps(ROWS - 1));
    assert!(gaps(ROWS - 4).len() >= 6, "the piece that landed lies on them");
    assert_eq!((board.incoming, board.stone_rows), (0, 3));
}

#[test]
fn rows_that_leave_no_room_lose_the_game() {
    let mut contest = Contest::new(2, 1, 1);
    contest.boards[0].incoming = 1000;
    assert_eq!(contest.advance(&[DROP, STILL])[0][0], Event::Lost);
    assert_eq!(contest.winner(), Some(1));
}

#[test]
fn a_faster_player_buries_a_slower_one_and_no_piece_ever_overlaps() {
    let mut contest = Contest::new(2, 7, 1);
    let mut stone_rows = 0;
    for step in 0..60_000_u32 {
        let moves = |player: usize, pause| {
            let board = &contest.boards[player];
            let is_due = step.is_multiple_of(pause) && board.phase == Phase::Falling;
            if is_due { next_move(board) } else { STILL }
        };
        contest.advance(&[moves(0, 40), moves(1, 3)]);
        for board in &contest.boards {
            assert!(board.phase != Phase::Falling || board.well.fits(board.piece));
        }
        stone_rows = stone_rows.max(contest.boards[0].stone_rows);
        if contest.has_ended() {
            break;
        }
    }
    assert_eq!(contest.winner(), Some(1));
    assert!(stone_rows > 4, "{stone_rows}");
}

#[test]
fn keys_and_a_pad_play_to_a_winner_and_no_score() {
    let mut game = Headless::new(blocks::game());
    game.click("title-together");
    game.press(Button::Space);
    game.press_on_pad(0, Button::PadSouth);
    game.click("join-start");

    game.handle_pad(0, Press(Button::PadLeft));
    game.step(2);
    let column = |player: usize| game.state().contest.boards[player].piece.corner[0];
    assert_eq!(column(1), column(0) - 1);

    while !game.state().board().is_over() {
        game.press(Button::Space);
    }
    assert!(game.step_until(300, |game| game.shows("end-again")));
    assert!(game.texts().contains(&"Player 2 Wins!".into()));
    assert_eq!(game.context().scores.best("points"), None);
}
