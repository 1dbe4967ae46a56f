//! Animated GIF files from a sequence of canvases.

use std::fmt;

use super::palette::{Palette, Rgb};
use crate::{Canvas, Color, Error, Rect, Vec2};

/// Browsers slow down a frame that is shorter than this many hundredths of a second.
const MIN_DELAY: u64 = 2;

/// Makes a GIF file that loops, one frame at a time. It needs the feature `gif-encoder`.
///
/// Each frame stores only the pixels that changed. If those have at most 255 colours, as in pixel
/// art, they are stored exactly. Otherwise the commonest colours stay exact and the rest are
/// dithered.
///
/// ```
/// use coinop_canvas::{Canvas, Color, GifEncoder};
///
/// let mut canvas = Canvas::new(64, 64);
/// let mut gif = GifEncoder::new(64, 64);
/// for frame in 0..15 {
///     canvas.clear(Color::NAVY);
///     canvas.circle([4.0 * frame as f32, 32.0], 8.0, Color::GOLD);
///     gif.add(&canvas, 1.0 / 15.0);
/// }
/// assert!(gif.finish()?.starts_with(b"GIF89a"));
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
pub struct GifEncoder {
    width: u16,
    height: u16,
    /// The last frame that was stored, before its colours were reduced.
    previous: Vec<Rgb>,
    /// Each is compressed, and has the time at which it starts, in hundredths of a second.
    frames: Vec<(u64, gif::Frame<'static>)>,
    seconds: f64,
}

impl GifEncoder {
    /// Starts a file of this many pixels. A side is at least 1 and at most [`Canvas::MAX_SIDE`].
    pub fn new(width: u32, height: u32) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, Canvas::MAX_SIDE) as u16);
        Self { width, height, previous: Vec::new(), frames: Vec::new(), seconds: 0.0 }
    }

    /// Adds a frame that shows for `seconds`. A canvas of another size is scaled to fit, and what is
    /// transparent comes out black.
    ///
    /// A GIF plays at most 50 frames a second. Frames that come faster are left out, and the whole
    /// keeps its length.
    pub fn add(&mut self, canvas: &Canvas, seconds: f32) {
        let start = self.hundredths();
        self.seconds += f64::from(seconds.max(0.0));
        if let Some((last_start, _)) = self.frames.last()
            && start - last_start < MIN_DELAY
        {
            return;
        }
        let pixels = self.fitted(canvas);
        if let Some(frame) = self.changes(&pixels) {
            self.frames.push((start, frame));
            self.previous = pixels;
        }
    }

    /// Returns the file. It is an error if no frame was added.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        if self.frames.is_empty() {
            return Err(Error::Picture { format: "GIF", cause: "it has no frames".into() });
        }
        self.write().map_err(|error| Error::Picture { format: "GIF", cause: error.to_string() })
    }

    fn write(self) -> Result<Vec<u8>, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), self.width, self.height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let last_end = self.hundredths();
        let mut frames = self.frames.into_iter().peekable();
        while let Some((start, mut frame)) = frames.next() {
            let end = frames.peek().map_or(last_end, |(next_start, _)| *next_start);
            frame.delay = (end - start).clamp(MIN_DELAY, u16::MAX.into()) as u16;
            encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        encoder.into_inner()
    }

    fn hundredths(&self) -> u64 {
        (self.seconds * 100.0).round() as u64
    }

    fn fitted(&self, canvas: &Canvas) -> Vec<Rgb> {
        let mut fitted = Canvas::new(self.width.into(), self.height.into());
        let room = Rect::new(0.0, 0.0, self.width.into(), self.height.into());
        let size = Vec2::new(canvas.width() as f32, canvas.height() as f32);
        let scale = (room.width / size.x).min(room.height / size.y);
        let sprite = canvas.to_sprite().smooth(scale < 1.0);
        fitted.clear(Color::BLACK);
        fitted.sprite_in(&sprite, Rect::centered(room.center(), size * scale));
        fitted.pixels().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect()
    }

    /// A frame that turns the previous one into `pixels`, unless the two are the same.
    fn changes(&self, pixels: &[Rgb]) -> Option<gif::Frame<'static>> {
        let stride = usize::from(self.width);
        let has_changed = |index: &usize| self.previous.get(*index) != Some(&pixels[*index]);
        let changed: Vec<usize> = (0..pixels.len()).filter(has_changed).collect();
        let top = changed.first()? / stride;
        let height = changed.last()? / stride + 1 - top;

        let colors: Vec<Rgb> = changed.iter().map(|&index| pixels[index]).collect();
        let mut palette = Palette::of(&colors);
        let transparent = palette.unused_index();
        let mut indices = vec![transparent; stride * height];
        for index in changed {
            indices[index - top * stride] =
                palette.index(pixels[index], index % stride, index / stride);
        }
        let mut frame = gif::Frame {
            top: top as u16,
            width: self.width,
            height: height as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(transparent),
            palette: Some(palette.to_bytes()),
            buffer: indices.into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        Some(frame)
    }
}

impl fmt::Debug for GifEncoder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "GifEncoder({} × {}, {} frames)", self.width, self.height, self.frames.len())
    }
}
