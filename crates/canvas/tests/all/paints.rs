use coinop_canvas::{Canvas, Color, Paint, Rect};

use crate::{assert_near, at, drawn};

const ALL: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);
const RED: Color = Color::rgb(255, 0, 0);

#[test]
fn blending_follows_the_source_over_formula_for_every_alpha() {
    for alpha in 0..=255 {
        let mut canvas = Canvas::new(37, 1);
        canvas.clear(Color::rgb(10, 200, 255));
        canvas.fill(Color::rgba(250, 30, 255, alpha));
        let share = f32::from(alpha) / 255.0;
        for Color { r, g, b, a } in (0..37).map(|x| at(&canvas, x, 0)) {
            assert_near(r.into(), 10.0 + 240.0 * share, 1.0);
            assert_near(g.into(), 200.0 - 170.0 * share, 1.0);
            assert_eq!((b, a), (255, 255));
        }
    }
}

#[test]
fn linear_gradients_run_evenly_in_any_direction() {
    let black = Color::BLACK;
    let white = Color::WHITE;
    let across = drawn(|canvas| canvas.fill(Paint::horizontal(ALL, black, white)));
    let down = drawn(|canvas| canvas.fill(Paint::vertical(ALL, black, white)));
    let slant =
        drawn(|canvas| canvas.fill(Paint::linear([0.0, 0.0], [100.0, 100.0], black, white)));
    for n in 0..100 {
        for found in [at(&across, n, 7), at(&down, 7, n), at(&slant, n, n)] {
            assert_near(found.g.into(), (n as f32 + 0.5) * 2.55, 1.0);
        }
    }
}

#[test]
fn a_radial_gradient_follows_the_transform_and_keeps_its_last_colour() {
    let paint = Paint::radial([25.25, 25.25], 20.0, Color::WHITE, Color::BLACK);
    let canvas = drawn(|canvas| canvas.scaled([0.0, 0.0], 2.0, |canvas| canvas.fill(&paint)));
    assert_eq!([(50, 50), (62, 66), (0, 0)].map(|(x, y)| at(&canvas, x, y).r), [255, 128, 0]);
}

#[test]
fn stops_may_come_in_any_order_and_make_hard_edges() {
    let paint = Paint::horizontal(ALL, Color::WHITE, Color::BLACK);
    let paint = paint.stop(0.8, Color::BLACK).stop(0.4, Color::WHITE).stop(0.4, RED).stop(0.6, RED);
    let canvas = drawn(|canvas| canvas.fill(paint));
    assert_eq!([39, 40, 59, 80].map(|x| at(&canvas, x, 0)), [Color::WHITE, RED, RED, Color::BLACK]);
}

#[test]
fn a_fade_to_transparent_does_not_pass_through_grey() {
    let canvas = drawn(|canvas| canvas.fill(Paint::horizontal(ALL, RED, Color::TRANSPARENT)));
    assert_eq!(at(&canvas, 50, 0).alpha(1.0), RED);
}

#[test]
fn colours_are_made_and_mixed_by_arithmetic() {
    assert_eq!(Color::hex(0x123456), Color::rgba(0x12, 0x34, 0x56, 255));
    let hues = [0.0, 60.0, 120.0, -120.0].map(|hue| Color::hsv(hue, 1.0, 1.0));
    assert_eq!(hues, [0xff0000, 0xffff00, 0x00ff00, 0x0000ff].map(Color::hex));
    assert_eq!(RED.mix(Color::rgb(55, 100, 0), 0.25), Color::rgb(205, 25, 0));
    assert_eq!(RED.alpha(0.4).faded(0.5).lighter(0.2), Color::rgba(255, 51, 51, 51));
    assert_eq!(RED.darker(7.0), Color::BLACK);
}
