use coinop_canvas::Color;
use coinop_math::{Rect, Vec2};
use coinop_tilemap::{ErrorKind, ObjectId, Shape, Tile, TileFrame};
use serde::Deserialize;

use super::{load, load_with, tmj, tmx};

#[derive(Debug, PartialEq, Deserialize)]
enum Weapon {
    Bow,
    HeavySword,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Loot {
    coins: u8,
    glow: Color,
    owner: ObjectId,
    #[serde(default)]
    is_cursed: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Guard {
    speed: f32,
    words: String,
    picture: String,
    weapon: Weapon,
    spare: Weapon,
    drops: Vec<Weapon>,
    post: ObjectId,
    friend: Option<ObjectId>,
    loot: Loot,
    waits: Vec<u32>,
}

pub(crate) const GUARD_XML: &str = r##"<objectgroup name="things">
<object id="1" name="Al" type="guard"><properties>
 <property name="speed" value="2.5"/>
 <property name="words">Halt &amp;
stay</property>
 <property name="picture" type="file" value="../art/al.png"/>
 <property name="weapon" propertytype="Weapon" value="heavy sword"/>
 <property name="spare" type="int" propertytype="Weapon" value="0"/>
 <property name="drops" propertytype="Weapons" value="Bow,HeavySword"/>
 <property name="post" type="object" value="2"/>
 <property name="friend" type="object" value="0"/>
 <property name="loot" type="class"><properties>
  <property name="coins" type="int" value="7"/>
  <property name="glow" type="color" value="#80010203"/>
  <property name="owner" type="object" value="1"/>
 </properties></property>
 <property name="waits" type="list"><item type="int" value="3"/><item type="float" value="4"/></property>
</properties></object>
<object id="2" name="gate" x="3" y="4"><point/></object></objectgroup>"##;

pub(crate) const GUARD_JSON: &str = r##"{"type":"objectgroup","name":"things","objects":[
{"id":1,"name":"Al","class":"guard","properties":[
 {"name":"speed","type":"float","value":2.5},
 {"name":"words","type":"string","value":"Halt &\nstay"},
 {"name":"picture","type":"file","value":"../art/al.png"},
 {"name":"weapon","type":"string","value":"heavy sword"},
 {"name":"spare","type":"int","value":0},
 {"name":"drops","type":"string","value":"Bow,HeavySword"},
 {"name":"post","type":"object","value":2},
 {"name":"friend","type":"object","value":0},
 {"name":"loot","type":"class","value":{"coins":7,"glow":"#80010203","owner":1}},
 {"name":"waits","type":"list","value":[{"type":"int","value":3},{"type":"float","value":4}]}]},
{"id":2,"name":"gate","x":3,"y":4,"point":true}]}"##;

#[test]
fn properties_of_both_forms_fill_a_games_own_types() {
    let glow = Color::rgba(1, 2, 3, 128);
    let expected = Guard {
        speed: 2.5,
        words: "Halt &\nstay".into(),
        picture: "art/al.png".into(),
        weapon: Weapon::HeavySword,
        spare: Weapon::Bow,
        drops: vec![Weapon::Bow, Weapon::HeavySword],
        post: ObjectId("2".into()),
        friend: None,
        loot: Loot { coins: 7, glow, owner: ObjectId("1".into()), is_cursed: false },
        waits: vec![3, 4],
    };
    for text in [tmx("", GUARD_XML), tmx("", GUARD_XML).replace('\n', "\r\n"), tmj(GUARD_JSON)] {
        let map = load(&text);
        let guard: Guard = map.object("guard").unwrap().properties.parse().unwrap();
        assert_eq!(guard, expected);
        assert_eq!(map.object_by_id(&guard.post).unwrap().shape, Shape::Point(Vec2::new(3.0, 4.0)));
    }
}

