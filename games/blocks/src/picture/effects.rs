//! What flashes, flies and fades when something happens.

use std::f32::consts::{FRAC_PI_2, PI};

use coinop::i18n_texts::Texts;
use coinop::prelude::*;

use super::field::{self, AREA};
use super::{GOLD, font, tiles};
use crate::rules::{Board, COLUMNS, Clear, Event, Phase, Piece, ROWS, Shape};

const TRAIL_SECONDS: f32 = 0.22;
const WORDS_SECONDS: f32 = 1.1;
const FADE_SECONDS: f32 = 0.25;

#[derive(Default)]
pub(super) struct Effects {
    particles: Particles,
    /// How far the well has been knocked down.
    jolt: f32,
    landing: Timed<(Piece, i32)>,
    /// With the top of the stack, above which it is shown.
    clear: Timed<(Clear, f32)>,
    level: Timed<u32>,
}

impl Effects {
    pub(super) fn follow(&mut self, board: &Board, events: &[Event], seconds: f32) {
        self.particles.update(seconds);
        self.jolt = (self.jolt - 20.0 * seconds).max(0.0);
        self.landing.update(seconds);
        self.clear.update(seconds);
        self.level.update(seconds);
        for &event in events {
            match event {
                Event::Landed(piece, rows) => self.land(piece, rows, board),
                Event::Scored(clear) => {
                    let top = ROWS - board.well.height();
                    self.clear.start((clear, field::cell_rect([0, top.max(6)]).y), WORDS_SECONDS);
                }
                Event::Settled => self.jolt = board.score.clear.lines as f32,
                Event::LevelUp => self.celebrate(board.score.level()),
                Event::Raised => self.jolt = 3.0,
                Event::Lost => self.jolt = 5.0,
                _ => {}
            }
        }
        if let Phase::Clearing(steps @ 1..) = board.phase {
            for column in field::columns_gone(steps - 1)..field::columns_gone(steps) {
                self.shatter(column, board);
            }
        }
    }

    pub(super) fn jolt(&self) -> f32 {
        self.jolt.round()
    }

    fn land(&mut self, piece: Piece, rows: i32, board: &Board) {
        self.landing.start((piece, rows), TRAIL_SECONDS);
        if rows > 0 {
            self.jolt = 2.4;
            let dust = Burst::new(4, tiles::color(piece.shape).lighter(0.6)).square().radius(1.2);
            let dust = dust.towards(-FRAC_PI_2, PI).speed(60.0).gravity(160.0).seconds(0.4);
            let cells = piece.cells();
            for [x, y] in cells.into_iter().filter(|&[x, y]| !cells.contains(&[x, y + 1])) {
                if !board.well.is_free([x, y + 1]) {
                    self.particles
                        .emit(field::cell_rect([x, y]).center() + Vec2::new(0.0, 6.0), dust);
                }
            }
        }
    }

    /// Breaks the blocks of full lines that are so many columns from the middle.
    fn shatter(&mut self, outwards: i32, board: &Board) {
        for (x, way) in [(COLUMNS / 2 - 1 - outwards, -1.0), (COLUMNS / 2 + outwards, 1.0)] {
            for y in board.well.full_rows() {
                let Some(shape) = board.well.get([x, y]) else { continue };
                let shards = Burst::new(4, tiles::color(shape).lighter(0.2)).square().radius(2.2);
                let shards = shards.drift(Vec2::new(45.0 * way, -110.0)).speed(90.0).gravity(420.0);
                self.particles
                    .emit(field::cell_rect([x, y]).center(), shards.drag(0.6).seconds(1.0));
            }
        }
    }

    /// Fireworks over the town.
    fn celebrate(&mut self, level: u32) {
        self.level.start(level, 1.5 * WORDS_SECONDS);
        let places = [[30.0, 172.0], [72.0, 160.0], [252.0, 178.0], [298.0, 170.0], [160.0, 50.0]];
        for (place, shape) in places.into_iter().zip(Shape::ALL.into_iter().rev()) {
            let stars = Burst::new(40, tiles::color(shape).lighter(0.35)).square().radius(1.3);
            self.particles.emit(place, stars.speed(85.0).gravity(40.0).seconds(1.6));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, alpha: f32, texts: &Texts) {
        if let Some((&(piece, rows), timer)) = self.landing.latest() {
            canvas.clipped(AREA, |canvas| trail(canvas, piece, rows, 1.0 - timer.progress()));
        }
        self.particles.draw(canvas, alpha);
        let line = |y: f32| Rect::centered([AREA.center().x, y.round()], [AREA.width, 0.0]);
        if let Some((&(clear, y), timer)) = self.clear.latest() {
            let name = match clear.lines {
                _ if clear.spin => Some("callout-spin"),
                2 => Some("callout-double"),
                3 => Some("callout-triple"),
                4 => Some("callout-four"),
                _ => None,
            };
            let mut lines =
                vec![(Text::new("callout-points").arg("points", clear.points), 1, Color::WHITE)];
            lines.extend(name.map(|name| (name.into(), 2, GOLD)));
            if clear.combo > 1 {
                lines.push((
                    Text::new("callout-combo").arg("count", clear.combo),
                    1,
                    Color::hex(0x8fe8ff),
                ));
            }
            canvas.faded(timer.fade_out(FADE_SECONDS), |canvas| {
                for (row, (text, size, color)) in lines.into_iter().enumerate() {
                    let place = line(y - 8.0 - 14.0 * row as f32 - 16.0 * timer.elapsed().sqrt());
                    font::write(canvas, &texts.get(text), place, size, color);
                }
            });
        }
        if let Some((&level, timer)) = self.level.latest() {
            canvas.faded(timer.fade_out(FADE_SECONDS), |canvas| {
                let ribbon = Rect { y: 78.0, height: 24.0, ..AREA };
                // The falling piece shows through.
                canvas.rect(ribbon, GOLD.alpha(0.15));
                for y in [ribbon.y, ribbon.bottom() - 1.0] {
                    canvas.rect(Rect { y, height: 1.0, ..AREA }, GOLD);
                }
                let text = texts.get(Text::new("callout-level").arg("level", level));
                font::write(canvas, &text, ribbon, 2, Color::WHITE);
            });
        }
    }
}

/// A streak of light above a dropped piece, and a flash on it. `left` goes from 1 to 0.
fn trail(canvas: &mut Canvas, piece: Piece, rows: i32, left: f32) {
    let cells = piece.cells();
    let color = tiles::color(piece.shape);
    for [x, y] in cells.into_iter().filter(|&[x, y]| !cells.contains(&[x, y - 1])) {
        let height = (rows as f32 * tiles::SIDE * left).round();
        let top = field::cell_rect([x, y]);
        let streak = Rect { y: top.y - height, height, ..top };
        canvas.rect(streak, Paint::vertical(streak, color.alpha(0.0), color.alpha(0.5 * left)));
    }
    field::light(canvas, piece, 0.7 * left);
}
