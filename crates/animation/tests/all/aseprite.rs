use aseprite_writer::{Cel, ColorMode, Content, Document, Layer, LayerKind, Tag, Tileset};
use coinop_animation::canvas::{Color, RgbaImage};
use coinop_animation::math::{Rect, Vec2};
use coinop_animation::{Animation, Clip, Direction, Playback};

use crate::files::{BLUE, CLEAR, GREEN, RED, SHEET, knight, load, pixels, sheet_picture};

fn open(file: &Document) -> Animation {
    load(&[("art/hero.aseprite", &file.to_bytes())]).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    let error = load(&[("art/hero.aseprite", bytes)]).unwrap_err().to_string();
    error.strip_prefix("art/hero.aseprite: ").unwrap().into()
}

/// A picture of one pixel, with these layers and their colours from the bottom up.
fn stack(layers: impl IntoIterator<Item = (Layer, [u8; 4])>) -> Document {
    let mut file = Document::new(1, 1);
    let mut cels = Vec::new();
    for (layer, color) in layers {
        let is_group = matches!(layer.kind, LayerKind::Group);
        let index = file.add_layer(layer);
        if !is_group {
            cels.push(Cel::image(index, [1, 1], color));
        }
    }
    file.add_frame(100, cels);
    file
}

fn layer(level: u16) -> Layer {
    Layer { level, ..Layer::new("Layer") }
}

fn group(level: u16) -> Layer {
    Layer { kind: LayerKind::Group, ..layer(level) }
}

fn color(file: &Document) -> [u8; 4] {
    pixels(&open(file), 0)[0]
}

#[test]
fn both_kinds_of_file_give_tags_lengths_slices_and_events() {
    let sheet = load(&[("knight.json", SHEET.as_bytes()), ("knight.png", &sheet_picture())]);
    for art in [open(&knight()), sheet.unwrap()] {
        assert_eq!(art.clip_names().collect::<Vec<_>>(), ["idle", "swing"]);
        let swing = Clip::new(1..=2).direction(Direction::PingPongReverse).repeat(2);
        assert_eq!(art.clip("swing").unwrap(), &swing);
        assert_eq!([0, 1, 2].map(|frame| art.frame_seconds(frame).unwrap()), [0.1, 0.25, 0.05]);
        assert_eq!(art.clip_seconds("swing").unwrap(), 0.35);

        assert_eq!([art.slice("sword", 0), art.slice("sword", 2)], [None; 2]);
        let sword = art.slice("sword", 1).unwrap();
        assert_eq!(sword.bounds, Rect::new(-1.0, 0.0, 3.0, 2.0));
        assert_eq!(sword.center, Some(Rect::new(1.0, 0.0, 1.0, 2.0)));
        assert_eq!(sword.pivot, Some(Vec2::new(2.0, 1.0)));

        let mut playback = Playback::default();
        playback.play("swing", 0.01);
        assert_eq!(playback.events(&art).collect::<Vec<_>>(), ["hit"]);
    }
}

#[test]
fn compressed_linked_and_raw_cels_show() {
    let art = open(&knight());
    let top_rows = [0, 1, 2].map(|frame| pixels(&art, frame)[..3].to_vec());
    assert_eq!(top_rows, [[RED, BLUE, CLEAR], [RED, RED, CLEAR], [GREEN, CLEAR, CLEAR]]);
}

#[test]
fn a_cel_is_cut_off_at_the_edges() {
    let mut file = Document::new(1, 1);
    file.add_layer(layer(0));
    for position in [[-1, 0], [0, -1], [1, 0], [i16::MIN, i16::MAX]] {
        file.add_frame(
            1,
            [Cel { position, ..Cel::image(0, [2, 2], [RED, GREEN, BLUE, RED].concat()) }],
        );
    }
    let art = open(&file);
    assert_eq!([0, 1, 2, 3].map(|frame| pixels(&art, frame)[0]), [GREEN, BLUE, CLEAR, CLEAR]);
}

#[test]
fn hidden_layers_layers_in_hidden_groups_and_reference_layers_do_not_show() {
    let file = stack([
        (Layer { flags: 0, ..group(0) }, CLEAR),
        (layer(1), RED),
        (layer(0), GREEN),
        (Layer { flags: 0, ..layer(0) }, RED),
        (Layer { flags: 0, ..group(0) }, CLEAR),
        (group(1), CLEAR),
        (layer(2), RED),
        (Layer { flags: Layer::VISIBLE | Layer::REFERENCE, ..layer(0) }, RED),
    ]);
    assert_eq!(color(&file), GREEN);
}

#[test]
fn a_group_s_opacity_acts_on_its_finished_picture_in_files_that_say_so() {
    let faint = Layer { opacity: 51, ..group(0) };
    let mut file = stack([(layer(0), BLUE), (faint, CLEAR), (layer(1), GREEN), (layer(1), RED)]);
    assert_eq!(color(&file), RED);
    file.composes_groups = true;
    assert_eq!(color(&file), [51, 0, 204, 255]);
}

