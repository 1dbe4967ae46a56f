use coinop_mixer::{Device, Renderer};

/// The page's sound: allowed from the first click or key, and held while the page is hidden.
pub(crate) struct Speaker {
    device: Device,
    has_player: bool,
    is_hidden: bool,
}

impl Speaker {
    pub(crate) fn new(renderer: Renderer) -> Self {
        Self { device: Device::open(renderer), has_player: false, is_hidden: false }
    }

    /// Called for every press and release, since browsers differ in which of them count.
    pub(crate) fn notice_player(&mut self) {
        self.has_player = true;
        self.set_hidden(self.is_hidden);
    }

    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        if self.has_player && !is_hidden { self.device.start() } else { self.device.close() }
    }
}
