//! The scene of tiles as a game would have it: a tile map for each layer.

use coinop_canvas::{Canvas, Transform};
use coinop_math::Grid;
use coinop_tilemap::{Map, Tile, Tileset};

use crate::scenes::{SPRITE_SIDE, TILE_SIDE, Tiles, sprite};

pub struct TileMaps([Map; 3]);

impl TileMaps {
    pub fn new() -> Self {
        Self(Tiles::LAYERS.map(|art| {
            let tileset = Tileset::new(sprite(art), [SPRITE_SIDE; 2]);
            Map::from_grid(&Grid::from_fn([64, 64], |_| ()), tileset, |()| Some(Tile::new(0)))
        }))
    }

    pub fn draw<'a>(&self, canvas: &'a mut Canvas, frame: i32) -> &'a [u8] {
        for (layer, map) in self.0.iter().enumerate() {
            let offset = Tiles::scroll(layer, frame).map(|pixels| -pixels as f32);
            let scale = Transform::scale(TILE_SIDE as f32 / SPRITE_SIDE as f32);
            let camera = scale.then(Transform::translate(offset));
            canvas.transformed(camera, |canvas| map.drawing(0.0).smooth(true).draw(canvas));
        }
        canvas.pixels()
    }
}
