//! The outline of a stroke, with round joins and ends.

use std::f32::consts::PI;

use super::Polyline;
use crate::Vec2;

impl Polyline {
    /// The contours that, filled, are this line drawn with a round pen.
    pub(crate) fn stroked(mut self, width: f32, tolerance: f32) -> Vec<Polyline> {
        let radius = width / 2.0;
        let same = |a: Vec2, b: Vec2| a.distance(b) < tolerance / 4.0;
        let points = &mut self.points;
        points.dedup_by(|a, b| same(*a, *b));
        if self.closed && points.len() > 1 && same(points[0], points[points.len() - 1]) {
            points.pop();
        }
        let pen = Pen { radius, arc_step: (8.0 * tolerance / radius).sqrt().clamp(0.02, 0.8) };
        let backwards = points.iter().rev().copied();
        if self.closed && points.len() > 2 {
            vec![pen.offset_loop(points), pen.offset_loop(&backwards.collect::<Vec<_>>())]
        } else {
            // There and back is a loop whose two about-turns become the round ends.
            let inner = points.len().saturating_sub(2);
            let back = backwards.skip(1).take(inner);
            vec![pen.offset_loop(&points.iter().copied().chain(back).collect::<Vec<_>>())]
        }
    }
}

struct Pen {
    radius: f32,
    /// The radians of a join that one straight piece may span.
    arc_step: f32,
}

impl Pen {
    /// The line that runs one radius to the left of a loop.
    fn offset_loop(&self, corners: &[Vec2]) -> Polyline {
        let mut points = Vec::new();
        if let [dot] = corners {
            self.arc(&mut points, *dot, Vec2::new(1.0, 0.0), 2.0 * PI);
        } else {
            for (index, &corner) in corners.iter().enumerate() {
                let before = corners[(index + corners.len() - 1) % corners.len()];
                let after = corners[(index + 1) % corners.len()];
                self.join(&mut points, corner, corner - before, after - corner);
            }
        }
        Polyline { points, closed: true }
    }

    fn join(&self, points: &mut Vec<Vec2>, corner: Vec2, arriving: Vec2, leaving: Vec2) {
        let [from, to] = [arriving, leaving].map(|side| -side.normalized().perpendicular());
        let sin = from.perpendicular().dot(to);
        let cos = from.dot(to);
        if sin >= 0.0 || cos < -0.9999 {
            return self.arc(points, corner, from, coinop_math::atan2(sin.abs(), cos));
        }
        let cut_back = self.radius * -sin / (1.0 + cos);
        if cut_back <= arriving.length().min(leaving.length()) / 2.0 {
            points.push(corner + (from + to) * (self.radius / (1.0 + cos)));
        } else {
            // The sides are too short to meet. A detour by the corner stays inside the stroke.
            points.extend([corner + from * self.radius, corner, corner + to * self.radius]);
        }
    }

    fn arc(&self, points: &mut Vec<Vec2>, center: Vec2, from: Vec2, radians: f32) {
        let pieces = (radians / self.arc_step).ceil().max(1.0);
        let at = |piece| center + from.rotated(radians * piece as f32 / pieces) * self.radius;
        points.extend((0..=pieces as u32).map(at));
    }
}
