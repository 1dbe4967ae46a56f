//! What is seen: pixel art of 320 × 256.

mod field;
mod flourish;
mod font;
mod panels;
mod tiles;
mod town;

use coinop::prelude::*;

use crate::rules::{Rules, Shape};
use flourish::Flourishes;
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
        for (x, index) in
            row.chars().enumerate().filter_map(|(x, it)| Some((x, "IJLOSTZ".find(it)?)))
        {
            logo.sprite(
                tiles::tile(Shape::ALL[index]),
                Vec2::new(x as f32, y as f32) * tiles::SIDE,
            );
        }
    }
    let mut theme = Theme::new(Color::hex(0x1c1a44), GOLD);
    (theme.letterbox, theme.radius) = (INK.darker(0.4), 0.0);
    theme.logo = Some(logo.to_sprite().smooth(false));
    theme
}

/// What the picture remembers beyond the rules' state.
#[derive(Default)]
pub(crate) struct Picture {
    seconds: f32,
    /// Runs after the score.
    shown_points: i64,
    flourishes: Flourishes,
}

impl Picture {
    pub(crate) fn follow(&mut self, before: &Rules, after: &Rules, seconds: f32) {
        self.seconds += seconds;
        self.shown_points += (after.score.points - self.shown_points + 5) / 6;
        self.flourishes.follow(before, after, seconds);
    }

    pub(crate) fn draw_panels(&self, frame: &mut Frame, rules: &Rules, best: i64) {
        panels::draw(frame.canvas, rules, self.shown_points, best, &frame.cx.texts);
    }

    pub(crate) fn draw(&self, frame: &mut Frame, rules: &Rules, beat: f64, with_ghost: bool) {
        let Frame { canvas, alpha, cx, .. } = frame;
        town::draw(canvas, rules.score.level(), self.seconds);
        let pulse = if beat > 0.0 { (1.0 - beat.fract() as f32).powi(3) } else { 0.0 };
        canvas.translated([0.0, self.flourishes.jolt()], |canvas| {
            field::draw(canvas, rules, pulse, with_ghost);
            self.flourishes.draw(canvas, *alpha, &cx.texts);
        });
    }
}
