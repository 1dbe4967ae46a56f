//! Draws a picture upright at any size. Each of its rows is stretched once, and serves all the rows
//! of the canvas that show it.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u16x16, u32x8};

use super::axis::{Axis, texels_near};
use super::blend::Pixel;
use super::lanes::{Block, LANES, Wide, gather, load, load_first, store};
use super::texture::between_texels;
use super::{Bounds, Painter, SpanSink, rows};
use crate::image::Image;

/// A part of a picture, stretched over `target`.
#[derive(Hash)]
pub(crate) struct Blit {
    /// If it is smooth, at least two pixels wide.
    pub(crate) image: Arc<Image>,
    pub(crate) region: Bounds,
    pub(crate) target: Bounds,
    /// For x and for y.
    pub(crate) is_flipped: [bool; 2],
    pub(crate) tint: Pixel,
    pub(crate) is_smooth: bool,
    /// Whether its pixels replace those below.
    pub(crate) is_opaque: bool,
}

/// Room to stretch a picture.
#[derive(Default)]
pub(crate) struct Stretching {
    columns: Vec<Columns>,
    /// An even and an odd row of the picture.
    rows: [Row; 2],
}

/// Which texels of a row a block of pixels shows.
#[derive(Clone, Default)]
struct Columns {
    texels: [u32; LANES],
    /// How much a smooth picture mixes in of the texel after each.
    shares: [u16; 2 * LANES],
    /// In an enlarged picture, each half of the block lies in a window of four texels. Loading those
    /// and shuffling their bytes is much quicker than fetching each texel.
    windows: [u32; 2],
    shuffle: [u8; 4 * LANES],
}

#[derive(Default)]
struct Row {
    number: Option<u32>,
    blocks: Vec<Block>,
    is_clear: bool,
    is_opaque: bool,
}

impl Blit {
    /// All of a picture as it is, with square pixels.
    pub(crate) fn whole(image: &Arc<Image>, target: Bounds, is_opaque: bool) -> Self {
        Self {
            image: Arc::clone(image),
            region: image.bounds(),
            target,
            is_flipped: [false; 2],
            tint: [255; 4],
            is_smooth: false,
            is_opaque,
        }
    }

    /// Whether it is sure to replace every pixel of `area`, which lies within its target.
    pub(crate) fn hides(&self, area: Bounds) -> bool {
        let Self { region, target, is_flipped, .. } = *self;
        // Unless it is enlarged, looking at its pixels takes as long as drawing under them.
        let is_enlarged =
            target.width() >= 2 * region.width() && target.height() >= 2 * region.height();
        if self.is_opaque || self.tint[3] < 255 || !is_enlarged {
            return self.is_opaque;
        }
        let columns =
            texels_near(area.columns(), target.columns(), region.columns(), is_flipped[0]);
        let mut rows = texels_near(area.rows(), target.rows(), region.rows(), is_flipped[1]);
        rows.all(|y| self.image.row(y, columns.clone()).iter().all(|texel| texel[3] == 255))
    }

    pub(crate) fn draw(&self, painter: &mut Painter, room: &mut Stretching) {
        let Self { region, target, is_flipped, is_smooth, .. } = *self;
        let visible = target.within(painter.bounds());
        let down = Axis::new(target.rows(), region.rows(), is_flipped[1], is_smooth);
        if target.width() == region.width() && !is_flipped[0] && self.tint == [255; 4] && !is_smooth
        {
            return self.copy(painter, visible, &down);
        }
        let across = Axis::new(target.columns(), region.columns(), is_flipped[0], is_smooth);
        let columns = &mut room.columns[..visible.width().div_ceil(LANES)];
        dispatch!(painter.simd, simd => {
            for (columns, x) in columns.iter_mut().zip(visible.columns().step_by(LANES)) {
                *columns = self.columns(simd, &across, x);
            }
        });
        dispatch!(painter.simd, simd => {
            self.draw_stretched(simd, painter, visible, &down, columns, &mut room.rows);
        });
    }

