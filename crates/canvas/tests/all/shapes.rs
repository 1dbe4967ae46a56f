use std::f32::consts::PI;

use coinop_canvas::{Canvas, Color, Path, Rect, Transform, Vec2};

use crate::{assert_near, at, drawn, greatest_difference, ink};

const INK: Color = Color::WHITE;
const MIDDLE: Vec2 = Vec2::new(50.3, 49.6);
const BOX: Rect = Rect::new(20.25, 30.5, 60.0, 40.0);

#[test]
fn a_polygon_covers_each_pixel_by_its_area() {
    let canvas = drawn(|canvas| canvas.polygon(Rect::new(1.5, 1.0, 2.25, 1.5).corners(), INK));
    let alphas = |y| [0, 1, 2, 3, 4].map(|x| at(&canvas, x, y).a);
    assert_eq!(
        [0, 1, 2, 3].map(alphas),
        [[0; 5], [0, 128, 255, 191, 0], [0, 64, 128, 96, 0], [0; 5]]
    );
}

#[test]
fn every_shape_covers_its_area_however_it_is_turned_or_stretched() {
    type Draw = fn(&mut Canvas);
    const L: [[f32; 2]; 6] =
        [[30.0, 30.0], [70.0, 30.0], [70.0, 40.0], [40.0, 40.0], [40.0, 70.0], [30.0, 70.0]];
    #[rustfmt::skip]
    let shapes: [(&str, f32, Draw); 15] = [
        ("quadrangle",   2400.0,                      |c| c.polygon(BOX.corners(), INK)),
        ("round rect",   2400.0 - (4.0 - PI) * 100.0, |c| c.round_rect(BOX, 10.0, INK)),
        ("capsule",      800.0 + PI * 400.0,          |c| c.round_rect(BOX, 500.0, INK)),
        ("circle",       PI * 900.0,                  |c| c.circle(MIDDLE, 30.0, INK)),
        ("speck",        PI * 0.64,                   |c| c.circle(MIDDLE, 0.8, INK)),
        ("ellipse",      PI * 300.0,                  |c| c.ellipse(MIDDLE, [30.0, 10.0], INK)),
        ("concave",      700.0,                       |c| c.polygon(L, INK)),
        ("line",         200.0 + PI * 4.0,            |c| c.line([30.0, 30.0], [60.0, 70.0], 4.0, INK)),
        ("dot",          PI * 25.0,                   |c| c.line(MIDDLE, MIDDLE, 10.0, INK)),
        ("corner",       320.0 - 4.0 + PI * 5.0,      |c| c.polyline(L[..2].iter().copied().chain([[70.0, 70.0]]), 4.0, INK)),
        ("ring",         2.0 * PI * 30.0 * 3.0,       |c| c.stroke_circle(MIDDLE, 30.0, 3.0, INK)),
        ("hair ring",    2.0 * PI * 30.0 * 0.5,       |c| c.stroke_circle(MIDDLE, 30.0, 0.5, INK)),
        ("frame",        200.0 * 3.0,                 |c| c.stroke_rect(BOX, 3.0, INK)),
        ("round frame",  (120.0 + 20.0 * PI) * 3.0,   |c| c.stroke_round_rect(BOX, 10.0, 3.0, INK)),
        ("arc",          PI * 30.0 * 4.0 + PI * 4.0,  |c| c.stroke_path(&Path::new().arc(MIDDLE, 30.0, 1.0, -PI), 4.0, INK)),
    ];
    let transforms = [
        (1.0, Transform::IDENTITY),
        (1.0, Transform::rotate(0.7)),
        (1.44, Transform::scale(1.2)),
        (0.6, Transform::stretch(-1.2, 0.5)),
    ];
    for (name, area, draw) in shapes {
        for (growth, transform) in transforms {
            let found = ink(&drawn(|canvas| canvas.transformed(transform.about(MIDDLE), draw)));
            let expected = area * growth;
            let tolerance = 0.2 + expected * 0.012;
            assert!(
                (found - expected).abs() < tolerance,
                "{name}: {found}, not {expected}, under {transform:?}"
            );
        }
    }
}

#[test]
fn formulas_and_outlines_give_the_same_picture() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let [x, y, width, height, radius, pen] = [(); 6].map(|()| random.f32());
        let rect =
            Rect::new(x * 90.0 - 40.0, y * 90.0 - 40.0, 9.0 + width * 140.0, 9.0 + height * 140.0);
        let radius = 4.0 + radius * 40.0;
        let pen = 0.5 + pen * 7.0;
        let path = Path::round_rect(rect, radius);
        let filled = drawn(|canvas| canvas.round_rect(rect, radius, INK));
        assert!(
            greatest_difference(&filled, &drawn(|canvas| canvas.path(&path, INK))) < 32,
            "{rect:?} {radius}"
        );
        let stroked = drawn(|canvas| canvas.stroke_round_rect(rect, radius, pen, INK));
        let by_path = drawn(|canvas| canvas.stroke_path(&path, pen, INK));
        assert!(greatest_difference(&stroked, &by_path) < 48, "{rect:?} {radius} {pen}");
    }
}

