use pixels::wgpu::{BlendState, PowerPreference, RequestAdapterOptions, SurfaceError};
use pixels::{Error, Pixels, PixelsBuilder, SurfaceTexture};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use winit::window::Window;

/// A frame can fail in the middle of a resize. So many in a row mean that the adapter is gone.
const MOST_FAILURES: u32 = 10;

/// Presents through the graphics adapter.
pub(super) struct Gpu {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    size: [u32; 2],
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
        // The default is to panic. What matters of these errors shows as a failed frame.
        pixels.device().on_uncaptured_error(Arc::new(|_| {}));
        // The builder ignores a request for no vsync.
        if !vsync {
            pixels.enable_vsync(false);
        }
        Ok(Self { pixels, window: window.clone(), size, failures: 0 })
    }

    pub(super) fn set_vsync(&mut self, vsync: bool) {
        self.pixels.enable_vsync(vsync);
    }

    /// Shows a frame or skips it. An error means that this adapter will show no more.
    pub(super) fn present(&mut self, rgba: &[u8], size: [u32; 2]) -> Result<(), String> {
        guarded(|| {
            if size != self.size {
                self.pixels.resize_buffer(size[0], size[1])?;
                self.pixels.resize_surface(size[0], size[1])?;
                self.size = size;
            }
            self.pixels.frame_mut().copy_from_slice(rgba);
            let rendered = self.pixels.render_with(|encoder, target, context| {
                context.scaling_renderer.render(encoder, target);
                // Only now is the frame certain: Wayland grants no other until this one has come.
                self.window.pre_present_notify();
                Ok(())
            });
            match rendered {
                Ok(()) => self.failures = 0,
                Err(Error::Surface(SurfaceError::Timeout | SurfaceError::Outdated)) => {}
                Err(_) if self.failures < MOST_FAILURES => self.failures += 1,
                Err(error) => return Err(error),
            }
            Ok(())
        })
    }
}

/// wgpu reports some faults of a driver only by panicking, and the game should outlive those.
fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, String> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result.map_err(|error| error.to_string()),
        Err(_) => Err("The driver failed.".to_owned()),
    }
}
