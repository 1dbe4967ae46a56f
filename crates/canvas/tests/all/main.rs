//! The canvas through its public API. Expected values come from geometry and the blending formula.

mod bitmap_fonts;
mod cached;
mod formats;
mod frames;
#[cfg(feature = "gif-encoder")]
mod gifs;
mod paints;
mod sampling;
mod scopes;
mod seams;
mod shapes;
mod sprites;
mod text;
mod variants;
mod vision;
mod wild_input;

use coinop_canvas::{Canvas, Color};

/// A transparent canvas of 100 × 100 after `draw`.
fn drawn(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(100, 100);
    draw(&mut canvas);
    canvas
}

/// How many pixels' worth of opaque paint the canvas holds.
fn ink(canvas: &Canvas) -> f32 {
    canvas.pixels().chunks(4).map(|pixel| u32::from(pixel[3])).sum::<u32>() as f32 / 255.0
}

fn at(canvas: &Canvas, x: u32, y: u32) -> Color {
    canvas.pixel(x, y).unwrap()
}

fn greatest_difference(a: &Canvas, b: &Canvas) -> u8 {
    a.pixels().iter().zip(b.pixels()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

#[track_caller]
fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}
