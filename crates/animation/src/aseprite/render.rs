//! From a document to an animation: its layers are flattened into one picture a frame.

use std::collections::BTreeMap;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::slice::SliceKey;
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use coinop_canvas::{Color, RgbaImage, Sprite};
use coinop_math::{Rect, Vec2};

use super::blend::{CLEAR, Rgba, blend};
use super::cel::Painter;
use super::document::{Document, Frame};
use super::{Cause, check_limit, frame_at, tag_frames};
use crate::{Animation, Direction, Slice};

/// The layers to draw into each group, and under `None` into the frame itself.
type Stacks = BTreeMap<Option<usize>, Vec<usize>>;

pub(super) fn animation(document: Document) -> Result<Animation, Cause> {
    let mut painter = Painter::new(&document);
    let mut frames = Vec::new();
    for (index, Frame { milliseconds, .. }) in document.frames.iter().enumerate() {
        let sprite = Sprite::from(frame(&document, index, &mut painter)?).smooth(false);
        frames.push((sprite, f32::from(*milliseconds) / 1000.0));
    }
    let animation = Animation::from_frames(frames).map_err(|error| error.to_string())?;
    with_names(animation, &document)
}

pub(super) fn frame<'a>(
    document: &'a Document,
    index: usize,
    painter: &mut Painter<'a>,
) -> Result<RgbaImage, Cause> {
    let frame = frame_at(&document.frames, index)?;
    let flattener = Flattener { document, frame, stacks: stacks(document, frame) };
    let picture = flattener.picture(None, 1, painter);
    let picture = picture.map_err(|cause| format!("frame {index}: {cause}"))?;
    let [width, height] = [document.header.width, document.header.height].map(u32::from);
    let color_at = |x, y| {
        let [r, g, b, a] = picture[(y * width + x) as usize];
        Color::rgba(r, g, b, a)
    };
    RgbaImage::from_fn(width, height, color_at).map_err(|error| error.to_string())
}

fn with_names(mut animation: Animation, document: &Document) -> Result<Animation, Cause> {
    for tag in &document.tags {
        let direction = match tag.animation_direction {
            AnimationDirection::Forward | AnimationDirection::Unknown(_) => Direction::Forward,
            AnimationDirection::Reverse => Direction::Reverse,
            AnimationDirection::PingPong => Direction::PingPong,
            AnimationDirection::PingPongReverse => Direction::PingPongReverse,
        };
        let [first, last] = [*tag.frames.start(), *tag.frames.end()].map(usize::from);
        let clip = tag_frames(first, last, &animation).direction(direction);
        animation = animation.with_tag(tag.name, clip.repeat(tag.animation_repeat.into()))?;
    }
    for chunk in &document.slices {
        let keys = chunk.slice_keys.iter().map(|key| (key.frame_number as usize, slice(key)));
        animation = animation.with_slice_keys(chunk.name, keys);
    }
    for (index, frame) in document.frames.iter().enumerate() {
        for text in &frame.cel_texts {
            animation = animation.with_user_data(text, index)?;
        }
    }
    Ok(animation)
}

fn slice(key: &SliceKey) -> Slice {
    let rect = |x, y, width, height| Rect::new(x as f32, y as f32, width as f32, height as f32);
    Slice {
        bounds: rect(key.x, key.y, key.width, key.height),
        center: key.nine_patch.map(|it| rect(it.x, it.y, it.width, it.height)),
        pivot: key.pivot.map(|it| Vec2::new(it.x as f32, it.y as f32)),
    }
}

/// The layers that show something in a frame, each stack from the bottom to the top.
fn stacks(document: &Document, frame: &Frame) -> Stacks {
    let mut stacks = Stacks::new();
    for &index in frame.cels.keys() {
        let layer = &document.layers[index];
        let mut next = if layer.shows && !layer.is_group { Some(index) } else { None };
        // The first layer in a group brings that group into the stack around it.
        while let Some(index) = next {
            let group = document.layers[index].drawn_into;
            let stack = stacks.entry(group).or_default();
            stack.push(index);
            next = if stack.len() == 1 { group } else { None };
        }
    }
    for stack in stacks.values_mut() {
        // A z-index moves a cel by so many layers, and wins a tie in its own direction.
        stack.sort_by_key(|index| {
            let z_index = frame.cels.get(index).map_or(0, |cel| cel.z_index);
            (*index as i32 + i32::from(z_index), z_index)
        });
    }
    stacks
}

struct Flattener<'a> {
    document: &'a Document<'a>,
    frame: &'a Frame<'a>,
    stacks: Stacks,
}

impl<'a> Flattener<'a> {
    /// The picture of a group or of the whole frame. `depth` counts the pictures in the making.
    fn picture(
        &self,
        group: Option<usize>,
        depth: u64,
        painter: &mut Painter<'a>,
    ) -> Result<Vec<Rgba>, Cause> {
        let header = &self.document.header;
        let pixels = u64::from(header.width) * u64::from(header.height);
        check_limit("pixels in groups within each other", pixels * depth, Animation::MAX_PIXELS)?;
        painter.count_work(pixels)?;
        let mut picture = vec![CLEAR; pixels as usize];
        for &index in self.stacks.get(&group).into_iter().flatten() {
            let layer = &self.document.layers[index];
            let in_layer = |cause| format!("layer {:?}: {cause}", layer.name);
            if let BlendMode::Unknown(_) = layer.blend_mode {
                return Err(in_layer("its blend mode is not supported".into()));
            }
            if layer.is_group {
                let colors = self.picture(Some(index), depth + 1, painter)?;
                for (pixel, color) in picture.iter_mut().zip(colors) {
                    *pixel = blend(layer.blend_mode, *pixel, color, layer.opacity.into());
                }
            } else if let Some(cel) = self.frame.cels.get(&index) {
                painter.draw(self.frame, cel, &mut picture).map_err(in_layer)?;
            }
        }
        Ok(picture)
    }
}
