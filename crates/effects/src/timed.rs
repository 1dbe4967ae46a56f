//! Effects that a game draws itself, for a set time.

/// Things that show for a while and then end: rings, flashes, banners. `T` says what to draw, and
/// its [`Timer`] how far along it is.
///
/// ```
/// use coinop_effects::Timed;
/// use coinop_effects::canvas::{Canvas, Color, Vec2};
///
/// let mut rings = Timed::default();
/// rings.start(Vec2::new(50.0, 50.0), 0.4);
/// rings.update(0.1);
///
/// let mut canvas = Canvas::new(100, 100);
/// for (&center, timer) in rings.iter() {
///     let color = Color::WHITE.alpha(1.0 - timer.progress());
///     canvas.stroke_circle(center, 40.0 * timer.progress(), 2.0, color);
/// }
///
/// rings.update(0.5);
/// assert!(rings.latest().is_none());
/// ```
#[derive(Clone, Debug)]
pub struct Timed<T> {
    running: Vec<(T, Timer)>,
}

impl<T> Timed<T> {
    /// Starts an effect that lasts for `seconds`.
    pub fn start(&mut self, effect: T, seconds: f32) {
        if seconds > 0.0 {
            self.running.push((effect, Timer { elapsed: 0.0, duration: seconds }));
        }
    }

    /// Lets `seconds` pass, and removes the effects whose time is up.
    pub fn update(&mut self, seconds: f32) {
        for (_, timer) in &mut self.running {
            timer.elapsed += seconds;
        }
        self.running.retain(|(_, timer)| timer.remaining() > 0.0);
    }

    /// The running effects, in the order that they started.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&T, Timer)> + ExactSizeIterator {
        self.running.iter().map(|(effect, timer)| (effect, *timer))
    }

    /// The running effect that started last. Draw only this one where a new effect should take the
    /// place of the old, as a banner does.
    pub fn latest(&self) -> Option<(&T, Timer)> {
        self.iter().next_back()
    }
}

impl<T> Default for Timed<T> {
    fn default() -> Self {
        Self { running: Vec::new() }
    }
}

/// How far along one effect of a [`Timed`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    elapsed: f32,
    duration: f32,
}

impl Timer {
    /// The seconds since it started.
    pub fn elapsed(self) -> f32 {
        self.elapsed
    }

    /// The seconds until it ends.
    pub fn remaining(self) -> f32 {
        self.duration - self.elapsed
    }

    /// The share of its time that has passed, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.elapsed / self.duration
    }

    /// An opacity that is 1 until it falls to 0 over the last `seconds`.
    pub fn fade_out(self, seconds: f32) -> f32 {
        (self.remaining() / seconds).min(1.0)
    }

    /// An opacity that rises from 0 to 1 over the first `seconds`, and falls over the last.
    pub fn fade_in_out(self, seconds: f32) -> f32 {
        (self.elapsed / seconds).min(self.fade_out(seconds))
    }

    /// The timer as it stands `seconds` later, or earlier if that is negative. This keeps an effect
    /// smooth in the frames between two steps.
    #[must_use]
    pub fn advanced(self, seconds: f32) -> Self {
        Self { elapsed: (self.elapsed + seconds).clamp(0.0, self.duration), ..self }
    }
}
