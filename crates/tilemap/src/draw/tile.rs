//! Where one tile goes, and its drawing.

use coinop_canvas::{Canvas, Color, Sprite};
use coinop_math::{Rect, Transform, Vec2};

use super::seams::{Cuts, draw_in_pieces};
use crate::{Layout, Tile, Tileset};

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
    picture: Sprite,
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
        let picture = tileset.sprite(frame)?;
        let size = if tileset.scaling.fills_cell { cell.size() } else { picture.size() };
        let room = Rect::at([cell.x, cell.bottom() - size.y], size);
        let placed = Self::new(tileset, tile, picture, room, layout.is_hexagonal());
        Some(Self { cell: Some((cell, layout)), ..placed })
    }

    /// A tile that is stretched over `room`.
    pub(crate) fn in_rect(tileset: &Tileset, tile: Tile, frame: u32, room: Rect) -> Option<Self> {
        Some(Self::new(tileset, tile, tileset.sprite(frame)?, room, false))
    }

    fn new(tileset: &Tileset, tile: Tile, picture: Sprite, room: Rect, is_hexagon: bool) -> Self {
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
            if self.is_transposed { self.picture.transposed() } else { self.picture.clone() };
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
