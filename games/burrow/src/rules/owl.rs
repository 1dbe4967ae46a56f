//! The boss. It circles and drops feathers, then dives, and can be stomped while it lies dazed.

use coinop::prelude::*;
use serde::Serialize;

use super::{Creature, Event, Rabbit, Species};

/// The fight begins when the rabbit is this far into the arena.
const WAKING_DEPTH: f32 = 110.0;
/// The height of the owl's centre above the floor while it circles.
const ALTITUDE: f32 = 112.0;
const FLYING_SPEED: f32 = 170.0;
const DIVING_SPEED: f32 = 250.0;
const SWEEPING_SPEED: f32 = 210.0;
const CIRCLING_SECONDS: f32 = 3.2;
const WARNING_SECONDS: f32 = 0.75;
const DAZED_SECONDS: f32 = 2.2;
/// With this much health or less, it sweeps along the floor before each dive.
const ANGRY_HEALTH: u32 = 3;

/// What the owl is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Tactic {
    /// It sits in the way.
    Sleeping,
    /// It flies up, and does no harm.
    Rising,
    /// It flies from side to side and drops feathers.
    Circling,
    /// It hovers before a dive.
    Aiming,
    /// It dives at this point.
    Diving(Vec2),
    /// It lies on the floor.
    Dazed,
    /// It comes down at the side from which it will sweep in this direction.
    Lurking(f32),
    /// It flies along the floor in this direction.
    Sweeping(f32),
    /// It is beaten, and flies away.
    Fleeing,
}

/// The owl that sits between the rabbit and its home.
#[derive(Clone, Debug, Serialize)]
pub struct Owl {
    /// Its box, without the wings.
    pub body: Rect,
    /// Its box a step ago.
    pub previous: Rect,
    /// The place of the fight.
    pub arena: Rect,
    /// What it is doing.
    pub tactic: Tactic,
    /// Since it began that.
    pub seconds: f32,
    /// The stomps that it takes to beat it.
    pub health: u32,
    next_feather: Countdown,
    gates: [Platform; 2],
}

impl Owl {
    /// The health that it starts with.
    pub const HEALTH: u32 = 5;

    pub(super) fn new(body: Rect, arena: Rect, ground: &mut Ground) -> Self {
        Self {
            body,
            previous: body,
            arena,
            tactic: Tactic::Sleeping,
            seconds: 0.0,
            health: Self::HEALTH,
            next_feather: Countdown::default(),
            gates: [(); 2].map(|()| ground.add_platform(Rect::default())),
        }
    }

    /// Whether the fight is on.
    pub fn is_fighting(&self) -> bool {
        !matches!(self.tactic, Tactic::Sleeping | Tactic::Fleeing)
    }

    /// The walls of wind that shut the arena during the fight.
    pub fn walls(&self) -> [Rect; 2] {
        let Rect { y, height, .. } = self.arena;
        [self.arena.x, self.arena.right() - 16.0].map(|x| Rect::new(x, y, 16.0, height))
    }

    /// Moves on, and returns a feather if it drops one.
    pub(super) fn step(
        &mut self,
        rabbit: Rect,
        ground: &mut Ground,
        seconds: f32,
        events: &mut Vec<Event>,
    ) -> Option<Creature> {
        self.previous = self.body;
        self.seconds += seconds;
        if let Some(tactic) = self.act(rabbit, seconds) {
            self.begin(tactic, events);
        }
        for (gate, wall) in self.gates.into_iter().zip(self.walls()) {
            ground.set_platform(gate, self.is_fighting().then_some(wall));
        }
        self.next_feather.update(seconds);
        if self.tactic != Tactic::Circling || self.next_feather.is_running() {
            return None;
        }
        self.next_feather = Countdown::new(0.35 + 0.12 * self.health as f32);
        Some(Creature::new(Species::Feather, Rect::centered(self.body.center(), [6.0, 10.0])))
    }

