//! Capsules, and what they do.

use coinop::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::{Brick, Cell, Event, FIELD, MAX_LIVES, Paddle, STEP_SECONDS, STEPS_A_SECOND, World};

const DROP_CHANCE: f32 = 0.09;
const CAPSULE_POINTS: u32 = 100;
const MAX_BALLS: usize = 9;
const STEPS_A_SHOT: u32 = 24;
/// Hunting the last bricks is dull, so help falls when none has broken for this long.
const PATIENCE_STEPS: u32 = 8 * STEPS_A_SECOND;

/// What a capsule holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Power {
    /// A wider paddle.
    Wide,
    /// Each ball becomes three.
    Split,
    /// The paddle shoots.
    Laser,
    /// Balls burn through everything.
    Fire,
    /// Slower balls.
    Slow,
    /// A floor that saves one ball.
    Shield,
    /// One more life.
    Life,
    /// A narrower paddle: the one to dodge.
    Narrow,
}

/// Each power, how many seconds it lasts, and how often it drops beside the others.
#[rustfmt::skip]
const POWERS: [(Power, u32, u32); 8] = [
    (Power::Wide,   18, 5),
    (Power::Split,   0, 6),
    (Power::Laser,   7, 4),
    (Power::Fire,    6, 2),
    (Power::Slow,   10, 3),
    (Power::Shield, 25, 3),
    (Power::Life,    0, 1),
    (Power::Narrow, 10, 4),
];

impl Power {
    /// How long it lasts. Those that act once last no time.
    pub fn steps(self) -> u32 {
        POWERS[self as usize].1 * STEPS_A_SECOND
    }
}

/// A power on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capsule {
    /// Its centre.
    pub at: Vec2,
    /// What it holds.
    pub power: Power,
}

impl Capsule {
    /// How far it falls in a step.
    pub const FALL: f32 = 140.0 * STEP_SECONDS;

    /// Where it can be caught.
    pub fn rect(&self) -> Rect {
        Rect::centered(self.at, [36.0, 20.0])
    }
}

impl World {
    /// How far a laser bolt rises in a step.
    pub const BOLT_RISE: f32 = 780.0 * STEP_SECONDS;

    /// Whether a power is at work.
    pub fn has(&self, power: Power) -> bool {
        self.steps_left(power).is_some()
    }

    fn steps_left(&self, power: Power) -> Option<u32> {
        self.powers.iter().find(|(held, _)| *held == power).map(|&(_, steps)| steps)
    }

    pub(super) fn end(&mut self, power: Power) {
        self.powers.retain(|(held, _)| *held != power);
    }

    pub(super) fn paddle_width(&self) -> f32 {
        match (self.has(Power::Wide), self.has(Power::Narrow)) {
            (true, _) => 1.55 * Paddle::WIDTH,
            (_, true) => 0.65 * Paddle::WIDTH,
            _ => Paddle::WIDTH,
        }
    }

    pub(super) fn maybe_drop_capsule(&mut self, cell: Cell, brick: Brick) {
        let is_gift = brick == Brick::Gift;
        if is_gift || (self.capsules.len() < 2 && self.random.chance(DROP_CHANCE)) {
            let offered = POWERS.iter().filter(|(power, ..)| !is_gift || *power != Power::Narrow);
            let lots: Vec<_> =
                offered.flat_map(|&(power, _, lots)| (0..lots).map(move |_| power)).collect();
            let at = cell.rect().center();
            self.capsules.extend(self.random.pick(&lots).map(|&power| Capsule { at, power }));
        }
    }

    pub(super) fn update_powers(&mut self, events: &mut Vec<Event>) {
        self.powers.retain_mut(|(_, steps)| {
            *steps -= 1;
            *steps > 0
        });
        self.send_help();
        self.move_capsules(events);
        self.shoot(events);
    }

    fn send_help(&mut self) {
        self.steps_since_break += 1;
        if self.steps_since_break.is_multiple_of(PATIENCE_STEPS) {
            let at = Vec2::new(self.paddle.x, FIELD.center().y - 60.0);
            let help = self.random.pick(&[Power::Laser, Power::Laser, Power::Fire, Power::Split]);
            self.capsules.extend(help.map(|&power| Capsule { at, power }));
        }
    }

    fn move_capsules(&mut self, events: &mut Vec<Event>) {
        for mut capsule in std::mem::take(&mut self.capsules) {
            capsule.at.y += Capsule::FALL;
            if capsule.rect().overlaps(self.paddle.rect()) {
                self.apply(capsule.power);
                events.push(Event::Caught { at: capsule.at, power: capsule.power });
            } else if capsule.rect().y < FIELD.bottom() {
                self.capsules.push(capsule);
            }
        }
    }

    fn apply(&mut self, power: Power) {
        self.score += if power == Power::Narrow { 0 } else { CAPSULE_POINTS };
        match power {
            Power::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            Power::Split => {
                let twins =
                    self.balls.iter().flat_map(|ball| [-0.45, 0.45].map(|turn| ball.turned(turn)));
                self.balls.extend(twins.collect::<Vec<_>>());
                self.balls.truncate(MAX_BALLS);
            }
            Power::Wide => self.end(Power::Narrow),
            Power::Narrow => self.end(Power::Wide),
            _ => {}
        }
        self.end(power);
        if power.steps() > 0 {
            self.powers.push((power, power.steps()));
        }
    }

    fn shoot(&mut self, events: &mut Vec<Event>) {
        if self.steps_left(Power::Laser).is_some_and(|steps| steps.is_multiple_of(STEPS_A_SHOT)) {
            let guns = self.paddle.rect();
            self.bolts.extend([guns.x + 9.0, guns.right() - 9.0].map(|x| Vec2::new(x, guns.y)));
            events.push(Event::Fired);
        }
        for mut bolt in std::mem::take(&mut self.bolts) {
            bolt.y -= Self::BOLT_RISE;
            match self.wall.touching(Rect::centered(bolt, [4.0, 4.0])) {
                Some((cell, _)) => _ = self.strike(cell, 1, events),
                None if bolt.y > FIELD.y => self.bolts.push(bolt),
                None => {}
            }
        }
    }
}
