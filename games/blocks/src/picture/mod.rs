//! What is seen: pixel art of 320 × 256.

mod effects;
mod field;
mod font;
mod panels;
mod tiles;
mod town;
mod versus;

use coinop::prelude::*;

use crate::rules::{Board, Event, Shape};
use effects::Effects;
pub use font::fits;
pub use panels::LABEL_WIDTH;

pub(crate) const WIDTH: f32 = 320.0;
pub(crate) const HEIGHT: f32 = 256.0;

const INK: Color = Color::hex(0x0e0c26);
const FRAME: Color = Color::hex(0x6468b8);
const GOLD: Color = Color::hex(0xf7cf3a);

/// The game's name, built of its blocks.
const LOGO: [&str; 5] = [
    "ZZZ. L.. .OO. .SSS I..I .TTT",
    "Z..Z L.. O..O S... I.I. T...",
    "ZZZ. L.. O..O S... II.. .TT.",
    "Z..Z L.. O..O S... I.I. ...T",
    "ZZZ. LLL .OO. .SSS I..I TTT.",
];

pub(crate) fn theme() -> Theme {
    let mut logo = Canvas::new(LOGO[0].len() as u32 * 12, LOGO.len() as u32 * 12);
    for (y, row) in LOGO.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let Some(index) = "IJLOSTZ".find(letter) else { continue };
            logo.sprite(
                tiles::tile(Shape::ALL[index]),
                Vec2::new(x as f32, y as f32) * tiles::SIDE,
            );
        }
    }
    let mut theme = Theme::new(Color::hex(0x1c1a44), GOLD);
    theme.letterbox = INK.darker(0.4);
    theme.radius = 0.0;
    theme.logo = Some(logo.to_sprite().smooth(false));
    theme
}

/// What the picture remembers beyond the rules' state.
#[derive(Default)]
pub(crate) struct Picture {
    seconds: f32,
    /// Runs after the score.
    shown_points: i64,
    /// For each well.
    effects: [Effects; 2],
}

impl Picture {
    pub(crate) fn follow(&mut self, boards: &[Board], events: &[Vec<Event>], seconds: f32) {
        self.seconds += seconds;
        self.shown_points += (boards[0].score.points - self.shown_points + 5) / 6;
        for ((effects, board), events) in self.effects.iter_mut().zip(boards).zip(events) {
            effects.follow(board, events, seconds);
        }
    }

    pub(crate) fn draw_panels(&self, frame: &mut Frame, boards: &[Board], best: i64) {
        match boards {
            [board] => panels::draw(frame.canvas, board, self.shown_points, best, &frame.cx.texts),
            _ => versus::draw(frame.canvas, boards, &frame.cx.texts),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, boards: &[Board], beat: f64, with_ghost: bool) {
        let Frame { canvas, alpha, cx, .. } = frame;
        let level = boards.iter().map(|board| board.score.level()).fold(1, u32::max);
        town::draw(canvas, level, self.seconds);
        let pulse = if beat > 0.0 { ease::in_cubic(1.0 - beat.fract() as f32) } else { 0.0 };
        let offsets = if boards.len() == 1 { [0.0; 2] } else { versus::WELL_OFFSETS };
        for ((board, effects), offset) in boards.iter().zip(&self.effects).zip(offsets) {
            canvas.translated([offset, effects.jolt()], |canvas| {
                field::draw(canvas, board, pulse, with_ghost);
                effects.draw(canvas, *alpha, &cx.texts);
            });
        }
    }
}
