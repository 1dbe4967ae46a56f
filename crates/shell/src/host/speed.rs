//! Playing slower. Steps stay as they are and come less often, so rules and replays notice nothing.

use super::Shell;
use std::time::Duration;

impl Shell {
    /// How much of the game's time passes in `elapsed`. Menus and demos keep their full speed.
    pub(super) fn slowed(&self, elapsed: Duration) -> Duration {
        let speed = self.session.cx.options.accessibility.reduced_speed();
        match speed {
            Some(percent) if self.is_player_in_game() => elapsed * percent.into() / 100,
            _ => elapsed,
        }
    }

    /// Remembers the lowest speed of this game, for its score and its saves.
    pub(super) fn note_speed(&mut self) {
        if self.is_player_in_game() {
            let session = &mut self.session;
            let speed = session.cx.options.accessibility.reduced_speed();
            session.lowest_speed = session.lowest_speed.into_iter().chain(speed).min();
        }
    }

    /// Whether a person plays, with no menu over the game.
    pub(super) fn is_player_in_game(&self) -> bool {
        self.is_player_at_play() && !self.menus.is_open()
    }
}
