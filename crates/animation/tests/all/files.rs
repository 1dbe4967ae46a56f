//! Files for the readers, and ways to look at what they make of them.

use std::io;

use aseprite_writer::{Cel, Content, Document, Layer, LayerKind, Slice, Tag, Tileset};
use coinop_animation::canvas::{Canvas, Color, Sprite};
use coinop_animation::{Animation, Error};

pub(crate) const RED: [u8; 4] = [255, 0, 0, 255];
pub(crate) const GREEN: [u8; 4] = [0, 255, 0, 255];
pub(crate) const BLUE: [u8; 4] = [0, 0, 255, 255];
pub(crate) const CLEAR: [u8; 4] = [0; 4];

/// Loads the first of these files.
pub(crate) fn load(files: &[(&str, &[u8])]) -> Result<Animation, Error> {
    Animation::load(files[0].0, &mut |path| match files.iter().find(|file| file.0 == path) {
        Some(file) => Ok(file.1.to_vec()),
        None => Err(io::ErrorKind::NotFound.into()),
    })
}

pub(crate) fn pixels(art: &Animation, frame: usize) -> Vec<[u8; 4]> {
    drawn(art.frame(frame).unwrap()).pixels().as_chunks().0.to_vec()
}

fn drawn(sprite: &Sprite) -> Canvas {
    let mut canvas = Canvas::new(sprite.width(), sprite.height());
    canvas.sprite(sprite, [0.0, 0.0]);
    canvas
}

/// A file with every kind of chunk that is read.
pub(crate) fn knight() -> Document {
    let mut file = Document::new(4, 2);
    file.composes_groups = true;
    file.palette = vec![CLEAR, RED];
    file.tilesets.push(Tileset { tile_size: [1, 1], tiles: vec![CLEAR.into(), BLUE.into()] });
    file.add_layer(Layer { kind: LayerKind::Group, ..Layer::new("Knight") });
    let body = file.add_layer(Layer { level: 1, blend_mode: 12, ..Layer::new("Body") });
    let map = file.add_layer(Layer { kind: LayerKind::Tilemap(0), ..Layer::new("Map") });
    let tiles = Cel::new(map, Content::Tiles([2, 1], vec![0, 1 | Content::FLIP_X]));
    file.add_frame(100, [Cel::image(body, [2, 2], [RED; 4].concat()), tiles]);
    file.add_frame(250, [Cel::new(body, Content::Link(0))]);
    let raw = Cel::new(body, Content::RawImage([1, 1], GREEN.into()));
    file.add_frame(50, [Cel { text: Some(" hit ".into()), ..raw }]);
    file.tags.push(Tag::new("idle", 0..=0));
    file.tags.push(Tag { direction: 3, repeat: 2, ..Tag::new("swing", 1..=2) });
    file.slices.push(Slice {
        name: "sword".into(),
        keys: vec![(1, [-1, 0, 3, 2]), (2, [0; 4])],
        center: Some([1, 0, 1, 2]),
        pivot: Some([2, 1]),
    });
    file
}

/// A picture of 4 by 2 pixels for [`SHEET`].
pub(crate) fn sheet_picture() -> Vec<u8> {
    let colors = [('r', RED), ('g', GREEN), ('b', BLUE)];
    let palette = colors.map(|(letter, [r, g, b, _])| (letter, Color::rgb(r, g, b)));
    drawn(&Sprite::from_art("rgbr\nb..g", &palette).unwrap()).to_png().unwrap()
}

/// A plain frame, a trimmed one, and one that is trimmed and rotated. Their names do not sort.
pub(crate) const SHEET: &str = r##"{
  "frames": {
    "knight 9.aseprite": { "frame": { "x": 0, "y": 0, "w": 2, "h": 2 }, "rotated": false,
      "trimmed": false, "spriteSourceSize": { "x": 0, "y": 0, "w": 2, "h": 2 },
      "sourceSize": { "w": 2, "h": 2 }, "duration": 100 },
    "knight 10.aseprite": { "frame": { "x": 2, "y": 0, "w": 1, "h": 1 }, "rotated": false,
      "trimmed": true, "spriteSourceSize": { "x": 1, "y": 0, "w": 1, "h": 1 },
      "sourceSize": { "w": 2, "h": 2 }, "duration": 250 },
    "knight 11.aseprite": { "frame": { "x": 3, "y": 0, "w": 2, "h": 1 }, "rotated": true,
      "trimmed": true, "spriteSourceSize": { "x": 0, "y": 1, "w": 2, "h": 1 },
      "sourceSize": { "w": 2, "h": 2 }, "duration": 50 }
  },
  "meta": {
    "image": "knight.png", "format": "RGBA8888", "size": { "w": 4, "h": 2 }, "scale": "1",
    "frameTags": [
      { "name": "idle", "from": 0, "to": 0, "direction": "forward", "color": "#000000ff" },
      { "name": "swing", "from": 1, "to": 2, "direction": "pingpong_reverse", "repeat": "2" }
    ],
    "layers": [{ "name": "Body", "opacity": 255, "cels": [{ "frame": 2, "data": "hit" }] }],
    "slices": [{ "name": "sword", "color": "#0000ffff", "keys": [
      { "frame": 1, "bounds": { "x": -1, "y": 0, "w": 3, "h": 2 },
        "center": { "x": 1, "y": 0, "w": 1, "h": 2 }, "pivot": { "x": 2, "y": 1 } },
      { "frame": 2, "bounds": { "x": 0, "y": 0, "w": 0, "h": 0 } }
    ] }]
  }
}"##;
