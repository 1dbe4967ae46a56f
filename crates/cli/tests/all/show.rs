use std::fs;

use aseprite_writer::{Cel, Document, Layer};
use coinop::canvas::{Color, RgbaImage};
use tempfile::TempDir;

use crate::{Outcome, coinop};

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);
/// Multiplied by its alpha and divided again, it would be another colour.
const MIST: Color = Color::rgba(200, 100, 50, 3);
const CLEAR: Color = Color::TRANSPARENT;

const SHEET: &str = r#"{"meta":{"image":"tiles.png"},"frames":[
 {"frame":{"x":0,"y":0,"w":2,"h":1}},{"frame":{"x":1,"y":0,"w":2,"h":1}}]}"#;

const TMX: &str = r##"<map orientation="orthogonal" width="3" height="1" tilewidth="1" tileheight="1"
  backgroundcolor="#00ff00">
 <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="../art/tiles.png"/></tileset>
 <layer><data encoding="csv">2,0,0</data></layer>
 <layer visible="0"><data encoding="csv">1,1,1</data></layer>
 <imagelayer offsetx="0"><image source="../art/dot.png"/></imagelayer>
 <objectgroup><object gid="1" x="1" y="1"/></objectgroup>
</map>"##;

const TMJ: &str = r#"{"orientation":"orthogonal","width":2,"height":1,"tilewidth":1,"tileheight":1,
 "tilesets":[{"firstgid":1,"tilewidth":1,"tileheight":1,"image":"../art/tiles.png"}],
 "layers":[{"type":"tilelayer","data":[2,1]}]}"#;

const LDTK: &str = r##"{"defs":{"layers":[{"uid":1}],
 "tilesets":[{"uid":2,"identifier":"Rock","relPath":"../art/tiles.png","tileGridSize":1}]},
"levels":[
 {"identifier":"Start","pxWid":2,"pxHei":1,"__bgColor":"#0000ff","layerInstances":[
  {"__identifier":"Things","__type":"Entities","__cWid":2,"__cHei":1,"__gridSize":1,"layerDefUid":1,
   "entityInstances":[{"__identifier":"Hero","px":[0,0],"width":1,"height":1}]},
  {"__identifier":"Walls","__type":"Tiles","__cWid":2,"__cHei":1,"__gridSize":1,"layerDefUid":1,
   "__tilesetDefUid":2,"gridTiles":[{"px":[1,0],"src":[0,0]}]}]},
 {"identifier":"End","pxWid":1,"pxHei":1,"__bgColor":"#ff0000","layerInstances":[]}]}"##;

fn png(row: &[Color]) -> Vec<u8> {
    RgbaImage::from_fn(row.len() as u32, 1, |x, _| row[x as usize]).unwrap().to_png().unwrap()
}

fn aseprite() -> Vec<u8> {
    let mut file = Document::new(1, 1);
    let layer = file.add_layer(Layer::new("Hero"));
    for Color { r, g, b, a } in [RED, MIST] {
        file.add_frame(100, [Cel::image(layer, [1, 1], [r, g, b, a])]);
    }
    file.to_bytes()
}

