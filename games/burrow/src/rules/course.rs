//! One level as it is being played.

use coinop::prelude::*;
use serde::Serialize;

use super::{Cast, Controls, Event, Level, Rabbit};

const TOADSTOOL_SPEED: f32 = 485.0;
const CHEERING_SECONDS: f32 = 1.8;
const HOMECOMING_SECONDS: f32 = 5.0;
/// A rabbit that passes this far above a lantern or the burrow reaches it too.
const REACH_FROM_ABOVE: f32 = 64.0;

/// How far a level has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// The player is in control.
    Playing,
    /// The picture closes, before the rabbit wakes up at a lantern.
    Fainting,
    /// The rabbit has reached the burrow.
    Cheering,
    /// The picture closes on it.
    Leaving,
    /// Nothing more happens.
    Over,
}

/// A level in play.
#[derive(Clone, Debug, Serialize)]
pub struct Course {
    /// What never changes.
    pub level: Asset<Level>,
    /// The player's figure.
    pub rabbit: Rabbit,
    /// All else that moves.
    pub cast: Cast,
    /// The carrots that are left.
    pub carrots: Vec<Rect>,
    /// The lantern that was lit last, or else the start.
    pub checkpoint: Rect,
    /// How far it has come.
    pub phase: Phase,
    /// Since the level began.
    pub steps: u32,
    /// Runs until a phase other than playing ends.
    pause: Countdown,
}

impl Course {
    /// How long fainting and leaving take.
    pub const CLOSING_SECONDS: f32 = 0.5;

    /// The start of a level.
    pub fn new(level: Asset<Level>) -> Self {
        Self {
            rabbit: Rabbit::new(level.start),
            cast: level.cast.clone(),
            carrots: level.carrots.clone(),
            checkpoint: level.start,
            phase: Phase::Playing,
            steps: 0,
            pause: Countdown::default(),
            level,
        }
    }

    /// Puts back all that moves or can be picked, and leaves the rabbit where it is.
    pub fn restock(&mut self) {
        self.cast = self.level.cast.clone();
        self.carrots = self.level.carrots.clone();
    }

    /// Moves on by one step.
    pub fn step(&mut self, controls: Controls, seconds: f32) -> Vec<Event> {
        let mut events = Vec::new();
        self.steps += 1;
        self.rabbit.previous = self.rabbit.body;
        self.move_cast(seconds, &mut events);
        match self.phase {
            Phase::Playing => self.play(controls, seconds, &mut events),
            Phase::Cheering => self.move_rabbit(self.to_the_door(), seconds, &mut events),
            Phase::Fainting | Phase::Leaving | Phase::Over => {}
        }
        if self.pause.update(seconds) {
            self.end_pause(&mut events);
        }
        events
    }

    fn play(&mut self, controls: Controls, seconds: f32, events: &mut Vec<Event>) {
        self.move_rabbit(controls, seconds, events);
        self.dig(controls, seconds, events);
        self.touch_things(events);
        self.meet_enemies(controls.holds_jump, events);
        if self.is_lost() {
            self.begin_pause(Phase::Fainting, Self::CLOSING_SECONDS);
            events.push(Event::Fainted);
        } else if self.has_reached_the_burrow() {
            let is_home = !self.level.family.is_empty();
            let seconds = if is_home { HOMECOMING_SECONDS } else { CHEERING_SECONDS };
            self.begin_pause(Phase::Cheering, seconds);
            events.push(Event::Finished);
        }
    }

    fn move_cast(&mut self, seconds: f32, events: &mut Vec<Event>) {
        let Cast { ground, creatures, lifts, ledges, lava, owl, .. } = &mut self.cast;
        let rabbit = &mut self.rabbit;
        for lift in lifts {
            lift.step(&mut rabbit.body, ground, seconds);
        }
        for ledge in ledges {
            ledge.step(rabbit, ground, seconds, events);
        }
        for creature in creatures.iter_mut() {
            creature.step(rabbit.body, ground, seconds, events);
        }
        let bottom = self.level.map.bounds().bottom();
        creatures.retain(|it| !it.is_gone && (it.species.flies() || it.body.y < bottom));
        if let Some(lava) = lava {
            lava.step(rabbit.body, seconds, events);
        }
        if let Some(owl) = owl {
            creatures.extend(owl.step(rabbit.body, ground, seconds, events));
        }
    }

