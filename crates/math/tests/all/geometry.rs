use std::f32::consts::FRAC_PI_2;

use coinop_math::{Rect, Transform, Vec2};

use crate::assert_near;

#[test]
fn vectors_measure_and_turn_clockwise() {
    let vector = Vec2::new(3.0, 4.0);
    assert_eq!((vector.length(), vector.normalized()), (5.0, Vec2::new(0.6, 0.8)));
    assert_eq!(Vec2::ZERO.normalized(), Vec2::ZERO);
    assert_eq!(2.0 * vector - vector / 2.0 + -vector, Vec2::new(1.5, 2.0));
    assert_near(vector.rotated(FRAC_PI_2).distance(Vec2::new(-4.0, 3.0)), 0.0, 1e-6);
    assert_near(Vec2::from_angle(2.0).angle(), 2.0, 1e-6);
}

#[test]
fn points_spread_evenly_around_their_middle() {
    let row = |count| Vec::from_iter(Vec2::new(50.0, 7.0).spread(count, [10.0, 0.0]));
    assert_eq!(row(2), [Vec2::new(45.0, 7.0), Vec2::new(55.0, 7.0)]);
    assert_eq!(row(1), [Vec2::new(50.0, 7.0)]);
    assert_eq!(row(0), []);
}

#[test]
fn rectangles_that_only_touch_share_no_point() {
    let left = Rect::new(0.0, 0.0, 10.0, 10.0);
    let right = Rect::between([20.0, 0.0], [10.0, 10.0]);
    assert!(!left.overlaps(right) && !left.contains([10.0, 5.0]) && right.contains([10.0, 5.0]));
    assert_eq!(left.inset(-2.0).intersection(right), Some(Rect::new(10.0, 0.0, 2.0, 10.0)));
    assert_eq!(right.nearest([0.0, 4.0]), Vec2::new(10.0, 4.0));
}

#[test]
fn an_inverse_undoes_its_transform() {
    let transform = Transform::stretch(2.0, -3.0).then(Transform::rotate(1.0).about([5.0, 7.0]));
    let back = transform.inverse().unwrap().apply(transform.apply([11.0, 13.0]));
    assert_near(back.distance(Vec2::new(11.0, 13.0)), 0.0, 1e-4);
    assert_eq!(Transform::stretch(1.0, 0.0).inverse(), None);
}
