//! Where one tile goes, and its drawing.

use std::sync::{Arc, OnceLock};

use coinop_canvas::{Canvas, Color, Sprite};
use coinop_math::{Rect, Transform, Vec2};

use super::seams::{Cuts, draw_in_pieces};
use crate::{Layout, Tile, Tileset};

/// A part of a sprite that can also be drawn with its rows as columns.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    source: Arc<Source>,
    corner: [u32; 2],
    size: [u32; 2],
}

#[derive(Debug)]
struct Source {
    sprite: Sprite,
    /// Made when first needed. With it a turned tile is drawn upright, as fast as any other and
    /// with the same edges.
    transposed: OnceLock<Sprite>,
}

impl Picture {
    pub(crate) fn new(sprite: Sprite) -> Self {
        let size = [sprite.width(), sprite.height()];
        let source = Arc::new(Source { sprite: sprite.smooth(false), transposed: OnceLock::new() });
        Self { source, corner: [0, 0], size }
    }

    /// The part with this corner and size, as far as it lies inside.
    pub(crate) fn part(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let x = x.min(self.size[0]);
        let y = y.min(self.size[1]);
        Self {
            source: self.source.clone(),
            corner: [self.corner[0] + x, self.corner[1] + y],
            size: [width.min(self.size[0] - x), height.min(self.size[1] - y)],
        }
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.size.map(|side| side as f32).into()
    }

    pub(crate) fn sprite(&self) -> Sprite {
        self.source.sprite.part(self.corner[0], self.corner[1], self.size[0], self.size[1])
    }

    fn transposed(&self) -> Sprite {
        let whole = self.source.transposed.get_or_init(|| {
            let sprite = &self.source.sprite;
            let mut canvas = Canvas::new(sprite.height(), sprite.width());
            canvas.transformed(TRANSPOSE, |canvas| canvas.sprite(sprite, Vec2::ZERO));
            canvas.to_sprite()
        });
        whole.part(self.corner[1], self.corner[0], self.size[1], self.size[0])
    }
}

const TRANSPOSE: Transform = Transform::new(Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.0), Vec2::ZERO);

/// How the pictures of a layer are coloured and scaled.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) tint: Color,
    pub(crate) is_smooth: bool,
}

impl Look {
    pub(crate) fn apply(self, sprite: Sprite) -> Sprite {
        let sprite = sprite.smooth(self.is_smooth);
        if self.tint == Color::WHITE { sprite } else { sprite.tinted(self.tint) }
    }
}

/// A tile's picture in its place.
pub(crate) struct Placed<'a> {
    picture: Picture,
    tile: Tile,
    /// What it fills once it is flipped, and before it is turned.
    pub(crate) rect: Rect,
    is_transposed: bool,
    radians: f32,
    /// The cell that it stands in, unless it is an object.
    cell: Option<(Rect, &'a Layout)>,
}

impl<'a> Placed<'a> {
    /// A tile that stands on the bottom left of `cell`, as the picture with the id `frame`.
    pub(crate) fn in_cell(
        tileset: &Tileset,
        tile: Tile,
        frame: u32,
        layout: &'a Layout,
        cell: Rect,
    ) -> Option<Self> {
        let picture = tileset.picture(frame)?;
        let size = if tileset.scaling.fills_cell { cell.size() } else { picture.size() };
        let room = Rect::at([cell.x, cell.bottom() - size.y], size);
        let placed = Self::new(tileset, tile, picture, room, layout.is_hexagonal());
        Some(Self { cell: Some((cell, layout)), ..placed })
    }

    /// A tile that is stretched over `room`.
    pub(crate) fn in_rect(tileset: &Tileset, tile: Tile, frame: u32, room: Rect) -> Option<Self> {
        Some(Self::new(tileset, tile, tileset.picture(frame)?, room, false))
    }

    fn new(tileset: &Tileset, tile: Tile, picture: Picture, room: Rect, is_hexagon: bool) -> Self {
        let own = picture.size();
        let mut scale = Vec2::new(room.width / own.x, room.height / own.y);
        let mut rect = room;
        if tileset.scaling.keeps_proportions {
            scale = Vec2::splat(scale.x.min(scale.y));
            rect = Rect::centered(room.center(), own * scale.x);
        }
        rect = rect.translated([tileset.offset.x * scale.x, tileset.offset.y * scale.y]);
        let is_transposed = tile.is_flipped_diagonally() && !is_hexagon;
        if is_transposed {
            rect = Rect::new(rect.x, rect.bottom() - rect.width, rect.height, rect.width);
        }
        let radians = if is_hexagon { tile.hexagon_radians() } else { 0.0 };
        Self { picture, tile, rect, is_transposed, radians, cell: None }
    }

    pub(crate) fn picture_size(&self) -> Vec2 {
        self.picture.size()
    }

    /// What takes the pixels of the unflipped picture to their places.
    pub(crate) fn transform(&self) -> Transform {
        let own = self.picture.size();
        let (swap, size) = match self.is_transposed {
            true => (TRANSPOSE, Vec2::new(own.y, own.x)),
            false => (Transform::IDENTITY, own),
        };
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        let flip =
            Transform::stretch(sign(self.tile.is_flipped_x()), sign(self.tile.is_flipped_y()));
        swap.then(flip.about(size / 2.0))
            .then(Transform::mapping(Rect::at(Vec2::ZERO, size), self.rect))
            .then(Transform::rotate(self.radians).about(self.rect.center()))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, look: Look) {
        let mut sprite =
            if self.is_transposed { self.picture.transposed() } else { self.picture.sprite() };
        if self.tile.is_flipped_x() {
            sprite = sprite.flipped_x();
        }
        if self.tile.is_flipped_y() {
            sprite = sprite.flipped_y();
        }
        let sprite = look.apply(sprite);
        if self.radians != 0.0 {
            let pivot = self.rect.center();
            canvas.rotated(pivot, self.radians, |canvas| canvas.sprite_in(&sprite, self.rect));
        } else if let Some((cell, layout)) = self.cell
            && let Some(cuts) = Cuts::around(cell, layout, canvas)
            && !look.is_smooth
            && sprite.size() == self.rect.size()
        {
            let is_flipped = [self.tile.is_flipped_x(), self.tile.is_flipped_y()];
            draw_in_pieces(canvas, &sprite, self.rect.top_left(), is_flipped, cuts);
        } else {
            canvas.sprite_in(&sprite, self.rect);
        }
    }
}
