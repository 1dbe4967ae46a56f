//! Writes `.aseprite` files as the format's specification describes them. Nothing is checked, so
//! that tests can write wrong files too.
//!
//! ```
//! use aseprite_writer::{Cel, Document, Layer, Tag};
//!
//! let mut slime = Document::new(2, 1);
//! let body = slime.add_layer(Layer::new("Body"));
//! let green = [0, 200, 0, 255];
//! slime.add_frame(100, [Cel::image(body, [2, 1], [green, green].concat())]);
//! slime.add_frame(150, [Cel { text: Some("squish".into()), ..Cel::image(body, [1, 1], green) }]);
//! slime.tags.push(Tag::new("hop", 0..=1));
//! assert_eq!(slime.to_bytes()[4..6], [0xe0, 0xa5]);
//! ```

mod encode;

use std::ops::RangeInclusive;

/// A whole file.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// The width and height in pixels.
    pub size: [u16; 2],
    /// What a pixel is.
    pub mode: ColorMode,
    /// Red, green, blue and alpha. The editor shows these beside an RGBA picture too.
    pub palette: Vec<[u8; 4]>,
    /// Whether groups have their own opacity and blend mode.
    pub composes_groups: bool,
    /// From the bottom to the top. A group comes before what is in it.
    pub layers: Vec<Layer>,
    /// In order.
    pub frames: Vec<Frame>,
    /// The clips.
    pub tags: Vec<Tag>,
    /// The named rectangles.
    pub slices: Vec<Slice>,
    /// A tilemap layer names one by its index.
    pub tilesets: Vec<Tileset>,
}

impl Document {
    /// An RGBA picture with no layers and no frames.
    pub fn new(width: u16, height: u16) -> Self {
        Self { size: [width, height], ..Self::default() }
    }

    /// Adds a layer on top, and returns its index.
    pub fn add_layer(&mut self, layer: Layer) -> u16 {
        self.layers.push(layer);
        self.layers.len() as u16 - 1
    }

    /// Adds a frame, and returns its index.
    pub fn add_frame(&mut self, milliseconds: u16, cels: impl IntoIterator<Item = Cel>) -> u16 {
        let cels = cels.into_iter().collect();
        self.frames.push(Frame { milliseconds, cels, chunks: Vec::new() });
        self.frames.len() as u16 - 1
    }
}

/// What the bytes of a pixel mean.
#[derive(Clone, Copy, Debug, Default)]
pub enum ColorMode {
    /// Red, green, blue and straight alpha.
    #[default]
    Rgba,
    /// Brightness and alpha.
    Grey,
    /// An index into the palette.
    Indexed {
        /// The index that is clear, except in a background layer.
        transparent: u8,
    },
}

/// A layer or a group.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// What it holds.
    pub kind: LayerKind,
    /// Any of [`VISIBLE`](Self::VISIBLE) and the constants beside it.
    pub flags: u16,
    /// How many groups it is in.
    pub level: u16,
    /// The number that the specification gives it: 0 is normal, 1 is multiply, and so on.
    pub blend_mode: u16,
    /// From 0 to 255.
    pub opacity: u8,
}

impl Layer {
    /// It shows.
    pub const VISIBLE: u16 = 1;
    /// It is not locked.
    pub const EDITABLE: u16 = 2;
    /// It is the background.
    pub const BACKGROUND: u16 = 8;
    /// It is only there to trace.
    pub const REFERENCE: u16 = 64;

    /// A visible, opaque layer of pictures.
    pub fn new(name: &str) -> Self {
        let flags = Self::VISIBLE | Self::EDITABLE;
        Self {
            name: name.into(),
            kind: LayerKind::Image,
            flags,
            level: 0,
            blend_mode: 0,
            opacity: 255,
        }
    }
}

/// What a layer holds.
#[derive(Clone, Copy, Debug)]
pub enum LayerKind {
    /// Pictures.
    Image,
    /// The layers after it whose level is higher.
    Group,
    /// Tiles of the tileset with this index.
    Tilemap(u32),
}

/// One picture of the animation.
#[derive(Clone, Debug)]
pub struct Frame {
    /// For how long it shows.
    pub milliseconds: u16,
    /// At most one for each layer.
    pub cels: Vec<Cel>,
    /// Further chunks, each as its type and its data. They come after the cels.
    pub chunks: Vec<(u16, Vec<u8>)>,
}

/// What one layer has in one frame.
#[derive(Clone, Debug)]
pub struct Cel {
    /// The index of its layer.
    pub layer: u16,
    /// Its top left corner.
    pub position: [i16; 2],
    /// From 0 to 255.
    pub opacity: u8,
    /// By how many layers it is moved up.
    pub z_index: i16,
    /// What it shows.
    pub content: Content,
    /// The text of its user data.
    pub text: Option<String>,
}

impl Cel {
    /// An opaque cel in the top left corner.
    pub fn new(layer: u16, content: Content) -> Self {
        Self { layer, position: [0, 0], opacity: 255, z_index: 0, content, text: None }
    }

    /// A picture, from the bytes of its pixels, row by row.
    pub fn image(layer: u16, size: [u16; 2], pixels: impl Into<Vec<u8>>) -> Self {
        Self::new(layer, Content::Image(size, pixels.into()))
    }
}

/// What a cel shows.
#[derive(Clone, Debug)]
pub enum Content {
    /// A size and the bytes of the pixels, which are compressed.
    Image([u16; 2], Vec<u8>),
    /// The same without compression, as very old files have it.
    RawImage([u16; 2], Vec<u8>),
    /// What its layer shows in this frame.
    Link(u16),
    /// A size in tiles, and the tiles with any of [`FLIP_X`](Self::FLIP_X) and the two beside it.
    Tiles([u16; 2], Vec<u32>),
}

impl Content {
    /// Swaps a tile's left and right.
    pub const FLIP_X: u32 = 0x8000_0000;
    /// Swaps a tile's top and bottom.
    pub const FLIP_Y: u32 = 0x4000_0000;
    /// Swaps a tile's rows and columns.
    pub const FLIP_DIAGONAL: u32 = 0x2000_0000;
}

/// A clip.
#[derive(Clone, Debug)]
pub struct Tag {
    /// Its name.
    pub name: String,
    /// Counted from 0.
    pub frames: RangeInclusive<u16>,
    /// 0 is forward, 1 is reverse, 2 is ping-pong, and 3 is ping-pong in reverse.
    pub direction: u8,
    /// How often it plays. With 0 it loops.
    pub repeat: u16,
}

impl Tag {
    /// A clip that loops forwards.
    pub fn new(name: &str, frames: RangeInclusive<u16>) -> Self {
        Self { name: name.into(), frames, direction: 0, repeat: 0 }
    }
}

/// A named rectangle. Rectangles are x, y, width and height.
#[derive(Clone, Debug, Default)]
pub struct Slice {
    /// Its name.
    pub name: String,
    /// Its bounds, each with the frame from which they hold.
    pub keys: Vec<(u32, [i32; 4])>,
    /// The middle part of a nine-slice, within the bounds.
    pub center: Option<[i32; 4]>,
    /// Its pivot, within the bounds.
    pub pivot: Option<[i32; 2]>,
}

/// Tiles of one size.
#[derive(Clone, Debug)]
pub struct Tileset {
    /// The width and height of a tile.
    pub tile_size: [u16; 2],
    /// The bytes of each tile's pixels. The first tile is the empty one.
    pub tiles: Vec<Vec<u8>>,
}
