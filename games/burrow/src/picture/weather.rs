//! What drifts through the air of each level: petals, fireflies, dust, sparks, snow and leaves.

use coinop::prelude::*;

use super::palette::{AMBER, BLUSH, CREAM, SAND, SHOOT, WHITE, YELLOW};

/// The specks repeat at this distance, which is more than the widest picture.
const PERIOD: Vec2 = Vec2::new(800.0, 440.0);

struct Weather {
    count: u32,
    color: Color,
    /// In pixels a second.
    drift: [f32; 2],
    twinkles: bool,
}

#[rustfmt::skip]
fn weather(level: &str) -> Weather {
    match level {
        "meadow"  => Weather { count: 40,  color: BLUSH,  drift: [-22.0, 12.0], twinkles: false },
        "wood"    => Weather { count: 100, color: CREAM,  drift: [4.0, -6.0],   twinkles: true },
        "mine"    => Weather { count: 70,  color: SAND,   drift: [2.0, 7.0],    twinkles: true },
        "volcano" => Weather { count: 140, color: AMBER,  drift: [6.0, -38.0],  twinkles: true },
        "frost"   => Weather { count: 310, color: WHITE,  drift: [-18.0, 34.0], twinkles: false },
        "cliffs"  => Weather { count: 60,  color: YELLOW, drift: [70.0, -8.0],  twinkles: false },
        _         => Weather { count: 80,  color: SHOOT,  drift: [3.0, -3.0],   twinkles: true },
    }
}

/// Each speck's place follows from the time alone.
pub(super) fn draw(canvas: &mut Canvas, level: &str, seconds: f32) {
    let Weather { count, color, drift, twinkles } = weather(level);
    let corner = canvas.visible().top_left();
    let mut random = Random::new(1);
    for _ in 0..count {
        let start = Vec2::new(random.range(0.0..PERIOD.x), random.range(0.0..PERIOD.y));
        let pace = random.range(0.6..1.4);
        let phase = start.x + 1.5 * pace * seconds;
        let offset =
            start + Vec2::from(drift) * pace * seconds + Vec2::from_angle(phase) * 5.0 - corner;
        let at = corner + Vec2::new(offset.x.rem_euclid(PERIOD.x), offset.y.rem_euclid(PERIOD.y));
        let opacity = if twinkles { 0.55 + 0.45 * math::sin(1.7 * phase) } else { 0.9 };
        let size = if pace > 1.2 { 2.0 } else { 1.0 };
        canvas.rect(Rect::at(at, [size, size]), color.alpha(opacity));
    }
}
