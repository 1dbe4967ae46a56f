//! A cave: chambers and tunnels for a way through, and noise for their walls.

use coinop::math::{Limit, Random, Rect, ScalarField, Vec2};
use coinop::noise::{Kind, Noise};

use super::{Level, Route, rock};

/// The room that a chamber has, and the rock around them all.
const PLOT: Vec2 = Vec2::new(470.0, 370.0);
const MARGIN: Vec2 = Vec2::new(70.0, 50.0);
/// Noise never narrows a tunnel to less than this on either side of its middle.
const CLEAR_RADIUS: f32 = 44.0;

/// A place to land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    /// The middle of its surface.
    pub position: Vec2,
    /// Its number; a fuel pad has none.
    pub number: Option<u8>,
    /// The side that its house is on: −1 or 1.
    pub side: f32,
}

impl Pad {
    /// From the middle to either end.
    pub const REACH: f32 = 58.0;

    /// The foot of its house's door.
    pub fn door(&self) -> Vec2 {
        self.position + Vec2::new(self.side * (Self::REACH + 30.0), 0.0)
    }

    /// The place to come down from.
    pub fn approach(&self) -> Vec2 {
        self.position - Vec2::new(0.0, 60.0)
    }

    /// How far a place is outside the ledge that bears the pad, and outside the air above that.
    fn ledge_and_air(&self, position: Vec2) -> (f32, f32) {
        let middle = self.position + Vec2::new(self.side * 27.0, 0.0);
        let ledge = Rect::centered(middle + Vec2::new(self.side * 20.0, 16.0), [220.0, 32.0]);
        let vault = Rect::centered(self.position - Vec2::new(0.0, 35.0), [254.0, 180.0]);
        // A boulder under it, or the ledge would look sawn.
        let boulder =
            Rect::centered(ledge.center() + Vec2::new(self.side * 18.0, 20.0), [150.0, 60.0]);
        (
            outside(ledge, 0.0, position).at_most(outside(boulder, 29.0, position)),
            outside(vault, 55.0, position).at_least(position.y - self.position.y),
        )
    }
}

/// The rock, and what is built in it.
#[derive(Clone, Debug)]
pub struct Cave {
    /// The seed that it grew from.
    pub seed: u64,
    /// Its width and height.
    pub size: Vec2,
    /// How far each place is from the rock; below zero inside it.
    pub clearance: ScalarField,
    /// Its pads, of which at least one has fuel.
    pub pads: Vec<Pad>,
    /// The way to each pad.
    pub routes: Vec<Route>,
    /// The heights at which traffic crosses it.
    pub lanes: Vec<f32>,
}

impl Cave {
    /// Grows a cave in which every pad can be reached from every other.
    pub fn grow(level: &Level, seed: u64) -> Self {
        let mut random = Random::new(seed);
        loop {
            let cave = Self::attempt(level, random.seed());
            let reaches_all = |route: &Route| {
                cave.pads.iter().all(|pad| route.length(pad.approach()).is_finite())
            };
            if cave.routes.iter().all(reaches_all) {
                return cave;
            }
        }
    }

