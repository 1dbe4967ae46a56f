//! Three scenes in Coinop and its peers, on one thread each. With a scene's name, only that one runs.

mod for_peers;
mod map;
mod pixman;
mod scenes;
mod skia;
mod vello;

use std::process::ExitCode;

use coinop_canvas::Canvas;
use harness::{Race, Report, Times, Unit};

use map::TileMaps;
use pixman::Pixman;
use scenes::{Busy, Tiles, Turned};
use skia::Skia;
use vello::{Prepared, Vello};

const SIZE: [u32; 2] = [1920, 1080];

/// Checks the pictures of a scene, and times it.
type Scene = fn() -> Times;

fn main() -> ExitCode {
    let only = std::env::args().nth(1);
    let mut report = Report::default();
    let races: [(_, Scene); 3] = [("busy", busy), ("tiles", tiles), ("turned", turned)];
    for (name, race) in races {
        if only.as_ref().is_none_or(|only| only == name) {
            let what = format!("{name}: times as fast as the fastest peer");
            report.at_least(&what, race().speedup_over_fastest(), 2.0);
        }
    }
    report.finish()
}

fn busy() -> Times {
    let scene = Busy::new(SIZE[0], SIZE[1]);
    let prepared = Prepared::new(&scene);
    let mut canvas = canvas();
    let [mut caching, mut plain] = [(); 2].map(|()| Vello::new(SIZE));
    let mut skia = Skia::new(&scene);
    // The libraries smooth edges differently, but a missing sprite or glyph would be further off.
    let check = checker(scene.draw(&mut canvas), 1.0, 80);
    check("vello_cpu with its glyph cache", caching.busy(&prepared, true));
    check("vello_cpu without it", plain.busy(&prepared, false));
    check("tiny-skia", skia.draw());

    Race::new("The busy frame", Unit::Milliseconds)
        .enter("coinop", || scene.draw(&mut canvas).len())
        .enter("vello_cpu with its glyph cache", || caching.busy(&prepared, true).len())
        .enter("vello_cpu without it", || plain.busy(&prepared, false).len())
        .enter("tiny-skia", || skia.draw().len())
        .run()
}

fn tiles() -> Times {
    let scene = Tiles::new(SIZE[0], SIZE[1]);
    let maps = TileMaps::new();
    let [mut canvas, mut map_canvas] = [canvas(), canvas()];
    let mut pixman = Pixman::new(SIZE);
    let mut vello = Vello::new(SIZE);
    let check = checker(scene.draw(&mut canvas, 0), 1.0, 6);
    check("coinop's tile maps", maps.draw(&mut map_canvas, 0));
    check("pixman", pixman.tiles(&scene, 0));
    check("vello_cpu", vello.tiles(&scene, 0));

    Race::new("Tiles", Unit::Milliseconds)
        .enter("coinop", scrolling(|frame| scene.draw(&mut canvas, frame).len()))
        .enter_ours(
            "coinop's tile maps",
            scrolling(|frame| maps.draw(&mut map_canvas, frame).len()),
        )
        .enter("pixman", scrolling(|frame| pixman.tiles(&scene, frame).len()))
        .enter("vello_cpu", scrolling(|frame| vello.tiles(&scene, frame).len()))
        .run()
}

fn turned() -> Times {
    let scene = Turned::new(SIZE[0], SIZE[1]);
    let mut canvas = canvas();
    let mut pixman = Pixman::new(SIZE);
    let mut vello = Vello::new(SIZE);
    let check = checker(scene.draw(&mut canvas), 1.0, 16);
    check("pixman", pixman.turned(&scene));
    check("vello_cpu", vello.turned(&scene));

    Race::new("Turned", Unit::Milliseconds)
        .enter("coinop", || scene.draw(&mut canvas).len())
        .enter("pixman", || pixman.turned(&scene).len())
        .enter("vello_cpu", || vello.turned(&scene).len())
        .run()
}

fn canvas() -> Canvas {
    let mut canvas = Canvas::new(SIZE[0], SIZE[1]);
    canvas.set_max_threads(1);
    canvas
}

/// Draws a later frame each time.
fn scrolling(mut draw: impl FnMut(i32) -> usize) -> impl FnMut() -> usize {
    let mut frame = 0;
    move || {
        frame += 1;
        draw(frame)
    }
}

/// Holds other pictures against ours, by the mean and the greatest difference of a channel.
fn checker(ours: &[u8], max_mean: f64, max_greatest: u8) -> impl Fn(&str, &[u8]) + use<> {
    let ours = ours.to_vec();
    println!();
    move |name, theirs| {
        assert_eq!(ours.len(), theirs.len());
        let differences = || ours.iter().zip(theirs).map(|(ours, theirs)| ours.abs_diff(*theirs));
        let mean = differences().map(u64::from).sum::<u64>() as f64 / ours.len() as f64;
        let greatest = differences().max().unwrap();
        println!("{name}: off by {mean:.2} of 255 on average, and by {greatest} at most");
        assert!(mean <= max_mean && greatest <= max_greatest, "the pictures differ");
    }
}
