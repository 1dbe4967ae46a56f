//! What stands still: the depths behind, the rock, and what grows on it. Each is drawn once.

use coinop::canvas::{Canvas, Color, Paint, Path, Rect, Vec2};
use coinop::math::{Random, ScalarField};
use coinop::noise::{Kind, Noise};

use super::pads;
use super::palette::{LAMP, Palette};
use crate::rules::{Cave, SCREEN};

const TILE: f32 = 120.0;
/// How much of the camera's movement the depths follow.
const PARALLAX: f32 = 0.12;

/// Something that grows on a floor or hangs from a roof.
#[derive(Debug)]
struct Growth {
    position: Vec2,
    /// Away from the rock.
    direction: Vec2,
    size: f32,
}

#[derive(Debug)]
pub(super) struct Scenery {
    palette: Palette,
    growths: Vec<Growth>,
    noise: Noise,
}

impl Scenery {
    pub(super) fn new(cave: &Cave, palette: Palette) -> Self {
        let mut random = Random::new(cave.seed);
        let field = &cave.clearance;
        let mut growths = Vec::new();
        for (corner, &clearance) in field.samples().iter() {
            let position = field.position(corner);
            let is_built_on =
                || cave.pads.iter().any(|pad| pad.position.distance(position) < 135.0);
            if clearance.abs() < 5.0 && random.chance(0.2) && !is_built_on() {
                let direction = cave.normal(position);
                let position = position - direction * (clearance + 1.0);
                growths.push(Growth { position, direction, size: random.range(0.5..1.3) });
            }
        }
        growths.retain(|growth| growth.direction.y.abs() > 0.55);
        Self { palette, growths, noise: Noise::new(Kind::Simplex, cave.seed) }
    }

    fn wave(&self, position: Vec2, scale: Vec2, layer: f32) -> f32 {
        self.noise.at([position.x * scale.x + layer * 900.0, position.y * scale.y]) - 0.5
    }

    /// Draws on the screen, for a camera whose top left corner is at `corner`.
    pub(super) fn draw_depths(&self, canvas: &mut Canvas, cave: &Cave, corner: Vec2) {
        let size = SCREEN.size() + (cave.size - SCREEN.size()) * PARALLAX + Vec2::splat(8.0);
        let area = Rect::at(Vec2::splat(-4.0), size);
        canvas.translated(corner * -PARALLAX, |canvas| {
            canvas.cached(cave.seed, area, |canvas| self.paint_depths(canvas, area, cave.seed));
        });
    }

    fn paint_depths(&self, canvas: &mut Canvas, area: Rect, seed: u64) {
        let Palette { air: [top, bottom], glow, .. } = self.palette;
        canvas.fill(Paint::vertical(area, top, bottom));
        canvas.glow([area.width * 0.55, area.height * 0.7], area.width * 0.5, glow.alpha(0.16));
        let mut random = Random::new(seed);
        for (layer, width, shade) in [(1.0, 0.55, 0.08), (2.0, 0.32, 0.16), (3.0, 0.2, 0.24)] {
            // Pillars, pinched at half height as if they had dripped into place.
            let pillars = |position: Vec2| {
                let off_middle = (position.y / area.height - 0.5).abs();
                self.wave(position, Vec2::new(width, 0.03), layer)
                    + self.wave(position, Vec2::new(1.1, 0.5), layer) * 0.12
                    + 0.2
                    - off_middle * off_middle * 1.9
            };
            let paint =
                Paint::vertical(area, top.darker(shade), bottom.mix(top, shade).darker(shade));
            canvas.path(&below_zero(area, 9.0, pillars), paint);
            for _ in 0..40 {
                let home = Vec2::new(random.range(0.0..area.width), random.range(0.0..area.height));
                for _ in 0..5 {
                    let cell =
                        Vec2::new(random.range(0..4) as f32, random.range(0..3) as f32 * 1.5);
                    let position = home + cell * (2.5 + layer);
                    if pillars(position) < -0.12 {
                        let window = Rect::at(position, Vec2::new(0.5, 0.75) * (1.2 + layer));
                        canvas.rect(window, LAMP.alpha(0.14 + layer * 0.08));
                    }
                }
            }
        }
    }

    /// Draws in the cave's own coordinates.
    pub(super) fn draw_rock(&self, canvas: &mut Canvas, cave: &Cave) {
        let visible = canvas.visible();
        let around = visible.inset(-36.0);
        let tiles = |from: f32, to: f32| (from / TILE).floor() as i32..=(to / TILE).floor() as i32;
        for row in tiles(around.y, around.bottom()) {
            for column in tiles(around.x, around.right()) {
                let tile = Rect::new(column as f32 * TILE, row as f32 * TILE, TILE, TILE);
                // Each a little sooner or later, so that no one frame has to paint a whole new row.
                let lead = (column + row).rem_euclid(5) as f32 * 9.0;
                if tile.overlaps(visible.inset(-lead)) {
                    let paint = |canvas: &mut Canvas| self.paint_rock(canvas, cave, tile);
                    canvas.cached((cave.seed, column, row), tile, paint);
                }
            }
        }
    }

