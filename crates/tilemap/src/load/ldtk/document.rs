//! The parts of LDtk's JSON that a game needs.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    pub(super) defs: Definitions,
    pub(super) default_grid_size: Option<u32>,
    pub(super) levels: Vec<Level>,
    #[serde(default)]
    pub(super) worlds: Vec<World>,
}

#[derive(Deserialize)]
pub(super) struct World {
    pub(super) levels: Vec<Level>,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDefinition>,
    pub(super) tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub(super) uid: i64,
    pub(super) parallax_factor_x: f32,
    pub(super) parallax_factor_y: f32,
    pub(super) parallax_scaling: bool,
    pub(super) tile_pivot_x: f32,
    pub(super) tile_pivot_y: f32,
    pub(super) int_grid_values: Vec<IntGridValue>,
}

#[derive(Deserialize)]
pub(super) struct IntGridValue {
    pub(super) value: i32,
    pub(super) identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tileset {
    pub(super) uid: i64,
    pub(super) identifier: String,
    pub(super) rel_path: Option<String>,
    pub(super) tile_grid_size: u32,
    #[serde(default)]
    pub(super) spacing: u16,
    #[serde(default)]
    pub(super) padding: u16,
    #[serde(default)]
    pub(super) enum_tags: Vec<EnumTag>,
    #[serde(default)]
    pub(super) custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub(super) enum_value_id: String,
    pub(super) tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CustomData {
    pub(super) tile_id: u32,
    pub(super) data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub(super) identifier: String,
    pub(super) px_wid: u32,
    pub(super) px_hei: u32,
    #[serde(default)]
    pub(super) world_x: i32,
    #[serde(default)]
    pub(super) world_y: i32,
    #[serde(rename = "__bgColor")]
    pub(super) background_color: Option<String>,
    pub(super) bg_rel_path: Option<String>,
    /// How the background picture fits the level.
    pub(super) bg_pos: Option<String>,
    #[serde(rename = "__bgPos")]
    pub(super) background_place: Option<BackgroundPlace>,
    #[serde(default)]
    pub(super) bg_pivot_x: f32,
    #[serde(default)]
    pub(super) bg_pivot_y: f32,
    pub(super) external_rel_path: Option<String>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
    /// From the top down. It is `None` where the level has a file of its own.
    pub(super) layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackgroundPlace {
    pub(super) top_left_px: [f32; 2],
    pub(super) scale: [f32; 2],
    pub(super) crop_rect: [f32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__cWid")]
    pub(super) columns: i32,
    #[serde(rename = "__cHei")]
    pub(super) rows: i32,
    #[serde(rename = "__gridSize")]
    pub(super) grid_size: u32,
    #[serde(rename = "__opacity")]
    pub(super) opacity: Option<f32>,
    #[serde(default, rename = "__pxTotalOffsetX")]
    pub(super) offset_x: i32,
    #[serde(default, rename = "__pxTotalOffsetY")]
    pub(super) offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub(super) tileset_uid: Option<i64>,
    pub(super) layer_def_uid: i64,
    pub(super) visible: Option<bool>,
    #[serde(default)]
    pub(super) int_grid_csv: Vec<i32>,
    #[serde(default)]
    pub(super) auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub(super) grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    /// Its top left in the layer.
    pub(super) px: [i32; 2],
    /// Its top left in the tileset's picture.
    pub(super) src: [u32; 2],
    #[serde(default, rename = "f")]
    pub(super) flips: u8,
    #[serde(rename = "a")]
    pub(super) opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(default, rename = "__pivot")]
    pub(super) pivot: [f32; 2],
    #[serde(default)]
    pub(super) iid: String,
    pub(super) px: [i32; 2],
    pub(super) width: u32,
    pub(super) height: u32,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(default, rename = "__value")]
    pub(super) value: serde_json::Value,
}

#[derive(Deserialize)]
pub(super) struct Point {
    pub(super) cx: i32,
    pub(super) cy: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EntityRef {
    pub(super) entity_iid: String,
}
