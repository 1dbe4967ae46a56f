//! Tiled's objects and LDtk's entities.

use std::f32::consts::{PI, TAU};
use std::fmt;

use coinop_math::{Limit, Rect, Transform, Vec2};
use serde::{Deserialize, Serialize};

use crate::layout::around;
use crate::{Properties, Tile};

/// An object of Tiled or an entity of LDtk. Its position and shape are in the map's pixels.
///
/// ```
/// use coinop_math::{Rect, Vec2};
/// use coinop_tilemap::{Object, Shape};
///
/// let door = Object::new("door", Shape::Rect(Rect::new(32.0, 16.0, 16.0, 32.0)));
/// assert_eq!(door.bounds().center(), Vec2::new(40.0, 32.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// What other objects' properties call it by.
    pub id: ObjectId,
    /// Its name in Tiled. An entity of LDtk has its field `name` here, if that is a text.
    pub name: String,
    /// Its class in Tiled, or else that of its template or its tile. In LDtk it is the entity's
    /// identifier.
    pub class: String,
    /// The point that the editor places it by, and that it turns about: the top left of a
    /// rectangle, the bottom left of a tile object, or the pivot of an entity.
    pub position: Vec2,
    /// Its shape before it is turned.
    pub shape: Shape,
    /// How far it is turned clockwise.
    pub radians: f32,
    /// The picture of a tile object, which fills its rectangle.
    pub tile: Option<Tile>,
    /// Whether its tile is drawn.
    pub is_visible: bool,
    /// From 0 for clear to 1 for opaque.
    pub opacity: f32,
    /// Its custom properties or fields, over those of its template and its tile.
    pub properties: Properties,
}

/// Tiled's number for an object, or LDtk's `iid` for an entity. A property that refers to an object
/// can be read as this type, and [`Map::object_by_id`](crate::Map::object_by_id) finds the object.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub String);

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The shape of an [`Object`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A point.
    Point(Vec2),
    /// A rectangle. Tile objects and entities have this shape too.
    Rect(Rect),
    /// The ellipse that fills a rectangle.
    Ellipse(Rect),
    /// A rectangle whose shorter sides are half circles.
    Capsule(Rect),
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// An open line, such as a path to patrol.
    Polyline(Vec<Vec2>),
    /// A text in a box, for the game to draw in its own font.
    Text(Rect, String),
}

/// How many straight lines stand for a whole ellipse.
const SEGMENTS: u8 = 24;

impl Shape {
    pub(crate) fn outline(&self) -> Vec<Vec2> {
        match self {
            Self::Point(point) => vec![*point],
            Self::Rect(rect) | Self::Text(rect, _) => rect.corners().to_vec(),
            Self::Polygon(points) | Self::Polyline(points) => points.clone(),
            Self::Ellipse(rect) => {
                let on_edge = |Vec2 { x, y }| Vec2::new(x * rect.width, y * rect.height) / 2.0;
                (0..SEGMENTS).map(|step| rect.center() + on_edge(direction(0.0, step))).collect()
            }
            Self::Capsule(rect) => {
                let radius = rect.width.at_most(rect.height) / 2.0;
                let core = rect.inset(radius);
                let start = if rect.width > rect.height { PI / 2.0 } else { PI };
                let ends = [(core.top_left(), start), (core.bottom_right(), start + PI)];
                let half_circle = |(center, start): (Vec2, f32)| {
                    (0..=SEGMENTS / 2).map(move |step| center + direction(start, step) * radius)
                };
                ends.into_iter().flat_map(half_circle).collect()
            }
        }
    }
}

fn direction(start: f32, step: u8) -> Vec2 {
    Vec2::from_angle(start + TAU * f32::from(step) / f32::from(SEGMENTS))
}

impl Object {
    /// An object with no name and no id, whose position is the top left of its shape.
    pub fn new(class: impl Into<String>, shape: Shape) -> Self {
        Self {
            id: ObjectId::default(),
            name: String::new(),
            class: class.into(),
            position: around(shape.outline()).top_left(),
            shape,
            radians: 0.0,
            tile: None,
            is_visible: true,
            opacity: 1.0,
            properties: Properties::default(),
        }
    }

    /// The upright rectangle around it, as it is turned. This means the same for every kind of
    /// object and both editors, so it is the best way to place a game's own things.
    pub fn bounds(&self) -> Rect {
        match self.shape {
            Shape::Rect(rect) | Shape::Ellipse(rect) | Shape::Capsule(rect)
                if self.radians == 0.0 =>
            {
                rect
            }
            Shape::Rect(rect) => around(rect.corners().map(|corner| self.turn().apply(corner))),
            _ => around(self.points()),
        }
    }

    /// The points of its outline or its line, as it is turned. Curves become short straight lines.
    pub fn points(&self) -> Vec<Vec2> {
        let turn = self.turn();
        self.shape.outline().into_iter().map(|point| turn.apply(point)).collect()
    }

    pub(crate) fn turn(&self) -> Transform {
        Transform::rotate(self.radians).about(self.position)
    }
}
