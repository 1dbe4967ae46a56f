//! Screen shake.

use coinop_math::{Vec2, cos, sin};

use crate::EffectContext;

/// The trembling of the picture after a knock, which dies away within about half a second.
///
/// ```
/// use coinop_effects::canvas::{Canvas, Color};
/// use coinop_effects::{EffectContext, Shake};
///
/// let mut shake = Shake::default();
/// shake.knock(6.0);
/// shake.update(1.0 / 60.0);
///
/// fn render(shake: &Shake, canvas: &mut Canvas, cx: &impl EffectContext) {
///     canvas.translated(shake.offset(cx), |canvas| canvas.circle([50.0, 50.0], 9.0, Color::RED));
/// }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    distance: f32,
    seconds: f32,
}

/// The type of [`Shake::SETTING`]. Coinop's shell takes it wherever it takes a `Setting<bool>`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShakeSetting;

impl Shake {
    /// Give it to `Game::setting`, and players can turn shaking off.
    pub const SETTING: ShakeSetting = ShakeSetting;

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
    pub fn offset(&self, cx: &impl EffectContext) -> Vec2 {
        let distance = if cx.allows_shake() { self.distance } else { 0.0 };
        Vec2::new(sin(self.seconds * 71.0), cos(self.seconds * 93.0)) * distance
    }
}
