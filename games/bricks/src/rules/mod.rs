//! The rules, as plain data. They know nothing of picture or sound: a step takes the player's
//! [`Controls`] and tells what happened as [`Event`]s.

mod balls;
mod levels;
mod paddle;
mod powers;
mod wall;

use coinop::prelude::{Action, Random, Rect, Rules, Step, Vec2};
use serde::{Deserialize, Serialize};

pub use balls::Ball;
pub use levels::LEVELS;
pub use paddle::Paddle;
pub use powers::{Capsule, Power};
pub use wall::{Brick, Cell, Wall};

/// Serves the ball, and smashes it.
pub const SMASH: Action = Action::new("smash");
/// Where the ball flies. Its bottom is open.
pub const FIELD: Rect = Rect::new(168.0, 12.0, 624.0, 528.0);
/// The rules count time in steps.
pub const STEPS_A_SECOND: u32 = 60;
/// How long a level's wall takes to be built. Nobody serves before that.
pub const BUILDING_STEPS: u32 = 45;
/// The most lives that a player can hold.
pub const MAX_LIVES: u32 = 6;
/// A chain of this many bricks raises the multiplier by one.
pub const BRICKS_A_MULTIPLIER: u32 = 4;
/// The highest multiplier.
pub const MAX_MULTIPLIER: u32 = 8;

const STEP_SECONDS: f32 = 1.0 / STEPS_A_SECOND as f32;
const PAUSE_AFTER_MISS: u32 = 70;
const PAUSE_AFTER_LEVEL: u32 = 170;
const LEVEL_BONUS: u32 = 1000;
/// Each second that a level takes less than this is worth `SECOND_BONUS`.
const PAR_SECONDS: u32 = 120;
const SECOND_BONUS: u32 = 25;
const LIFE_BONUS: u32 = 2500;

/// What the player does in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// Where the paddle is to go.
    pub steer: Steer,
    /// Whether the button was pressed: it serves, and after that smashes.
    pub act: bool,
}

/// How the paddle is moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// By keys or a stick, from -1 to 1.
    Push(f32),
    /// To this x, as by a mouse.
    To(f32),
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields of each variant say what they are")]
pub enum Event {
    /// A ball left the paddle for the first time.
    Served,
    /// The paddle jumped.
    Swung,
    /// A ball came off the paddle.
    Returned { at: Vec2, is_smash: bool },
    /// A ball came off a side or the top.
    Bounced { at: Vec2 },
    /// A brick was hit and stands.
    Dented { cell: Cell, brick: Brick },
    /// A brick is gone.
    Broke { cell: Cell, brick: Brick, points: u32 },
    /// The multiplier rose.
    Multiplied,
    /// The paddle caught a capsule.
    Caught { at: Vec2, power: Power },
    /// The lasers fired.
    Fired,
    /// The shield turned a ball back, and is gone.
    Shielded { at: Vec2 },
    /// A ball fell out of the field.
    Dropped { at: Vec2 },
    /// The last ball fell.
    LostLife,
    /// The last brick broke.
    Cleared,
    /// The wall of a level after the first has been built.
    Checkpoint,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The ball lies on the paddle.
    Serving,
    /// The ball flies.
    Playing,
    /// A moment's rest after the last ball fell.
    Missed,
    /// A moment's rest after the last brick broke.
    Cleared {
        /// The points that it brought.
        bonus: u32,
    },
    /// No life is left.
    Lost,
    /// No level is left.
    Won,
}

/// A whole game. A save is this and nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// Which of the [`LEVELS`] is being played.
    pub level: usize,
    /// The points so far.
    pub score: u32,
    /// The lives left, with the one in play.
    pub lives: u32,
    /// The bricks broken since a ball came off the paddle without a smash.
    pub chain: u32,
    /// How far the game has come.
    pub phase: Phase,
    /// How long the phase has lasted.
    pub phase_steps: u32,
    /// How long the level has lasted.
    pub level_steps: u32,
    /// The bricks.
    pub wall: Wall,
    /// The paddle.
    pub paddle: Paddle,
    /// The balls in play.
    pub balls: Vec<Ball>,
    /// The capsules that are falling.
    pub capsules: Vec<Capsule>,
    /// The tips of the laser bolts.
    pub bolts: Vec<Vec2>,
    /// The powers that are at work, each with the steps that it has left.
    pub powers: Vec<(Power, u32)>,
    /// Where the mouse is, if it was used after the keys.
    #[serde(default)]
    pub aim: Option<f32>,
    /// How often the paddle has returned a ball in this life and level. Each makes it faster.
    returns: u32,
    steps_since_break: u32,
    random: Random,
}

impl Rules for World {
    type Events = Vec<Event>;

