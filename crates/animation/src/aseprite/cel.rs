//! The pixels of one layer in one frame.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::color_depth::ColorDepth;
use flate2::bufread::ZlibDecoder;

use super::blend::{CLEAR, Rgba, blend, multiply};
use super::document::{Document, Frame, Layer};
use super::{Cause, check_limit};
use crate::Animation;

/// The most pixels that are unpacked or blended for one file, which bounds the time it takes.
const MAX_WORK: u64 = 1 << 30;

/// Draws cels into pictures of the document's size.
pub(super) struct Painter<'a> {
    document: &'a Document<'a>,
    /// The unpacked pixels of tilesets, by their ids. The tiles are below each other.
    tilesets: BTreeMap<u32, Vec<u8>>,
    tileset_pixels: u64,
    work: u64,
}

impl<'a> Painter<'a> {
    pub(super) fn new(document: &'a Document<'a>) -> Self {
        Self { document, tilesets: BTreeMap::new(), tileset_pixels: 0, work: 0 }
    }

    pub(super) fn count_work(&mut self, pixels: u64) -> Result<(), Cause> {
        self.work += pixels;
        check_limit("pixels or more in all layers", self.work, MAX_WORK)
    }

    pub(super) fn draw(
        &mut self,
        frame: &Frame,
        cel: &'a CelChunk<'a>,
        picture: &mut [Rgba],
    ) -> Result<(), Cause> {
        let document = self.document;
        let layer = &document.layers[usize::from(cel.layer_index)];
        let depth = document.header.color_depth;
        let color = |pixels: &[u8], index: usize| match depth {
            ColorDepth::Rgba => pixels.as_chunks().0[index],
            ColorDepth::Grayscale => {
                let [value, alpha] = pixels.as_chunks().0[index];
                [value, value, value, alpha]
            }
            _ if pixels[index] == document.header.transparent_index && !layer.is_background => {
                CLEAR
            }
            _ => frame.palette[usize::from(pixels[index])],
        };
        match *self.content(cel)? {
            CelContent::Image(ref image) => {
                let size = [image.width, image.height].map(u64::from);
                let count = size[0] * size[1];
                let pixels =
                    self.unpack(image.data, image.compressed, count, self.pixel_bytes())?;
                let width = usize::from(image.width);
                self.paint(cel, size, picture, |x, y| color(&pixels, y * width + x));
            }
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile,
                bitmask_tile_id,
                bitmask_x_flip,
                bitmask_y_flip,
                bitmask_diagonal_flip,
                data,
            } => {
                if bits_per_tile != 32 {
                    return Err(format!("tiles of {bits_per_tile} bits are not supported"));
                }
                let tiles = self.unpack(data, true, u64::from(width) * u64::from(height), 4)?;
                self.count_work(picture.len() as u64)?;
                let tileset = self.unpack_tileset(layer)?;
                let pixels = &self.tilesets[&tileset.id];
                let [tile_width, tile_height] = [tileset.width, tileset.height].map(usize::from);
                let color_at = |x: usize, y: usize| {
                    let index = y / tile_height * usize::from(width) + x / tile_width;
                    let tile = u32::from_le_bytes(tiles.as_chunks().0[index]);
                    let mut x = x % tile_width;
                    let mut y = y % tile_height;
                    if tile & bitmask_x_flip != 0 {
                        x = tile_width - 1 - x;
                    }
                    if tile & bitmask_y_flip != 0 {
                        y = tile_height - 1 - y;
                    }
                    if tile & bitmask_diagonal_flip != 0 {
                        std::mem::swap(&mut x, &mut y);
                    }
                    let id = tile & bitmask_tile_id;
                    if id >= tileset.number_of_tiles || x >= tile_width || y >= tile_height {
                        return CLEAR;
                    }
                    color(pixels, (id as usize * tile_height + y) * tile_width + x)
                };
                let across = u64::from(width) * u64::from(tileset.width);
                let down = u64::from(height) * u64::from(tileset.height);
                self.paint(cel, [across, down], picture, color_at);
            }
            CelContent::LinkedCel { frame_position } => {
                return Err(format!(
                    "its cel is linked to another link, to frame {frame_position}"
                ));
            }
            CelContent::Unknown { cel_type, .. } => {
                return Err(format!("cels of type {cel_type} are not supported"));
            }
        }
        Ok(())
    }

    /// What a cel holds, or what the cel that it is linked to holds.
    fn content(&self, cel: &'a CelChunk<'a>) -> Result<&'a CelContent<'a>, Cause> {
        let CelContent::LinkedCel { frame_position } = cel.content else { return Ok(&cel.content) };
        let frame = self.document.frames.get(usize::from(frame_position));
        match frame.and_then(|frame| frame.cels.get(&cel.layer_index.into())) {
            Some(original) => Ok(&original.content),
            None => Err(format!("its cel is linked to frame {frame_position}, which has none")),
        }
    }

    fn pixel_bytes(&self) -> usize {
        usize::from(self.document.header.color_depth.bpp() / 8)
    }

    fn unpack(
        &mut self,
        data: &'a [u8],
        is_compressed: bool,
        count: u64,
        bytes_each: usize,
    ) -> Result<Cow<'a, [u8]>, Cause> {
        const DAMAGED: &str = "its pixels are damaged";

        check_limit("pixels in a cel or a tileset", count, Animation::MAX_PIXELS)?;
        self.count_work(count.max(data.len() as u64 / 4))?;
        let length = count as usize * bytes_each;
        if !is_compressed || length == 0 {
            return Ok(data.get(..length).ok_or(DAMAGED)?.into());
        }
        let mut bytes = Vec::new();
        // Asking for one byte more makes the decoder reach its checksum.
        let mut decoder = ZlibDecoder::new(data).take(length as u64 + 1);
        if decoder.read_to_end(&mut bytes).ok() != Some(length) {
            return Err(DAMAGED.into());
        }
        Ok(bytes.into())
    }

    fn unpack_tileset(&mut self, layer: &Layer) -> Result<&'a TilesetChunk<'a>, Cause> {
        let tileset = layer.tileset.and_then(|id| self.document.tilesets.get(&id));
        let tileset = tileset.ok_or("its tileset is missing")?;
        if !self.tilesets.contains_key(&tileset.id) {
            let Some(tiles) = &tileset.tiles else {
                return Err(format!("the tileset {:?} is in another file", tileset.name));
            };
            let tile = u64::from(tileset.width) * u64::from(tileset.height);
            let count = tile * u64::from(tileset.number_of_tiles);
            self.tileset_pixels = self.tileset_pixels.saturating_add(count);
            check_limit("pixels in the tilesets", self.tileset_pixels, Animation::MAX_PIXELS)?;
            let pixels = self.unpack(tiles.data, true, count, self.pixel_bytes())?;
            self.tilesets.insert(tileset.id, pixels.into_owned());
        }
        Ok(tileset)
    }

    /// Blends the part of a cel that lies on the picture.
    fn paint(
        &self,
        cel: &CelChunk,
        [width, height]: [u64; 2],
        picture: &mut [Rgba],
        color_at: impl Fn(usize, usize) -> Rgba,
    ) {
        let header = &self.document.header;
        let layer = &self.document.layers[usize::from(cel.layer_index)];
        let opacity = multiply(cel.opacity.into(), layer.opacity.into());
        let within = |place: usize, start: i16| (place as isize - isize::from(start)) as usize;
        for y in covered(cel.y, height, header.height) {
            for x in covered(cel.x, width, header.width) {
                let pixel = &mut picture[y * usize::from(header.width) + x];
                let color = color_at(within(x, cel.x), within(y, cel.y));
                *pixel = blend(layer.blend_mode, *pixel, color, opacity);
            }
        }
    }
}

/// The columns or rows of a picture's side that a cel covers.
fn covered(start: i16, length: u64, side: u16) -> Range<usize> {
    let clamp = |place: i64| place.clamp(0, side.into()) as usize;
    clamp(start.into())..clamp(i64::from(start) + length as i64)
}