#[test]
fn the_opacities_of_a_cel_and_its_layer_multiply() {
    let mut file = stack([(layer(0), BLUE), (Layer { opacity: 85, ..layer(0) }, RED)]);
    file.frames[0].cels[1].opacity = 153;
    assert_eq!(color(&file), [51, 0, 204, 255]);
}

#[test]
fn a_z_index_moves_a_cel_by_so_many_layers() {
    for (cel, z_index, top) in [(0, 1, BLUE), (0, 2, RED), (2, -1, GREEN), (1, 1, GREEN)] {
        let mut file = stack([RED, GREEN, BLUE].map(|color| (layer(0), color)));
        file.frames[0].cels[cel].z_index = z_index;
        assert_eq!(color(&file), top);
    }
}

#[test]
fn blend_modes_follow_their_formulas() {
    // The backdrop is (0.2, 0.4, 0.8) and the source is (0.6, 0.2, 1.0).
    #[rustfmt::skip]
    let expected: [(&str, [f32; 3]); 19] = [
        ("normal",      [0.6,   0.2,   1.0]),
        ("multiply",    [0.12,  0.08,  0.8]),
        ("screen",      [0.68,  0.52,  1.0]),
        ("overlay",     [0.24,  0.16,  1.0]),
        ("darken",      [0.2,   0.2,   0.8]),
        ("lighten",     [0.6,   0.4,   1.0]),
        ("color dodge", [0.5,   0.5,   1.0]),
        ("color burn",  [0.0,   0.0,   0.8]),
        ("hard light",  [0.36,  0.16,  1.0]),
        ("soft light",  [0.25,  0.256, 0.894]),
        ("difference",  [0.4,   0.2,   0.2]),
        ("exclusion",   [0.56,  0.44,  0.2]),
        ("hue",         [0.528, 0.228, 0.828]),
        ("saturation",  [0.139, 0.405, 0.939]),
        ("color",       [0.576, 0.176, 0.976]),
        ("luminosity",  [0.224, 0.424, 0.824]),
        ("addition",    [0.8,   0.6,   1.0]),
        ("subtract",    [0.0,   0.2,   0.0]),
        ("divide",      [0.333, 1.0,   0.8]),
    ];
    for (blend_mode, (name, expected)) in (0..).zip(expected) {
        let source = (Layer { blend_mode, ..layer(0) }, [153, 51, 255, 255]);
        let found = color(&stack([(layer(0), [51, 102, 204, 255]), source.clone()]));
        let error = |at: usize| (f32::from(found[at]) - expected[at] * 255.0).abs();
        assert!((0..3).all(|at| error(at) < 1.2), "{name}: {found:?}");
        assert_eq!(color(&stack([source.clone()])), source.1, "{name} on nothing");
    }
}

#[test]
fn saturation_keeps_one_of_two_equal_channels_as_the_editor_does() {
    // (0.2, 0.2, 0.6) with a saturation of 0.4 is (0.2, 0, 0.4), which is then made 0.14 lighter.
    let source = (Layer { blend_mode: 13, ..layer(0) }, [0, 51, 102, 255]);
    assert_eq!(color(&stack([(layer(0), [51, 51, 153, 255]), source])), [86, 35, 137, 255]);
}

#[test]
fn grey_and_indexed_pixels_get_their_colours() {
    let mut file = Document { mode: ColorMode::Grey, ..Document::new(2, 1) };
    file.add_layer(layer(0));
    file.add_frame(1, [Cel::image(0, [2, 1], [90, 255, 1, 0])]);
    assert_eq!(pixels(&open(&file), 0), [[90, 90, 90, 255], CLEAR]);

    file.mode = ColorMode::Indexed { transparent: 1 };
    file.palette = [vec![RED, GREEN], vec![BLUE; 300]].concat();
    file.frames[0].cels = vec![Cel::image(0, [2, 1], [0, 1])];
    assert_eq!(pixels(&open(&file), 0), [RED, CLEAR]);
    file.layers[0].flags |= Layer::BACKGROUND;
    assert_eq!(pixels(&open(&file), 0), [RED, GREEN]);

    // New editors write only the old kind of palette if it has no alpha.
    file.palette.clear();
    file.frames[0].chunks.push((4, vec![1, 0, 0, 2, 0, 0, 255, 255, 0, 0]));
    assert_eq!(pixels(&open(&file), 0), [BLUE, RED]);
}

