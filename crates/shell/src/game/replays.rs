//! What a game can offer because it is exact: a daily game, a ghost and rewinding.

use super::{Design, Follow, Game};
use crate::context::{Context, Frame};
use coinop_input::Action;
use coinop_scene::Scene;
use std::any::Any;

/// The name of the daily game's score table.
pub(crate) const DAILY_TABLE: &str = "daily";

impl<S: Scene<Context>> Game<S> {
    /// Adds Daily Game to the title. Its seed is the same for everybody on one day, by UTC, and
    /// [`Context::day`] tells it from any other game.
    ///
    /// Its scores go into a table named `daily`, which has the rule of the game's first table and
    /// starts empty on each day.
    #[must_use]
    pub fn daily(self) -> Self {
        self.change(|design| {
            design.has_daily = true;
            design.add_daily_table();
        })
    }

    /// Lets the best run play along, unheard. `draw` gets the player's scene and the ghost's, and
    /// draws what is to be seen of the ghost. That comes over the world, and is translucent.
    ///
    /// The ghost is the best entry of the first table, or of the daily one, that has its replay and
    /// was neither loaded nor rewound. A game that is loaded, or is for several, has none.
    #[must_use]
    pub fn ghost(self, draw: impl Fn(&S, &S, &mut Frame) + 'static) -> Self {
        let draw = move |scene: &dyn Any, ghost: &dyn Any, frame: &mut Frame| {
            if let (Some(scene), Some(ghost)) = (scene.downcast_ref(), ghost.downcast_ref()) {
                draw(scene, ghost, frame);
            }
        };
        self.change(|design| design.ghost = Some(Box::new(draw)))
    }

    /// Runs the game's [`rules`](Self::rules) backwards, for up to 30 seconds, while one who plays
    /// alone holds `action`. That is one of the game's [`controls`](Self::controls).
    ///
    /// The table marks the score of a rewound game. A lost game waits two seconds for the player to
    /// rewind before it ends. Nobody can rewind past a save, a menu's command or a change of scene.
    #[must_use]
    pub fn rewind(self, action: Action) -> Self
    where
        S: Follow,
    {
        self.rules().change(|design| design.rewind = Some(action))
    }

    /// States something that always holds, such as "the ball is on the field". A debug build, a
    /// test and the [bot](Self::explore) check it after every step, and panic with `what` if not.
    #[must_use]
    pub fn invariant(self, what: &'static str, holds: impl Fn(&S) -> bool + 'static) -> Self {
        let holds = move |scene: &dyn Any| scene.downcast_ref().is_none_or(&holds);
        self.change(|design| design.invariants.push((what, Box::new(holds))))
    }
}

impl Design {
    /// Adds the daily table, once there is a daily game and a table to take after.
    pub(super) fn add_daily_table(&mut self) {
        if self.has_daily
            && self.tables.iter().all(|(table, _)| table.name() != DAILY_TABLE)
            && let Some((first, format)) = self.tables.first()
        {
            self.tables.push((first.renamed(DAILY_TABLE), *format));
        }
    }

    pub(super) fn daily_seed(&self, day: i64) -> u64 {
        u64::from(crc32fast::hash(self.name.as_bytes())) << 32 ^ day as u64
    }
}
