//! What can go wrong in loading a picture or a font. Drawing never fails.

use crate::Sprite;

/// Why a sprite, a sheet, a font or a picture file could not be made, or a text cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not a whole PNG file, or an empty canvas was to become one.
    #[error("not a valid PNG picture: {0}")]
    Png(String),
    /// A picture in another format than PNG is damaged or cut short, or cannot be written.
    #[error("not a valid {format} picture: {cause}")]
    Picture {
        /// The name of the format.
        format: &'static str,
        /// What is wrong.
        cause: String,
    },
    /// The bytes do not start as any of the picture formats do.
    #[error("not a PNG, JPEG, GIF, BMP or WebP picture")]
    UnknownFormat,
    /// The file is in a format whose Cargo feature is off.
    #[error("reading a {format} picture needs the feature `{feature}`")]
    FeatureOff {
        /// The name of the format.
        format: &'static str,
        /// The feature that reads it, in this crate and in `coinop`.
        feature: &'static str,
    },
    /// The bytes are not a TrueType or OpenType font, or are one that would draw nothing.
    #[error("not a valid TrueType or OpenType font: {0}")]
    Font(String),
    /// None of a style's fonts has a character, so it is drawn as a box.
    #[error("the font lacks {0:?} (U+{code:04X})", code = u32::from(*.0))]
    MissingGlyph(char),
    /// A character's script is unreadable without shaping, and its font is not shaped.
    #[error("the script of U+{code:04X} needs a shaped font (the feature `shaping`)", code = u32::from(*.0))]
    NotShaped(char),
    /// A font's file, or one of its pictures, cannot be read or is not valid.
    #[error("{path}: {cause}")]
    File {
        /// The path that was given to the reader.
        path: String,
        /// What is wrong, and where in the file.
        cause: String,
    },
    /// More characters are named than a font's grid has cells.
    #[error("the characters need {needed} cells, but the picture has {found}")]
    TooFewCells {
        /// How many cells the characters take.
        needed: usize,
        /// How many there are, or 65,535 if there are more.
        found: usize,
    },
    /// A side of the picture is longer than [`Sprite::MAX_SIDE`].
    #[error("the picture is {} × {} pixels; the limit is {} a side", size[0], size[1], Sprite::MAX_SIDE)]
    TooLarge {
        /// Its width and height.
        size: [u32; 2],
    },
    /// The number of bytes is not width × height × 4.
    #[error("the picture needs {expected} bytes of RGBA, but {found} were given")]
    Length {
        /// How many bytes its size calls for.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// Pixel art uses a character that its palette lacks.
    #[error("row {row}, column {column}: {character:?} is not in the palette")]
    NotInPalette {
        /// The row of the picture, from 1.
        row: usize,
        /// The column of the picture, from 1.
        column: usize,
        /// What stands there.
        character: char,
    },
    /// A row of pixel art is not as long as the first.
    #[error("row {row} is {found} pixels long, but the first is {expected}")]
    RaggedRow {
        /// The row of the picture, from 1.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// A sheet's frames do not fill its picture exactly.
    #[error("frames of {} × {} pixels do not divide a picture of {} × {}", frame[0], frame[1], size[0], size[1])]
    Frames {
        /// The width and height of a frame.
        frame: [u32; 2],
        /// The width and height of the picture.
        size: [u32; 2],
    },
}
