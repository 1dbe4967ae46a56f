//! A busy frame in Coinop and in tiny-skia, and the frames of Bricks.

mod frame;
mod game;
mod skia;

use std::process::ExitCode;

use coinop_canvas::{Canvas, Sprite};
use harness::{Race, Report, Unit};

use frame::{Frame, SPRITE_SIDE, sprite_color};
use skia::Skia;

fn main() -> ExitCode {
    let mut report = Report::default();
    // First, while the peak of memory is still its own.
    game::measure(&mut report);
    report.figure("times as fast as tiny-skia at 720p", busy_frame(1280, 720));
    report.at_least("times as fast as tiny-skia at 1080p", busy_frame(1920, 1080), 3.0);
    report.finish()
}

fn busy_frame(width: u32, height: u32) -> f64 {
    let frame = Frame::new(width, height);
    let sprite = Sprite::from_fn(SPRITE_SIDE, SPRITE_SIDE, sprite_color).unwrap();
    let mut canvas = Canvas::new(width, height);
    let mut skia = Skia::new(&frame);
    frame.draw(&mut canvas, &sprite);
    skia.draw();
    assert_alike(canvas.pixels(), skia.pixmap.data());

    Race::new(format!("The busy frame at {width} × {height}"), Unit::Milliseconds)
        .enter("coinop", || frame.draw(&mut canvas, &sprite))
        .enter("tiny-skia", || skia.draw())
        .run()
        .speedup_over("tiny-skia")
}

/// The two smooth edges differently, but one missing sprite or glyph would be far off somewhere.
fn assert_alike(ours: &[u8], theirs: &[u8]) {
    let differences = || ours.iter().zip(theirs).map(|(ours, theirs)| ours.abs_diff(*theirs));
    let mean = differences().map(f64::from).sum::<f64>() / ours.len() as f64;
    let greatest = differences().max().unwrap();
    println!("\nThe pictures differ by {mean:.2} of 255 on average, and by {greatest} at most.");
    assert!(mean < 1.0 && greatest < 80, "the pictures differ");
}
