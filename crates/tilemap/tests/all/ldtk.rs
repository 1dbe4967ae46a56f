use coinop_canvas::Color;
use coinop_math::{Rect, Vec2};
use coinop_tilemap::{Error, ErrorKind, Map, ObjectId, Project, Tile};
use serde::Deserialize;

use crate::files::reader;
use crate::texel;

pub(crate) const PROJECT: &str = r##"{"defaultGridSize":8,
"defs":{
 "layers":[{"uid":1},{"uid":2,"intGridValues":[{"value":1,"identifier":"wall"},{"value":2,"identifier":null}]}],
 "tilesets":[
  {"uid":6,"identifier":"Icons","relPath":"absent.png","tileGridSize":8},
  {"uid":7,"identifier":"Rock","relPath":"../art/atlas.png","tileGridSize":8,
   "enumTags":[{"enumValueId":"Ice","tileIds":[1]}],"customData":[{"tileId":1,"data":"cold"}]}]},
"levels":[{"identifier":"Start","pxWid":22,"pxHei":16,"worldX":40,"worldY":-8,"__bgColor":"#000000",
 "fieldInstances":[{"__identifier":"music","__type":"FilePath","__value":"../tunes/a.mid"}],
 "layerInstances":[
  {"__identifier":"Things","__type":"Entities","__cWid":3,"__cHei":2,"__gridSize":8,"layerDefUid":1,"__pxTotalOffsetX":2,
   "entityInstances":[{"__identifier":"Guard","iid":"g","px":[12,16],"__pivot":[0.5,1],"width":8,"height":12,"fieldInstances":[
    {"__identifier":"mood","__type":"LocalEnum.Mood","__value":"Calm"},
    {"__identifier":"patrol","__type":"Array<Point>","__value":[{"cx":1,"cy":0}]},
    {"__identifier":"hat","__type":"Color","__value":"#010203"},
    {"__identifier":"boss","__type":"EntityRef","__value":{"entityIid":"g","levelIid":"x"}},
    {"__identifier":"life","__type":"Int","__value":null}]}]},
  {"__identifier":"Walls","__type":"IntGrid","__cWid":3,"__cHei":2,"__gridSize":8,"layerDefUid":2,"__tilesetDefUid":7,"__opacity":1,
   "intGridCsv":[1,0,0,0,2,1],
   "autoLayerTiles":[{"px":[0,0],"src":[0,0]},{"px":[0,0],"src":[8,0],"f":3,"a":1},
    {"px":[3,8],"src":[16,0]},{"px":[8,8],"src":[24,0]},{"px":[16,0],"src":[0,0],"a":0.5}]}]}],
"worlds":[{"levels":[{"identifier":"End","pxWid":8,"pxHei":8,"layerInstances":null,"externalRelPath":"w/End.ldtkl"}]}]}"##;

pub(crate) const LEVEL: &str = r#"{"identifier":"End","pxWid":8,"pxHei":8,"bgRelPath":"../art/atlas.png",
"__bgPos":{"topLeftPx":[0,0],"scale":[2,2],"cropRect":[5,1,4,4]},"layerInstances":[]}"#;

fn load(project: &str) -> Result<Project, Error> {
    let files = [("maps/w.ldtk", project), ("maps/w/End.ldtkl", LEVEL)];
    Project::load("maps/w.ldtk", &mut reader(&files))
}

fn start(project: &str) -> Map {
    load(project).unwrap().levels()[0].clone()
}

