//! The picture. It reads the rules' state and changes nothing.

mod backdrop;
mod bricks;
mod effects;
mod hud;
mod logo;
mod marks;
mod palette;
mod pieces;

use coinop::prelude::*;

use crate::rules::World;
pub(crate) use effects::Effects;
pub(crate) use hud::{draw_hud, draw_phone_hud};

pub(crate) const SCREEN: Rect = Rect::new(0.0, 0.0, 960.0, 540.0);

pub(crate) fn theme() -> Theme {
    let mut theme = Theme::new(Color::hex(0x1d1838), palette::GOLD);
    theme.letterbox = Color::hex(0x07060f);
    theme.logo = Some(logo::logo());
    theme
}

pub(crate) fn draw(frame: &mut Frame, world: &World, effects: &Effects) {
    let Frame { canvas, alpha, cx, .. } = frame;
    backdrop::draw(canvas, world, effects.seconds);
    canvas.translated(effects.shake.offset(cx), |canvas| {
        bricks::draw_wall(canvas, world, *alpha);
        effects.draw_under(canvas, *alpha);
        pieces::draw(canvas, world, *alpha, effects);
        effects.draw_over(canvas, *alpha, cx);
    });
}
