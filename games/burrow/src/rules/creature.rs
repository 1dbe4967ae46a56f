//! The small enemies, and what falls from above.

use coinop::prelude::*;
use serde::Serialize;

use super::{Event, GRAVITY};

/// Creatures wait until the rabbit is this near, which is beyond the widest picture.
const WAKING_DISTANCE: f32 = 440.0;
const WALK_SPEED: f32 = 30.0;
/// How far a walker strays from its place, which keeps it away from the lanterns.
const PATROL: f32 = 48.0;
const HOP: Vec2 = Vec2::new(55.0, -250.0);
const ICICLE_REACH: f32 = 52.0;
const ICICLE_SECONDS: f32 = 0.35;
const FEATHER_SPEED: f32 = 60.0;

/// A kind of creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Species {
    /// It walks to and fro.
    Beetle,
    /// It walks too, and has spines.
    Hedgehog,
    /// It hops away from its place and back.
    Frog,
    /// It flies along a route.
    Bee,
    /// It does the same underground.
    Bat,
    /// It does the same high up.
    Crow,
    /// It leaps out of the lava.
    Ember,
    /// It falls when the rabbit comes near.
    Icicle,
    /// The owl drops it.
    Feather,
}

impl Species {
    /// Every species, in the order of their declaration.
    pub const ALL: [Self; 9] = {
        use Species::*;
        [Beetle, Hedgehog, Frog, Bee, Bat, Crow, Ember, Icicle, Feather]
    };

    /// The class of its objects in a map, and the name of its art.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beetle => "beetle",
            Self::Hedgehog => "hedgehog",
            Self::Frog => "frog",
            Self::Bee => "bee",
            Self::Bat => "bat",
            Self::Crow => "crow",
            Self::Ember => "ember",
            Self::Icicle => "icicle",
            Self::Feather => "feather",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&species| species != Self::Feather && species.name() == name)
    }

    pub(super) fn flies(self) -> bool {
        matches!(self, Self::Bee | Self::Bat | Self::Crow | Self::Ember)
    }

    pub(super) fn can_be_stomped(self) -> bool {
        matches!(self, Self::Beetle | Self::Frog | Self::Bee | Self::Bat | Self::Crow)
    }
}

/// Something that costs the rabbit a heart.
#[derive(Clone, Debug, Serialize)]
pub struct Creature {
    /// What it is.
    pub species: Species,
    /// Its box.
    pub body: Rect,
    /// Its box a step ago.
    pub previous: Rect,
    /// −1 for left and 1 for right.
    pub facing: f32,
    /// Whether it is a frog or an icicle in the air.
    pub is_leaping: bool,
    /// Runs until a frog hops or an icicle falls.
    pub wait: Countdown,
    /// Whether it is to be removed.
    pub(super) is_gone: bool,
    home_x: f32,
    fall_speed: f32,
    route: Option<Tween<Vec2>>,
}

impl Creature {
    /// How long a frog waits between hops.
    pub const HOP_SECONDS: f32 = 1.3;

    pub(super) fn new(species: Species, body: Rect) -> Self {
        Self {
            species,
            body,
            previous: body,
            facing: -1.0,
            is_leaping: false,
            wait: Countdown::default(),
            is_gone: false,
            home_x: body.x,
            fall_speed: 0.0,
            route: None,
        }
    }

    pub(super) fn flying(species: Species, body: Rect, route: Tween<Vec2>) -> Self {
        // There and back along this curve is the parabola of something thrown.
        let route = if species == Species::Ember { route.ease(Ease::OutQuad) } else { route };
        Self { route: Some(route), ..Self::new(species, body) }
    }

    pub(super) fn step(
        &mut self,
        rabbit: Rect,
        ground: &Ground,
        seconds: f32,
        events: &mut Vec<Event>,
    ) {
        self.previous = self.body;
        if (rabbit.x - self.body.x).abs() > WAKING_DISTANCE {
            return;
        }
        match self.species {
            Species::Beetle | Species::Hedgehog => self.walk(ground, seconds),
            Species::Frog => self.hop(ground, seconds),
            Species::Icicle => self.hang(rabbit, ground, seconds, events),
            Species::Feather => self.drift(ground, seconds),
            Species::Bee | Species::Bat | Species::Crow | Species::Ember => {
                self.fly(rabbit, seconds);
            }
        }
    }

    fn walk(&mut self, ground: &Ground, seconds: f32) {
        let moved = self.slide(self.facing * WALK_SPEED, ground, seconds);
        // The ray finds a slope that falls away, but not the floor below a step.
        let toe = [self.body.center().x + 4.0 * self.facing, self.body.bottom() - 1.0];
        let is_at_edge = moved.on_floor && ground.raycast(toe, [0.0, 14.0]).is_none();
        let has_strayed = (self.body.x - self.home_x) * self.facing > PATROL;
        if moved.on_wall || is_at_edge || has_strayed {
            self.facing = -self.facing;
        }
    }

    fn hop(&mut self, ground: &Ground, seconds: f32) {
        self.wait.update(seconds);
        if self.is_leaping {
            if self.slide(self.facing * HOP.x, ground, seconds).on_floor {
                self.is_leaping = false;
                self.facing = -self.facing;
                self.wait = Countdown::new(Self::HOP_SECONDS);
            }
        } else if !self.wait.is_running() {
            self.is_leaping = true;
            self.fall_speed = HOP.y;
        }
    }

    fn hang(&mut self, rabbit: Rect, ground: &Ground, seconds: f32, events: &mut Vec<Event>) {
        let offset = rabbit.center() - self.body.center();
        if self.is_leaping {
            self.is_gone = self.slide(0.0, ground, seconds).on_floor;
            if self.is_gone {
                events.push(Event::Shattered(self.body.center()));
            }
        } else if self.wait.is_running() {
            self.is_leaping = self.wait.update(seconds);
        } else if offset.x.abs() < ICICLE_REACH && offset.y > 0.0 {
            self.wait = Countdown::new(ICICLE_SECONDS);
            events.push(Event::Loosened);
        }
    }

    fn drift(&mut self, ground: &Ground, seconds: f32) {
        let sway = 30.0 * math::sin(self.body.y / 12.0);
        let motion = Vec2::new(sway, FEATHER_SPEED) * seconds;
        self.is_gone = ground.slide(&mut self.body, motion).on_floor;
    }

    fn fly(&mut self, rabbit: Rect, seconds: f32) {
        let Some(route) = &mut self.route else { return };
        route.update(seconds);
        self.body = Rect::centered(route.value(), self.body.size());
        let motion = self.body.x - self.previous.x;
        let heading = if motion.abs() > 0.001 { motion } else { rabbit.x - self.body.x };
        self.facing = heading.signum();
    }

    fn slide(&mut self, speed: f32, ground: &Ground, seconds: f32) -> Moved {
        self.fall_speed += GRAVITY * seconds;
        let moved = ground.slide(&mut self.body, Vec2::new(speed, self.fall_speed) * seconds);
        if moved.on_floor {
            self.fall_speed = 0.0;
        }
        moved
    }
}
