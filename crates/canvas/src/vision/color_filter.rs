use std::array::from_fn;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{from_linear, to_linear};
use crate::Canvas;
use crate::fingerprint::fingerprint;
use crate::raster::blend::Pixel;

/// For each of red, green and blue, how much it takes of the three, in linear light.
type Matrix = [[f32; 3]; 3];

/// Full light in a channel's sum. Sixteen bits then hold sums from −4 to 4.
const FULL: f32 = 8192.0;
/// The sum that stands for no light.
const ZERO: i64 = 1 << 15;
/// So many pixels are compared at once with those before them.
const BLOCK: usize = 8;

/// The lack of one of the eye's three kinds of cone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColorBlindness {
    /// No cones for red. Red and green look alike, and red looks dark.
    Protanopia,
    /// No cones for green. Red and green look alike.
    Deuteranopia,
    /// No cones for blue. Blue and green look alike.
    Tritanopia,
}

impl ColorBlindness {
    /// What such eyes see, by Machado, Oliveira and Fernandes (2009), at severity 1.
    #[rustfmt::skip]
    fn simulation(self) -> Matrix {
        match self {
            Self::Protanopia => [
                [ 0.152286,  1.052583, -0.204868],
                [ 0.114503,  0.786281,  0.099216],
                [-0.003882, -0.048116,  1.051998],
            ],
            Self::Deuteranopia => [
                [ 0.367322,  0.860646, -0.227968],
                [ 0.280085,  0.672501,  0.047413],
                [-0.011820,  0.042940,  0.968881],
            ],
            Self::Tritanopia => [
                [ 1.255528, -0.076749, -0.178779],
                [-0.078411,  0.930809,  0.147602],
                [ 0.004733,  0.691367,  0.303900],
            ],
        }
    }

    /// The channel that such eyes get most wrong, and how much of that error a correction adds to
    /// red, green and blue. A search chose these shares for leaving few pairs of colours that look
    /// alike. Larger ones clip, and so merge more pairs than they part.
    fn shift(self) -> (usize, [f32; 3]) {
        match self {
            Self::Protanopia => (0, [0.0, 0.125, 0.5]),
            Self::Deuteranopia => (0, [-0.25, -0.25, 0.5]),
            Self::Tritanopia => (2, [0.25, -0.25, 1.0]),
        }
    }
}

/// Changes the colours of a whole picture, and leaves greys as they are. Make it once, and give it
/// to [`Canvas::filter`] for each frame.
#[derive(Clone)]
pub struct ColorFilter {
    /// For each channel and each of its values, what it adds to the three sums, 16 bits apart.
    shares: Box<[[i64; 256]; 3]>,
    /// The byte for each sum.
    bytes: Box<[u8; 1 << 16]>,
    fingerprint: u64,
}

impl ColorFilter {
    /// Shows what a player with this kind of colour blindness sees.
    pub fn simulating(kind: ColorBlindness) -> Self {
        Self::new(kind.simulation())
    }

    /// Turns differences that such a player cannot see into ones that they can.
    pub fn correcting(kind: ColorBlindness) -> Self {
        let identity: Matrix = from_fn(|row| from_fn(|column| f32::from(row == column)));
        let (channel, shares) = kind.shift();
        let seen = kind.simulation()[channel];
        let error: [f32; 3] = from_fn(|column| identity[channel][column] - seen[column]);
        Self::new(from_fn(|row| {
            from_fn(|column| identity[row][column] + shares[row] * error[column])
        }))
    }

    fn new(matrix: Matrix) -> Self {
        let shares = |channel: usize, byte| {
            let share = |row: usize| (matrix[row][channel] * to_linear(byte) * FULL).round() as i64;
            share(0) + (share(1) << 16) + (share(2) << 32)
        };
        Self {
            shares: Box::new(from_fn(|channel| from_fn(|byte| shares(channel, byte)))),
            bytes: Box::new(from_fn(|sum| from_linear((sum as i64 - ZERO) as f32 / FULL))),
            fingerprint: fingerprint(matrix.map(|row| row.map(f32::to_bits))),
        }
    }

    fn apply_to_all(&self, pixels: &mut [Pixel]) {
        let (blocks, rest) = pixels.as_chunks_mut::<BLOCK>();
        // Much of a game's picture is flat. Zeros stay zeros, so they are a true start.
        let mut before = [[0; 4]; BLOCK];
        let mut after = before;
        for block in blocks {
            if *block != before {
                before = *block;
                for (filtered, pixel) in after.iter_mut().zip(&*block) {
                    *filtered = self.apply(*pixel);
                }
            }
            *block = after;
        }
        for pixel in rest {
            *pixel = self.apply(*pixel);
        }
    }

    #[inline(always)]
    fn apply(&self, pixel: Pixel) -> Pixel {
        let [r, g, b, u8::MAX] = pixel else { return pixel };
        let [reds, greens, blues] = &*self.shares;
        let zeros = ZERO + (ZERO << 16) + (ZERO << 32);
        let sums = zeros + reds[usize::from(r)] + greens[usize::from(g)] + blues[usize::from(b)];
        let byte = |shift: u32| self.bytes[usize::from((sums >> shift) as u16)];
        [byte(0), byte(16), byte(32), u8::MAX]
    }
}

impl Canvas {
    /// Changes the colour of every opaque pixel, whatever the clip: the last step of a picture.
    pub fn filter(&mut self, filter: &ColorFilter) {
        self.surface.change(filter.fingerprint, |band| filter.apply_to_all(band.pixels));
    }
}

impl fmt::Debug for ColorFilter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ColorFilter").finish_non_exhaustive()
    }
}
