use coinop_math::{Rect, Transform, Vec2};

#[test]
fn mint_types_go_wherever_a_vector_does() {
    let rect = Rect::at(mint::Point2 { x: 1.0, y: 2.0 }, mint::Vector2 { x: 3.0, y: 4.0 });
    assert_eq!(mint::Point2::from(rect.bottom_right()), mint::Point2 { x: 4.0, y: 6.0 });

    let transform = Transform::stretch(2.0, 3.0).then(Transform::translate([4.0, 5.0]));
    let matrix = mint::ColumnMatrix2x3::from(transform);
    assert_eq!(Vec2::from(matrix.z), Vec2::new(4.0, 5.0));
    assert_eq!(Transform::from(matrix), transform);
}
