//! The levels in their order, and the clock that runs through all of them.

use coinop::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Controls, Course, Event, JUMP, Level, Phase, STEPS_A_SECOND};

/// The levels' names. Each has a map, a tune and a message of that name.
pub const LEVELS: [&str; 7] = ["meadow", "wood", "mine", "volcano", "frost", "cliffs", "home"];

const HOME: usize = LEVELS.len() - 1;

/// What a carrot takes off the clock.
const CARROT_TENTHS: u32 = 5;

/// All that is carried from one level to the next, and so all that a save holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// An index into [`LEVELS`].
    pub level: usize,
    /// The steps that the clock has run for.
    pub steps: u32,
    /// The carrots that were picked.
    pub carrots: u32,
    /// In a daily game, the only levels that it has before the last, in their order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detour: Option<[usize; 3]>,
}

impl Progress {
    /// The start of a short way home, through levels that are picked by chance.
    pub fn detour(random: &mut Random) -> Self {
        let mut levels = Vec::from_iter(0..HOME);
        random.shuffle(&mut levels);
        Self { level: levels[0], detour: levels.first_chunk().copied(), ..Self::default() }
    }

    /// How many levels came before this one.
    pub fn stage(self) -> usize {
        let place = |detour: [usize; 3]| detour.iter().position(|level| *level == self.level);
        self.detour.map_or(self.level, |detour| place(detour).unwrap_or(detour.len()))
    }

    fn next_level(self) -> usize {
        let next = self.stage() + 1;
        self.detour.map_or(next, |detour| detour.get(next).copied().unwrap_or(HOME)).min(HOME)
    }

    /// The time in tenths of a second, less what the carrots take off.
    pub fn tenths(self) -> u32 {
        (self.steps / (STEPS_A_SECOND / 10)).saturating_sub(self.carrots * CARROT_TENTHS)
    }
}

/// The whole way home.
#[derive(Clone, Debug, Serialize)]
pub struct Journey {
    levels: [Asset<Level>; LEVELS.len()],
    /// The level, the clock and the carrots.
    pub progress: Progress,
    /// The level that is being played.
    pub course: Course,
}

impl Journey {
    /// Begins at the start of the level that `progress` names.
    pub fn new(mut progress: Progress, assets: &Assets) -> Self {
        progress.level = progress.level.min(HOME);
        let levels = LEVELS.map(|name| assets.get::<Level>(&format!("levels/{name}.tmx")));
        let course = Course::new(levels[progress.level].clone());
        Self { levels, progress, course }
    }

    /// The name of the level that is being played.
    pub fn level_name(&self) -> &'static str {
        LEVELS[self.progress.level]
    }

    /// Whether this is the last level.
    pub fn is_finale(&self) -> bool {
        self.progress.level == HOME
    }
}

impl Rules for Journey {
    type Events = Vec<Event>;

    fn step(&mut self, step: &Step) -> Vec<Event> {
        if self.course.phase == Phase::Over && !self.is_finale() {
            self.progress.level = self.progress.next_level();
            self.course = Course::new(self.levels[self.progress.level].clone());
            return vec![Event::Arrived];
        }
        if matches!(self.course.phase, Phase::Playing | Phase::Fainting) {
            self.progress.steps += 1;
        }
        let player = step.player(0);
        let controls = Controls {
            run: player.axis(Action::LEFT, Action::RIGHT),
            presses_jump: player.pressed(JUMP),
            holds_jump: player.held(JUMP),
            holds_down: player.held(Action::DOWN),
        };
        let events = self.course.step(controls, step.seconds);
        let picked = events.iter().filter(|event| matches!(event, Event::Picked(_)));
        self.progress.carrots += picked.count() as u32;
        events
    }
}
