//! Sprites, and one canvas in another.

use crate::image::Image;
use crate::raster::blend::{self, Pixel};
use crate::raster::{Aligned, Bounds, Filter, Shader, SpanSink, Texture, fill_rect};
use crate::{Canvas, Color, Path, Rect, Sprite, Transform, Vec2};

/// # Sprites
///
/// Sprites that meet show no seam. Unless a sprite is slanted, its edges go to the nearest whole
/// pixel.
impl Canvas {
    /// Draws a sprite with one unit for each of its pixels.
    pub fn sprite(&mut self, sprite: &Sprite, top_left: impl Into<Vec2>) {
        self.sprite_in(sprite, Rect::at(top_left, sprite.size()));
    }

    /// Draws a sprite stretched over `rect`.
    pub fn sprite_in(&mut self, sprite: &Sprite, rect: Rect) {
        if rect.is_empty() {
            return;
        }
        if sprite.margin == 0 {
            return self.sprite_between(sprite, rect.top_left(), rect.bottom_right());
        }
        let texel = Vec2::new(rect.width / sprite.size().x, rect.height / sprite.size().y);
        let margin = texel * sprite.margin as f32;
        let whole = sprite.with_margin_inside();
        self.sprite_between(&whole, rect.top_left() - margin, rect.bottom_right() + margin);
    }

    /// Draws a sprite that has no margin, from its top left to its bottom right corner.
    pub(super) fn sprite_between(&mut self, sprite: &Sprite, low: Vec2, high: Vec2) {
        if low.x >= high.x || low.y >= high.y || sprite.region.is_empty() {
            return;
        }
        if let Some(aligned) = Aligned::new([low, high], self.state.transform)
            && !aligned.is_transposed
            && let target = aligned.pixels()
            && (!self.is_smooth(sprite) || target.rect().size() == sprite.size())
        {
            let is_opaque = sprite.source.is_opaque && sprite.tint.a == 255;
            let Sprite { region, tint, .. } = *sprite;
            let image = &sprite.source.image;
            let flip = Vec2::new(sprite.flip.x * aligned.flip.x, sprite.flip.y * aligned.flip.y);
            self.blit_nearest(&Blit { image, region, flip, tint, is_opaque }, target);
        } else {
            self.sample_sprite(sprite, [low, high], Shader::Texture);
        }
    }

    /// Draws a sprite by looking up each pixel, through the shader that `shade` makes of it.
    pub(super) fn sample_sprite<'a>(
        &mut self,
        sprite: &'a Sprite,
        corners: [Vec2; 2],
        shade: impl FnOnce(Texture<'a>) -> Shader<'a>,
    ) {
        let transform = self.state.transform;
        let source = sprite.region.rect();
        let rect = Rect::between(corners[0], corners[1]);
        let aligned = Aligned::new(corners, transform);
        let to_pixels = match aligned {
            Some(aligned) => aligned.mapping_from(source),
            None => Transform::mapping(source, rect).then(transform),
        };
        let mirror = Transform::stretch(sprite.flip.x, sprite.flip.y).about(source.center());
        let Some(from_pixels) = mirror.then(to_pixels).inverse() else { return };
        let shader = shade(Texture {
            image: &sprite.source.image,
            region: sprite.region,
            from_pixels,
            filter: if self.is_smooth(sprite) { Filter::Smooth } else { Filter::Nearest },
            tint: sprite.tint.premultiplied(),
        });
        match aligned {
            Some(aligned) => {
                let target = aligned.pixels().within(self.state.clip);
                fill_rect(target.rect(), &mut self.shader_painter(shader));
            }
            None => {
                let outline = self.to_polygon(&Path::polygon(rect.corners()));
                outline.fill(&mut self.shader_painter(shader).seamless());
            }
        }
    }

    fn is_smooth(&self, sprite: &Sprite) -> bool {
        sprite.is_smooth.unwrap_or(!self.state.is_pixel_art)
    }

    /// Copies all of `source` into `rect`, alpha and all, with its pixels kept square. This is the
    /// fastest way to enlarge a small picture. Rotated or mirrored, it draws as a sprite does.
    pub fn blit(&mut self, source: &Canvas, rect: Rect) {
        if rect.is_empty() {
            return;
        }
        let transform = self.state.transform;
        if transform.keeps_directions()
            && let Some(pixels) = transform.upright(rect)
        {
            self.blit_nearest(&Blit::whole(&source.image, true), Bounds::nearest(pixels));
        } else {
            self.sprite_in(&source.to_sprite().smooth(false), rect);
        }
    }

    /// Fills `target` with the nearest pixels of a picture.
    pub(super) fn blit_nearest(&mut self, blit: &Blit, target: Bounds) {
        let &Blit { image, region, flip, tint, is_opaque } = blit;
        let mut painter = self.shader_painter(Shader::CLEAR);
        let visible = target.within(painter.bounds());
        if visible.is_empty() || region.is_empty() {
            return;
        }
        painter.prefetch(visible);
        let source_row =
            |y| region.top + nearest(y - target.top, target.height(), region.height(), flip.y);
        if target.width() == region.width() && flip.x > 0.0 && tint == Color::WHITE {
            let columns = visible.moved(region.left - target.left, 0).columns();
            for y in visible.rows() {
                painter.draw_pixels(
                    y,
                    visible.left,
                    image.row(source_row(y), columns.clone()),
                    is_opaque,
                );
            }
            return;
        }
        let source_column = |x| nearest(x - target.left, target.width(), region.width(), flip.x);
        let columns: Vec<_> = visible.columns().map(source_column).collect();
        let mut stretched: Vec<Pixel> = Vec::with_capacity(columns.len());
        let mut stretched_row = None;
        for y in visible.rows() {
            let row = source_row(y);
            if stretched_row != Some(row) {
                stretched_row = Some(row);
                let source = image.row(row, region.columns());
                stretched.clear();
                stretched.extend(columns.iter().map(|&x| source[x as usize]));
                blend::tint_row(&mut stretched, tint.premultiplied());
            }
            painter.draw_pixels(y, visible.left, &stretched, is_opaque);
        }
    }
}

/// A part of a picture, to be drawn upright.
pub(super) struct Blit<'a> {
    image: &'a Image,
    pub(super) region: Bounds,
    flip: Vec2,
    tint: Color,
    is_opaque: bool,
}

impl<'a> Blit<'a> {
    pub(super) fn whole(image: &'a Image, is_opaque: bool) -> Self {
        Self {
            image,
            region: image.bounds(),
            flip: Vec2::splat(1.0),
            tint: Color::WHITE,
            is_opaque,
        }
    }
}

/// Which of `sources` pixels lies under the centre of pixel `index` of `targets`.
fn nearest(index: i32, targets: usize, sources: usize, flip: f32) -> i32 {
    let source = if targets == sources {
        index
    } else {
        ((2 * index as u64 + 1) * sources as u64 / (2 * targets as u64)) as i32
    };
    if flip > 0.0 { source } else { sources as i32 - 1 - source }
}
