//! A picture with a JSON file that lists its frames, as Aseprite and texture packers export them.

use std::{fmt, io};

use coinop_canvas::{Color, RgbaImage, Sprite};
use coinop_math::{Rect, Vec2};
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Cause, check_frames, frame_at, invalid, read_file, tag_frames};
use crate::{Animation, Direction, Error, Slice};

#[derive(Deserialize)]
pub(super) struct Sheet {
    #[serde(deserialize_with = "frames_in_order")]
    frames: Vec<Frame>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    /// Its size is that of the frame before it was rotated.
    frame: Area<u32>,
    /// It lies in the picture turned clockwise by a quarter.
    #[serde(default)]
    rotated: bool,
    /// Where it was before it was trimmed, and in how large a frame.
    sprite_source_size: Option<Vec2>,
    source_size: Option<Size>,
    /// In milliseconds.
    duration: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<Tag>,
    layers: Vec<Layer>,
    slices: Vec<NamedSlice>,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    direction: Option<String>,
    repeat: Option<Count>,
}

/// The editor writes this number as a string.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a tag's repeat must be a whole number")]
enum Count {
    Number(u32),
    Text(String),
}

#[derive(Deserialize)]
struct Layer {
    #[serde(default)]
    cels: Vec<Cel>,
}

#[derive(Deserialize)]
struct Cel {
    frame: usize,
    #[serde(default)]
    data: String,
}

#[derive(Deserialize)]
struct NamedSlice {
    name: String,
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    frame: usize,
    bounds: Area<f32>,
    center: Option<Area<f32>>,
    pivot: Option<Vec2>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area<T> {
    x: T,
    y: T,
    w: T,
    h: T,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: u32,
    h: u32,
}

/// The frames are a list, or an object whose order counts and whose names do not.
fn frames_in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
    struct Frames;

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<Frame>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list or an object of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Frame>, A::Error> {
            std::iter::from_fn(|| list.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Vec<Frame>, A::Error> {
            let mut frames = Vec::new();
            while let Some((IgnoredAny, frame)) = object.next_entry()? {
                frames.push(frame);
            }
            Ok(frames)
        }
    }

    deserializer.deserialize_any(Frames)
}

/// A sheet and its picture.
pub(super) fn load(
    path: &str,
    bytes: &[u8],
    read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<(Sheet, RgbaImage), Error> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let sheet: Sheet = serde_json::from_slice(bytes).map_err(|error| invalid(path, error))?;
    check_frames(sheet.frames.iter().map(Frame::size)).map_err(|cause| invalid(path, cause))?;
    let Some(image) = &sheet.meta.image else {
        return Err(invalid(path, "`meta.image` does not name the sheet's picture"));
    };
    let image = beside(path, image);
    let picture = RgbaImage::decode(&read_file(&image, read)?);
    Ok((sheet, picture.map_err(|error| invalid(&image, error))?))
}

/// The path of a file that the file at `path` names. An absolute name is one of the artist's
/// machine, as older editors write it, so that file is looked for in the same folder.
fn beside(path: &str, name: &str) -> String {
    let mut steps: Vec<&str> = name.split(['/', '\\']).collect();
    if steps[0].is_empty() || steps[0].ends_with(':') {
        steps.drain(..steps.len() - 1);
    }
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.pop();
    for step in steps {
        match step {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| !["", ".", ".."].contains(last)) => {
                parts.pop();
            }
            _ => parts.push(step),
        }
    }
    parts.join("/")
}

impl Sheet {
    pub(super) fn frame(&self, index: usize, picture: &RgbaImage) -> Result<RgbaImage, Cause> {
        let frame = frame_at(&self.frames, index)?;
        frame.cut(picture).map_err(|cause| format!("frame {index}: {cause}"))
    }

    pub(super) fn animation(&self, picture: &RgbaImage) -> Result<Animation, Cause> {
        let mut frames = Vec::new();
        for (index, frame) in self.frames.iter().enumerate() {
            let sprite = Sprite::from(self.frame(index, picture)?).smooth(false);
            frames.push((sprite, frame.duration.unwrap_or(100.0) / 1000.0));
        }
        let mut animation = Animation::from_frames(frames).map_err(|error| error.to_string())?;
        for tag in &self.meta.frame_tags {
            let in_tag = |cause| format!("tag {:?}: {cause}", tag.name);
            let clip = tag_frames(tag.from, tag.to, &animation)
                .direction(tag.direction().map_err(in_tag)?)
                .repeat(tag.repeat().map_err(in_tag)?);
            animation = animation.with_tag(&tag.name, clip)?;
        }
        for slice in &self.meta.slices {
            let keys = slice.keys.iter().map(|key| (key.frame, key.slice()));
            animation = animation.with_slice_keys(&slice.name, keys);
        }
        for cel in self.meta.layers.iter().flat_map(|layer| &layer.cels) {
            animation = animation.with_user_data(&cel.data, cel.frame)?;
        }
        Ok(animation)
    }
}

impl Frame {
    /// Its size before it was trimmed.
    fn size(&self) -> [u32; 2] {
        self.source_size.map_or([self.frame.w, self.frame.h], |size| [size.w, size.h])
    }

    /// The frame as it was before it was packed.
    fn cut(&self, picture: &RgbaImage) -> Result<RgbaImage, Cause> {
        let Area { x, y, w, h } = self.frame;
        let [across, down] = if self.rotated { [h, w] } else { [w, h] };
        if x.saturating_add(across) > picture.width() || y.saturating_add(down) > picture.height() {
            let size = format!("{} × {}", picture.width(), picture.height());
            return Err(format!("it lies outside the picture, which is {size} pixels"));
        }
        let offset = self.sprite_source_size.unwrap_or_default().round();
        let packed = |column: u32, row: u32| {
            let column = index_within(column as f32 - offset.x, w)?;
            let row = index_within(row as f32 - offset.y, h)?;
            match self.rotated {
                true => picture.pixel(x + h - 1 - row, y + column),
                false => picture.pixel(x + column, y + row),
            }
        };
        let [width, height] = self.size();
        let color_at = |column, row| packed(column, row).unwrap_or(Color::TRANSPARENT);
        RgbaImage::from_fn(width, height, color_at).map_err(|error| error.to_string())
    }
}

fn index_within(place: f32, length: u32) -> Option<u32> {
    (0.0..length as f32).contains(&place).then_some(place as u32)
}

impl Tag {
    fn direction(&self) -> Result<Direction, Cause> {
        match self.direction.as_deref().unwrap_or("forward").to_ascii_lowercase().as_str() {
            "forward" => Ok(Direction::Forward),
            "reverse" => Ok(Direction::Reverse),
            "pingpong" => Ok(Direction::PingPong),
            "pingpong_reverse" => Ok(Direction::PingPongReverse),
            other => Err(format!(
                "the direction {other:?} is not forward, reverse, pingpong or pingpong_reverse"
            )),
        }
    }

    fn repeat(&self) -> Result<u32, Cause> {
        match &self.repeat {
            None => Ok(0),
            Some(Count::Number(times)) => Ok(*times),
            Some(Count::Text(text)) => {
                text.trim().parse().map_err(|_| format!("the repeat {text:?} is no whole number"))
            }
        }
    }
}

impl SliceKey {
    fn slice(&self) -> Slice {
        let rect = |Area { x, y, w, h }| Rect::new(x, y, w, h);
        Slice { bounds: rect(self.bounds), center: self.center.map(rect), pivot: self.pivot }
    }
}
