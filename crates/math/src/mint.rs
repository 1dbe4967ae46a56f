//! Conversions to and from `mint`, the types that math libraries share.

use mint::{ColumnMatrix2x3, IntoMint, Point2, Vector2};

use crate::{Transform, Vec2};

impl IntoMint for Vec2 {
    type MintType = Vector2<f32>;
}

impl From<Vector2<f32>> for Vec2 {
    fn from(Vector2 { x, y }: Vector2<f32>) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for Vector2<f32> {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

impl From<Point2<f32>> for Vec2 {
    fn from(Point2 { x, y }: Point2<f32>) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for Point2<f32> {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

impl From<ColumnMatrix2x3<f32>> for Transform {
    fn from(columns: ColumnMatrix2x3<f32>) -> Self {
        Self::new(columns.x.into(), columns.y.into(), columns.z.into())
    }
}

impl From<Transform> for ColumnMatrix2x3<f32> {
    fn from(transform: Transform) -> Self {
        Self { x: transform.x_axis.into(), y: transform.y_axis.into(), z: transform.origin.into() }
    }
}
