use std::cell::Cell;

use allocation_counter::measure;
use coinop_canvas::{Canvas, Color, Sprite};
use coinop_math::{Grid, Rect, Transform, Vec2};
use coinop_tilemap::{Layout, Map, Object, Orientation, Shape, Tile, TileFrame, Tileset};

use crate::layout::orientations;
use crate::{atlas, texel};

const CLEAR: Option<Color> = Some(Color::TRANSPARENT);

pub(crate) fn filled(size: [i32; 2]) -> Map {
    let ids = Grid::from_fn(size, |[column, row]| (column + row) as u8 % 8);
    Map::from_grid(&ids, Tileset::new(atlas(), [8, 8]), |&id| Some(Tile::new(id.into())))
}

fn drawn(size: [u32; 2], draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(size[0], size[1]);
    draw(&mut canvas);
    canvas
}

/// Every way to flip a tile, by number.
fn flipped(mut tile: Tile, way: i32) -> Tile {
    for (bit, flip) in
        [Tile::flipped_x, Tile::flipped_y, Tile::flipped_diagonally].iter().enumerate()
    {
        if way >> bit & 1 == 1 {
            tile = flip(tile);
        }
    }
    tile
}

#[test]
fn the_diagonal_flip_comes_before_the_other_two() {
    let from = [[1, 2], [6, 2], [1, 5], [6, 5], [2, 1], [2, 6], [5, 1], [5, 6]];
    for (way, [x, y]) in (0..).zip(from) {
        let mut map = filled([1, 1]);
        map.layers_mut()[0].set_tile([0, 0], flipped(Tile::new(5), way));
        assert_eq!(map.to_picture().unwrap().pixel(1, 2), Some(texel(8 + x, 8 + y)), "{way}");
    }
}

#[test]
fn only_the_tiles_that_show_are_visited() {
    for orientation in orientations() {
        let visits = [64, 512].map(|side| {
            let mut map = Map::new(Layout::new(orientation, [side, side], [8, 8]));
            map.add_tileset(Tileset::new(atlas(), [8, 8]));
            map.add_layer("all").fill(&Grid::new([side, side], ()), |()| Some(Tile::new(0)));
            let count = Cell::new(0);
            let counting = |_: &_, _, tile| {
                count.set(count.get() + 1);
                Some(tile)
            };
            let corner = map.layout().cell_rect([side / 2, side / 2]).top_left();
            let drawing = map.drawing(0.0).tiles(&counting);
            drawn([40, 40], |canvas| canvas.translated(-corner, |canvas| drawing.draw(canvas)));
            count.get()
        });
        assert_eq!(visits[0], visits[1], "{orientation:?}");
        assert!((25..150).contains(&visits[0]), "{orientation:?} {visits:?}");
    }
}

#[test]
fn a_view_shows_the_same_pixels_as_the_whole_picture() {
    let mut random = fastrand::Rng::with_seed(1);
    for orientation in orientations() {
        let mut map = Map::new(Layout::new(orientation, [40, 40], [8, 6]));
        let mut tall = Tileset::new(atlas(), [8, 16]);
        tall.offset = Vec2::new(-3.0, 5.0);
        map.add_tileset(tall);
        let cells = Grid::from_fn([40, 40], |_| random.i32(0..8));
        let has_turns = !matches!(orientation, Orientation::Hexagonal { .. });
        let way = |id: i32| if has_turns { id * 3 } else { id };
        let tile_for = |&id: &i32| (id < 4).then(|| flipped(Tile::new(id as u32), way(id)));
        map.add_layer("tall").fill(&cells, tile_for);
        let whole = map.to_picture().unwrap();
        for _ in 0..20 {
            let [x, y] = [whole.width(), whole.height()].map(|side| random.u32(..side - 16));
            let shift = [-(x as f32), -(y as f32)];
            let view = drawn([16, 16], |it| it.translated(shift, |it| map.draw(it, 0.0)));
            for (a, b) in (0..256).map(|index| (index % 16, index / 16)) {
                assert_eq!(view.pixel(a, b), whole.pixel(x + a, y + b), "{orientation:?}");
            }
        }
    }
}

