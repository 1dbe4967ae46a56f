use crate::{Context, Setting};
use coinop_canvas::Vec2;

/// The trembling of the picture after a knock, which dies away within about half a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    distance: f32,
    seconds: f32,
}

impl Shake {
    /// Give it to [`Game::setting`](crate::Game::setting), and players can turn shaking off.
    pub const SETTING: Setting<bool> = Setting::toggle("shake", true);

    /// Shakes by so many units, unless it is shaking harder already.
    pub fn knock(&mut self, distance: f32) {
        self.distance = self.distance.max(distance);
    }

    /// Moves on by a step.
    pub fn update(&mut self, seconds: f32) {
        self.distance = (self.distance * (1.0 - 6.0 * seconds) - seconds).max(0.0);
        self.seconds = if self.distance > 0.0 { self.seconds + seconds } else { 0.0 };
    }

    /// How far to move the world when drawing it.
    pub fn offset(&self, cx: &Context) -> Vec2 {
        let distance = if cx.options.get(&Self::SETTING) { self.distance } else { 0.0 };
        Vec2::new((self.seconds * 71.0).sin(), (self.seconds * 93.0).cos()) * distance
    }
}