#[test]
fn a_triangle_matches_counting_samples_even_when_it_leaves_the_canvas() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let corners =
            [(); 3].map(|()| Vec2::new(random.f32(), random.f32()) * 40.0 - Vec2::splat(12.0));
        let mut canvas = Canvas::new(16, 16);
        canvas.polygon(corners, INK);
        let is_inside = |point: Vec2| {
            let side = |i: usize| {
                (corners[(i + 1) % 3] - corners[i]).perpendicular().dot(point - corners[i]) > 0.0
            };
            side(0) == side(1) && side(1) == side(2)
        };
        for (x, y) in (0..256).map(|index| (index % 16, index / 16)) {
            let sample = |n: u32| {
                Vec2::new((x * 16 + n % 16) as f32 + 0.5, (y * 16 + n / 16) as f32 + 0.5) / 16.0
            };
            let inside = (0..256).filter(|&n| is_inside(sample(n))).count();
            assert_near(at(&canvas, x, y).a.into(), inside as f32, 12.0);
        }
    }
}

#[test]
fn a_contour_that_runs_backwards_cuts_a_hole() {
    let disc = Path::ellipse(MIDDLE, [40.0, 40.0]);
    let ring = disc.clone().arc(MIDDLE, 20.0, 0.0, -2.0 * PI);
    assert_eq!(at(&drawn(|canvas| canvas.path(&ring, INK)), 50, 50).a, 0);
    let doubled = disc.arc(MIDDLE, 20.0, 0.0, 2.0 * PI);
    assert_eq!(at(&drawn(|canvas| canvas.path(&doubled, INK)), 50, 50).a, 255);
}

#[test]
fn a_quadratic_curve_encloses_two_thirds_of_its_triangle() {
    let arch = Path::new().move_to([10.0, 90.0]).quad_to([50.0, 0.0], [90.0, 90.0]);
    assert_near(ink(&drawn(|canvas| canvas.path(&arch, INK))), 2400.0, 5.0);
}

#[test]
fn a_translucent_stroke_is_no_darker_where_it_crosses_itself() {
    let bow = [[10.0, 10.0], [90.0, 90.0], [90.0, 10.0], [10.0, 90.0]];
    let canvas = drawn(|canvas| canvas.polyline(bow, 9.0, INK.alpha(0.5)));
    assert_eq!([at(&canvas, 50, 50).a, at(&canvas, 89, 88).a, at(&canvas, 30, 30).a], [128; 3]);
}

#[test]
fn shapes_far_larger_than_the_canvas_keep_their_edges() {
    let half_plane = [[-1e7, -1e7], [1e7, 1e7], [-1e7, 1e7]];
    assert_near(ink(&drawn(|canvas| canvas.polygon(half_plane, INK))), 5000.0, 1.0);
    assert_eq!(ink(&drawn(|canvas| canvas.circle(MIDDLE, 1e8, INK))), 10_000.0);
    assert_eq!(ink(&drawn(|canvas| canvas.rect(Rect::new(60.0, 0.0, 1e30, 1e30), INK))), 4000.0);
}

#[test]
fn a_shadow_is_half_as_dark_at_its_edge_and_ends_at_its_blur() {
    let canvas = drawn(|canvas| canvas.shadow(Rect::new(20.5, 10.0, 60.0, 80.0), 0.0, 10.0, INK));
    assert_eq!([10, 20, 30, 50].map(|x| at(&canvas, x, 50).a), [0, 128, 255, 255]);
    assert!((10..30).all(|x| at(&canvas, x, 50).a < at(&canvas, x + 1, 50).a));
}

#[test]
fn a_glow_fades_from_its_centre_to_nothing() {
    let canvas = drawn(|canvas| canvas.glow([50.5, 50.5], 30.0, INK));
    assert_eq!([50, 80].map(|x| at(&canvas, x, 50).a), [255, 0]);
    assert!((50..78).all(|x| at(&canvas, x, 50).a > at(&canvas, x + 1, 50).a));
}

#[test]
fn empty_shapes_draw_nothing() {
    let canvas = drawn(|canvas| {
        canvas.rect(Rect::new(50.0, 50.0, -20.0, 20.0), INK);
        canvas.circle(MIDDLE, -5.0, INK);
        canvas.circle([f32::NAN, 50.0], 20.0, INK);
        canvas.ellipse(MIDDLE, [-5.0, 5.0], INK);
        canvas.line([0.0, 0.0], MIDDLE, 0.0, INK);
        canvas.polygon([[0.0, 0.0], [90.0, 0.0], [f32::NAN, 90.0]], INK);
        canvas.path(&Path::new(), INK);
    });
    assert_eq!(ink(&canvas), 0.0);
}