/// Draws the middle of a map whose tiles are half clear and cover the plane once, at many scales.
/// A gap or an overlap shows as another alpha.
fn assert_no_seams(map: &Map) {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..200 {
        let scale =
            if round % 2 == 0 { 0.7 + 5.0 * random.f32() } else { random.u8(8..60) as f32 / 10.0 };
        let nudge = Vec2::new(random.u8(..80) as f32, random.u8(..80) as f32) / 10.0;
        let camera =
            Transform::translate(nudge - map.bounds().center()).then(Transform::scale(scale));
        let view = drawn([64, 64], |canvas| canvas.transformed(camera, |it| map.draw(it, 0.0)));
        let seams = view.pixels().as_chunks::<4>().0.iter().filter(|pixel| pixel[3] != 128).count();
        assert_eq!(seams, 0, "at scale {scale} in {:?}", map.layout().orientation());
    }
}

const HALF_CLEAR: Color = Color::rgba(255, 255, 255, 128);

fn squares() -> Map {
    let tileset = Tileset::new(Sprite::from_fn(8, 8, |_, _| HALF_CLEAR).unwrap(), [8, 8]);
    let ways = Grid::from_fn([64, 64], |[column, row]| column * 3 + row);
    Map::from_grid(&ways, tileset, |&way| Some(flipped(Tile::new(0), way)))
}

#[test]
fn square_tiles_meet_without_seams_at_any_scale() {
    assert_no_seams(&squares());
}

#[test]
fn diamonds_and_hexagons_meet_without_seams_at_any_scale() {
    for orientation in orientations() {
        let layout = Layout::new(orientation, [80, 80], [16, 8]);
        let corner = layout.cell_rect([2, 2]).top_left();
        let shape = |x: u32, y: u32| {
            let is_inside =
                layout.cell_at(corner + Vec2::new(x as f32 + 0.51, y as f32 + 0.5)) == [2, 2];
            if is_inside { HALF_CLEAR } else { Color::TRANSPARENT }
        };
        let mut map = Map::new(layout);
        map.add_tileset(Tileset::new(Sprite::from_fn(16, 8, shape).unwrap(), [16, 8]));
        map.add_layer("all").fill(&Grid::new([80, 80], ()), |()| Some(Tile::new(0)));
        assert_no_seams(&map);
    }
}

#[test]
fn a_flipped_tile_that_is_drawn_in_pieces_is_whole() {
    for way in 0..8 {
        let mut map = Map::new(Layout::new(Orientation::Isometric, [1, 1], [8, 4]));
        map.add_tileset(Tileset::new(atlas(), [8, 8]));
        map.add_layer("one").set_tile([0, 0], flipped(Tile::new(5), way));
        let [plain, large] = [1.0, 9.5].map(|scale| {
            let camera = Transform::translate([0.0, 4.0]).then(Transform::scale(scale));
            drawn([76, 76], |canvas| canvas.transformed(camera, |it| map.draw(it, 0.0)))
        });
        for (x, y) in (0..64).map(|index| (index % 8, index / 8)) {
            assert_eq!(large.pixel(x * 19 / 2 + 4, y * 19 / 2 + 4), plain.pixel(x, y), "{way}");
        }
    }
}

/// What the map allocates in its second frame. With no opacity the canvas gets every call, but does
/// none of its own work.
pub(crate) fn steady_allocations(map: &Map, scale: f32) -> u64 {
    let mut canvas = Canvas::new(160, 90);
    let draw = |canvas: &mut Canvas| canvas.faded(0.0, |canvas| map.draw(canvas, 0.0));
    let mut frame = || canvas.scaled([5.0, 5.0], scale, draw);
    frame();
    measure(frame).count_total
}

#[test]
fn a_map_allocates_nothing_in_a_steady_frame() {
    for scale in [1.0, 3.0, 2.37] {
        assert_eq!(steady_allocations(&squares(), scale), 0, "at scale {scale}");
    }
}

#[test]
fn memory_goes_with_the_tiles_and_a_clone_shares_it() {
    let grid = Grid::new([512, 512], ());
    let mut map = filled([0, 0]);
    let used = measure(|| map.layers_mut()[0].fill(&grid, |()| Some(Tile::new(1))));
    assert!(used.bytes_current < 512 * 512 * 9 / 2, "{used:?}");
    assert!(measure(|| drop(map.clone())).bytes_total < 1000);
    let far = measure(|| map.layers_mut()[0].set_tile([-1_000_000, 1_000_000], Tile::new(1)));
    assert!(far.bytes_total < 4000, "{far:?}");
}