    fn step(&mut self, step: &Step) -> Vec<Event> {
        let player = step.player(0);
        let push = player.axis(Action::LEFT, Action::RIGHT);
        let uses_mouse = push == 0.0 && (self.aim.is_some() || player.pointer_moved());
        self.aim = uses_mouse.then_some(player.pointer().x);
        let steer = self.aim.map_or(Steer::Push(push), Steer::To);
        self.advance(Controls { steer, act: player.pressed(SMASH) })
    }
}

impl World {
    /// A new game.
    pub fn new(seed: u64) -> Self {
        Self::at_level(0, seed)
    }

    /// A new game that starts at one of the [`LEVELS`].
    pub fn at_level(level: usize, seed: u64) -> Self {
        let paddle = Paddle::default();
        Self {
            level,
            score: 0,
            lives: 3,
            chain: 0,
            phase: Phase::Serving,
            phase_steps: 0,
            level_steps: 0,
            wall: Wall::new(LEVELS[level]),
            balls: vec![Ball::on(&paddle)],
            paddle,
            capsules: Vec::new(),
            bolts: Vec::new(),
            powers: Vec::new(),
            aim: None,
            returns: 0,
            steps_since_break: 0,
            random: Random::new(seed),
        }
    }

    /// What a brick's points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / BRICKS_A_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    /// Moves everything on by one step.
    pub fn advance(&mut self, controls: Controls) -> Vec<Event> {
        let mut events = Vec::new();
        self.phase_steps += 1;
        self.level_steps += 1;
        self.paddle.step(controls.steer, self.paddle_width());
        match self.phase {
            Phase::Serving => {
                if self.level > 0 && self.level_steps == BUILDING_STEPS {
                    events.push(Event::Checkpoint);
                }
                self.hold_ball(controls.act && self.level_steps > BUILDING_STEPS, &mut events);
            }
            Phase::Playing => self.play(controls.act, &mut events),
            Phase::Missed if self.phase_steps < PAUSE_AFTER_MISS => {}
            Phase::Missed if self.lives == 0 => self.enter(Phase::Lost),
            Phase::Missed => self.enter(Phase::Serving),
            Phase::Cleared { .. } if self.phase_steps < PAUSE_AFTER_LEVEL => {}
            Phase::Cleared { .. } if self.is_last_level() => self.enter(Phase::Won),
            Phase::Cleared { .. } => self.next_level(),
            Phase::Lost | Phase::Won => {}
        }
        events
    }

    fn play(&mut self, act: bool, events: &mut Vec<Event>) {
        if act && self.paddle.swing() {
            events.push(Event::Swung);
        }
        self.move_balls(events);
        self.update_powers(events);
        for cell in self.wall.burn_fuses() {
            self.strike(cell, wall::BLAST, events);
        }
        if self.wall.remaining() == 0 {
            let bonus = self.bonus();
            self.score += bonus;
            self.enter(Phase::Cleared { bonus });
            events.push(Event::Cleared);
        } else if self.balls.is_empty() {
            self.lives -= 1;
            self.enter(Phase::Missed);
            events.push(Event::LostLife);
        }
    }

    /// Hits the brick in `cell`, if there is one, and tells whether it broke.
    fn strike(&mut self, cell: Cell, damage: u8, events: &mut Vec<Event>) -> bool {
        let Some(brick) = self.wall.get(cell) else { return false };
        if let Some(brick) = self.wall.damage(cell, damage) {
            events.push(Event::Dented { cell, brick });
            return false;
        }
        let multiplier = self.multiplier();
        let points = brick.points() * multiplier;
        self.score += points;
        self.chain += 1;
        self.steps_since_break = 0;
        events.push(Event::Broke { cell, brick, points });
        if self.multiplier() > multiplier {
            events.push(Event::Multiplied);
        }
        self.maybe_drop_capsule(cell, brick);
        true
    }

    fn bonus(&self) -> u32 {
        let seconds_spared = PAR_SECONDS.saturating_sub(self.level_steps / STEPS_A_SECOND);
        let lives_spared = if self.is_last_level() { self.lives } else { 0 };
        LEVEL_BONUS + SECOND_BONUS * seconds_spared + LIFE_BONUS * lives_spared
    }

    fn is_last_level(&self) -> bool {
        self.level + 1 == LEVELS.len()
    }

    fn next_level(&mut self) {
        self.level += 1;
        self.level_steps = 0;
        self.wall = Wall::new(LEVELS[self.level]);
        self.enter(Phase::Serving);
    }

    /// Begins a phase with a clear field: no ball, capsule, bolt or power lasts beyond its own.
    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_steps = 0;
        self.chain = 0;
        self.returns = 0;
        self.steps_since_break = 0;
        self.balls.clear();
        if phase == Phase::Serving {
            self.balls.push(Ball::on(&self.paddle));
        }
        self.capsules.clear();
        self.bolts.clear();
        self.powers.clear();
    }
}
