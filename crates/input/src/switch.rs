use crate::stick::{PRESS_LEANING, RELEASE_LEANING};

/// The state of one button, or of an action that an autopilot holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Switch {
    pub down: bool,
    pub pressed: bool,
    pub released: bool,
    /// Its press is used up: it counts for nothing until it has come up.
    pub taken: bool,
    /// For a stick's direction, which counts by degrees.
    pub leaning: Option<f32>,
}

impl Switch {
    pub(crate) fn set(&mut self, down: bool) {
        self.pressed |= down && !self.down;
        self.released |= !down && self.down && !self.taken;
        self.taken &= down;
        self.down = down;
    }

    pub(crate) fn lean(&mut self, leaning: f32) {
        let threshold = if self.down { RELEASE_LEANING } else { PRESS_LEANING };
        self.leaning = Some(leaning);
        self.set(leaning > threshold);
    }

    pub(crate) fn held(&self) -> bool {
        self.pressed || self.down && !self.taken
    }

    pub(crate) fn strength(&self) -> f32 {
        match self.leaning {
            Some(leaning) if !self.taken => leaning,
            _ => f32::from(self.held()),
        }
    }

    pub(crate) fn take(&mut self) -> bool {
        let pressed = std::mem::take(&mut self.pressed);
        self.taken |= pressed && self.down;
        self.released &= !pressed;
        pressed
    }
}
