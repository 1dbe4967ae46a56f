use softbuffer::{Context, SoftBufferError, Surface};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::window::Window;

/// Presents through the window system alone.
pub(super) struct Software(Surface<Arc<Window>, Arc<Window>>);

impl Software {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        Surface::new(&Context::new(window.clone())?, window.clone()).map(Self)
    }

    pub(super) fn present(
        &mut self,
        rgba: &[u8],
        size: [u32; 2],
    ) -> Result<Duration, SoftBufferError> {
        let [Some(width), Some(height)] = size.map(NonZeroU32::new) else {
            return Ok(Duration::ZERO);
        };
        self.0.resize(width, height)?;
        let window = self.0.window().clone();
        let mut buffer = self.0.buffer_mut()?;
        // Only from here, since the buffer may have had to be waited for.
        let start = Instant::now();
        for (target, pixel) in buffer.iter_mut().zip(rgba.as_chunks().0) {
            *target = u32::from_be_bytes(*pixel) >> 8;
        }
        window.pre_present_notify();
        buffer.present()?;
        Ok(start.elapsed())
    }
}
