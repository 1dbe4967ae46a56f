use coinop_math::{Rect, ScalarField, Vec2};

use crate::assert_near;

#[test]
fn a_plane_is_read_back_between_the_samples_and_held_beyond_the_edge() {
    let area = Rect::new(-20.0, 50.0, 40.0, 25.0);
    let field = ScalarField::new(area, 10.0, |point| 3.0 * point.x + 4.0 * point.y);
    assert_eq!(field.samples().size(), [5, 4]);
    assert_near(field.at([-3.0, 61.0]), 235.0, 1e-3);
    assert_near(field.at([-900.0, 60.0]), 180.0, 1e-3);
    assert_near(field.uphill([0.0, 60.0], 2.0).distance(Vec2::new(0.6, 0.8)), 0.0, 1e-4);
    assert_eq!(field.position(field.nearest([4.0, 900.0])), Vec2::new(0.0, 80.0));
}

#[test]
fn an_unusable_spacing_or_area_gives_a_bounded_field() {
    for spacing in [0.0, -1.0, f32::NAN, 1e-9] {
        let field = ScalarField::new(Rect::new(0.0, 0.0, 100.0, 0.0), spacing, |point| point.x);
        assert_eq!(field.samples().size(), [4097, 2]);
        assert_near(field.at([1e9, 0.0]), 100.0, 1e-3);
    }
}
