use coinop_collision::{Ground, Tile as Block};
use coinop_math::{Rect, Vec2};
use coinop_tilemap::{ErrorKind, Layout, Map, Object, Orientation, Shape, Tile, Tileset, Value};

use crate::atlas;
use crate::layout::orientations;

const SOLID: u32 = 0;
const ONE_WAY: u32 = 1;
const SLOPE: u32 = 2;
const LOW_SLOPE: u32 = 3;
const STEP: u32 = 4;
const PLAIN: u32 = 5;
const GHOST: u32 = 6;
const ICE: u32 = 7;

fn empty(orientation: Orientation) -> Map {
    let mut tileset = Tileset::new(atlas(), [8, 8]);
    tileset.data_mut(SOLID).class = "Solid".into();
    tileset.data_mut(ONE_WAY).properties.set("solid", Value::Bool(true));
    tileset.data_mut(ONE_WAY).properties.set("one_way", Value::Bool(true));
    tileset.data_mut(SLOPE).class = "slope-up".into();
    tileset.data_mut(LOW_SLOPE).properties.set("slope_left", Value::Int(0));
    tileset.data_mut(LOW_SLOPE).properties.set("slope_right", Value::Float(0.5));
    tileset.data_mut(STEP).shapes = vec![
        Object::new("", Shape::Rect(Rect::new(0.0, 5.0, 4.0, 3.0))),
        Object::new("hurt", Shape::Rect(Rect::new(0.0, 0.0, 8.0, 8.0))),
    ];
    tileset.data_mut(GHOST).properties.set("solid", Value::Bool(false));
    tileset.data_mut(ICE).class = "ice".into();
    let mut map = Map::new(Layout::new(orientation, [4, 4], [8, 8]));
    map.add_tileset(tileset);
    map
}

/// A map with one tile, which reaches from (0, 8) to (8, 16).
fn with_tile(layer: &str, tile: Tile) -> Map {
    let mut map = empty(Orientation::Orthogonal);
    map.add_layer(layer).set_tile([0, 1], tile);
    map
}

/// Where a ray that comes down at `x` meets the ground, and where one that comes up does.
pub(crate) fn span(ground: &Ground, x: f32) -> [Option<f32>; 2] {
    let hit = |y: f32| ground.raycast([x, y], [0.0, -2.0 * y]).map(|hit| hit.point.y);
    [hit(-64.0), hit(64.0)].map(|y| y.map(|y| (y * 100.0).round() / 100.0))
}

#[test]
fn a_tile_blocks_by_its_class_properties_or_shapes_and_flips_with_them() {
    #[rustfmt::skip]
    let cases = [
        (Tile::new(SOLID),                     [Some(8.0),  Some(16.0)]),
        (Tile::new(ONE_WAY),                   [Some(8.0),  None]),
        (Tile::new(SLOPE),                     [Some(14.0), Some(16.0)]),
        (Tile::new(SLOPE).flipped_x(),         [Some(10.0), Some(16.0)]),
        (Tile::new(SLOPE).flipped_y(),         [Some(8.0),  Some(10.0)]),
        (Tile::new(LOW_SLOPE),                 [Some(15.0), Some(16.0)]),
        (Tile::new(STEP),                      [Some(13.0), Some(16.0)]),
        (Tile::new(STEP).flipped_y(),          [Some(8.0),  Some(11.0)]),
        (Tile::new(STEP).flipped_x(),          [None,       None]),
        (Tile::new(PLAIN),                     [None,       None]),
    ];
    for (tile, expected) in cases {
        assert_eq!(span(&with_tile("art", tile).ground().unwrap(), 2.0), expected, "{tile:?}");
    }
}

#[test]
fn a_layer_speaks_for_the_tiles_that_say_nothing() {
    let top = |map: &Map| span(&map.ground().unwrap(), 2.0)[0];
    assert_eq!(top(&with_tile("Walls", Tile::new(PLAIN))), Some(8.0));
    assert_eq!(top(&with_tile("Walls", Tile::new(SLOPE))), Some(14.0));
    assert_eq!(top(&with_tile("Walls", Tile::new(GHOST))), None);

    let mut hidden = with_tile("art", Tile::new(SOLID));
    hidden.layers_mut()[0].is_visible = false;
    assert_eq!(top(&hidden), Some(8.0));
    let mut far = hidden.clone();
    far.layers_mut()[0].parallax.x = 0.5;
    assert_eq!(top(&far), None);
    hidden.layers_mut()[0].properties.set("solid", Value::Bool(false));
    assert_eq!(top(&hidden), None);
}

#[test]
fn a_game_gives_names_of_its_own() {
    let map = with_tile("art", Tile::new(ICE));
    let ground = map.ground_with(|name| (name == "ice").then_some(Block::OneWay)).unwrap();
    assert_eq!(span(&ground, 2.0), [Some(8.0), None]);
}

#[test]
fn objects_block_unless_their_class_is_the_games_own() {
    let mut map = empty(Orientation::Orthogonal);
    let at = |x| Shape::Rect(Rect::new(x, 4.0, 16.0, 16.0));
    let mut crate_of_shapes = Object::new("", at(80.0));
    crate_of_shapes.tile = Some(Tile::new(STEP));
    *map.add_layer("collision").objects_mut() = vec![
        Object::new("", at(0.0)),
        Object::new("enemy", at(20.0)),
        Object::new("one-way", Shape::Polyline(vec![Vec2::new(40.0, 0.0), Vec2::new(48.0, 4.0)])),
        Object::new("slope-down", at(60.0)),
        crate_of_shapes,
    ];
    let ground = map.ground().unwrap();
    assert_eq!(span(&ground, 4.0), [Some(4.0), Some(20.0)]);
    assert_eq!(span(&ground, 24.0), [None, None]);
    assert_eq!(span(&ground, 44.0), [Some(2.0), None]);
    assert_eq!(span(&ground, 64.0), [Some(8.0), Some(20.0)]);
    assert_eq!(span(&ground, 84.0), [Some(14.0), Some(20.0)]);
}

#[test]
fn a_solid_tile_blocks_just_its_cell_in_every_orientation() {
    let mut random = fastrand::Rng::with_seed(3);
    for orientation in orientations() {
        let mut map = empty(orientation);
        let layer = map.add_layer("art");
        for _ in 0..80 {
            layer.set_tile([random.i32(-4..8), random.i32(-4..8)], Tile::new(SOLID));
        }
        let ground = map.ground().unwrap();
        let layer = &map.layers()[0];
        for _ in 0..500 {
            let point =
                Vec2::new(random.i32(-30..60) as f32 + 0.3, random.i32(-30..60) as f32 + 0.45);
            let expected = layer.tile(layer.layout().cell_at(point)).is_some();
            let is_blocked = ground.overlaps(Rect::centered(point, [0.02, 0.02]));
            assert_eq!(is_blocked, expected, "{orientation:?} {point:?}");
        }
    }
}

#[test]
fn tiles_that_are_too_far_apart_are_refused() {
    let mut map = with_tile("art", Tile::new(SOLID));
    map.layers_mut()[0].set_tile([100_000, 100_000], Tile::new(SOLID));
    assert_eq!(map.ground().unwrap_err().kind, ErrorKind::Limit);
}
