//! Finding what shows of one layer, in the order that it is drawn.

use std::cell::RefCell;
use std::ops::Range;

use coinop_canvas::Canvas;
use coinop_math::{Cell, Rect, Vec2};

use super::{Drawing, Look, Placed};
use crate::layer::Image;
use crate::layout::Area;
use crate::tiles::{Loose, Tiles};
use crate::{Layer, Layout, Object, Orientation, Shape, Tile};

thread_local! {
    /// Room to sort the loose tiles that show, kept so that a frame allocates nothing.
    static SORTING_ROOM: RefCell<Vec<Loose>> = const { RefCell::new(Vec::new()) };
}

/// A picture that would repeat more often than this along a side is too small to see.
const MAX_REPEATS: f32 = 4096.0;

impl Drawing<'_> {
    pub(super) fn draw_layer(&self, canvas: &mut Canvas, layer: &Layer, look: Look) {
        canvas.translated(layer.offset(), |canvas| {
            if let Some(image) = &layer.image {
                match image.clip {
                    Some(clip) => canvas.clipped(clip, |canvas| draw_image(canvas, image, look)),
                    None => draw_image(canvas, image, look),
                }
            }
            self.draw_tiles(canvas, layer, look);
        });
        let view = canvas.visible();
        for object in layer.objects() {
            self.draw_object(canvas, object, view, look);
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, layer: &Layer, look: Look) {
        let Layer { layout, tiles, .. } = layer;
        let view = canvas.visible().inset(-self.overhang(layer));
        let Some(area) = tiles.area.and_then(|used| used.intersection(layout.area_under(view)))
        else {
            return;
        };
        let draw = |canvas: &mut Canvas, cell: Cell, tile: Tile, shift: Vec2| {
            let rect = layout.local_rect(cell).translated(shift);
            if rect.overlaps(view) {
                self.draw_cell(canvas, layer, cell, tile, rect, look);
            }
        };
        back_to_front(tiles, layout, area, |cell, tile| draw(canvas, cell, tile, Vec2::ZERO));
        if tiles.has_loose() {
            let mut shown = SORTING_ROOM.take();
            shown.clear();
            for row in area.first[1]..=area.last[1] {
                shown.extend(tiles.loose_in_row(row, area.first[0], area.last[0]));
            }
            shown.retain(|loose| !tiles.flattened.contains_key(&loose.cell));
            shown.sort_unstable_by_key(|loose| loose.order);
            for &Loose { cell, tile, shift, opacity, .. } in &shown {
                canvas.faded(opacity, |canvas| draw(canvas, cell, tile, shift));
            }
            SORTING_ROOM.set(shown);
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        layer: &Layer,
        cell: Cell,
        tile: Tile,
        rect: Rect,
        look: Look,
    ) {
        let stack = layer.tiles.flattened.get(&cell);
        let own = if stack.is_some() { layer.tile(cell).unwrap_or(tile) } else { tile };
        let Some(tile) = (self.tiles)(layer, cell, own) else { return };
        if let Some(stack) = stack
            && tile == own
        {
            canvas.sprite_in(&look.apply(stack.clone()), rect);
        } else if let Some(tileset) = self.map.tilesets.get(tile.tileset())
            && let frame = tileset.frame(tile.id(), self.seconds)
            && let Some(placed) = Placed::in_cell(tileset, tile, frame, &layer.layout, rect)
        {
            placed.draw(canvas, look);
        }
    }

    /// How far a tile of the layer may reach beyond its cell.
    fn overhang(&self, layer: &Layer) -> f32 {
        let cell = layer.layout.cell_size();
        let tilesets = layer.tiles.tilesets.iter().filter_map(|&it| self.map.tilesets.get(it));
        let reaches = tilesets.map(|tileset| {
            let longest = tileset.longest_side.max(cell.x).max(cell.y);
            let turning = if layer.layout.is_hexagonal() { longest / 2.0 } else { 0.0 };
            longest - cell.x.min(cell.y) + turning + tileset.offset.length()
        });
        reaches.fold(0.0, f32::max) + layer.tiles.longest_shift
    }

    fn draw_object(&self, canvas: &mut Canvas, object: &Object, view: Rect, look: Look) {
        if object.is_visible
            && let (Some(tile), &Shape::Rect(rect)) = (object.tile, &object.shape)
            && let Some(tileset) = self.map.tilesets.get(tile.tileset())
            && let frame = tileset.frame(tile.id(), self.seconds)
            && let Some(placed) = Placed::in_rect(tileset, tile, frame, rect)
            && (object.radians != 0.0 || placed.rect.overlaps(view))
            && (self.objects)(object)
        {
            let draw = |canvas: &mut Canvas| placed.draw(canvas, look);
            canvas.transformed(object.turn(), |canvas| canvas.faded(object.opacity, draw));
        }
    }
}

/// Visits the tiles of an area in the order that Tiled draws them.
fn back_to_front(tiles: &Tiles, layout: &Layout, area: Area, mut visit: impl FnMut(Cell, Tile)) {
    let [left, top] = area.first;
    let [right, bottom] = area.last;
    if layout.orientation() == Orientation::Isometric {
        for sum in left + top..=right + bottom {
            tiles.diagonal(sum, left.max(sum - bottom), right.min(sum - top), &mut visit);
        }
        return;
    }
    let [is_leftwards, is_upwards] = layout.reversed;
    for step in 0..=bottom - top {
        let row = if is_upwards { bottom - step } else { top + step };
        match layout.stagger() {
            Some(stagger) if stagger.is_of_columns() => {
                for is_lower in [false, true] {
                    for (cell, tile) in tiles.row(row, left, right) {
                        if stagger.shifts(cell) == is_lower {
                            visit(cell, tile);
                        }
                    }
                }
            }
            _ if is_leftwards => {
                for (cell, tile) in tiles.row(row, left, right).rev() {
                    visit(cell, tile);
                }
            }
            _ => {
                for (cell, tile) in tiles.row(row, left, right) {
                    visit(cell, tile);
                }
            }
        }
    }
}

fn draw_image(canvas: &mut Canvas, image: &Image, look: Look) {
    let Image { rect, repeats, .. } = *image;
    let view = canvas.visible();
    let sprite = look.apply(image.sprite.clone());
    for row in copies(repeats[1], view.y - rect.y, view.height, rect.height) {
        for column in copies(repeats[0], view.x - rect.x, view.width, rect.width) {
            let shift = [column as f32 * rect.width, row as f32 * rect.height];
            canvas.sprite_in(&sprite, rect.translated(shift));
        }
    }
}

/// Which copies of a picture's `side` show in a view that has this start and length.
fn copies(repeats: bool, start: f32, length: f32, side: f32) -> Range<i32> {
    if repeats && length / side <= MAX_REPEATS {
        (start / side).floor() as i32..((start + length) / side).ceil() as i32
    } else {
        0..1
    }
}
