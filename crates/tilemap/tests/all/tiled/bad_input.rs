use std::io::Write;

use allocation_counter::measure;
use base64::Engine;
use coinop_tilemap::ErrorKind::{Cycle, Invalid, Limit, Read, Unsupported};
use flate2::write::ZlibEncoder;

use super::{csv, load, load_with, tmj, tmx};

#[test]
fn an_error_names_the_file_the_place_and_the_cause() {
    let ground = |cells| tmx("", &csv(r#"name="g""#, cells));
    let missing_picture = r#"<imagelayer><image source="sky.png"/></imagelayer>"#;
    #[rustfmt::skip]
    let cases = [
        (ground("1,1,1,9"), Invalid, r#"levels/a.tmx, layer "g", cell (1, 1): no tileset has the tile with the number 9"#),
        (ground("1,1,1"), Invalid, r#"levels/a.tmx, layer "g": it has 3 cells, but must have 4"#),
        (ground("1,x,1,1"), Invalid, r#"levels/a.tmx, layer "g": value 2 is "x""#),
        (tmx("", r#"<group opacity="0,5"/>"#), Invalid, r#"levels/a.tmx, line 4: <group> has opacity="0,5""#),
        (tmx("", "").replace("</map>", ""), Invalid, "levels/a.tmx, line 5: the file ends before </map>"),
        (tmj(r#"{"opacity":"x"}"#), Invalid, "levels/a.tmx, line 2, column "),
        (String::new(), Invalid, "levels/a.tmx: this is no map of Tiled"),
        (tmx("", missing_picture), Read, "levels/sky.png: levels/a.tmx needs this file"),
        (tmx("", &missing_picture.replace("sky.png", "../art/set.tsx")), Invalid, "art/set.tsx: "),
        (tmx(r#"orientation="oblique""#, ""), Unsupported, r#"levels/a.tmx: the orientation "oblique""#),
        (tmx("", r#"<group name="g" mode="burn"/>"#), Unsupported, r#"levels/a.tmx, layer "g": the blend mode "burn""#),
        (tmx(r#"width="8193" height="8192""#, ""), Limit, "levels/a.tmx: it has 8193 × 8192 cells"),
    ];
    for (text, kind, start) in cases {
        let error = load_with(&text, &[]).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
        assert_eq!(error.kind, kind, "{error}");
    }
}

#[test]
fn a_cycle_of_references_is_named() {
    let tileset = r#"<tileset tilewidth="8" tileheight="8">
        <tile id="0"><objectgroup><object template="t.tx"/></objectgroup></tile></tileset>"#;
    let template = r#"<template><tileset firstgid="1" source="set.tsx"/><object/></template>"#;
    let files = [("art/set.tsx", tileset), ("art/t.tx", template)];
    let error = load_with(&tmx("", ""), &files).unwrap_err();
    assert_eq!(error.kind, Cycle);
    assert!(error.cause.ends_with("art/set.tsx → art/t.tx → art/set.tsx"), "{error}");
}

#[test]
fn nesting_is_limited() {
    let forms: [fn(usize) -> String; 3] = [
        |depth| tmx("", &("<group>".repeat(depth) + &"</group>".repeat(depth))),
        |depth| tmj(&(r#"{"type":"group","layers":["#.repeat(depth) + &"]}".repeat(depth))),
        |depth| {
            let open = r#"<properties><property type="class">"#.repeat(depth);
            tmx("", &(open + &"</property></properties>".repeat(depth)))
        },
    ];
    for nested in forms {
        load(&nested(24));
        for depth in [26, 100_000] {
            assert_eq!(load_with(&nested(depth), &[]).unwrap_err().kind, Limit);
        }
    }
}

#[test]
fn no_more_is_unpacked_than_the_layer_holds() {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(&vec![0; 16 << 20]).unwrap();
    let data = base64::prelude::BASE64_STANDARD.encode(packer.finish().unwrap());
    let layer =
        format!(r#"<layer><data encoding="base64" compression="zlib">{data}</data></layer>"#);
    let memory = measure(|| {
        let error = load_with(&tmx("", &layer), &[]).unwrap_err();
        assert!(error.cause.contains("more cells than the 4"), "{error}");
    });
    assert!(memory.bytes_max < 1 << 20, "{memory:?}");
}

#[test]
fn a_picture_that_is_too_large_is_refused() {
    let map = load(&tmx(r#"width="4096""#, ""));
    assert_eq!(map.to_picture().unwrap_err().kind, Limit);
}