/// A folder with a file of each kind. Every picture is one pixel high.
fn files() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in [
        ("art/tiles.png", png(&[RED, BLUE, MIST])),
        ("art/dot.png", png(&[CLEAR, CLEAR, RED])),
        ("art/hero.ASE", aseprite()),
        ("art/hero.json", format!("\u{feff}{SHEET}").into()),
        ("maps/cave.tmx", TMX.into()),
        ("maps/cave.tmj", TMJ.into()),
        ("maps/cave.json", TMJ.into()),
        ("maps/world.ldtk", LDTK.into()),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn show(folder: &TempDir, args: &str) -> Outcome {
    coinop(folder.path(), &Vec::from_iter(format!("show {args} -o out.png").split(' ')))
}

fn written(folder: &TempDir, args: &str) -> Vec<Color> {
    let outcome = show(folder, args);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{args}");
    let image = image::open(folder.path().join("out.png")).unwrap().into_rgba8();
    assert_eq!(image.height(), 1, "{args}");
    image.pixels().map(|&image::Rgba([r, g, b, a])| Color::rgba(r, g, b, a)).collect()
}

#[test]
fn a_picture_of_any_format_is_written_at_its_own_size() {
    let folder = files();
    assert_eq!(written(&folder, "art/tiles.png"), [RED, BLUE, MIST]);
    for name in ["grey.jpg", "grey.gif", "grey.bmp", "grey.webp"] {
        let grey = image::RgbImage::from_pixel(5, 1, image::Rgb([128; 3]));
        grey.save(folder.path().join(name)).unwrap();
        assert_eq!(written(&folder, name), [Color::rgb(128, 128, 128); 5], "{name}");
    }
}

#[test]
fn frames_are_counted_from_0() {
    let folder = files();
    assert_eq!(written(&folder, "art/hero.ASE"), [RED]);
    assert_eq!(written(&folder, "art/hero.ASE --frame 1"), [MIST]);
    assert_eq!(written(&folder, "art/hero.json --frame 0"), [RED, BLUE]);
    assert_eq!(written(&folder, "art/hero.json --frame 1"), [BLUE, MIST]);
}

#[test]
fn a_tiled_map_gives_its_visible_tile_and_image_layers_alone() {
    let folder = files();
    assert_eq!(written(&folder, "maps/cave.tmx"), [BLUE, CLEAR, RED]);
    assert_eq!(written(&folder, "maps/cave.tmj"), [BLUE, RED]);
    assert_eq!(written(&folder, "maps/cave.json"), [BLUE, RED]);
}

#[test]
fn an_ldtk_level_is_on_its_background_colour() {
    let folder = files();
    assert_eq!(written(&folder, "maps/world.ldtk"), [BLUE, RED]);
    assert_eq!(written(&folder, "maps/world.ldtk --level End"), [RED]);
}

#[test]
fn a_mistake_is_named_and_leaves_the_old_file() {
    let folder = files();
    let write = |path: &str, bytes: &[u8]| fs::write(folder.path().join(path), bytes).unwrap();
    write("out.png", b"old");
    write("notes.txt", b"Dear diary");
    write("empty.png", b"");
    write("list.json", b"{}");
    write("half.png", &png(&[RED])[..40]);
    write("lost.tmx", TMX.replace("../art/tiles.png", "gone.png").as_bytes());
    write("folder.tmx", TMX.replace("../art/tiles.png", "art").as_bytes());
    fs::File::create(folder.path().join("huge.png")).unwrap().set_len((256 << 20) + 1).unwrap();
    #[rustfmt::skip]
    let cases = [
        ("absent.png",                    1, "error: absent.png: "),
        ("notes.txt",                     1, "notes.txt: not a PNG, JPEG, GIF, BMP or WebP picture, and"),
        ("empty.png",                     1, "empty.png: the file is empty"),
        ("list.json",                     1, "list.json: it has neither the `frames`"),
        ("half.png",                      1, "half.png: not a valid PNG picture"),
        ("huge.png",                      1, "huge.png: it is larger than the limit of 256 MiB"),
        ("lost.tmx",                      1, "gone.png: lost.tmx needs this file"),
        ("folder.tmx",                    1, "it is not a plain file"),
        ("art/hero.ASE --frame 2",        1, "art/hero.ASE: it has no frame 2, only 2"),
        ("art/hero.ASE --frame -1",       2, "--frame"),
        ("art/dot.png --frame 1",         1, "--frame needs an Aseprite file"),
        ("maps/cave.tmx --level End",     1, "--level needs an LDtk project"),
        ("maps/world.ldtk --level Shop",  1, r#"there is no level "Shop", only ["End", "Start"]"#),
    ];
    for (args, status, cause) in cases {
        let outcome = show(&folder, args);
        assert!(outcome.status == status && outcome.stderr.contains(cause), "{outcome:?}");
    }
    assert_eq!(fs::read(folder.path().join("out.png")).unwrap(), b"old");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_command_says_so_and_leaves_nothing() {
    let folder = files();
    let home = tempfile::tempdir().unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_coinop"))
        .args(["show", "art/hero.ASE"])
        .current_dir(folder.path())
        .env_clear()
        .envs([("HOME", home.path()), ("TMPDIR", home.path())])
        .output()
        .unwrap();
    let message = "error: cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set\n";
    assert_eq!(String::from_utf8_lossy(&output.stderr), message);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
