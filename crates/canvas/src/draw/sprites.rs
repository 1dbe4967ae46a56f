//! Sprites, and one canvas in another.

use std::sync::Arc;

use crate::queue::{Drawing, Shape};
use crate::raster::{Aligned, Blit, Bounds, Filter, Quad, Shader, Texture};
use crate::{Canvas, Rect, Sprite, Transform, Vec2};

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
        let aligned = Aligned::new([low, high], self.state.transform);
        match aligned.and_then(|aligned| self.to_blit(sprite, aligned)) {
            Some(blit) => self.push(Drawing::Blit(blit)),
            None => self.sample_sprite(sprite, [low, high], Shader::Texture),
        }
    }

    /// The quick way to draw a sprite, unless its rows become columns or must be averaged.
    fn to_blit(&self, sprite: &Sprite, aligned: Aligned) -> Option<Blit> {
        let target = aligned.pixels();
        let size = target.rect().size();
        let is_smooth = self.is_smooth(sprite) && size != sprite.size();
        let texels_per_pixel = (sprite.size().x / size.x).max(sprite.size().y / size.y);
        if aligned.is_transposed
            || is_smooth && Filter::smooth(texels_per_pixel) != Filter::Bilinear
        {
            return None;
        }
        Some(Blit {
            image: Arc::clone(&sprite.source.image),
            region: sprite.region,
            target,
            is_flipped: [sprite.flip.x != aligned.flip.x, sprite.flip.y != aligned.flip.y],
            tint: sprite.tint.premultiplied(),
            is_smooth,
            is_opaque: sprite.source.is_opaque && sprite.tint.a == 255,
        })
    }

    /// Draws a sprite by looking up each pixel, through the shader that `shade` makes of it.
    pub(super) fn sample_sprite(
        &mut self,
        sprite: &Sprite,
        corners: [Vec2; 2],
        shade: impl FnOnce(Texture) -> Shader,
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
        let Some(from_pixels) = mirror.then(to_pixels).inverse().filter(Texture::allows) else {
            return;
        };
        let filter = match self.is_smooth(sprite) {
            true => Filter::smooth(from_pixels.magnification()),
            false => Filter::Nearest,
        };
        let shader = shade(Texture {
            image: Arc::clone(&sprite.source.image),
            region: sprite.region,
            from_pixels,
            filter,
            tint: sprite.tint.premultiplied(),
        });
        if let Some(aligned) = aligned {
            let target = aligned.pixels().within(self.state.clip);
            self.push(Drawing::Fill(Shape::Rect(target.rect()), shader));
        } else if let Some(quad) = Quad::new(rect, transform) {
            self.push(Drawing::Fill(Shape::Quad(quad), shader));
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
            let blit = Blit::whole(source.surface.image(), Bounds::nearest(pixels), true);
            self.push(Drawing::Blit(blit));
        } else {
            self.sprite_in(&source.to_sprite().smooth(false), rect);
        }
    }
}
