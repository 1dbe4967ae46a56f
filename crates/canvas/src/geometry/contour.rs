//! From a field of numbers to a shape, by marching squares.

use coinop_math::ScalarField;

use crate::Path;

impl Path {
    /// The region in which `field` is higher than `level`, such as the land of a height map. It is
    /// made of many small pieces, so it is for filling and not for stroking.
    ///
    /// ```
    /// use coinop_canvas::{Canvas, Color, Path, Rect, Vec2};
    /// use coinop_math::ScalarField;
    ///
    /// let hill = |point: Vec2| 40.0 - point.distance(Vec2::new(50.0, 50.0));
    /// let heights = ScalarField::new(Rect::new(0.0, 0.0, 100.0, 100.0), 4.0, hill);
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.path(&Path::contour(&heights, 10.0), Color::RED);
    /// assert_eq!(canvas.pixel(77, 50), Some(Color::RED));
    /// assert_ne!(canvas.pixel(82, 50), Some(Color::RED));
    /// ```
    pub fn contour(field: &ScalarField, level: f32) -> Self {
        let height = |cell| field.samples()[cell] - level;
        let [columns, rows] = field.samples().size();
        let mut path = Self::new();
        for y in 0..rows - 1 {
            let is_inside = |x| height([x, y]) > 0.0 && height([x, y + 1]) > 0.0;
            let mut left = 0;
            while left < columns - 1 {
                // Squares that are wholly inside make one rectangle.
                let last_inside = (left..columns).take_while(|&x| is_inside(x)).last();
                let right = last_inside.unwrap_or(left).max(left + 1);
                let corners = [[left, y], [right, y], [right, y + 1], [left, y + 1], [left, y]];
                for &[from, to] in corners.array_windows() {
                    if height(from) > 0.0 {
                        path = path.line_to(field.position(from));
                    }
                    if (height(from) > 0.0) != (height(to) > 0.0) {
                        let share = height(from) / (height(from) - height(to));
                        path = path.line_to(field.position(from).lerp(field.position(to), share));
                    }
                }
                path = path.close();
                left = right;
            }
        }
        path
    }
}
