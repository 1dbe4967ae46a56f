use coinop::prelude::*;

pub(crate) const BIRD_X: f32 = 200.0;
pub(crate) const BIRD_RADIUS: f32 = 16.0;
const GAP: f32 = 190.0;

#[derive(Clone)]
pub(crate) struct Flight {
    pub bird_y: f32,
    pub fall: f32,
    pub gap: Vec2,
    pub passed: u32,
}

impl Flight {
    pub(crate) fn new() -> Self {
        Self { bird_y: 300.0, fall: -300.0, gap: Vec2::new(900.0, 300.0), passed: 0 }
    }

    pub(crate) fn step(&mut self, hops: bool, seconds: f32, random: &mut Random) {
        self.fall = if hops { -420.0 } else { self.fall + 1300.0 * seconds };
        self.bird_y += self.fall * seconds;
        self.gap.x -= (300.0 + 10.0 * self.passed as f32) * seconds;
        if self.gap.x < -40.0 {
            self.gap = Vec2::new(840.0, random.range(150.0..450.0));
            self.passed += 1;
        }
    }

    pub(crate) fn has_crashed(&self) -> bool {
        let bird = Vec2::new(BIRD_X, self.bird_y);
        let touches = |wall: Rect| wall.nearest(bird).distance(bird) < BIRD_RADIUS;
        !(0.0..600.0).contains(&bird.y) || walls(self.gap).into_iter().any(touches)
    }
}

/// The walls over and under a gap.
pub(crate) fn walls(gap: Vec2) -> [Rect; 2] {
    [gap.y - GAP / 2.0 - 600.0, gap.y + GAP / 2.0].map(|y| Rect::new(gap.x - 40.0, y, 80.0, 600.0))
}