#[test]
fn a_property_that_does_not_fit_is_named_with_its_object() {
    let map = load(&tmx("", &GUARD_XML.replace("\"7\"", "\"700\"")));
    let properties = &map.object("Al").unwrap().properties;
    let error = properties.parse::<Guard>().unwrap_err();
    assert_eq!(error.file, "levels/a.tmx");
    assert_eq!(error.place, r#"object 1 "Al", property "loot", property "coins""#);
    assert_eq!(properties.get::<u8>("height").unwrap_err().kind, ErrorKind::Missing);
    assert_eq!(properties.get::<Option<u8>>("height"), Ok(None));
}

pub(crate) const TEMPLATE: &str = r#"<template><tileset firstgid="9" source="../set.tsx"/>
<object name="gem" gid="10" width="16" height="4"><properties>
 <property name="worth" type="int" value="50"/><property name="sound" type="file" value="ping.wav"/>
</properties></object></template>"#;

#[test]
fn an_object_inherits_from_its_template_and_then_from_its_tile() {
    let body = r#"<objectgroup draworder="index">
        <object id="1" template="../art/kit/gem.tx" x="8" y="16"/>
        <object id="2" template="../art/kit/gem.tx" name="big" type="prize" width="32">
         <properties><property name="worth" type="int" value="500"/></properties></object>
        <object id="3" gid="2"/></objectgroup>"#;
    let map = load_with(&tmx("", body), &[("art/kit/gem.tx", TEMPLATE)]).unwrap();
    let summary = map.objects().map(|object| {
        assert_eq!(object.properties.get("shiny"), Ok(true));
        assert_eq!(object.tile, Some(Tile::new(1)));
        (&*object.name, &*object.class, object.properties.get("worth").unwrap(), object.bounds())
    });
    let expected = [
        ("gem", "coin", 50, Rect::new(8.0, 12.0, 16.0, 4.0)),
        ("big", "prize", 500, Rect::new(0.0, -4.0, 32.0, 4.0)),
        ("", "coin", 5, Rect::new(0.0, -8.0, 8.0, 8.0)),
    ];
    assert_eq!(Vec::from_iter(summary), expected);
    let sound = map.object("gem").unwrap().properties.get::<String>("sound");
    assert_eq!(sound.unwrap(), "art/kit/ping.wav");
}

#[test]
fn a_tile_has_its_class_shapes_and_frames() {
    let map = load(&tmx("", ""));
    let data = map.tile_data(map.tile_of_class("coin").unwrap()).unwrap();
    assert_eq!(data.shapes[0].shape, Shape::Rect(Rect::new(1.0, 2.0, 3.0, 4.0)));
    assert_eq!(data.frames, [TileFrame::new(1, 100), TileFrame::new(2, 50)]);
}

pub(crate) const SHAPES: &str = r#"<objectgroup offsetx="100">
<object x="8" y="0" width="8" height="4"/>
<object y="1" width="4" height="2"><ellipse/></object>
<object y="2" width="4" height="2"><capsule/></object>
<object x="1" y="3"><polygon points="0,0 2,0 0,-2"/></object>
<object y="4"><polyline points="0,0 1.5,1"/></object>
<object y="5" width="9" height="9"><text>Hi</text></object>
<object y="6" width="8" height="4" rotation="90"/></objectgroup>"#;

#[test]
fn shapes_are_in_the_maps_pixels() {
    let map = load(&tmx("", SHAPES));
    let points = |points: &[[f32; 2]]| points.iter().map(|&point| point.into()).collect();
    let expected = [
        Shape::Rect(Rect::new(108.0, 0.0, 8.0, 4.0)),
        Shape::Ellipse(Rect::new(100.0, 1.0, 4.0, 2.0)),
        Shape::Capsule(Rect::new(100.0, 2.0, 4.0, 2.0)),
        Shape::Polygon(points(&[[101.0, 3.0], [103.0, 3.0], [101.0, 1.0]])),
        Shape::Polyline(points(&[[100.0, 4.0], [101.5, 5.0]])),
        Shape::Text(Rect::new(100.0, 5.0, 9.0, 9.0), "Hi".into()),
    ];
    assert_eq!(Vec::from_iter(map.objects().take(6).map(|it| it.shape.clone())), expected);
    let turned = map.objects().last().unwrap().bounds();
    assert!(turned.top_left().distance(Vec2::new(96.0, 6.0)) < 1e-4, "{turned:?}");
    assert!(turned.size().distance(Vec2::new(4.0, 8.0)) < 1e-4, "{turned:?}");

    let slanted = load(&tmx(r#"orientation="isometric""#, SHAPES));
    let diamond = points(&[[112.0, 4.0], [116.0, 8.0], [114.0, 10.0], [110.0, 6.0]]);
    assert!(slanted.objects().any(|object| object.shape == Shape::Polygon(Vec::clone(&diamond))));
}
