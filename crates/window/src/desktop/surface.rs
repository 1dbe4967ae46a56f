use super::gpu::Gpu;
use super::software::Software;
use crate::Error;
use std::sync::Arc;
use std::time::Duration;
use winit::window::Window;

/// Shows pictures through the graphics adapter, or through the window system alone.
pub(crate) struct Surface(Way);

enum Way {
    Gpu(Box<Gpu>),
    Software(Software),
}

impl Surface {
    pub(crate) fn new(window: &Arc<Window>, vsync: bool, software: bool) -> Result<Self, Error> {
        Ok(Self(if software {
            Way::Software(Software::new(window).map_err(Error::no_picture)?)
        } else {
            Way::Gpu(Gpu::new(window, vsync).map_err(Error::NoAdapter)?.into())
        }))
    }

    pub(crate) fn set_vsync(&mut self, vsync: bool) {
        if let Way::Gpu(gpu) = &mut self.0 {
            gpu.set_vsync(vsync);
        }
    }

    /// Gives the time of the upload, unless the frame was skipped.
    pub(crate) fn present(
        &mut self,
        rgba: &[u8],
        size: [u32; 2],
    ) -> Result<Option<Duration>, Error> {
        match &mut self.0 {
            Way::Gpu(gpu) => gpu.present(rgba, size).map_err(Error::NoAdapter),
            Way::Software(software) => {
                software.present(rgba, size).map(Some).map_err(Error::no_picture)
            }
        }
    }
}
