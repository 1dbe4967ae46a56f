//! What is seen. It reads the world, the cursor and the last events, and changes nothing.

mod bugs;
mod effects;
mod hud;
mod icons;
mod land;
mod scenery;
mod towers;

use coinop::prelude::*;

use crate::hints;
use crate::rules::{COLUMNS, Ground, Order, ROWS, Tile, Tower, World};
use crate::ui::Ui;
pub(crate) use effects::Effects;
pub(crate) use icons::Symbol;

const TILE: f32 = 32.0;
/// Where the map is.
pub const FIELD: Rect = Rect::new(0.0, 0.0, COLUMNS as f32 * TILE, ROWS as f32 * TILE);
/// Where the bar is.
pub const BAR: Rect = Rect::new(0.0, FIELD.height, FIELD.width, 52.0);
/// The button that calls the next wave.
pub const CALL_BUTTON: Rect = Rect::new(584.0, BAR.y + 8.0, 184.0, 38.0);
/// The button that fast-forwards.
pub const FAST_BUTTON: Rect = Rect::new(774.0, BAR.y + 8.0, 50.0, 38.0);

const GOLD: Color = Color::hex(0xffd456);
const SHADOW: Color = Color::hex(0x102818).alpha(0.32);

/// Where a tile is.
pub fn square(tile: Tile) -> Rect {
    Rect::centered(tile.center() * TILE, [TILE, TILE])
}

/// The tile at a point, if it is on the map.
pub(crate) fn tile_at(point: Vec2) -> Option<Tile> {
    let tile = Tile { x: (point.x / TILE) as i32, y: (point.y / TILE) as i32 };
    if FIELD.contains(point) { Some(tile) } else { None }
}

/// One moment of a game, as far as it can be seen.
pub(crate) struct Picture<'a> {
    pub world: &'a World,
    pub ui: &'a Ui,
    pub effects: &'a Effects,
    pub is_fast: bool,
    /// The clock of all that moves for show.
    pub seconds: f32,
    /// How many steps the moment lies behind the world.
    pub lag: f32,
    /// The frame's own, which fast-forward does not stretch.
    pub alpha: f32,
}

impl Picture<'_> {
    pub(crate) fn draw_field(&self, canvas: &mut Canvas, cx: &Context) {
        let Self { world, effects, seconds, lag, .. } = *self;
        canvas.translated(effects.shake.offset(cx), |canvas| {
            land::draw(canvas, &world.map, seconds);
            effects.draw_marks(canvas);
            self.draw_ranges(canvas);
            let draw_bugs = |canvas: &mut Canvas, flying: bool| {
                let bugs = world.bugs.iter().filter(|bug| bug.kind.flies() == flying);
                for bug in bugs {
                    bugs::draw(canvas, bug, &world.map.road, lag);
                }
            };
            draw_bugs(canvas, false);
            let mut towers: Vec<_> = world.towers.iter().collect();
            towers.sort_by_key(|tower| tower.tile.y);
            for tower in towers {
                towers::draw(canvas, tower, seconds);
            }
            draw_bugs(canvas, true);
            scenery::draw_castle(canvas, &world.map, seconds);
            for shot in &world.shots {
                effects::draw_shot(canvas, shot, lag);
            }
            effects.draw(canvas, self.alpha, cx);
        });
        hud::draw_plank(canvas);
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas, cx: &Context) {
        let Self { world, ui, .. } = self;
        let texts = &cx.texts;
        if !world.is_over() {
            self.draw_cursor(canvas);
        }
        hud::draw_banner(canvas, texts, world, self.effects);
        if cx.phone_scale().is_none() {
            hud::draw_supplies(canvas, texts, world);
            hud::draw_progress(canvas, texts, world);
            hud::draw_buttons(canvas, cx, world, ui, self.is_fast);
            self.draw_hint(canvas, cx, FIELD);
        }
        if let Some(menu) = &ui.menu {
            menu.draw(canvas);
        }
    }

    /// The bar and the hint in points, with the game's picture at `area`. On an upright phone they
    /// are above it.
    pub(crate) fn draw_phone_hud(&self, canvas: &mut Canvas, cx: &Context, area: Rect) {
        let Self { world, ui, .. } = self;
        let texts = &cx.texts;
        let field = Rect { height: area.height * FIELD.height / BAR.bottom(), ..area };
        let is_upright = area.y > 160.0;
        let top = if is_upright { area.y - 100.0 } else { area.bottom() - BAR.height + 6.0 };
        canvas.translated([area.x, top - BAR.y], |canvas| {
            hud::draw_supplies(canvas, texts, world);
            let countdown = if is_upright { hud::PROGRESS_X + 6.0 } else { CALL_BUTTON.x - 10.0 };
            hud::draw_countdown(canvas, texts, world, self.is_fast, countdown);
            let second_row = if is_upright { [4.0 - hud::PROGRESS_X, 44.0] } else { [0.0; 2] };
            canvas.translated(second_row, |canvas| hud::draw_progress(canvas, texts, world));
        });
        if is_upright {
            self.draw_hint(canvas, cx, Rect { y: top - 56.0, height: 56.0, ..area });
        } else if ui.menu.is_none() {
            self.draw_hint(canvas, cx, field);
        }
    }

    fn draw_hint(&self, canvas: &mut Canvas, cx: &Context, area: Rect) {
        if let Some(hint) = hints::hint(self.world, self.ui) {
            hud::draw_hint(canvas, area, &cx.texts.get(hint), square(self.ui.cursor).center());
        }
    }

    /// The reach of the tower at the cursor, and of the one that the highlighted row would make.
    fn draw_ranges(&self, canvas: &mut Canvas) {
        let tile = self.ui.cursor;
        let standing = self.world.tower(self.ui.cursor);
        let planned = match self.ui.highlighted() {
            Some(Order::Build(kind)) => kind.stats(0),
            Some(Order::Upgrade) => standing.and_then(Tower::upgrade),
            _ => None,
        };
        let center = square(tile).center();
        for (stats, color) in
            [(planned, GOLD.lighter(0.3)), (standing.map(Tower::stats), Color::WHITE)]
        {
            if let Some(stats) = stats {
                canvas.circle(center, stats.range * TILE, color.alpha(0.16));
                canvas.stroke_circle(center, stats.range * TILE, 1.5, color.alpha(0.85));
            }
        }
        if let Some(Order::Build(kind)) = self.ui.highlighted() {
            canvas.faded(0.6, |canvas| towers::draw(canvas, &Tower::new(kind, tile), self.seconds));
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let free = self.world.map.ground(self.ui.cursor) == Some(Ground::Grass);
        let color = if free { Color::WHITE } else { Color::hex(0xff7060) };
        let reach = TILE / 2.0 + 0.8 * (self.seconds * 5.0).sin();
        for (width, color) in [(4.0, SHADOW), (2.0, color)] {
            for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
                let bracket = [[0.5 * x, y], [x, y], [x, 0.5 * y]];
                let place = |point| self.ui.drawn_cursor + Vec2::from(point) * reach;
                canvas.polyline(bracket.map(place), width, color);
            }
        }
    }
}
