//! The chunks of an `.aseprite` file, sorted into layers, frames and the rest.

use std::collections::BTreeMap;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk_type::ChunkType;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerType, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::chunks::slice::{SliceChunk, parse_slice_chunk};
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, parse_tileset_chunk};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::errors::ParseResult;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::scalars::{dword, parse_string, word};

use super::blend::Rgba;
use super::{Cause, check_frames, check_limit};

const MAX_LAYERS: u64 = 1024;
const MAX_NESTING: u64 = 32;

pub(super) type Palette = [Rgba; 256];

pub(super) struct Document<'a> {
    pub(super) header: Header,
    /// From the bottom to the top. A group comes before what is in it.
    pub(super) layers: Vec<Layer<'a>>,
    pub(super) frames: Vec<Frame<'a>>,
    pub(super) tags: Vec<Tag<'a>>,
    pub(super) slices: Vec<SliceChunk<'a>>,
    pub(super) tilesets: BTreeMap<u32, TilesetChunk<'a>>,
    has_new_palette: bool,
}

pub(super) struct Layer<'a> {
    pub(super) name: &'a str,
    /// It is no reference layer, and neither it nor any group around it is hidden.
    pub(super) shows: bool,
    pub(super) is_background: bool,
    pub(super) is_group: bool,
    pub(super) blend_mode: BlendMode,
    pub(super) opacity: u8,
    pub(super) tileset: Option<u32>,
    /// The group whose own picture it is drawn into, if the file has groups drawn that way.
    pub(super) drawn_into: Option<usize>,
    level: u16,
}

pub(super) struct Frame<'a> {
    pub(super) milliseconds: u16,
    /// By the index of their layer.
    pub(super) cels: BTreeMap<usize, CelChunk<'a>>,
    pub(super) cel_texts: Vec<&'a str>,
    pub(super) palette: Palette,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Document<'_>, Cause> {
    if bytes.get(4..6) != Some(&[0xe0, 0xa5]) {
        return Err("this is not an Aseprite file".into());
    }
    let (mut rest, header) = parse_header(bytes).map_err(|_| "the header is damaged")?;
    if let ColorDepth::Unknown(bits) = header.color_depth {
        return Err(format!("{bits} bits a pixel is no colour mode of Aseprite"));
    }
    if header.width == 0 || header.height == 0 {
        return Err("the picture has no width or no height".into());
    }
    check_frames((0..header.frames).map(|_| [header.width.into(), header.height.into()]))?;
    let mut document = Document {
        header,
        layers: Vec::new(),
        frames: Vec::new(),
        tags: Vec::new(),
        slices: Vec::new(),
        tilesets: BTreeMap::new(),
        has_new_palette: false,
    };
    for index in 0..header.frames {
        let frame = take_block(&mut rest).and_then(|block| document.read_frame(block));
        document.frames.push(frame.map_err(|cause| format!("frame {index}: {cause}"))?);
    }
    Ok(document)
}

/// Takes a frame or a chunk off the front. Each starts with its size, which counts itself.
fn take_block<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Cause> {
    let size = field(bytes, 0, dword).unwrap_or(u32::MAX);
    let (block, rest) = bytes.split_at_checked(size as usize).ok_or("the file is cut off")?;
    *bytes = rest;
    Ok(block.get(4..).ok_or("a size is damaged")?)
}

/// What `parser` reads at `offset`.
fn field<'a, T>(
    bytes: &'a [u8],
    offset: usize,
    parser: impl Fn(&'a [u8]) -> ParseResult<'a, T>,
) -> Option<T> {
    Some(parser(bytes.get(offset..)?).ok()?.1)
}

