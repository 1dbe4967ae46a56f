use coinop_canvas::{Canvas, Color};
use coinop_math::{Rect, Vec2};
use coinop_tilemap::{Map, Tile};

use super::{TILESET, csv, load, load_with, tmj, tmx};
use crate::files::reader;
use crate::texel;

/// The cells 1, 0, 3 flipped and 8, for each compression.
pub(crate) const PACKED: [(&str, &str); 4] = [
    ("", "AQAAAAAAAAADAACACAAAAA=="),
    ("zlib", "eJxjZIAAZgaGBg4gDQAC2ACN"),
    ("gzip", "H4sIAAAAAAACA2NkgABmBoYGDiANAFpFDrgQAAAA"),
    ("zstd", "KLUv/SAQgQAAAQAAAAAAAAADAACACAAAAA=="),
];

#[test]
fn every_encoding_gives_the_same_tiles() {
    let mut maps = vec![
        tmx("", &csv("", "\n1,0,\n2147483651,8\n")),
        tmx(
            "",
            r#"<layer><data><tile gid="1"/><tile/><tile gid="2147483651"/><tile gid="8"/></data></layer>"#,
        ),
        tmj(r#"{"type":"tilelayer","data":[1,0,2147483651,8]}"#),
    ];
    for (name, data) in PACKED {
        let attributes = format!(r#"encoding="base64" compression="{name}""#);
        maps.push(tmx("", &format!("<layer><data {attributes}>\n  {data}\n </data></layer>")));
        let keys = format!(r#""encoding":"base64","compression":"{name}","data":"{data}""#);
        maps.push(tmj(&format!(r#"{{"type":"tilelayer",{keys}}}"#)));
    }
    let expected =
        [([0, 0], Tile::new(0)), ([0, 1], Tile::new(2).flipped_x()), ([1, 1], Tile::new(7))];
    for text in maps {
        for text in [format!("\u{feff}\r\n{}", text.replace('\n', "\r\n")), text] {
            assert_eq!(Vec::from_iter(load(&text).layers()[0].tiles()), expected, "{text}");
        }
    }
}

#[test]
fn paths_are_tidied_and_each_file_is_read_once() {
    let body = r#"<imagelayer><image source=".\..\art//atlas.png"/></imagelayer>
        <imagelayer><image source="../../../up.png"/></imagelayer>"#;
    let files = [("levels/a.tmx", &*tmx("", body)), ("art/set.tsx", TILESET)];
    let mut read = reader(&files);
    let mut asked = Vec::new();
    let error = Map::load(r".\levels\a.tmx", &mut |path| {
        asked.push(path.to_owned());
        read(path)
    });
    assert_eq!(asked, ["levels/a.tmx", "art/set.tsx", "art/atlas.png", "../../up.png"]);
    assert_eq!(error.unwrap_err().file, "../../up.png");
}

#[test]
fn an_infinite_map_covers_its_chunks() {
    let chunks = r#"<chunk x="-3" y="20" width="2" height="1">0,2</chunk>
        <chunk x="16" y="0" width="1" height="1">3</chunk>"#;
    let map = load(&tmx(r#"infinite="1""#, &(csv("", chunks) + &csv("", ""))));
    assert_eq!(map.bounds(), Rect::new(-128.0, 0.0, 384.0, 256.0));
    assert_eq!(map.layers()[0].tile([-2, 20]), Some(Tile::new(1)));
    assert_eq!(map.to_picture().unwrap().pixel(112, 160), Some(texel(8, 0)));
}

#[test]
fn a_group_passes_on_its_offset_tint_opacity_and_visibility() {
    let inner = csv(r##"name="walls" offsetx="1" tintcolor="#00ffff""##, "6,0,0,0");
    let group =
        r##"<group name="cave" offsetx="2" offsety="-4" opacity="0.5" tintcolor="#ff00ff">"##;
    let mut map = load(&tmx("", &format!("{group}{inner}</group>")));
    assert_eq!(map.layer("cave/walls").unwrap().offset(), Vec2::new(3.0, -4.0));
    let picture = map.to_picture().unwrap();
    assert_eq!([picture.width(), picture.height()], [19, 20]);
    assert_eq!(picture.pixels()[8..16], [0, 0, 0, 0, 0, 0, 100, 128]);

    let mut canvas = Canvas::new(8, 8);
    map.drawing(0.0).only("cave").draw(&mut canvas);
    assert_eq!(canvas.pixel(3, 0).unwrap().a, 128);
    map.layer_mut("cave").unwrap().is_visible = false;
    assert_eq!(map.to_picture().unwrap().pixel(3, 0), Some(Color::TRANSPARENT));
}

#[test]
fn the_picture_has_no_background_objects_or_parallax() {
    let body = csv(r#"parallaxx="0""#, "1,0,0,0")
        + r#"<objectgroup><object gid="1" x="8" y="16"/></objectgroup>"#;
    let map = load(&tmx(r##"backgroundcolor="#102030" parallaxoriginx="4""##, &body));
    let picture = map.to_picture().unwrap();
    assert_eq!(picture.pixel(0, 0), Some(texel(0, 0)));
    assert_eq!(picture.pixel(8, 8), Some(Color::TRANSPARENT));

    let mut canvas = Canvas::new(16, 16);
    map.draw(&mut canvas, 0.0);
    assert_eq!(canvas.pixel(3, 0), Some(Color::hex(0x102030)));
    assert_eq!(canvas.pixel(4, 0), Some(texel(0, 0)));
    assert_eq!(canvas.pixel(8, 8), Some(texel(0, 0)));
}

#[test]
fn an_image_layer_repeats_and_has_a_clear_colour() {
    let image = r#"<imagelayer offsetx="5" repeatx="1"><image source="../art/atlas.png" trans="1c00c8"/></imagelayer>"#;
    let picture = load(&tmx("", image)).to_picture().unwrap();
    let expected = [texel(27, 0), Color::TRANSPARENT, texel(0, 0)];
    assert_eq!([0, 1, 5].map(|x| picture.pixel(x, 0).unwrap()), expected);
}

#[test]
fn tilesets_have_margins_and_collections_have_parts_of_pictures() {
    let spaced = r#"{"tilewidth":8,"tileheight":8,"margin":1,"spacing":2,"image":"atlas.png"}"#;
    let map = load_with(&tmx("", &csv("", "3,0,0,0")), &[("art/set.tsx", spaced)]).unwrap();
    assert_eq!(map.tilesets().next().unwrap().tile_count(), 3);
    assert_eq!(map.to_picture().unwrap().pixel(0, 0), Some(texel(21, 1)));

    let collection = r#"<tileset tilewidth="4" tileheight="12"><tileoffset x="2" y="-1"/>
        <tile id="40" x="3" y="2" width="4" height="12"><image source="atlas.png"/></tile></tileset>"#;
    let map = load_with(&tmx("", &csv("", "0,0,41,0")), &[("art/set.tsx", collection)]).unwrap();
    assert_eq!(map.to_picture().unwrap().pixel(2, 3), Some(texel(3, 2)));
}

#[test]
fn the_render_order_says_which_large_tile_is_on_top() {
    let large = r#"<tileset tilewidth="16" tileheight="16"><image source="atlas.png"/></tileset>"#;
    #[rustfmt::skip]
    let orders = [("right-down", 0, 0), ("left-down", 8, 0), ("right-up", 0, 8), ("left-up", 8, 8)];
    for (order, x, y) in orders {
        let text = tmx(&format!(r#"renderorder="{order}""#), &csv("", "1,1,1,1"));
        let map = load_with(&text, &[("art/set.tsx", large)]).unwrap();
        assert_eq!(map.to_picture().unwrap().pixel(8, 0), Some(texel(x, y)), "{order}");
    }
}
