//! Aseprite's own files, and the sheets that it exports.
//!
//! Of `aseprite-loader` only the parsers of single chunks are used. Its whole-file loader has no
//! tilemaps, groups, z-indices or cel opacity, and panics on damaged files, as `asefile` does.

mod blend;
mod cel;
mod document;
mod render;
mod sheet;

use std::io;

use coinop_canvas::RgbaImage;

use crate::{Animation, Clip, Error};
use cel::Painter;

/// What is wrong with a file, and where in it.
type Cause = String;

impl Animation {
    /// The most bytes in a file that is loaded.
    pub const MAX_FILE_BYTES: usize = 64 << 20;
    /// The most frames in a file.
    pub const MAX_FRAMES: usize = 4096;
    /// The most pixels in all frames of a file together. Each takes four bytes.
    pub const MAX_PIXELS: u64 = 1 << 26;

    /// Loads a sheet's JSON file with the picture that it names if `path` ends in `.json`, and
    /// otherwise an `.aseprite` or `.ase` file. `read` gives the bytes of a file by its path, with
    /// `/` between the parts.
    ///
    /// Tags become clips. The text in a cel's user data becomes an event on its frame.
    ///
    /// ```no_run
    /// use coinop_animation::Animation;
    ///
    /// let hero = Animation::load("art/hero.aseprite", &mut |path| std::fs::read(path))?;
    /// println!("{} seconds", hero.clip_seconds("run")?);
    /// # Ok::<(), coinop_animation::Error>(())
    /// ```
    pub fn load(
        path: &str,
        read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        let bytes = read_file(path, read)?;
        let animation = if is_sheet(path) {
            let (sheet, picture) = sheet::load(path, &bytes, read)?;
            sheet.animation(&picture)
        } else {
            document::parse(&bytes).and_then(render::animation)
        };
        animation.map_err(|cause| invalid(path, cause))
    }

    /// Loads one frame, counted from 0, of a file that [`load`](Self::load) takes. It has exactly
    /// the colours that the editor exports, also where it is translucent.
    pub fn load_frame(
        path: &str,
        index: usize,
        read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<RgbaImage, Error> {
        let bytes = read_file(path, read)?;
        let image = if is_sheet(path) {
            let (sheet, picture) = sheet::load(path, &bytes, read)?;
            sheet.frame(index, &picture)
        } else {
            document::parse(&bytes)
                .and_then(|document| render::frame(&document, index, &mut Painter::new(&document)))
        };
        image.map_err(|cause| invalid(path, cause))
    }

    /// Adds a clip unless its name is taken, since the editor too finds the first tag of a name.
    fn with_tag(self, name: &str, clip: Clip) -> Result<Self, Cause> {
        check_limit("tags", self.clip_names().count() as u64 + 1, 1024)?;
        if self.find_clip(name).is_some() {
            return Ok(self);
        }
        self.with_clip(name, clip).map_err(|error| error.to_string())
    }

    /// Adds the event that a cel's user data names, if it names one.
    fn with_user_data(self, text: &str, frame: usize) -> Result<Self, Cause> {
        if text.trim().is_empty() {
            return Ok(self);
        }
        self.with_event(text.trim(), frame).map_err(|error| error.to_string())
    }
}

fn is_sheet(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".json")
}

fn frame_at<T>(frames: &[T], index: usize) -> Result<&T, Cause> {
    let count = frames.len();
    frames.get(index).ok_or_else(|| format!("it has no frame {index}, only {count} counted from 0"))
}

fn read_file(
    path: &str,
    read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Vec<u8>, Error> {
    let bytes = read(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
    check_limit("bytes", bytes.len() as u64, Animation::MAX_FILE_BYTES as u64)
        .map_err(|cause| invalid(path, cause))?;
    Ok(bytes)
}

fn invalid(path: &str, cause: impl ToString) -> Error {
    Error::Invalid { path: path.into(), cause: cause.to_string() }
}

fn check_limit(things: &str, count: u64, limit: u64) -> Result<(), Cause> {
    if count > limit {
        return Err(format!("there are {count} {things}; the limit is {limit}"));
    }
    Ok(())
}

/// Checks the number of frames, and their sizes before any of them is made.
fn check_frames(sizes: impl ExactSizeIterator<Item = [u32; 2]>) -> Result<(), Cause> {
    check_limit("frames", sizes.len() as u64, Animation::MAX_FRAMES as u64)?;
    let mut pixels = 0;
    for [width, height] in sizes {
        let longest = width.max(height).into();
        check_limit("pixels along a side", longest, coinop_canvas::Sprite::MAX_SIDE.into())?;
        pixels += u64::from(width) * u64::from(height);
    }
    check_limit("pixels in all frames", pixels, Animation::MAX_PIXELS)
}

/// The frames of a tag. The editor keeps a tag that reaches beyond the last frame.
fn tag_frames(first: usize, last: usize, animation: &Animation) -> Clip {
    Clip::new(first..=last.min(animation.frame_count() - 1).max(first))
}
