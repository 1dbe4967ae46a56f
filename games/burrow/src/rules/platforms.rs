//! Ground that moves, crumbles or can be dug away.

use coinop::prelude::*;
use serde::Serialize;

use super::{Event, Rabbit};

const SHAKING_SECONDS: f32 = 0.5;
const FALLEN_SECONDS: f32 = 2.2;
const DIGGING_SECONDS: f32 = 0.14;

/// A platform that goes to and fro.
#[derive(Clone, Debug, Serialize)]
pub struct Lift {
    /// Its box.
    pub body: Rect,
    /// Its box a step ago.
    pub previous: Rect,
    /// The name of its clip.
    pub look: String,
    route: Tween<Vec2>,
    platform: Platform,
}

impl Lift {
    pub(super) fn new(body: Rect, route: Tween<Vec2>, look: String, ground: &mut Ground) -> Self {
        Self { body, previous: body, look, route, platform: ground.add_one_way_platform(body) }
    }

    pub(super) fn step(&mut self, rider: &mut Rect, ground: &mut Ground, seconds: f32) {
        self.previous = self.body;
        self.route.update(seconds);
        ground.move_platform(self.platform, self.route.value() - self.body.center(), [rider]);
        self.body = ground.platform(self.platform).unwrap_or(self.body);
    }
}

/// How well a ledge holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Footing {
    /// Nobody has stepped on it.
    Whole,
    /// It is about to fall.
    Shaking,
    /// It is gone, and will grow back.
    Fallen,
}

/// A platform that falls soon after the rabbit steps on it.
#[derive(Clone, Debug, Serialize)]
pub struct Ledge {
    /// Its box.
    pub body: Rect,
    /// How well it holds.
    pub footing: Footing,
    /// Since its footing changed.
    pub seconds: f32,
    platform: Platform,
}

impl Ledge {
    pub(super) fn new(body: Rect, ground: &mut Ground) -> Self {
        let platform = ground.add_one_way_platform(body);
        Self { body, footing: Footing::Whole, seconds: 0.0, platform }
    }

    pub(super) fn step(
        &mut self,
        rabbit: &Rabbit,
        ground: &mut Ground,
        seconds: f32,
        events: &mut Vec<Event>,
    ) {
        self.seconds += seconds;
        self.footing = match self.footing {
            Footing::Whole if rabbit.stands_on(self.body) => {
                events.push(Event::Loosened);
                Footing::Shaking
            }
            Footing::Shaking if self.seconds >= SHAKING_SECONDS => {
                events.push(Event::Crumbled(self.body.center()));
                ground.set_platform(self.platform, None);
                Footing::Fallen
            }
            Footing::Fallen if self.seconds >= FALLEN_SECONDS => {
                ground.set_platform(self.platform, self.body);
                Footing::Whole
            }
            _ => return,
        };
        self.seconds = 0.0;
    }
}

/// A block of loose earth.
#[derive(Clone, Debug, Serialize)]
pub struct Clod {
    /// Its box.
    pub body: Rect,
    /// For how long the rabbit has dug at it.
    pub dug_seconds: f32,
    platform: Platform,
}

impl Clod {
    pub(super) fn new(body: Rect, ground: &mut Ground) -> Self {
        Self { body, dug_seconds: 0.0, platform: ground.add_platform(body) }
    }

    pub(super) fn dig(&mut self, ground: &mut Ground, seconds: f32, events: &mut Vec<Event>) {
        self.dug_seconds += seconds;
        if self.is_gone() {
            ground.set_platform(self.platform, None);
            events.push(Event::Dug(self.body.center()));
        }
    }

    pub(super) fn is_gone(&self) -> bool {
        self.dug_seconds >= DIGGING_SECONDS
    }
}
