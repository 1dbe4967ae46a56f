//! The small pictures of the bar and of the menu's rows.

use coinop::overlay_menu::Icon;
use coinop::prelude::*;

use super::{GOLD, bugs, square, towers};
use crate::rules::{BugKind, Tower};

/// A thing, in small.
#[derive(Clone, Debug)]
pub(crate) enum Symbol {
    Tower(Tower),
    Bug(BugKind),
    Coin,
    Heart,
}

impl Icon for Symbol {
    fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let natural = match self {
            Self::Tower(tower) => square(tower.tile).inset(-1.0).translated([0.0, -3.0]),
            Self::Bug(_) => Rect::centered(Vec2::ZERO, [24.0, 24.0]),
            Self::Coin | Self::Heart => Rect::centered(Vec2::ZERO, [20.0, 20.0]),
        };
        canvas.transformed(Transform::mapping(natural, room), |canvas| match self {
            Self::Tower(tower) => towers::draw(canvas, tower, 0.0),
            Self::Bug(kind) => {
                canvas.circle(Vec2::ZERO, 13.0, Color::hex(0xdcbc80));
                canvas.rotated(Vec2::ZERO, -0.8, |it| {
                    bugs::figure(it, *kind, bugs::color(*kind), 0.0);
                });
            }
            Self::Coin => {
                canvas.circle([0.0, 0.8], 8.0, GOLD.darker(0.45));
                canvas.circle([0.0, -0.4], 7.8, GOLD);
                canvas.stroke_circle([0.0, -0.4], 5.2, 1.1, GOLD.darker(0.25));
                canvas.line([0.0, -2.8], [0.0, 2.0], 1.8, GOLD.darker(0.25));
            }
            Self::Heart => {
                let red = Color::hex(0xf04a4a);
                canvas.polygon([[-7.6, 0.6], [0.0, -3.0], [7.6, 0.6], [0.0, 8.5]], red);
                canvas.circle([-4.0, -2.8], 5.0, red);
                canvas.circle([4.0, -2.8], 5.0, red);
                canvas.circle([-4.6, -3.8], 1.7, red.lighter(0.6));
            }
        });
    }
}
