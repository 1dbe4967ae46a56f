use std::ops::{Add, Deref, DerefMut, Mul, Sub};

/// A value that has points between any two of its kind: numbers and vectors.
pub trait Blend: Copy {
    /// The value at `alpha` on the way from this one (0) to `other` (1).
    fn blend(self, other: Self, alpha: f32) -> Self;
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Blend for T {
    fn blend(self, other: Self, alpha: f32) -> Self {
        other - (other - self) * (1.0 - alpha)
    }
}

/// A state as it is now and as it was one step ago. It dereferences to the current one.
///
/// With the feature `serde`, which the shell turns on, it can be a part of a saved game.
///
/// ```
/// # use coinop_scene::Tracked;
/// let mut height = Tracked::new(10.0);
/// *height.advance() += 4.0;
/// assert_eq!(height.at(0.5), 12.0);
/// assert!(height.rose(|height| *height));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tracked<T> {
    previous: T,
    current: T,
}

impl<T: Clone> Tracked<T> {
    /// A state that has not changed yet.
    pub fn new(state: T) -> Self {
        Self { previous: state.clone(), current: state }
    }

    /// Starts a step: the current state becomes the previous one too, and is yours to change.
    pub fn advance(&mut self) -> &mut T {
        self.previous.clone_from(&self.current);
        &mut self.current
    }

    /// Jumps to `state`, with no way between to draw.
    pub fn reset(&mut self, state: T) {
        *self = Self::new(state);
    }
}

impl<T> Tracked<T> {
    /// The state before this step.
    pub fn previous(&self) -> &T {
        &self.previous
    }

    /// The state to draw at `alpha`.
    pub fn at(&self, alpha: f32) -> T
    where
        T: Blend,
    {
        self.previous.blend(self.current, alpha)
    }

    /// A part of the state to draw at `alpha`.
    pub fn part_at<P: Blend>(&self, alpha: f32, part: impl Fn(&T) -> P) -> P {
        part(&self.previous).blend(part(&self.current), alpha)
    }

    /// A part's old and new value, if it changed in this step.
    pub fn change<P: PartialEq>(&self, part: impl Fn(&T) -> P) -> Option<(P, P)> {
        let old = part(&self.previous);
        let new = part(&self.current);
        (old != new).then_some((old, new))
    }

    /// Whether a part changed in this step.
    pub fn changed<P: PartialEq>(&self, part: impl Fn(&T) -> P) -> bool {
        self.change(part).is_some()
    }

    /// Whether a part grew in this step, or turned true.
    pub fn rose<P: PartialOrd>(&self, part: impl Fn(&T) -> P) -> bool {
        part(&self.current) > part(&self.previous)
    }

    /// Whether a part shrank in this step, or turned false.
    pub fn fell<P: PartialOrd>(&self, part: impl Fn(&T) -> P) -> bool {
        part(&self.current) < part(&self.previous)
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.current
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.current
    }
}
