//! Animated GIFs, read back by the `image` crate.

use std::io::Cursor;

use coinop_canvas::{Canvas, Color, GifEncoder, Paint, Rect};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

/// The milliseconds and the pixels of each frame.
fn played(gif: GifEncoder) -> Vec<(u32, Vec<u8>)> {
    let frames = GifDecoder::new(Cursor::new(gif.finish().unwrap())).unwrap().into_frames();
    let read =
        |frame: image::Frame| (frame.delay().numer_denom_ms().0, frame.into_buffer().into_raw());
    frames.map(Result::unwrap).map(read).collect()
}

fn bar_at(x: u32) -> Canvas {
    let mut canvas = Canvas::new(64, 8);
    canvas.clear(Color::NAVY);
    canvas.rect(Rect::new(x as f32, 2.0, 3.0, 4.0), Color::hsv(x as f32 * 5.0, 1.0, 1.0));
    canvas
}

#[test]
fn pixel_art_comes_back_exactly_and_keeps_its_length() {
    let mut gif = GifEncoder::new(64, 8);
    for x in 0..15 {
        gif.add(&bar_at(x), 1.0 / 15.0);
    }
    let frames = played(gif);
    assert_eq!(frames.len(), 15);
    assert_eq!(frames.iter().map(|(millis, _)| millis).sum::<u32>(), 1000);
    for (x, (_, pixels)) in (0..).zip(frames) {
        assert!(pixels == bar_at(x).pixels(), "frame {x}");
    }
}

#[test]
fn frames_that_repeat_or_come_too_fast_are_left_out() {
    let mut gif = GifEncoder::new(64, 8);
    for x in [0, 0, 0, 0, 1, 2, 3, 4] {
        gif.add(&bar_at(x), 0.01);
    }
    assert_eq!(played(gif).iter().map(|(millis, _)| *millis).collect::<Vec<_>>(), [40, 20, 20]);
    assert!(GifEncoder::new(1, 1).finish().is_err());
}

#[test]
fn gradients_come_back_close_and_flat_colours_exactly() {
    let all = Rect::new(0.0, 0.0, 200.0, 100.0);
    let mut canvas = Canvas::new(200, 100);
    canvas.fill(Paint::horizontal(all, Color::NAVY, Color::ORANGE));
    canvas.fill(Paint::vertical(all, Color::TRANSPARENT, Color::CYAN.alpha(0.6)));
    canvas.rect(Rect::new(0.0, 0.0, 20.0, 20.0), Color::RED);
    let mut gif = GifEncoder::new(200, 100);
    gif.add(&canvas, 1.0);
    let (_, pixels) = &played(gif)[0];
    let errors = pixels.iter().zip(canvas.pixels()).map(|(a, b)| u32::from(a.abs_diff(*b)));
    assert!(errors.sum::<u32>() < 4 * 3 * 200 * 100, "more than 4 levels a channel");
    assert_eq!(pixels[..80], canvas.pixels()[..80]);
}

#[test]
fn a_small_colourful_thing_on_a_large_flat_ground_keeps_its_colours() {
    let mut canvas = Canvas::new(1200, 1000);
    canvas.clear(Color::NAVY);
    for index in 0..300 {
        let color = Color::rgb(255, (index % 20 * 6) as u8, (index / 20 * 8) as u8);
        canvas.rect(Rect::new(index as f32, 0.0, 1.0, 1.0), color);
    }
    let mut gif = GifEncoder::new(1200, 1000);
    gif.add(&canvas, 1.0);
    let (_, pixels) = &played(gif)[0];
    let errors = pixels.iter().zip(canvas.pixels()).map(|(a, b)| a.abs_diff(*b));
    assert!(errors.max() < Some(24));
}

#[test]
fn a_canvas_of_another_shape_is_fitted_between_black_bars() {
    let mut canvas = Canvas::new(9, 9);
    canvas.clear(Color::WHITE);
    let mut gif = GifEncoder::new(3, 1);
    gif.add(&canvas, 1.0);
    assert_eq!(played(gif)[0].1, [[0, 0, 0, 255], [255; 4], [0, 0, 0, 255]].as_flattened());
}
