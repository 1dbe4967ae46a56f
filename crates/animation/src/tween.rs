//! Values that move over time.

use coinop_canvas::Color;
use coinop_math::{Rect, Vec2, ease, lerp};
use serde::{Deserialize, Serialize};

use crate::Countdown;

/// A value on its way from one end to another. It is plain data that can be saved.
///
/// ```
/// use coinop_animation::{Ease, Tween};
///
/// let mut door = Tween::new(0.0, 32.0, 2.0).ease(Ease::OutQuad);
/// door.update(1.0);
/// assert_eq!(door.value(), 24.0);
/// assert!(door.update(1.0));
/// assert_eq!(door.value(), 32.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    ease: Ease,
    repeat: Repeat,
    countdown: Countdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Repeat {
    Never,
    Loop,
    PingPong,
}

impl<T: Lerp> Tween<T> {
    /// Goes from `from` to `to` at a steady speed, and stays there.
    pub fn new(from: T, to: T, seconds: f32) -> Self {
        let countdown = Countdown::new(seconds);
        Self { from, to, ease: Ease::Linear, repeat: Repeat::Never, countdown }
    }

    /// Sets how it speeds up and slows down.
    #[must_use]
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Makes it start again whenever it arrives.
    #[must_use]
    pub fn looping(self) -> Self {
        Self { repeat: Repeat::Loop, countdown: self.countdown.into_repeating(), ..self }
    }

    /// Makes it go back and forth for ever, as a lift does. Each way takes the whole time.
    #[must_use]
    pub fn ping_pong(self) -> Self {
        Self { repeat: Repeat::PingPong, ..self.looping() }
    }

    /// Lets `seconds` pass, and says whether it arrived at an end in them.
    pub fn update(&mut self, seconds: f32) -> bool {
        let arrivals = self.countdown.count_ends(seconds);
        if self.repeat == Repeat::PingPong && arrivals % 2 == 1 {
            std::mem::swap(&mut self.from, &mut self.to);
        }
        arrivals > 0
    }

    /// Sets off from where it is now to another end, and stays there.
    pub fn go_to(&mut self, to: T, seconds: f32) {
        *self = Self::new(self.value(), to, seconds).ease(self.ease);
    }

    /// The value now.
    pub fn value(&self) -> T {
        if self.is_finished() {
            return self.to;
        }
        self.from.lerp(self.to, self.ease.apply(self.countdown.progress()))
    }

    /// Whether it has arrived and stays.
    pub fn is_finished(&self) -> bool {
        !self.countdown.is_running()
    }
}

/// What a [`Tween`] can move.
pub trait Lerp: Copy {
    /// The value that lies `amount` of the way to `other`. That may be a little below 0 or above 1.
    #[must_use]
    fn lerp(self, other: Self, amount: f32) -> Self;
}

impl Lerp for f32 {
    fn lerp(self, other: Self, amount: f32) -> Self {
        lerp(self, other, amount)
    }
}

impl Lerp for Vec2 {
    fn lerp(self, other: Self, amount: f32) -> Self {
        Vec2::lerp(self, other, amount)
    }
}

impl Lerp for Rect {
    fn lerp(self, other: Self, amount: f32) -> Self {
        let size = self.size().lerp(other.size(), amount);
        Self::at(self.top_left().lerp(other.top_left(), amount), size)
    }
}

impl Lerp for Color {
    fn lerp(self, other: Self, amount: f32) -> Self {
        self.mix(other, amount.clamp(0.0, 1.0))
    }
}

/// A curve of [`coinop_math::ease`], as a value that can be saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ease {
    /// Moves at a constant speed.
    #[default]
    Linear,
    /// Starts slowly.
    InQuad,
    /// Ends slowly.
    OutQuad,
    /// Starts more slowly.
    InCubic,
    /// Ends more slowly.
    OutCubic,
    /// Starts and ends slowly, along half a wave.
    InOutSine,
    /// Starts and ends slowly, along a cubic curve.
    Smoothstep,
    /// Backs up before it starts.
    InBack,
    /// Overshoots and comes back.
    OutBack,
}

impl Ease {
    /// How much of the way is done when `progress` of the time has passed.
    pub fn apply(self, progress: f32) -> f32 {
        match self {
            Self::Linear => ease::linear(progress),
            Self::InQuad => ease::in_quad(progress),
            Self::OutQuad => ease::out_quad(progress),
            Self::InCubic => ease::in_cubic(progress),
            Self::OutCubic => ease::out_cubic(progress),
            Self::InOutSine => ease::in_out_sine(progress),
            Self::Smoothstep => ease::smoothstep(progress),
            Self::InBack => ease::in_back(progress),
            Self::OutBack => ease::out_back(progress),
        }
    }
}
