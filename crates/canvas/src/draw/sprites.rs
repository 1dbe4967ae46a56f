//! Sprites, and one canvas in another.

use crate::image::Image;
use crate::raster::blend::{self, Pixel};
use crate::raster::{Bounds, Shader, Spans, Texture, fill_rect};
use crate::{Canvas, Color, Path, Rect, Sprite, Transform, Vec2};

/// # Sprites
///
/// The edges of an upright sprite go to the nearest whole pixel, so that tiles meet without seams.
impl Canvas {
    /// Draws a sprite with one unit for each of its pixels.
    pub fn sprite(&mut self, sprite: &Sprite, top_left: impl Into<Vec2>) {
        self.sprite_in(sprite, Rect::at(top_left, sprite.size()));
    }

    /// Draws a sprite stretched over `rect`.
    pub fn sprite_in(&mut self, sprite: &Sprite, rect: Rect) {
        let (transform, source) = (self.state.transform, sprite.region.rect());
        if rect.is_empty() || source.is_empty() {
            return;
        }
        let Some(pixels) = transform.upright(rect) else {
            let outline = self.in_pixels(&Path::polygon(rect.corners()));
            let to_pixels = Transform::mapping(source, rect).then(transform);
            return outline.fill(&mut self.shading(texture(sprite, sprite.facing, to_pixels)));
        };
        let target = Bounds::nearest(pixels);
        let (x, y) = (transform.x_axis.x.signum(), transform.y_axis.y.signum());
        let facing = Vec2::new(sprite.facing.x * x, sprite.facing.y * y);
        if sprite.is_smooth && target.rect().size() != source.size() {
            let shader = texture(sprite, facing, Transform::mapping(source, target.rect()));
            fill_rect(target.rect(), &mut self.shading(shader));
        } else {
            let is_opaque = sprite.is_opaque && sprite.tint.a == 255;
            let Sprite { ref image, region, tint, .. } = *sprite;
            self.stamp(&Stamp { image, region, facing, tint, is_opaque }, target);
        }
    }

    /// Copies all of `source` into `rect`, alpha and all, with its pixels kept square. This is the
    /// fastest way to enlarge a small picture. Turned or mirrored, it draws as a sprite does.
    pub fn blit(&mut self, source: &Canvas, rect: Rect) {
        let transform = self.state.transform;
        match transform.upright(rect).filter(|_| transform.keeps_directions()) {
            _ if rect.is_empty() => {}
            Some(pixels) => self.stamp(&Stamp::of(&source.image, true), Bounds::nearest(pixels)),
            None => self.sprite_in(&source.to_sprite().smooth(false), rect),
        }
    }

    /// Fills `target` with the nearest pixels of a picture.
    pub(super) fn stamp(&mut self, stamp: &Stamp, target: Bounds) {
        let &Stamp { image, region, facing, tint, is_opaque } = stamp;
        let mut painter = self.shading(Shader::CLEAR);
        let seen = target.within(painter.bounds());
        if seen.is_empty() || region.is_empty() {
            return;
        }
        painter.prepare(seen);
        let source_row =
            |y| region.top + nearest(y - target.top, target.height(), region.height(), facing.y);
        if target.width() == region.width() && facing.x > 0.0 && tint == Color::WHITE {
            let columns = seen.moved(region.left - target.left, 0).columns();
            for y in seen.rows() {
                painter.pixels(y, seen.left, image.row(source_row(y), columns.clone()), is_opaque);
            }
            return;
        }
        let source_column = |x| nearest(x - target.left, target.width(), region.width(), facing.x);
        let columns: Vec<_> = seen.columns().map(source_column).collect();
        let mut stretched: Vec<Pixel> = Vec::with_capacity(columns.len());
        let mut stretched_row = None;
        for y in seen.rows() {
            let row = source_row(y);
            if stretched_row.replace(row) != Some(row) {
                let source = image.row(row, region.columns());
                stretched.clear();
                stretched.extend(columns.iter().map(|&x| source[x as usize]));
                blend::tint_row(&mut stretched, tint.premultiplied());
            }
            painter.pixels(y, seen.left, &stretched, is_opaque);
        }
    }
}

/// A part of a picture, to be drawn upright.
pub(super) struct Stamp<'a> {
    image: &'a Image,
    pub(super) region: Bounds,
    facing: Vec2,
    tint: Color,
    is_opaque: bool,
}

impl<'a> Stamp<'a> {
    pub(super) fn of(image: &'a Image, is_opaque: bool) -> Self {
        let (region, facing) = (image.bounds(), Vec2::splat(1.0));
        Self { image, region, facing, tint: Color::WHITE, is_opaque }
    }
}

/// Which of `sources` pixels lies under the centre of pixel `index` of `targets`.
fn nearest(index: i32, targets: usize, sources: usize, facing: f32) -> i32 {
    let source = match targets == sources {
        true => index,
        false => ((2 * index as u64 + 1) * sources as u64 / (2 * targets as u64)) as i32,
    };
    if facing > 0.0 { source } else { sources as i32 - 1 - source }
}

fn texture(sprite: &Sprite, facing: Vec2, to_pixels: Transform) -> Shader<'_> {
    let flip = Transform::stretch(facing.x, facing.y).about(sprite.region.rect().center());
    let Some(from_pixels) = flip.then(to_pixels).inverse() else { return Shader::CLEAR };
    let Sprite { ref image, region, is_smooth, tint, .. } = *sprite;
    Shader::Texture(Texture { image, region, from_pixels, is_smooth, tint: tint.premultiplied() })
}