    fn paint_rock(&self, canvas: &mut Canvas, cave: &Cave, tile: Rect) {
        let Palette { air, rock, moss, .. } = self.palette;
        let nearby = self.growths.iter().filter(|it| tile.inset(-70.0).contains(it.position));
        for growth in nearby {
            self.paint_growth(canvas, growth);
        }

        let clearance = |position: Vec2| cave.clearance.at(position);
        let uneven = |position: Vec2, layer: f32| self.wave(position, Vec2::new(0.5, 0.9), layer);
        let mut fill = |color: Color, facet: f32, value_at: &dyn Fn(Vec2) -> f32| {
            canvas.path(&below_zero(tile.inset(-10.0), facet, value_at), color);
        };
        // The rock, a little lower each time, leaves a rim on its upper faces.
        let under = |position: Vec2, depth: f32| {
            clearance(position).max(clearance(position - Vec2::new(0.0, depth)))
        };
        fill(rock.darker(0.6), 5.0, &|position| clearance(position) - 1.5);
        fill(moss, 5.0, &clearance);
        fill(moss.mix(rock, 0.55), 5.0, &|position| under(position, 3.5));
        fill(rock.lighter(0.07), 5.0, &|position| {
            under(position, 9.0 + uneven(position * 3.0, 0.0) * 10.0)
        });
        for (depth, shade) in [(12.0, 0.0), (30.0, 0.22), (58.0, 0.42), (100.0, 0.56)] {
            let band =
                |position| under(position, 9.0) + depth * (1.0 + uneven(position, depth) * 0.9);
            fill(rock.darker(shade), 10.0, &band);
        }

        let mut random = Random::new(cave.seed ^ (tile.x * 7.0 + tile.y * 1013.0) as u64);
        for _ in 0..9 {
            let position =
                tile.center() + Vec2::new(random.range(-52.0..52.0), random.range(-52.0..52.0));
            let size = random.range(1.5..6.0);
            if clearance(position) < -20.0 {
                let pebble =
                    if size < 2.0 { self.palette.glow.alpha(0.5) } else { air[1].alpha(0.1) };
                canvas.ellipse(position, [size, size * 0.6], pebble);
            }
        }
        for pad in cave.pads.iter().filter(|pad| tile.inset(-170.0).contains(pad.position)) {
            pads::paint_buildings(canvas, pad);
        }
    }

    fn paint_growth(&self, canvas: &mut Canvas, &Growth { position, direction, size }: &Growth) {
        let Palette { glow, moss, rock, has_crystals, .. } = self.palette;
        if direction.y > 0.0 {
            let end = position + Vec2::new(0.0, 38.0 * size * size);
            let bend = position.lerp(end, 0.5) + Vec2::new((size - 0.9) * 14.0, 0.0);
            canvas.stroke_path(
                &Path::new().move_to(position).quad_to(bend, end),
                1.2,
                moss.mix(rock, 0.5),
            );
            canvas.glow(end, 15.0 * size, glow.alpha(0.35));
            canvas.circle(end, 2.0 * size, glow.lighter(0.4));
        } else if has_crystals {
            canvas.glow(position + direction * 8.0, 34.0 * size, glow.alpha(0.3));
            for (lean, length) in [(-0.55, 13.0), (0.5, 11.0), (0.0, 21.0)] {
                let along = direction.rotated(lean) * length * size;
                let across = along.perpendicular() * 0.19;
                let tip = position + along;
                let shoulder = position + along * 0.72;
                canvas.polygon(
                    [position - across * 0.6, shoulder - across, tip, position],
                    glow.lighter(0.45),
                );
                canvas.polygon(
                    [position + across * 0.6, shoulder + across, tip, position],
                    glow.darker(0.2),
                );
            }
        } else {
            let head = position + (direction + Vec2::new(0.0, -1.0)) * 7.5 * size;
            canvas.glow(head, 28.0 * size, glow.alpha(0.3));
            canvas.line(position, head, 2.4 * size, glow.lighter(0.6).darker(0.25));
            let cap = Path::new().arc(head, 7.0 * size, std::f32::consts::PI, std::f32::consts::PI);
            canvas.path(&cap.close(), glow);
            canvas.circle(head + Vec2::new(-2.0, -3.5) * size, 1.3 * size, Color::WHITE.alpha(0.8));
        }
    }

    /// Dust that drifts in front of the depths, on the screen.
    pub(super) fn draw_dust(&self, canvas: &mut Canvas, corner: Vec2, seconds: f32) {
        let mut random = Random::new(1);
        for _ in 0..46 {
            let near: f32 = random.range(0.3..0.85);
            let phase: f32 = random.range(0.0..6.3);
            let start =
                Vec2::new(random.range(0.0..SCREEN.width), random.range(0.0..SCREEN.height));
            let drift = Vec2::new((seconds * 0.4 + phase).sin() * 18.0, seconds * -9.0);
            let position = start + (drift - corner) * near;
            let position =
                [position.x.rem_euclid(SCREEN.width), position.y.rem_euclid(SCREEN.height)];
            let twinkle = 0.3 + 0.2 * (seconds * 1.3 + phase * 3.0).sin();
            canvas.circle(position, near * 2.0, self.palette.glow.alpha(twinkle));
        }
    }
}

/// The part of `area` where `value_at` is below zero, in facets about `facet` long.
fn below_zero(area: Rect, facet: f32, value_at: impl Fn(Vec2) -> f32) -> Path {
    Path::contour(&ScalarField::new(area, facet, |position| -value_at(position)), 0.0)
}
