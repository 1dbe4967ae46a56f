//! A frame of a map of 4,096 × 4,096 tiles, against one of a map that just fills the screen.

use std::process::ExitCode;

use allocation_counter::measure;
use coinop_canvas::{Canvas, Color, Sprite};
use coinop_math::{Grid, Rect, Transform};
use coinop_tilemap::{Map, Tile, Tileset};
use harness::{Race, Report, Unit};

const HUGE: i32 = 4096;
/// The view's first cell in the huge map. The pattern of tiles starts again there.
const MIDDLE: f32 = 2048.0;

fn map(size: [i32; 2]) -> Map {
    let picture = Sprite::from_fn(256, 256, |x, y| Color::rgb(x as u8, y as u8, 90)).unwrap();
    let ids = Grid::from_fn(size, |[column, row]| (column * 7 + row * 13) as u8);
    Map::from_grid(&ids, Tileset::new(picture, [16, 16]), |&id| Some(Tile::new(id.into())))
}

fn frame(canvas: &mut Canvas, map: &Map, first_cell: f32, scale: f32) {
    let camera = Transform::translate([-16.0 * first_cell; 2]).then(Transform::scale(scale));
    canvas.transformed(camera, |canvas| map.draw(canvas, 0.0));
    std::hint::black_box(canvas.pixels());
}

fn main() -> ExitCode {
    let mut report = Report::default();
    let mut huge = map([0, 0]);
    let memory = measure(|| huge = map([HUGE; 2]));
    report.at_most("bytes a tile", memory.bytes_current as f64 / f64::from(HUGE * HUGE), 4.5);

    for (width, height, scale) in [(320, 180, 1.0), (1920, 1080, 1.0), (1920, 1080, 6.0)] {
        let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
        let small = map([screen.width, screen.height].map(|it| (it / scale / 16.0).ceil() as i32));
        let [mut ours, mut theirs] = [(); 2].map(|()| Canvas::new(width, height));
        frame(&mut ours, &huge, MIDDLE, scale);
        frame(&mut theirs, &small, 0.0, scale);
        assert!(ours.pixels() == theirs.pixels(), "the two maps must look the same");

        // One canvas for both, so that neither has the better place in memory.
        ours.set_max_threads(1);
        let canvas = std::cell::RefCell::new(ours);
        let title = format!("{width} × {height} at scale {scale}");
        let times = Race::new(&title, Unit::Milliseconds)
            .rounds(201)
            .enter("4,096 × 4,096", || frame(&mut canvas.borrow_mut(), &huge, MIDDLE, scale))
            .enter_ours("one screen", || frame(&mut canvas.borrow_mut(), &small, 0.0, scale))
            .run();
        let ratio = 1.0 / times.speedup_over("one screen");
        report.at_most(&format!("{title}: times the cost of one screen"), ratio, 1.05);
    }
    report.finish()
}