impl<'a> Document<'a> {
    fn read_frame(&mut self, block: &'a [u8]) -> Result<Frame<'a>, Cause> {
        let (count, milliseconds) = frame_header(block).ok_or("its header is damaged")?;
        let palette = self.frames.last().map_or([[0; 4]; 256], |frame| frame.palette);
        let mut frame = Frame { milliseconds, cels: BTreeMap::new(), cel_texts: vec![], palette };
        let mut rest = &block[12..];
        let mut follows_cel = false;
        for _ in 0..count {
            let (data, kind) = word(take_block(&mut rest)?).map_err(|_| "a size is damaged")?;
            // Chunks that a newer editor writes are skipped.
            let kind = ChunkType::from_repr(kind.into());
            match kind {
                // User data belongs to the chunk before it. Only its text is read.
                Some(ChunkType::UserData) if follows_cel => frame.cel_texts.extend(text(data)),
                Some(kind) => self.read_chunk(kind, data, &mut frame)?,
                None => {}
            }
            if !matches!(kind, Some(ChunkType::CelExtra)) {
                follows_cel = matches!(kind, Some(ChunkType::Cel));
            }
        }
        Ok(frame)
    }

    fn read_chunk(
        &mut self,
        kind: ChunkType,
        data: &'a [u8],
        frame: &mut Frame<'a>,
    ) -> Result<(), Cause> {
        let damaged = |what| format!("{what} is damaged");
        let is_indexed = self.header.color_depth == ColorDepth::Indexed;
        match kind {
            ChunkType::Layer => self.read_layer(data)?,
            ChunkType::Cel => {
                let cel = cel(data).ok_or_else(|| damaged("a cel"))?;
                let layer = usize::from(cel.layer_index);
                if layer >= self.layers.len() {
                    return Err(format!("a cel is on layer {layer}, which does not exist"));
                }
                frame.cels.insert(layer, cel);
            }
            ChunkType::Tags => {
                let chunk = field(data, 0, parse_tags_chunk).ok_or_else(|| damaged("a tag"))?;
                self.tags = chunk.tags;
            }
            ChunkType::Slice => {
                let slice = field(data, 0, parse_slice_chunk).ok_or_else(|| damaged("a slice"))?;
                self.slices.push(slice);
            }
            ChunkType::Tileset => {
                let set =
                    field(data, 0, parse_tileset_chunk).ok_or_else(|| damaged("a tileset"))?;
                self.tilesets.insert(set.id, set);
            }
            ChunkType::Palette if is_indexed => {
                self.has_new_palette = true;
                read_palette(data, &mut frame.palette).ok_or_else(|| damaged("the palette"))?;
            }
            ChunkType::Palette0004 | ChunkType::Palette0011
                if is_indexed && !self.has_new_palette =>
            {
                let brightest = if matches!(kind, ChunkType::Palette0011) { 63 } else { 255 };
                read_old_palette(data, brightest, &mut frame.palette)
                    .ok_or_else(|| damaged("the palette"))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_layer(&mut self, data: &'a [u8]) -> Result<(), Cause> {
        // The loader's own constant for reference layers has other bits set too.
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        const LAYERS_HAVE_OPACITY: u32 = 1;
        const GROUPS_HAVE_OPACITY: u32 = 2;

        let chunk = field(data, 0, parse_layer_chunk).ok_or("a layer is damaged")?;
        check_limit("layers", self.layers.len() as u64 + 1, MAX_LAYERS)?;
        check_limit("groups within each other", chunk.child_level.into(), MAX_NESTING)?;
        let parent = self.layers.iter().rposition(|layer| layer.level < chunk.child_level);
        let flags = chunk.flags.bits();
        let is_visible = flags & VISIBLE != 0 && flags & REFERENCE == 0;
        let has = |flag| self.header.flags & flag != 0;
        self.layers.push(Layer {
            name: chunk.name,
            shows: is_visible && parent.is_none_or(|parent| self.layers[parent].shows),
            is_background: flags & BACKGROUND != 0,
            is_group: chunk.layer_type == LayerType::Group,
            blend_mode: chunk.blend_mode,
            opacity: if has(LAYERS_HAVE_OPACITY) { chunk.opacity } else { 255 },
            tileset: chunk.tileset_index,
            drawn_into: if has(GROUPS_HAVE_OPACITY) { parent } else { None },
            level: chunk.child_level,
        });
        Ok(())
    }
}

/// The number of chunks, and the milliseconds.
fn frame_header(block: &[u8]) -> Option<(u32, u16)> {
    if field(block, 0, word)? != 0xf1fa {
        return None;
    }
    let count = match field(block, 8, dword)? {
        0 => field(block, 2, word)?.into(),
        count => count,
    };
    Some((count, field(block, 4, word)?))
}

fn cel(data: &[u8]) -> Option<CelChunk<'_>> {
    let mut cel = field(data, 0, parse_cel_chunk)?;
    // The loader reads these two in the wrong order.
    if let CelContent::CompressedTilemap { bitmask_x_flip, bitmask_y_flip, .. } = &mut cel.content {
        *bitmask_x_flip = field(data, 26, dword)?;
        *bitmask_y_flip = field(data, 30, dword)?;
    }
    Some(cel)
}

fn text(user_data: &[u8]) -> Option<&str> {
    let has_text = field(user_data, 0, dword)? & 1 != 0;
    if has_text { field(user_data, 4, parse_string) } else { None }
}

/// The loader's parser takes neither a part of a palette nor more than 256 colours.
fn read_palette(data: &[u8], palette: &mut Palette) -> Option<()> {
    let first = field(data, 4, dword)?;
    let last = field(data, 8, dword)?;
    let mut rest = data.get(20..)?;
    for index in first..=last.min(255) {
        let (after, entry) = parse_palette_entry(rest).ok()?;
        let color = entry.color;
        palette[index as usize] = [color.red, color.green, color.blue, color.alpha];
        rest = after;
    }
    Some(())
}

fn read_old_palette(data: &[u8], brightest: u16, palette: &mut Palette) -> Option<()> {
    let scale = |channel: u8| (u16::from(channel) * 255 / brightest).min(255) as u8;
    let mut index = 0;
    for packet in field(data, 0, parse_old_palette_chunk)?.packets {
        index += usize::from(packet.entries_to_skip);
        for color in packet.colors {
            *palette.get_mut(index)? =
                [scale(color.red), scale(color.green), scale(color.blue), 255];
            index += 1;
        }
    }
    Some(())
}
