/// A box in the game's units, with y growing downwards. `[x, y, width, height]` converts to one.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// How far it reaches to the right.
    pub width: f32,
    /// How far it reaches down.
    pub height: f32,
}

impl From<[f32; 4]> for Rect {
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Rect> for [f32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}

impl Rect {
    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point in the middle.
    pub fn center(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// Whether `point` is inside. The left and top edges are; the right and bottom ones are not.
    pub fn contains(self, point: impl Into<[f32; 2]>) -> bool {
        let [x, y] = point.into();
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The nearest box that arithmetic can be done with.
    pub(crate) fn finite(self) -> Self {
        let [x, y] = [self.x, self.y].map(|at| length(at.abs()).copysign(at));
        Self { x, y, width: length(self.width), height: length(self.height) }
    }

    /// Cuts a strip off the left, no wider than what is left.
    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width: width.min(self.width), ..*self };
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    /// Cuts a strip off the right, no wider than what is left.
    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Cuts a strip off the top, no higher than what is left.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height: height.min(self.height), ..*self };
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }
}

/// `value` held between 0 and 10⁹; NaN counts as 0.
pub(crate) fn length(value: f32) -> f32 {
    if value > 0.0 { value.min(1e9) } else { 0.0 }
}
