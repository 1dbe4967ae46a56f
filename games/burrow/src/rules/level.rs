//! What the objects and tiles of a map mean.

use coinop::assets::{Cause, File, Load};
use coinop::prelude::*;
use coinop::tilemap::{Object, ObjectId};
use serde::Serialize;

use super::{Clod, Creature, Lava, Ledge, Lift, Owl, Species};

/// Thorns hurt only well inside their tile, so that a near miss is a miss.
const THORN_MARGIN: f32 = 5.0;

/// A level as its file describes it.
#[derive(Debug)]
pub struct Level {
    /// The tiles and the backdrops.
    pub map: Map,
    /// Where the rabbit starts.
    pub start: Rect,
    /// The burrow that ends the level.
    pub burrow: Rect,
    /// The carrots.
    pub carrots: Vec<Rect>,
    /// The checkpoints.
    pub lanterns: Vec<Rect>,
    /// The springs.
    pub toadstools: Vec<Rect>,
    /// The updraughts.
    pub winds: Vec<Rect>,
    /// The places in which the camera does not move sideways.
    pub shafts: Vec<Rect>,
    /// The places that hurt.
    pub thorns: Vec<Rect>,
    /// The tiles that are slippery.
    pub ice: Vec<Rect>,
    /// The signposts, each with the id of its message.
    pub signs: Vec<Prop>,
    /// The rabbits who wait at home, each with the name of its clip.
    pub family: Vec<Prop>,
    /// What moves, as it is at the start.
    pub cast: Cast,
}

/// Something that is only there to be seen.
#[derive(Debug)]
pub struct Prop {
    /// Where it stands.
    pub body: Rect,
    /// What it shows.
    pub name: String,
}

/// All that moves or breaks. It is put back whenever the rabbit wakes up at a lantern.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Cast {
    /// What blocks the way. It follows from the map and the other fields, so checksums skip it.
    #[serde(skip)]
    pub ground: Ground,
    /// The enemies.
    pub creatures: Vec<Creature>,
    /// The moving platforms.
    pub lifts: Vec<Lift>,
    /// The platforms that crumble.
    pub ledges: Vec<Ledge>,
    /// The loose earth.
    pub clods: Vec<Clod>,
    /// The lava, if the level has any.
    pub lava: Option<Lava>,
    /// The boss, if the level has one.
    pub owl: Option<Owl>,
}

impl Load for Level {
    const EXTENSIONS: &[&str] = &["tmx"];

    fn load(file: &File) -> Result<Self, Cause> {
        let map: Map = file.decode()?;
        Ok(Self {
            start: only(&map, "start")?,
            burrow: only(&map, "burrow")?,
            signs: props(&map, "sign", "text")?,
            family: props(&map, "family", "look")?,
            cast: cast(&map)?,
            ..Self::scenery(map)
        })
    }

    fn placeholder() -> Self {
        Self::scenery(Map::placeholder())
    }
}

impl Level {
    /// A level with only those parts of the map that cannot be wrong.
    fn scenery(map: Map) -> Self {
        let all = |class| map.objects_of(class).map(Object::bounds).collect();
        Self {
            start: Rect::default(),
            burrow: Rect::default(),
            carrots: all("carrot"),
            lanterns: all("lantern"),
            toadstools: all("toadstool"),
            shafts: all("shaft"),
            winds: all("wind"),
            thorns: tiles_of(&map, "thorns").map(|tile| tile.inset(THORN_MARGIN)).collect(),
            ice: tiles_of(&map, "ice").collect(),
            signs: Vec::new(),
            family: Vec::new(),
            cast: Cast::default(),
            map,
        }
    }
}

fn cast(map: &Map) -> Result<Cast, Cause> {
    let mut cast = Cast { ground: map.ground()?, ..Cast::default() };
    // Walls keep the rabbit from leaving at the sides, however high it flies.
    let bounds = map.bounds();
    for x in [bounds.x - 16.0, bounds.right()] {
        cast.ground.add(Rect::new(x, -bounds.height, 16.0, 3.0 * bounds.height));
    }
    for object in map.objects() {
        let body = object.bounds();
        let ground = &mut cast.ground;
        match object.class.as_str() {
            "lift" => {
                let look = object.properties.get("look")?;
                cast.lifts.push(Lift::new(body, route(map, object)?, look, ground));
            }
            "ledge" => cast.ledges.push(Ledge::new(body, ground)),
            "clod" => cast.clods.push(Clod::new(body, ground)),
            "lava" => cast.lava = Some(Lava::new(body.y, destination(map, object)?)),
            "owl" => cast.owl = Some(Owl::new(body, only(map, "arena")?, ground)),
            class => match Species::named(class) {
                Some(species) if species.flies() => {
                    cast.creatures.push(Creature::flying(species, body, route(map, object)?));
                }
                Some(species) => cast.creatures.push(Creature::new(species, body)),
                None => {}
            },
        }
    }
    Ok(cast)
}

fn only(map: &Map, class: &str) -> Result<Rect, Cause> {
    let object = map.objects_of(class).next();
    Ok(object.ok_or_else(|| format!("no object has the class \"{class}\""))?.bounds())
}

fn props(map: &Map, class: &str, property: &str) -> Result<Vec<Prop>, Cause> {
    let prop = |it: &Object| Ok(Prop { body: it.bounds(), name: it.properties.get(property)? });
    map.objects_of(class).map(prop).collect()
}

/// The point that an object's property `to` refers to.
fn destination(map: &Map, object: &Object) -> Result<Vec2, Cause> {
    let id: ObjectId = object.properties.get("to")?;
    let missing = || format!("object {}: \"to\" refers to no object", object.id.0);
    Ok(map.object_by_id(&id).ok_or_else(missing)?.position)
}

/// The way of an object's centre to its destination and back.
fn route(map: &Map, object: &Object) -> Result<Tween<Vec2>, Cause> {
    let seconds = object.properties.get("seconds")?;
    let way = Tween::new(object.bounds().center(), destination(map, object)?, seconds);
    Ok(way.ease(Ease::Smoothstep).ping_pong())
}

fn tiles_of(map: &Map, class: &str) -> impl Iterator<Item = Rect> {
    map.layers().iter().flat_map(move |layer| {
        let tiles = layer.tiles().filter(move |&(_, tile)| map.tile_class(tile) == class);
        tiles.map(|(cell, _)| layer.layout().cell_rect(cell))
    })
}