    fn copy(&self, painter: &mut Painter, visible: Bounds, down: &Axis) {
        let left = (self.region.left + visible.left - self.target.left) as usize;
        dispatch!(painter.simd, simd => for (y, place) in down.each_place(simd, visible.rows()) {
            let row = &self.pixels_from_row(place >> 8)[left..];
            painter.draw_blocks(simd, y, visible.columns(), self.is_opaque, #[inline(always)] |index| {
                load_first(simd, &row[index * LANES..])
            });
        });
    }

    #[inline(always)]
    fn draw_stretched<S: Simd>(
        &self,
        simd: S,
        painter: &mut Painter,
        visible: Bounds,
        down: &Axis,
        columns: &[Columns],
        rows: &mut [Row; 2],
    ) {
        for row in rows.iter_mut() {
            row.number = None;
        }
        for (y, place) in down.each_place(simd, visible.rows()) {
            let first = place >> 8;
            let second = place.div_ceil(256);
            self.stretch_once(simd.level(), first, columns, &mut rows[first as usize % 2]);
            self.stretch_once(simd.level(), second, columns, &mut rows[second as usize % 2]);
            let upper = &rows[first as usize % 2];
            let lower = &rows[second as usize % 2];
            let is_opaque = self.is_opaque || upper.is_opaque && lower.is_opaque;
            if upper.is_clear && lower.is_clear && !is_opaque {
                continue;
            }
            let upper = &upper.blocks[..columns.len()];
            let lower = &lower.blocks[..columns.len()];
            if first == second {
                painter.draw_blocks(
                    simd,
                    y,
                    visible.columns(),
                    is_opaque,
                    #[inline(always)]
                    |index| load(simd, &upper[index]),
                );
            } else {
                let shares = u16x16::splat(simd, place as u16 % 256);
                painter.draw_blocks(
                    simd,
                    y,
                    visible.columns(),
                    is_opaque,
                    #[inline(always)]
                    |index| {
                        let upper = Wide::new(load(simd, &upper[index]));
                        upper.lerp(Wide::new(load(simd, &lower[index])), shares).pixels()
                    },
                );
            }
        }
    }

    /// How many texels are read from the start of a window.
    fn window_reach(&self) -> u32 {
        4 + u32::from(self.is_smooth)
    }

    #[inline(always)]
    fn columns<S: Simd>(&self, simd: S, across: &Axis, x: i32) -> Columns {
        let places = across.places(simd, x);
        let (firsts, shares) = between_texels(places, self.image.width);
        let texels = if self.is_smooth { firsts } else { places >> 8 };
        let last_window = self.image.width.saturating_sub(self.window_reach());
        let least_lane = if across.is_flipped { 3 } else { 0 };
        let least = texels.swizzle_dyn_within_blocks(lane_bytes(u32x8::splat(simd, least_lane)));
        let windows = least.min(last_window);
        Columns {
            texels: texels.to_array(),
            shares,
            windows: [windows[0], windows[4]],
            shuffle: lane_bytes(texels - windows).to_array(),
        }
    }

    #[inline(always)]
    fn stretch_once(&self, simd: Level, number: u32, columns: &[Columns], row: &mut Row) {
        if row.number != Some(number) {
            self.stretch(simd, number, columns, row);
        }
    }

    fn stretch(&self, simd: Level, number: u32, columns: &[Columns], row: &mut Row) {
        let texels = self.pixels_from_row(number);
        let blocks = &mut row.blocks[..columns.len()];
        let is_smooth = self.is_smooth;
        let has_windows =
            self.target.width() >= self.region.width() && self.image.width >= self.window_reach();
        let (is_clear, is_opaque) = dispatch!(simd, simd => {
            let mut in_any = u32x8::splat(simd, 0);
            let mut in_all = !in_any;
            for (block, columns) in blocks.iter_mut().zip(columns) {
                let mut colors = columns.fetch(simd, texels, has_windows);
                if is_smooth {
                    let next = Wide::new(columns.fetch(simd, &texels[1..], has_windows));
                    colors = Wide::new(colors).lerp(next, columns.shares.simd_into(simd)).pixels();
                }
                store(block, colors);
                in_any |= colors;
                in_all &= colors;
            }
            (in_any.simd_eq(0).all_true(), (in_all >> 24).simd_eq(255).all_true())
        });
        rows::tint(simd, blocks, self.tint);
        row.number = Some(number);
        row.is_clear = is_clear;
        row.is_opaque = is_opaque && self.tint[3] == 255;
    }

    #[inline(always)]
    fn pixels_from_row(&self, number: u32) -> &[Pixel] {
        &self.image.pixels[number as usize * self.image.width as usize..]
    }
}

impl Columns {
    #[inline(always)]
    fn fetch<S: Simd>(&self, simd: S, texels: &[Pixel], has_windows: bool) -> u32x8<S> {
        if !has_windows {
            return gather(simd, texels, &self.texels);
        }
        let [low, high] = self.windows.map(|start| start as usize);
        let low = u8x16::from_slice(simd, texels[low..low + 4].as_flattened());
        let high = u8x16::from_slice(simd, texels[high..high + 4].as_flattened());
        low.combine(high).swizzle_dyn_within_blocks(self.shuffle).bitcast()
    }
}

impl Stretching {
    pub(super) fn fit(&mut self, blocks: usize) {
        self.columns.resize(blocks, Columns::default());
        for row in &mut self.rows {
            row.blocks.resize(blocks, Block::default());
        }
    }
}

/// What shuffles each of these lanes, from 0 to 3, into its own.
#[inline(always)]
fn lane_bytes<S: Simd>(lanes: u32x8<S>) -> u8x32<S> {
    (lanes * 0x0404_0404 + 0x0302_0100).bitcast()
}