#[test]
fn tiles_are_flipped() {
    let mut file = Document::new(2, 2);
    let tiles = vec![[CLEAR; 4].concat(), [RED, GREEN, BLUE, CLEAR].concat()];
    file.tilesets.push(Tileset { tile_size: [2, 2], tiles });
    file.add_layer(Layer { kind: LayerKind::Tilemap(0), ..layer(0) });
    for flip in [Content::FLIP_X, Content::FLIP_Y, Content::FLIP_DIAGONAL] {
        file.add_frame(1, [Cel::new(0, Content::Tiles([1, 1], vec![1 | flip]))]);
    }
    let art = open(&file);
    assert_eq!(pixels(&art, 0), [GREEN, RED, CLEAR, BLUE]);
    assert_eq!(pixels(&art, 1), [BLUE, CLEAR, RED, GREEN]);
    assert_eq!(pixels(&art, 2), [RED, BLUE, GREEN, CLEAR]);
}

#[test]
fn unknown_chunks_and_properties_nested_without_end_are_skipped() {
    let mut file = stack([(layer(0), RED)]);
    let map_in_a_map = [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0x12, 0].repeat(100_000);
    let header = [4, map_in_a_map.len() as u32 + 8, 1].map(u32::to_le_bytes).concat();
    file.frames[0].chunks = vec![(0x2020, [header, map_in_a_map].concat()), (0x2099, vec![7; 9])];
    assert_eq!(color(&file), RED);
}

#[test]
fn the_first_tag_of_a_name_counts_and_one_that_is_too_long_is_cut() {
    let mut file = knight();
    file.tags = vec![Tag::new("run", 1..=9), Tag::new("run", 0..=0)];
    assert_eq!(open(&file).clip("run").unwrap().frames(), [1, 2]);
}

#[test]
fn a_bad_file_is_refused_with_its_name_the_place_and_the_cause() {
    let changed = |change: fn(&mut Document)| {
        let mut file = knight();
        change(&mut file);
        refusal(&file.to_bytes())
    };
    let bytes = knight().to_bytes();
    assert_eq!(refusal(&sheet_picture()), "this is not an Aseprite file");
    assert_eq!(refusal(&bytes[..bytes.len() - 1]), "frame 2: the file is cut off");
    assert_eq!(changed(|file| file.frames.clear()), "the animation has no frames");
    assert_eq!(
        changed(|file| file.frames[1].cels[0].content = Content::Link(7)),
        r#"frame 1: layer "Body": its cel is linked to frame 7, which has none"#
    );
    assert_eq!(
        changed(|file| file.frames[1].cels[0].content = Content::Link(1)),
        r#"frame 1: layer "Body": its cel is linked to another link, to frame 1"#
    );
    assert_eq!(
        changed(|file| file.frames[0].cels[0] = Cel::image(1, [2, 2], RED)),
        r#"frame 0: layer "Body": its pixels are damaged"#
    );
    assert_eq!(
        changed(|file| file.tilesets.clear()),
        r#"frame 0: layer "Map": its tileset is missing"#
    );
    assert!(changed(|file| file.layers[1].blend_mode = 19).ends_with("mode is not supported"));

    assert!(changed(|file| file.size = [8193, 1]).ends_with("along a side; the limit is 8192"));
    assert!(changed(|file| file.size = [8192, 8192]).ends_with("frames; the limit is 67108864"));
    assert!(changed(|file| file.layers[1].level = 33).ends_with("each other; the limit is 32"));
    assert!(changed(|file| file.layers.resize(1025, layer(0))).ends_with("the limit is 1024"));
    assert_eq!(
        changed(|file| file.frames.resize(4097, file.frames[1].clone())),
        "there are 4097 frames; the limit is 4096"
    );
    let huge_cel = |file: &mut Document| file.frames[0].cels[0] = Cel::image(1, [65535; 2], RED);
    assert!(changed(huge_cel).ends_with("the limit is 67108864"));
}

#[test]
fn a_single_frame_keeps_the_exact_colours_of_translucent_pixels() {
    let mist = Color::rgba(200, 100, 50, 3);
    let mut file = Document::new(2, 2);
    let layer = file.add_layer(Layer::new("Mist"));
    file.add_frame(100, []);
    file.add_frame(100, [Cel::image(layer, [2, 2], [[200, 100, 50, 3]; 4].concat())]);
    let read = &mut |path: &str| {
        Ok(match path {
            "knight.json" => SHEET.into(),
            "knight.png" => RgbaImage::from_fn(4, 2, |_, _| mist).unwrap().to_png().unwrap(),
            _ => file.to_bytes(),
        })
    };
    for (path, count) in [("mist.aseprite", 2), ("knight.json", 3)] {
        assert_eq!(Animation::load_frame(path, 1, read).unwrap().pixel(1, 0), Some(mist));
        let error = Animation::load_frame(path, 3, read).unwrap_err().to_string();
        assert_eq!(error, format!("{path}: it has no frame 3, only {count} counted from 0"));
    }
}
