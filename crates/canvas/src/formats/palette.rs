//! Reduces a picture to the colours that one frame of a GIF can have.

use color_quant::NeuQuant;

pub(super) type Rgb = [u8; 3];

/// One more index stands for a pixel that has not changed.
const MAX_COLORS: usize = 255;
/// NeuQuant needs at least 64 colours of its own.
const MAX_COMMON_COLORS: usize = 128;
/// A palette is chosen from this many pixels, so that it takes the same time for any picture.
const SAMPLES: usize = 6000;
/// A colour is common if this many of the samples have it.
const COMMON: usize = SAMPLES / 500;
/// Bayer's matrix. An ordered dither stands still from frame to frame, and compresses well.
const DITHER: [[i8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub(super) struct Palette {
    /// The colours that are kept as they are, sorted. They have the first indices.
    exact: Vec<u32>,
    /// Stands in for all other colours, if there are any.
    quantizer: Option<NeuQuant>,
    /// The quantizer's answers so far, by the upper six bits of each channel.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// `pixels` is not empty.
    pub(super) fn of(pixels: &[Rgb]) -> Self {
        if let Some(exact) = few_colors(pixels) {
            return Self { exact, quantizer: None, nearest: Vec::new() };
        }
        let exact = common_colors(&samples(pixels));
        // There are more colours than a palette holds, so some pixels are always left.
        let mut others = pixels.to_vec();
        others.retain(|&color| exact.binary_search(&pack(color)).is_err());
        let training: Vec<u8> =
            samples(&others).into_iter().flat_map(|[r, g, b]| [r, g, b, 255]).collect();
        let quantizer = NeuQuant::new(1, MAX_COLORS - exact.len(), &training);
        Self { exact, quantizer: Some(quantizer), nearest: vec![None; 1 << 18] }
    }

    /// The index after those of the colours.
    pub(super) fn unused_index(&self) -> u8 {
        if self.quantizer.is_some() { MAX_COLORS as u8 } else { self.exact.len() as u8 }
    }

    /// The index for a pixel of `color` at `x` and `y`.
    pub(super) fn index(&mut self, color: Rgb, x: usize, y: usize) -> u8 {
        if let Ok(index) = self.exact.binary_search(&pack(color)) {
            return index as u8;
        }
        let Some(quantizer) = &self.quantizer else { return 0 };
        let offset = DITHER[y % 4][x % 4] / 2 - 4;
        let [r, g, b] = color.map(|channel| channel.saturating_add_signed(offset) >> 2);
        let cell = usize::from(r) << 12 | usize::from(g) << 6 | usize::from(b);
        *self.nearest[cell].get_or_insert_with(|| {
            let center = [r << 2 | 2, g << 2 | 2, b << 2 | 2, 255];
            (self.exact.len() + quantizer.index_of(&center)) as u8
        })
    }

    /// Red, green and blue for each index, the unused one included.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for color in &self.exact {
            bytes.extend(&color.to_be_bytes()[1..]);
        }
        bytes.extend(self.quantizer.iter().flat_map(NeuQuant::color_map_rgb));
        bytes.extend([0; 3]);
        bytes
    }
}

fn pack([r, g, b]: Rgb) -> u32 {
    u32::from_be_bytes([0, r, g, b])
}

fn samples(pixels: &[Rgb]) -> Vec<Rgb> {
    // A large prime as the step keeps the samples from lining up in columns.
    let sample = |index: u64| pixels[(index * 1_000_003 % pixels.len() as u64) as usize];
    (0..SAMPLES as u64).map(sample).collect()
}

/// All colours, sorted, if a palette can hold them.
fn few_colors(pixels: &[Rgb]) -> Option<Vec<u32>> {
    let mut colors = Vec::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        let color = pack(run[0]);
        if let Err(index) = colors.binary_search(&color) {
            colors.insert(index, color);
        }
        if colors.len() > MAX_COLORS {
            return None;
        }
    }
    Some(colors)
}

/// The colours of the larger flat areas, sorted.
fn common_colors(samples: &[Rgb]) -> Vec<u32> {
    let mut sorted: Vec<u32> = samples.iter().copied().map(pack).collect();
    sorted.sort_unstable();
    let mut runs: Vec<_> =
        sorted.chunk_by(|a, b| a == b).filter(|run| run.len() >= COMMON).collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let mut colors: Vec<u32> = runs.iter().take(MAX_COMMON_COLORS).map(|run| run[0]).collect();
    colors.sort_unstable();
    colors
}