    fn move_rabbit(&mut self, controls: Controls, seconds: f32, events: &mut Vec<Event>) {
        self.rabbit.step(controls, &self.level, &self.cast.ground, seconds, events);
    }

    fn to_the_door(&self) -> Controls {
        let way = self.level.burrow.center().x - self.rabbit.body.center().x;
        Controls { run: (way / 16.0).clamp(-1.0, 1.0), ..Controls::default() }
    }

    fn dig(&mut self, controls: Controls, seconds: f32, events: &mut Vec<Event>) {
        let body = self.rabbit.body;
        let paws = if controls.holds_down {
            Some(Rect::new(body.x + 0.01, body.bottom(), body.width - 0.02, 1.0))
        } else if controls.run != 0.0 {
            // They reach up, so that the tunnel has room for the ears.
            let x = if controls.run < 0.0 { body.x - 1.0 } else { body.right() };
            Some(Rect::new(x, body.y - 8.0, 1.0, body.height + 7.0))
        } else {
            None
        };
        self.rabbit.is_digging = false;
        for clod in &mut self.cast.clods {
            if paws.is_some_and(|paws| paws.overlaps(clod.body)) {
                clod.dig(&mut self.cast.ground, seconds, events);
                self.rabbit.is_digging = true;
            }
        }
        self.cast.clods.retain(|clod| !clod.is_gone());
    }

    fn touch_things(&mut self, events: &mut Vec<Event>) {
        let body = self.rabbit.body;
        let reach = body.inset(-3.0);
        let picked = self.carrots.extract_if(.., |carrot| carrot.overlaps(reach));
        events.extend(picked.map(|carrot| Event::Picked(carrot.center())));

        let below = Rect { height: body.height + REACH_FROM_ABOVE, ..body };
        if let Some(&lantern) = self.level.lanterns.iter().find(|it| it.overlaps(below))
            && lantern != self.checkpoint
        {
            self.checkpoint = lantern;
            self.rabbit.hearts = Rabbit::HEARTS;
            events.push(Event::Lit(lantern.center()));
        }
        if let Some(index) = self.level.toadstools.iter().position(|it| it.overlaps(body))
            && self.rabbit.velocity.y >= 0.0
        {
            self.rabbit.launch(TOADSTOOL_SPEED);
            events.push(Event::Bounced(index));
        }
    }

    fn meet_enemies(&mut self, holds_jump: bool, events: &mut Vec<Event>) {
        let rabbit = &mut self.rabbit;
        for creature in &mut self.cast.creatures {
            if !creature.body.overlaps(rabbit.body) {
                continue;
            }
            if creature.species.can_be_stomped() && rabbit.lands_on(creature.previous) {
                creature.is_gone = true;
                rabbit.rebound(holds_jump);
                events.push(Event::Stomped(creature.body.center()));
            } else {
                rabbit.hurt(creature.body, events);
            }
        }
        if let Some(owl) = &mut self.cast.owl {
            owl.meet(rabbit, holds_jump, events);
        }
    }

    fn is_lost(&self) -> bool {
        let body = self.rabbit.body;
        self.rabbit.hearts == 0
            || body.bottom() > self.level.map.bounds().bottom()
            || self.level.thorns.iter().any(|thorns| thorns.overlaps(body))
            || self.cast.lava.as_ref().is_some_and(|lava| body.center().y > lava.y)
    }

    fn has_reached_the_burrow(&self) -> bool {
        let body = self.rabbit.body;
        self.level.burrow.overlaps(Rect { height: body.height + REACH_FROM_ABOVE, ..body })
    }

    fn begin_pause(&mut self, phase: Phase, seconds: f32) {
        self.phase = phase;
        self.pause = Countdown::new(seconds);
    }

    fn end_pause(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Fainting => {
                self.revive();
                events.push(Event::Revived);
            }
            // At home the picture stays open, behind the end screen.
            Phase::Cheering if self.level.family.is_empty() => {
                self.begin_pause(Phase::Leaving, Self::CLOSING_SECONDS);
                events.push(Event::Left);
            }
            _ => self.phase = Phase::Over,
        }
    }

    fn revive(&mut self) {
        self.phase = Phase::Playing;
        self.rabbit = Rabbit::new(self.checkpoint);
        self.cast = self.level.cast.clone();
        if let Some(lava) = &mut self.cast.lava {
            lava.start_below(self.rabbit.body);
        }
    }
}