    /// Goes on with its tactic, and returns the next one if that is due.
    fn act(&mut self, rabbit: Rect, seconds: f32) -> Option<Tactic> {
        let middle = self.arena.center().x;
        let reach = self.arena.width / 2.0 - 32.0;
        let high = self.arena.bottom() - ALTITUDE;
        let low = self.arena.bottom() - self.body.height / 2.0;
        let flight = FLYING_SPEED * seconds;
        match self.tactic {
            Tactic::Sleeping => (rabbit.x > self.arena.x + WAKING_DEPTH).then_some(Tactic::Rising),
            Tactic::Rising => self.fly_to([middle, high], flight).then_some(Tactic::Circling),
            Tactic::Circling => {
                let side = if self.health.is_multiple_of(2) { 1.0 } else { -1.0 };
                let x = middle + side * 0.8 * reach * math::sin(1.6 * self.seconds);
                self.fly_to([x, high + 6.0 * math::sin(4.0 * self.seconds)], 2.0 * flight);
                let is_angry = self.health <= ANGRY_HEALTH;
                let direction = (rabbit.x - middle).signum();
                let next = if is_angry { Tactic::Lurking(direction) } else { Tactic::Aiming };
                (self.seconds > CIRCLING_SECONDS).then_some(next)
            }
            Tactic::Lurking(direction) => {
                let is_there = self.fly_to([middle - direction * reach, low], 1.5 * flight);
                let has_warned = self.seconds > 2.0 * WARNING_SECONDS;
                (is_there && has_warned).then_some(Tactic::Sweeping(direction))
            }
            Tactic::Sweeping(direction) => {
                let end = [middle + direction * reach, low];
                self.fly_to(end, SWEEPING_SPEED * seconds).then_some(Tactic::Aiming)
            }
            Tactic::Aiming => {
                let is_there = self.fly_to([self.body.center().x, high], flight);
                let target =
                    Vec2::new(rabbit.center().x.clamp(middle - reach, middle + reach), low);
                (is_there && self.seconds > WARNING_SECONDS).then_some(Tactic::Diving(target))
            }
            Tactic::Diving(target) => {
                self.fly_to(target, DIVING_SPEED * seconds).then_some(Tactic::Dazed)
            }
            Tactic::Dazed => (self.seconds > DAZED_SECONDS).then_some(Tactic::Rising),
            Tactic::Fleeing => {
                self.fly_to([self.arena.x, self.arena.y - 400.0], 0.5 * flight);
                None
            }
        }
    }

    fn begin(&mut self, tactic: Tactic, events: &mut Vec<Event>) {
        events.extend(match tactic {
            Tactic::Rising if self.tactic == Tactic::Sleeping => Some(Event::OwlWoke),
            Tactic::Aiming | Tactic::Lurking(_) => Some(Event::OwlScreeched),
            Tactic::Dazed => Some(Event::OwlCrashed(self.body.center())),
            Tactic::Fleeing => Some(Event::OwlFled),
            _ => None,
        });
        self.tactic = tactic;
        self.seconds = 0.0;
    }

    /// Flies up to `distance` towards a point, and says whether it is there.
    fn fly_to(&mut self, goal: impl Into<Vec2>, distance: f32) -> bool {
        let way = goal.into() - self.body.center();
        self.body = self.body.translated(way.normalized() * distance.at_most(way.length()));
        way.length() <= distance
    }

    /// Settles who hurts whom, if they touch.
    pub(super) fn meet(&mut self, rabbit: &mut Rabbit, holds_jump: bool, events: &mut Vec<Event>) {
        let is_stomped = rabbit.body.overlaps(self.body)
            && rabbit.velocity.y > 0.0
            && rabbit.lands_on(self.body);
        let is_close = rabbit.body.overlaps(self.body.inset(3.0));
        match self.tactic {
            Tactic::Dazed if is_stomped => {
                rabbit.rebound(holds_jump);
                self.health -= 1;
                events.push(Event::OwlHit(rabbit.feet()));
                let next = if self.health == 0 { Tactic::Fleeing } else { Tactic::Rising };
                self.begin(next, events);
            }
            Tactic::Diving(_) | Tactic::Sweeping(_) if is_close => rabbit.hurt(self.body, events),
            _ => {}
        }
    }
}
