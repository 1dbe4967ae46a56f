//! The bytes of a file. All numbers are little-endian.

use crate::{Cel, ColorMode, Content, Document, Frame, Layer, LayerKind, Slice, Tag, Tileset};

/// A chunk's type and data.
type Chunk = (u16, Vec<u8>);

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    fn zeros(self, count: usize) -> Self {
        self.raw(&vec![0; count])
    }

    fn words<const N: usize>(self, words: [u16; N]) -> Self {
        self.raw(words.map(u16::to_le_bytes).as_flattened())
    }

    fn dwords<const N: usize>(self, dwords: [u32; N]) -> Self {
        self.raw(dwords.map(u32::to_le_bytes).as_flattened())
    }

    fn string(self, text: &str) -> Self {
        self.words([text.len() as u16]).raw(text.as_bytes())
    }

    /// With its size in front, which counts itself.
    fn sized(self) -> Vec<u8> {
        Self::default().dwords([self.0.len() as u32 + 4]).raw(&self.0).0
    }
}

fn compress(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

impl Document {
    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (bits, transparent) = match self.mode {
            ColorMode::Rgba => (32, 0),
            ColorMode::Grey => (16, 0),
            ColorMode::Indexed { transparent } => (8, transparent),
        };
        let [width, height] = self.size;
        let mut file = Bytes::default()
            .words([0xa5e0, self.frames.len() as u16, width, height, bits])
            .dwords([if self.composes_groups { 3 } else { 1 }])
            .words([100]) // the speed, which the frames' own lengths replace
            .zeros(8)
            .raw(&[transparent, 0, 0, 0])
            .words([self.palette.len() as u16])
            .raw(&[1, 1]) // square pixels
            .words([0, 0, 16, 16]) // the grid
            .zeros(84);
        for (index, it) in self.frames.iter().enumerate() {
            let shared = if index == 0 { self.shared_chunks() } else { Vec::new() };
            file = file.raw(&frame(it, shared));
        }
        file.sized()
    }

    /// The chunks of the first frame that hold for all frames.
    fn shared_chunks(&self) -> Vec<Chunk> {
        let mut chunks = Vec::new();
        if !self.palette.is_empty() {
            chunks.push(palette(&self.palette));
        }
        chunks.extend((0..).zip(&self.tilesets).map(|(id, it)| tileset(id, it)));
        if !self.tags.is_empty() {
            chunks.push(tags(&self.tags));
        }
        chunks.extend(self.layers.iter().map(layer));
        chunks.extend(self.slices.iter().map(slice));
        chunks
    }
}

fn frame(frame: &Frame, mut chunks: Vec<Chunk>) -> Vec<u8> {
    for it in &frame.cels {
        chunks.push(cel(it));
        if let Some(text) = &it.text {
            chunks.push((0x2020, Bytes::default().dwords([1]).string(text).0));
        }
    }
    chunks.extend_from_slice(&frame.chunks);
    let mut bytes = Bytes::default()
        .words([0xf1fa, chunks.len().min(0xffff) as u16, frame.milliseconds, 0])
        .dwords([chunks.len() as u32]);
    for (kind, data) in chunks {
        bytes = bytes.raw(&Bytes::default().words([kind]).raw(&data).sized());
    }
    bytes.sized()
}

fn palette(colors: &[[u8; 4]]) -> Chunk {
    let count = colors.len() as u32;
    let mut bytes = Bytes::default().dwords([count, 0, count - 1]).zeros(8);
    for color in colors {
        bytes = bytes.words([0]).raw(color);
    }
    (0x2019, bytes.0)
}

fn layer(layer: &Layer) -> Chunk {
    let kind = match layer.kind {
        LayerKind::Image => 0,
        LayerKind::Group => 1,
        LayerKind::Tilemap(_) => 2,
    };
    let mut bytes = Bytes::default()
        .words([layer.flags, kind, layer.level, 0, 0, layer.blend_mode])
        .raw(&[layer.opacity, 0, 0, 0])
        .string(&layer.name);
    if let LayerKind::Tilemap(tileset) = layer.kind {
        bytes = bytes.dwords([tileset]);
    }
    (0x2004, bytes.0)
}

fn cel(cel: &Cel) -> Chunk {
    let [x, y] = cel.position.map(i16::cast_unsigned);
    let header = |kind| {
        let bytes = Bytes::default().words([cel.layer, x, y]).raw(&[cel.opacity]);
        bytes.words([kind, cel.z_index.cast_unsigned()]).zeros(5)
    };
    let bytes = match &cel.content {
        Content::RawImage(size, pixels) => header(0).words(*size).raw(pixels),
        Content::Link(frame) => header(1).words([*frame]),
        Content::Image(size, pixels) => header(2).words(*size).raw(&compress(pixels)),
        Content::Tiles(size, tiles) => {
            let tiles: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
            let masks = [0x1fff_ffff, Content::FLIP_X, Content::FLIP_Y, Content::FLIP_DIAGONAL];
            header(3).words(*size).words([32]).dwords(masks).zeros(10).raw(&compress(&tiles))
        }
    };
    (0x2005, bytes.0)
}

fn tags(tags: &[Tag]) -> Chunk {
    let mut bytes = Bytes::default().words([tags.len() as u16]).zeros(8);
    for tag in tags {
        bytes = bytes.words([*tag.frames.start(), *tag.frames.end()]).raw(&[tag.direction]);
        bytes = bytes.words([tag.repeat]).zeros(10).string(&tag.name);
    }
    (0x2018, bytes.0)
}

fn slice(slice: &Slice) -> Chunk {
    let flags = u32::from(slice.center.is_some()) | u32::from(slice.pivot.is_some()) << 1;
    let mut bytes =
        Bytes::default().dwords([slice.keys.len() as u32, flags, 0]).string(&slice.name);
    for (frame, bounds) in &slice.keys {
        bytes = bytes.dwords([*frame]).dwords(bounds.map(i32::cast_unsigned));
        if let Some(center) = slice.center {
            bytes = bytes.dwords(center.map(i32::cast_unsigned));
        }
        if let Some(pivot) = slice.pivot {
            bytes = bytes.dwords(pivot.map(i32::cast_unsigned));
        }
    }
    (0x2022, bytes.0)
}

fn tileset(id: u32, tileset: &Tileset) -> Chunk {
    const HAS_TILES_AND_THE_FIRST_IS_EMPTY: u32 = 2 | 4;
    let pixels = compress(&tileset.tiles.concat());
    let bytes = Bytes::default()
        .dwords([id, HAS_TILES_AND_THE_FIRST_IS_EMPTY, tileset.tiles.len() as u32])
        .words(tileset.tile_size)
        .words([1]) // the number that the editor shows for the first tile
        .zeros(14)
        .string("")
        .dwords([pixels.len() as u32])
        .raw(&pixels);
    (0x2023, bytes.0)
}
