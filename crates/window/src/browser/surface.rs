use super::{CANVAS, message};
use crate::Error;
use std::sync::Arc;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use web_time::{Duration, Instant};
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

/// Shows pictures in a 2D canvas. WebGL would add more to the download than a whole game has.
pub(crate) struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    pub(crate) fn new(window: &Arc<Window>, _vsync: bool, _software: bool) -> Result<Self, Error> {
        let missing = || Error::no_picture(format!("the page has no <canvas id=\"{CANVAS}\">"));
        let canvas = window.canvas().filter(|canvas| canvas.is_connected()).ok_or_else(missing)?;
        let context = canvas.get_context("2d").ok().flatten();
        let context = context.ok_or_else(|| Error::no_picture("the canvas has no 2D context"))?;
        Ok(Self { canvas, context: context.unchecked_into() })
    }

    pub(crate) fn set_vsync(&mut self, _: bool) {}

    pub(crate) fn present(
        &mut self,
        rgba: &[u8],
        [width, height]: [u32; 2],
    ) -> Result<Option<Duration>, Error> {
        let start = Instant::now();
        if [self.canvas.width(), self.canvas.height()] != [width, height] {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        ImageData::new_with_u8_clamped_array(Clamped(rgba), width)
            .and_then(|image| self.context.put_image_data(&image, 0.0, 0.0))
            .map_err(|thrown| Error::no_picture(message(thrown)))?;
        Ok(Some(start.elapsed()))
    }
}