#[test]
fn an_animated_tile_shows_the_frame_that_is_due() {
    let mut tileset = Tileset::new(atlas(), [8, 8]);
    tileset.data_mut(0).frames = vec![TileFrame::new(1, 100), TileFrame::new(2, 300)];
    let map = Map::from_grid(&Grid::new([1, 1], ()), tileset, |()| Some(Tile::new(0)));
    for (seconds, x) in [(0.0, 8), (0.099, 8), (0.1, 16), (0.399, 16), (0.4, 8), (-0.05, 16)] {
        let canvas = drawn([8, 8], |canvas| map.draw(canvas, seconds));
        assert_eq!(canvas.pixel(0, 0), Some(texel(x, 0)), "{seconds}");
    }
}

#[test]
fn a_far_layer_lags_by_its_share_of_the_views_centre() {
    let mut map = filled([40, 1]);
    map.layers_mut()[0].parallax = Vec2::new(0.25, 1.0);
    // The centre is at 104, so the layer moves by 78 and the view starts at its pixel 22.
    let view = drawn([8, 8], |it| it.translated([-100.0, 0.0], |it| map.draw(it, 0.0)));
    assert_eq!(view.pixel(0, 0), Some(texel(22, 0)));
}

#[test]
fn layers_are_drawn_below_above_or_alone() {
    let mut map = filled([1, 1]);
    map.background = Some(Color::RED);
    map.add_layer("actors").set_tile([1, 0], Tile::new(0));
    map.add_layer("front").set_tile([2, 0], Tile::new(0));
    let shown = |drawing: coinop_tilemap::Drawing| {
        let canvas = drawn([24, 8], |canvas| drawing.draw(canvas));
        [0, 8, 16].map(|x| canvas.pixel(x, 0) != CLEAR)
    };
    assert_eq!(shown(map.drawing(0.0)), [true, true, true]);
    assert_eq!(shown(map.drawing(0.0).below("actors")), [true, false, false]);
    assert_eq!(shown(map.drawing(0.0).only("actors")), [false, true, false]);
    assert_eq!(shown(map.drawing(0.0).above("actors")), [false, false, true]);
    assert_eq!(shown(map.drawing(0.0).above("tiles").below("front")), [false, true, false]);
    let background = drawn([8, 8], |canvas| map.drawing(0.0).below("tiles").draw(canvas));
    assert_eq!(background.pixel(0, 0), Some(Color::RED));
}

#[test]
fn a_game_hides_and_replaces_tiles_and_objects_as_it_draws() {
    let mut map = filled([2, 1]);
    for (class, x) in [("coin", 16.0), ("bush", 24.0)] {
        let mut object = Object::new(class, Shape::Rect(Rect::new(x, 0.0, 8.0, 8.0)));
        object.tile = Some(Tile::new(2));
        map.layers_mut()[0].objects_mut().push(object);
    }
    let replace = |_: &_, cell, _| if cell == [0, 0] { None } else { Some(Tile::new(3)) };
    let drawing = map.drawing(0.0).tiles(&replace).objects(&|object| object.class != "coin");
    let canvas = drawn([32, 8], |canvas| drawing.draw(canvas));
    let expected = [CLEAR, Some(texel(24, 0)), CLEAR, Some(texel(16, 0))];
    assert_eq!([0, 8, 16, 24].map(|x| canvas.pixel(x, 0)), expected);
}

#[test]
fn a_tiles_collision_shapes_flip_with_it() {
    let mut tileset = Tileset::new(atlas(), [8, 8]);
    tileset.data_mut(0).shapes.push(Object::new("", Shape::Point(Vec2::new(1.0, 2.0))));
    let map = Map::from_grid(&Grid::new([1, 1], ()), tileset, |()| None);
    let expected = [[1, 2], [7, 2], [1, 6], [7, 6], [2, 1], [6, 1], [2, 7], [6, 7]];
    for (way, [x, y]) in (0..).zip(expected) {
        let mut shapes = map.tile_shapes(&map.layers()[0], [2, 1], flipped(Tile::new(0), way));
        assert_eq!(shapes.next().unwrap().1, [Vec2::new(16.0 + x as f32, 8.0 + y as f32)]);
    }
}
