use super::gpu::Gpu;
use super::software::Software;
use crate::Error;
use std::sync::Arc;
use winit::window::Window;

/// Shows pictures through the graphics adapter for as long as there is one that works.
pub(crate) struct Surface {
    gpu: Option<Gpu>,
    software: Option<Software>,
    window: Arc<Window>,
}

impl Surface {
    pub(crate) fn new(window: &Arc<Window>, vsync: bool) -> Result<Self, Error> {
        let mut surface = Self { gpu: None, software: None, window: window.clone() };
        match Gpu::new(window, vsync) {
            Ok(gpu) => surface.gpu = Some(gpu),
            Err(cause) => surface.give_up_gpu(&cause)?,
        }
        Ok(surface)
    }

    pub(crate) fn set_vsync(&mut self, vsync: bool) {
        if let Some(gpu) = &mut self.gpu {
            gpu.set_vsync(vsync);
        }
    }

    pub(crate) fn present(&mut self, rgba: &[u8], size: [u32; 2]) -> Result<(), Error> {
        if let Some(Err(cause)) = self.gpu.as_mut().map(|gpu| gpu.present(rgba, size)) {
            self.give_up_gpu(&cause)?;
        }
        match &mut self.software {
            Some(software) => software.present(rgba, size).map_err(Error::no_picture),
            None => Ok(()),
        }
    }

    fn give_up_gpu(&mut self, cause: &str) -> Result<(), Error> {
        super::warn(&format!("note: drawing without a graphics adapter. {cause}"));
        // A window has one surface at a time, so the old one goes first.
        self.gpu = None;
        self.software = Some(Software::new(&self.window).map_err(Error::no_picture)?);
        Ok(())
    }
}
