//! Drawing a map, or some of its layers.

mod layer;
mod seams;
mod tile;

use std::fmt;
use std::ops::Range;

use coinop_canvas::{Canvas, Color};
use coinop_math::{Cell, Transform, Vec2};

use crate::{Error, Layer, Map, Object, Tile};
pub(crate) use tile::{Look, Placed};

type TileFilter<'a> = &'a dyn Fn(&Layer, Cell, Tile) -> Option<Tile>;

/// A choice of what to draw of a map, and how. [`Map::drawing`] starts one.
///
/// ```
/// # use coinop_tilemap::{Layout, Map, Orientation};
/// # let mut map = Map::new(Layout::new(Orientation::Orthogonal, [20, 12], [16, 16]));
/// # map.add_layer("actors");
/// # let canvas = &mut coinop_canvas::Canvas::new(320, 180);
/// # let seconds = 0.0;
/// map.drawing(seconds).below("actors").draw(canvas);
/// // The game draws its hero here.
/// map.drawing(seconds).above("actors").draw(canvas);
/// ```
#[derive(Clone)]
#[must_use = "nothing is drawn until `draw` is called"]
pub struct Drawing<'a> {
    map: &'a Map,
    seconds: f32,
    layers: Range<usize>,
    has_background: bool,
    has_parallax: bool,
    is_smooth: bool,
    tiles: TileFilter<'a>,
    objects: &'a dyn Fn(&Object) -> bool,
}

/// # Drawing
///
/// One unit of the canvas is one pixel of the map, so a camera is a transform around the call. Only
/// the part that the canvas shows is visited, and parallax follows from the centre of that part.
impl Map {
    /// Draws the background and all visible layers, with their tile objects. Animated tiles show
    /// the frame that is due at `seconds`.
    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        self.drawing(seconds).draw(canvas);
    }

    /// Starts a drawing of the whole map at `seconds`, whose methods leave parts out.
    pub fn drawing(&self, seconds: f32) -> Drawing<'_> {
        Drawing {
            map: self,
            seconds,
            layers: 0..self.layers.len(),
            has_background: true,
            has_parallax: true,
            is_smooth: false,
            tiles: &|_, _, tile| Some(tile),
            objects: &|_| true,
        }
    }

    /// The map at its own size, as its editor exports it: the visible tile and image layers, with
    /// no objects and no parallax. A Tiled map is clear where it has no tiles, and an LDtk level is
    /// on its background colour. It fails if a side is longer than [`Canvas::MAX_SIDE`].
    pub fn to_picture(&self) -> Result<Canvas, Error> {
        let bounds = self.export_bounds;
        let [width, height] = [bounds.width, bounds.height].map(|side| side.ceil() as u32);
        if width.max(height) > Canvas::MAX_SIDE {
            let limit = Canvas::MAX_SIDE;
            let cause = format!("its picture is {width} × {height}; the limit is {limit} a side");
            return Err(Error::limit(cause).in_file(&self.file));
        }
        let mut picture = Canvas::new(width.max(1), height.max(1));
        let mut drawing = self.drawing(0.0).objects(&|_| false).parallax(false);
        drawing.has_background = self.exports_background;
        picture.translated(-bounds.top_left(), |canvas| drawing.draw(canvas));
        Ok(picture)
    }
}

impl<'a> Drawing<'a> {
    /// Keeps the background and the layers under the one with this name. If no layer has the name,
    /// it keeps them all.
    pub fn below(mut self, name: &str) -> Self {
        self.layers.end = self.layers.end.min(self.range_of(name).start);
        self
    }

    /// Keeps the layers over the one with this name. If no layer has the name, it keeps none.
    pub fn above(mut self, name: &str) -> Self {
        self.layers.start = self.layers.start.max(self.range_of(name).end);
        self.has_background = false;
        self
    }

    /// Keeps just the layer or the group with this name.
    pub fn only(mut self, name: &str) -> Self {
        self.layers = self.range_of(name);
        self.has_background = false;
        self
    }

    /// Draws what `replace` returns in place of each tile that shows, or nothing for `None`. With
    /// this the map can stay as it is, while the game's state says which coins are gone.
    pub fn tiles(mut self, replace: &'a dyn Fn(&Layer, Cell, Tile) -> Option<Tile>) -> Self {
        self.tiles = replace;
        self
    }

    /// Draws only those tile objects for which `is_drawn` returns true.
    pub fn objects(mut self, is_drawn: &'a dyn Fn(&Object) -> bool) -> Self {
        self.objects = is_drawn;
        self
    }

    /// Whether scaling blends the pixels of tiles. At first it keeps them square, for pixel art.
    pub fn smooth(mut self, is_smooth: bool) -> Self {
        self.is_smooth = is_smooth;
        self
    }

    /// Whether layers scroll at their own speeds, as they do at first. Turn it off for a minimap.
    pub fn parallax(mut self, has_parallax: bool) -> Self {
        self.has_parallax = has_parallax;
        self
    }

    /// Draws what was chosen.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.has_background
            && let Some(color) = self.map.background
        {
            canvas.rect(self.map.bounds, color);
        }
        let view_center = canvas.visible().center();
        for layer in self.map.layers.get(self.layers.clone()).unwrap_or_default() {
            let style = Style::of(layer, self.map);
            if !style.is_visible {
                continue;
            }
            let look = Look { tint: style.tint, is_smooth: self.is_smooth };
            let draw = |canvas: &mut Canvas| match style.is_additive {
                true => canvas.additive(|canvas| self.draw_layer(canvas, layer, look)),
                false => self.draw_layer(canvas, layer, look),
            };
            let scroll = self.scroll(layer, style.parallax, view_center);
            canvas.transformed(scroll, |canvas| canvas.faded(style.opacity, draw));
        }
    }

    fn scroll(&self, layer: &Layer, parallax: Vec2, view_center: Vec2) -> Transform {
        if !self.has_parallax {
            return Transform::IDENTITY;
        }
        let away = view_center - layer.parallax_origin;
        let lag = Vec2::new(away.x * (1.0 - parallax.x), away.y * (1.0 - parallax.y));
        Transform::scale(layer.parallax_scale).then(Transform::translate(lag))
    }

    /// A layer and all that it holds. A name that no layer has stands above them all.
    fn range_of(&self, name: &str) -> Range<usize> {
        let top = self.map.layers.len();
        self.map.find_layer(name).map_or(top..top, |index| index..self.map.end_of(index))
    }
}

impl fmt::Debug for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Drawing(layers {:?} at {} s)", self.layers, self.seconds)
    }
}

/// What a layer and the groups around it say together.
struct Style {
    is_visible: bool,
    is_additive: bool,
    opacity: f32,
    tint: Color,
    parallax: Vec2,
}

impl Style {
    fn of(layer: &Layer, map: &Map) -> Self {
        let &Layer { is_visible, is_additive, opacity, tint, parallax, .. } = layer;
        let mut style = Self { is_visible, is_additive, opacity, tint, parallax };
        for group in map.with_groups(layer).skip(1) {
            style.is_visible &= group.is_visible;
            style.is_additive |= group.is_additive;
            style.opacity *= group.opacity;
            style.tint = multiply(style.tint, group.tint);
            style.parallax.x *= group.parallax.x;
            style.parallax.y *= group.parallax.y;
        }
        style
    }
}

fn multiply(a: Color, b: Color) -> Color {
    let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::rgba(times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a))
}
