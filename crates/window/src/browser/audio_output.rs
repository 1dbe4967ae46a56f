use coinop_mixer::{Device, Renderer};

/// The page's sound: allowed from the first click or key, and held while the page is hidden.
pub(crate) struct AudioOutput {
    device: Device,
    is_allowed: bool,
    is_hidden: bool,
}

impl AudioOutput {
    pub(crate) fn new(renderer: Renderer) -> Self {
        Self { device: Device::open(renderer), is_allowed: false, is_hidden: false }
    }

    /// Called for every press and release, since browsers differ in which of them count.
    pub(crate) fn allow(&mut self) {
        self.is_allowed = true;
        self.set_hidden(self.is_hidden);
    }

    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        if self.is_allowed && !is_hidden { self.device.start() } else { self.device.close() }
    }
}
