use std::f32::consts::{FRAC_PI_2, PI};

use coinop_canvas::{Canvas, Color, Path, Rect};

use crate::{assert_near, at, drawn, greatest_difference, ink};

#[test]
fn the_inner_transform_applies_first_and_each_ends_with_its_closure() {
    let square = Rect::new(0.0, 0.0, 10.0, 5.0);
    let canvas = drawn(|canvas| {
        canvas.translated([50.0, 20.0], |canvas| {
            canvas.rotated([0.0, 0.0], FRAC_PI_2, |canvas| {
                canvas.scaled([0.0, 0.0], 2.0, |canvas| canvas.rect(square, Color::RED));
            });
        });
        canvas.rect(square, Color::BLUE);
    });
    let expected = drawn(|canvas| {
        canvas.rect(Rect::new(40.0, 20.0, 10.0, 20.0), Color::RED);
        canvas.rect(square, Color::BLUE);
    });
    assert_eq!(greatest_difference(&canvas, &expected), 0);
}

#[test]
fn nested_clips_leave_what_they_share() {
    let canvas = drawn(|canvas| {
        canvas.clipped(Rect::new(10.0, 10.0, 50.0, 50.0), |canvas| {
            canvas.scaled([0.0, 0.0], 2.0, |canvas| {
                canvas.clipped(Rect::new(20.0, 25.0, 100.0, 100.0), |canvas| {
                    assert_eq!(canvas.visible(), Rect::new(20.0, 25.0, 10.0, 5.0));
                    assert_eq!(canvas.pixels_per_unit(), 2.0);
                    canvas.clear(Color::RED);
                });
            });
        });
    });
    assert_eq!((ink(&canvas), at(&canvas, 40, 50)), (200.0, Color::RED));
}

#[test]
fn clips_may_be_turned_or_any_shape() {
    let fill = |canvas: &mut Canvas| canvas.fill(Color::RED);
    let square = Rect::centered([50.0, 50.0], [40.0, 40.0]);
    let turned =
        drawn(|canvas| canvas.rotated([50.0, 50.0], 0.5, |canvas| canvas.clipped(square, fill)));
    assert_near(ink(&turned), 1600.0, 1.0);

    let disc = Path::ellipse([50.0, 50.0], [30.0, 30.0]);
    let half = Path::polygon([[0.0, 0.0], [100.0, 100.0], [0.0, 100.0]]);
    let both = drawn(|canvas| canvas.clipped_to(&half, |canvas| canvas.clipped_to(&disc, fill)));
    assert_near(ink(&both), PI * 450.0, 5.0);
}

#[test]
fn opacities_multiply() {
    let canvas = drawn(|canvas| {
        canvas.faded(0.5, |canvas| canvas.faded(0.4, |canvas| canvas.fill(Color::WHITE)));
    });
    assert_eq!(at(&canvas, 0, 0).a, 51);
}

#[test]
fn light_adds_up_to_white() {
    let canvas = drawn(|canvas| {
        canvas.clear(Color::rgb(200, 100, 0));
        canvas.additive(|canvas| canvas.fill(Color::rgb(100, 100, 100)));
    });
    assert_eq!(at(&canvas, 0, 0), Color::rgb(255, 200, 100));
}

#[test]
fn resizing_clears_unless_the_size_is_the_same_and_is_safe_inside_a_scope() {
    let mut canvas = drawn(|canvas| canvas.clear(Color::RED));
    canvas.resize(100, 100);
    assert_eq!(ink(&canvas), 10_000.0);
    canvas.faded(0.5, |canvas| canvas.resize(4, 3));
    assert_eq!(ink(&canvas), 0.0);
    canvas.fill(Color::RED);
    assert_eq!((ink(&canvas), canvas.pixel(4, 0)), (12.0, None));
    assert_eq!(Canvas::new(u32::MAX, 1).width(), Canvas::MAX_SIDE);
}
