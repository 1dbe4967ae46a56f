//! The last seconds of the game's picture, small and as changes from frame to frame.

use coinop_canvas::{Canvas, Rect, Sprite, Vec2};
use std::collections::VecDeque;

const SECONDS: f64 = 10.0;
const FRAMES_PER_SECOND: f64 = 15.0;
/// Enough for 426 × 240. If every pixel changes in every frame, the clip takes 52 MB.
const MAX_PIXELS: f32 = 110_000.0;
const BLOCK_PIXELS: usize = 16;

type Block = [[u8; 3]; BLOCK_PIXELS];
/// Blocks that differ from the frame before, each with its index.
type Changes = Vec<(u16, Block)>;

#[derive(Default)]
pub(super) struct Clip {
    size: [usize; 2],
    /// Whether each pixel is one of the game's art.
    is_pixel_art: bool,
    /// The picture before the first frame, and the picture after the last.
    oldest: Vec<Block>,
    newest: Vec<Block>,
    /// Each with the time at which it was drawn.
    frames: VecDeque<(f64, Changes)>,
    /// The time that has been played.
    seconds: f64,
    /// Room to work in, kept so that a steady frame allocates nothing.
    columns: Vec<[usize; 2]>,
    sampled: Vec<Block>,
}

impl Clip {
    pub(super) fn advance(&mut self, seconds: f64) {
        self.seconds += seconds;
    }

    /// Adds the part `picture` of `window`, if a frame is due. `zoom` is that of pixel art.
    pub(super) fn record(&mut self, window: &Canvas, picture: Rect, zoom: Option<f32>) {
        let art_size = zoom.map(|zoom| picture.size() / zoom.max(1.0));
        let art_size = art_size.filter(|size| size.x * size.y <= MAX_PIXELS);
        let shrink = (MAX_PIXELS / (picture.width * picture.height)).sqrt().min(1.0);
        let Vec2 { x, y } = art_size.unwrap_or(picture.size() * shrink);
        let size = [x, y].map(|side| (side as usize).max(1));
        if size != self.size {
            let black = vec![Block::default(); (size[0] * size[1]).div_ceil(BLOCK_PIXELS)];
            *self = Self { size, oldest: black.clone(), newest: black, ..Self::default() };
        }
        // A hair is added, so that a time which is exactly due does not depend on rounding.
        let slot = |seconds: f64| (seconds * FRAMES_PER_SECOND + 1e-6).floor();
        if self.frames.back().is_some_and(|(drawn, _)| slot(*drawn) == slot(self.seconds)) {
            return;
        }
        self.is_pixel_art = art_size.is_some();
        let step = match zoom {
            Some(zoom) if self.is_pixel_art => Vec2::splat(zoom.max(1.0)),
            _ => Vec2::new(picture.width / size[0] as f32, picture.height / size[1] as f32),
        };
        self.sample(window, picture.top_left(), step);
        self.push_changes();
    }

    /// The size of the GIF. Viewers blur what they enlarge, so pixel art is doubled here.
    pub(super) fn shown_size(&self) -> [u32; 2] {
        self.size.map(|side| if self.is_pixel_art { 2 * side as u32 } else { side as u32 })
    }

    /// Takes out the oldest frame, with how many seconds it shows.
    pub(super) fn pop(&mut self) -> Option<(Canvas, f32)> {
        let (last_drawn, _) = self.frames.back()?;
        let last_end = self.seconds.max(last_drawn + 1.0 / FRAMES_PER_SECOND);
        let (drawn, _) = self.drop_oldest()?;
        let end = self.frames.front().map_or(last_end, |(next, _)| *next);
        let pixels = &self.oldest.as_flattened()[..self.size[0] * self.size[1]];
        let bytes: Vec<u8> = pixels.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
        let [width, height] = self.size.map(|side| side as u32);
        let mut canvas = Canvas::new(width, height);
        canvas.sprite(&Sprite::from_rgba(width, height, &bytes).ok()?, Vec2::ZERO);
        Some((canvas, (end - drawn.max(last_end - SECONDS)).max(0.0) as f32))
    }

    /// Averages four of the window's pixels for each of its own. In pixel art they are the same one.
    fn sample(&mut self, window: &Canvas, corner: Vec2, step: Vec2) {
        let offsets = if self.is_pixel_art { [0.5, 0.5] } else { [0.25, 0.75] };
        let places = |index: usize, start: f32, step: f32, count: u32| {
            let place = |offset| (start + (index as f32 + offset) * step) as usize;
            offsets.map(|offset| place(offset).min(count as usize - 1))
        };
        let [width, height] = self.size;
        self.columns.clear();
        self.columns.extend((0..width).map(|x| places(x, corner.x, step.x, window.width())));
        self.sampled.resize(self.newest.len(), Block::default());

        let pixels = window.pixels().as_chunks::<4>().0;
        let stride = window.width() as usize;
        for (y, row) in (0..height).zip(self.sampled.as_flattened_mut().chunks_mut(width)) {
            let rows = places(y, corner.y, step.y, window.height());
            let [upper, lower] = rows.map(|y| &pixels[y * stride..][..stride]);
            for (pixel, &[left, right]) in row.iter_mut().zip(&self.columns) {
                let [r, g, b, _] =
                    mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]));
                *pixel = [r, g, b];
            }
        }
    }

    fn push_changes(&mut self) {
        let mut changes = Changes::new();
        while self.frames.get(1).is_some_and(|(next, _)| *next <= self.seconds - SECONDS)
            && let Some((_, spent)) = self.drop_oldest()
        {
            changes = spent;
        }
        let pairs = (0..).zip(self.sampled.iter().zip(&self.newest));
        let changed = pairs.filter(|(_, (new, old))| new != old);
        changes.clear();
        changes.reserve_exact(changed.clone().count());
        changes.extend(changed.map(|(index, (new, _))| (index, *new)));
        self.frames.push_back((self.seconds, changes));
        std::mem::swap(&mut self.newest, &mut self.sampled);
    }

    fn drop_oldest(&mut self) -> Option<(f64, Changes)> {
        let frame = self.frames.pop_front()?;
        for &(index, block) in &frame.1 {
            self.oldest[usize::from(index)] = block;
        }
        Some(frame)
    }
}

/// The mean of each channel, all four at once.
fn mean(a: [u8; 4], b: [u8; 4]) -> [u8; 4] {
    let a = u32::from_ne_bytes(a);
    let b = u32::from_ne_bytes(b);
    ((a & b) + (((a ^ b) & 0xfefe_fefe) >> 1)).to_ne_bytes()
}