    fn attempt(level: &Level, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let columns = level.chambers[0].len();
        let rows = level.chambers.len();
        let size = Vec2::new(PLOT.x * columns as f32, PLOT.y * rows as f32) + MARGIN * 2.0;
        let middle_of_row = |row: usize| MARGIN.y + PLOT.y * (row as f32 + 0.45);
        let lanes: Vec<f32> = level.lanes.iter().map(|&row| middle_of_row(row) - 45.0).collect();

        let mut hubs = Vec::new();
        let mut pads = Vec::new();
        for (index, mark) in level.chambers.concat().chars().enumerate() {
            let side = if random.chance(0.5) { -1.0 } else { 1.0 };
            let x = MARGIN.x + PLOT.x * ((index % columns) as f32 + 0.5) - side * 45.0;
            let hub = Vec2::new(x, middle_of_row(index / columns) + random.range(-25.0..25.0));
            hubs.push(hub);
            if mark != '.' {
                // On a corner of the field, so that the ledge comes out flat.
                let position = ((hub + Vec2::new(side * 130.0, 110.0)) / 10.0).round() * 10.0;
                pads.push(Pad {
                    position,
                    number: mark.to_digit(10).map(|digit| digit as u8),
                    side,
                });
            }
        }
        let mut tunnels = dig(&hubs, columns, &mut random);
        tunnels.extend(lanes.iter().map(|&y| [Vec2::new(0.0, y), Vec2::new(size.x, y)]));

        let walls =
            Noise::builder(Kind::Simplex, seed).scale(210.0).octaves(4).persistence(0.42).build();
        let walls = walls.expect("the settings are in range");
        let mut clearance = ScalarField::new(Rect::at(Vec2::ZERO, size), 10.0, |position| {
            let to_tunnel = nearest(tunnels.iter().map(|&ends| off_line(ends, position)));
            let to_hub = nearest(hubs.iter().map(|hub| {
                let offset = position - *hub;
                Vec2::new(offset.x * 0.76, offset.y).length()
            }));
            let to_edge = -outside(Rect::at(Vec2::ZERO, size), 0.0, position) - 30.0;
            let open =
                (level.tunnel_radius - to_tunnel).at_least(level.tunnel_radius + 42.0 - to_hub);
            let rough = open.at_most(to_edge) + (walls.at([position.x, position.y]) - 0.5) * 105.0;
            let carved = rough.at_most(to_edge + 15.0).at_least(CLEAR_RADIUS - to_tunnel);
            pads.iter().fold(carved, |clearance, pad| {
                let (ledge, air) = pad.ledge_and_air(position);
                clearance.at_least(-air).at_most(ledge)
            })
        });
        rock::remove_small_islands(&mut clearance);
        rock::measure(&mut clearance);
        let routes = pads.iter().map(|pad| Route::to(pad.approach(), &clearance, &lanes)).collect();
        Self { seed, size, clearance, pads, routes, lanes }
    }

    /// The direction that leads away from the nearest rock.
    pub fn normal(&self, position: Vec2) -> Vec2 {
        self.clearance.uphill(position, 4.0)
    }

    /// The index of the fuel pad that is the shortest flight away.
    pub fn nearest_fuel(&self, position: Vec2) -> usize {
        let length = |&pad: &usize| self.routes[pad].length(position);
        let fuel_pads = (0..self.pads.len()).filter(|&pad| self.pads[pad].number.is_none());
        fuel_pads.min_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(0)
    }
}

/// Joins neighbouring chambers at random until all are joined, and some more for short cuts.
fn dig(hubs: &[Vec2], columns: usize, random: &mut Random) -> Vec<[Vec2; 2]> {
    let across = (0..hubs.len()).filter(|hub| hub % columns > 0).map(|hub| (hub - 1, hub));
    let mut pairs: Vec<_> =
        across.chain((columns..hubs.len()).map(|hub| (hub - columns, hub))).collect();
    random.shuffle(&mut pairs);

    let mut groups: Vec<usize> = (0..hubs.len()).collect();
    let mut tunnels = Vec::new();
    for (a, b) in pairs {
        let kept = groups[a];
        let joined = groups[b];
        if kept != joined || random.chance(0.45) {
            for group in &mut groups {
                if *group == joined {
                    *group = kept;
                }
            }
            let sideways = (hubs[b] - hubs[a]).perpendicular() * random.range(-0.08..0.08);
            let bend = hubs[a].lerp(hubs[b], 0.5) + sideways;
            tunnels.extend([[hubs[a], bend], [bend, hubs[b]]]);
        }
    }
    tunnels
}

fn nearest(distances: impl Iterator<Item = f32>) -> f32 {
    distances.fold(f32::INFINITY, f32::at_most)
}

fn off_line([from, to]: [Vec2; 2], position: Vec2) -> f32 {
    let along = (position - from).dot(to - from) / (to - from).dot(to - from);
    position.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// How far a place is outside a rectangle with round corners; below zero inside.
fn outside(rect: Rect, radius: f32, position: Vec2) -> f32 {
    let core = rect.inset(radius);
    let offset = position - rect.center();
    let inside = (offset.x.abs() - core.width / 2.0).at_least(offset.y.abs() - core.height / 2.0);
    position.distance(core.nearest(position)) + inside.at_most(0.0) - radius
}