#[test]
fn levels_come_in_order_and_by_name() {
    let project = load(PROJECT).unwrap();
    assert_eq!(Vec::from_iter(project.levels().iter().map(|it| &it.name)), ["Start", "End"]);
    let start = project.level("Start").unwrap();
    assert_eq!(start.bounds(), Rect::new(0.0, 0.0, 22.0, 16.0));
    assert_eq!(start.world_position, Vec2::new(40.0, -8.0));
    assert_eq!(start.properties.get::<String>("music").unwrap(), "tunes/a.mid");
    let error = project.level("Middle").unwrap_err().to_string();
    assert_eq!(error, r#"maps/w.ldtk: there is no level "Middle", only ["End", "Start"]"#);
}

#[test]
fn the_first_level_loads_without_the_files_of_the_others() {
    let map = Map::load("maps/W.LDTK", &mut reader(&[("maps/W.LDTK", PROJECT)]));
    assert_eq!(map.unwrap().name, "Start");
}

#[test]
fn a_level_in_its_own_file_has_its_cropped_background() {
    let picture = load(PROJECT).unwrap().level("End").unwrap().to_picture().unwrap();
    assert_eq!(picture.pixel(1, 1), Some(texel(5, 1)));
    assert_eq!(picture.pixel(7, 7), Some(texel(8, 4)));
}

#[test]
fn stacked_and_shifted_tiles_are_drawn_in_the_files_order() {
    let picture = start(PROJECT).to_picture().unwrap();
    assert_eq!(picture.pixel(0, 0), Some(texel(15, 7)));
    assert_eq!(picture.pixel(2, 8), Some(Color::BLACK));
    assert_eq!(picture.pixel(3, 8), Some(texel(16, 0)));
    assert_eq!(picture.pixel(8, 8), Some(texel(24, 0)));
    assert_eq!(picture.pixel(16, 0), Some(Color::rgb(0, 0, 100)));
}

#[test]
fn a_stack_of_tiles_fades_as_one_and_is_removed_as_one() {
    let mut map = start(&PROJECT.replace(r#""__opacity":1"#, r#""__opacity":0.5"#));
    assert_eq!(map.to_picture().unwrap().pixel(0, 0).unwrap().b, 100);
    map.layer_mut("Walls").unwrap().set_tile([0, 0], None);
    assert_eq!(map.to_picture().unwrap().pixel(0, 0), Some(Color::BLACK));
}

#[test]
fn stacked_tiles_allocate_nothing_in_a_steady_frame() {
    assert_eq!(crate::drawing::steady_allocations(&start(PROJECT), 1.0), 0);
}

#[test]
fn an_int_grid_is_a_grid_and_tiles_have_their_tags() {
    let map = start(PROJECT);
    let walls = map.layer("Walls").unwrap();
    assert_eq!(walls.int_grid().unwrap().values(), [1, 0, 0, 0, 2, 1]);
    assert_eq!([1, 2].map(|value| walls.value_name(value)), [Some("wall"), None]);
    let top = walls.tile([0, 0]).unwrap();
    assert_eq!(top, Tile::of_tileset(1, 1).flipped_x().flipped_y());
    assert_eq!(map.tile_class(top), "Ice");
    assert_eq!(map.tile_data(top).unwrap().properties.get::<String>("data").unwrap(), "cold");
}

#[test]
fn int_grid_values_block_by_name_or_by_number() {
    let map = start(PROJECT);
    let meaning = |name: &str| (name == "2").then_some(coinop_collision::Tile::OneWay);
    let ground = map.ground_with(meaning).unwrap();
    let expected = [[Some(0.0), Some(8.0)], [Some(8.0), None], [Some(8.0), Some(16.0)]];
    assert_eq!([2.0, 12.0, 20.0].map(|x| crate::ground::span(&ground, x)), expected);
}

#[test]
fn an_entity_has_its_rectangle_and_its_fields() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum Mood {
        Calm,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Guard {
        mood: Mood,
        patrol: Vec<Vec2>,
        hat: Color,
        boss: ObjectId,
        life: Option<u8>,
    }
    let map = start(PROJECT);
    let entity = map.object("Guard").unwrap();
    assert_eq!(entity.position, Vec2::new(14.0, 16.0));
    assert_eq!(entity.bounds(), Rect::new(10.0, 4.0, 8.0, 12.0));
    let expected = Guard {
        mood: Mood::Calm,
        patrol: vec![Vec2::new(14.0, 4.0)],
        hat: Color::hex(0x010203),
        boss: entity.id.clone(),
        life: None,
    };
    assert_eq!(entity.properties.parse(), Ok(expected));
}

#[test]
fn an_error_names_the_level_and_the_layer() {
    let error = load(&PROJECT.replace("[1,0,0,0,2,1]", "[1]")).unwrap_err().to_string();
    assert_eq!(
        error,
        r#"maps/w.ldtk, level "Start", layer "Walls": it has 1 values, but must have 6"#
    );
    let error = load(&PROJECT.replace("w/End.ldtkl", "w.ldtk")).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Cycle);
}

#[test]
fn a_tileset_may_be_an_aseprite_file() {
    let mut art = aseprite_writer::Document::new(32, 8);
    let layer = art.add_layer(aseprite_writer::Layer::new("Rock"));
    art.add_frame(100, [aseprite_writer::Cel::image(layer, [32, 8], [1, 2, 3, 255].repeat(256))]);
    let project = PROJECT.replace("atlas.png", "rock.aseprite").into_bytes();
    let files = [("maps/w.ldtk", project), ("art/rock.aseprite", art.to_bytes())];
    let map = Map::load("maps/w.ldtk", &mut reader(&files));
    if cfg!(feature = "aseprite") {
        assert_eq!(map.unwrap().to_picture().unwrap().pixel(0, 0), Some(Color::rgb(1, 2, 3)));
    } else {
        assert!(map.unwrap_err().cause.ends_with("needs the feature `aseprite`"));
    }
}

#[test]
fn a_project_in_a_shared_folder_of_windows_keeps_its_server() {
    let files = [("//studio/maps/w.ldtk", PROJECT)];
    let error = Map::load(r"\\studio\maps\w.ldtk", &mut reader(&files)).unwrap_err();
    assert_eq!((error.kind, &*error.file), (ErrorKind::Read, "//studio/art/atlas.png"));
}
