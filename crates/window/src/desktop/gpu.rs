use pixels::wgpu::{BlendState, PowerPreference, RequestAdapterOptions, SurfaceError};
use pixels::{Error, Pixels, PixelsBuilder, SurfaceTexture};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use winit::window::Window;

/// A frame can fail in the middle of a resize. So many in a row mean that the adapter is gone.
const MOST_FAILURES: u32 = 10;

/// Presents through the graphics adapter.
pub(super) struct Gpu {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    size: [u32; 2],
    /// What wgpu has reported apart from the results of its calls.
    faults: Receiver<String>,
    failures: u32,
}

impl Gpu {
    pub(super) fn new(window: &Arc<Window>, vsync: bool) -> Result<Self, String> {
        let size @ [width, height] = <[u32; 2]>::from(window.inner_size()).map(|side| side.max(1));
        // Copying one picture is no reason to wake a laptop's big adapter.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let mut pixels = guarded(|| {
            PixelsBuilder::new(width, height, SurfaceTexture::new(width, height, window.clone()))
                .request_adapter_options(RequestAdapterOptions {
                    power_preference,
                    ..Default::default()
                })
                .blend_state(BlendState::REPLACE)
                .build()
        })?;
        let (on_error, faults) = mpsc::channel();
        let on_loss = on_error.clone();
        let device = pixels.device();
        device.on_uncaptured_error(Arc::new(move |error| _ = on_error.send(error.to_string())));
        device.set_device_lost_callback(move |_, cause| _ = on_loss.send(cause));
        // The builder ignores a request for no vsync.
        if !vsync {
            pixels.enable_vsync(false);
        }
        Ok(Self { pixels, window: window.clone(), size, faults, failures: 0 })
    }

    pub(super) fn set_vsync(&mut self, vsync: bool) {
        self.pixels.enable_vsync(vsync);
    }

    /// Shows a frame and gives the time of its upload, or skips it. An error means that this
    /// adapter will show no more.
    pub(super) fn present(
        &mut self,
        rgba: &[u8],
        size: [u32; 2],
    ) -> Result<Option<Duration>, String> {
        let upload = guarded(|| self.upload(rgba, size))?;
        let rendered = guarded(|| Ok(self.render()))?;
        let reported: Vec<String> = self.faults.try_iter().collect();
        let fault = match rendered {
            Err(Error::Surface(SurfaceError::Timeout | SurfaceError::Outdated)) => {
                return Ok(None);
            }
            rendered => reported.into_iter().next().or(rendered.err().map(|it| it.to_string())),
        };
        match fault {
            None => self.failures = 0,
            Some(_) if self.failures < MOST_FAILURES => self.failures += 1,
            Some(fault) => return Err(fault),
        }
        Ok((self.failures == 0).then_some(upload))
    }

    fn upload(&mut self, rgba: &[u8], size: [u32; 2]) -> Result<Duration, Error> {
        if size != self.size {
            self.pixels.resize_buffer(size[0], size[1])?;
            self.pixels.resize_surface(size[0], size[1])?;
            self.size = size;
        }
        let start = Instant::now();
        self.pixels.frame_mut().copy_from_slice(rgba);
        // pixels copies it once more, in the same call in which it waits for the screen.
        Ok(2 * start.elapsed())
    }

    fn render(&self) -> Result<(), Error> {
        self.pixels.render_with(|encoder, target, context| {
            context.scaling_renderer.render(encoder, target);
            // Only now is the frame certain: Wayland grants no other until this one has come.
            self.window.pre_present_notify();
            Ok(())
        })
    }
}

/// wgpu reports some faults of a driver only by panicking, and the game should outlive those.
fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, String> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result.map_err(|error| error.to_string()),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let cause = formatted.or(panic.downcast_ref::<&str>().copied());
            Err(cause.unwrap_or("The driver failed.").to_owned())
        }
    }
}
