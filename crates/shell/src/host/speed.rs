//! Playing slower. Steps stay as they are and come less often, so rules and replays notice nothing.

use super::Shell;
use std::time::Duration;

impl Shell {
    /// How much of the game's time passes in `elapsed`. Menus and demos keep their full speed.
    pub(super) fn slowed(&self, elapsed: Duration) -> Duration {
        match self.reduced_speed() {
            Some(percent) if self.is_player_in_game() => elapsed * percent.into() / 100,
            _ => elapsed,
        }
    }

    /// Remembers the lowest speed of this game, for its score and its saves.
    pub(super) fn note_speed(&mut self) {
        if self.is_player_in_game() {
            let speed = self.reduced_speed();
            let session = &mut self.session;
            session.lowest_speed = session.lowest_speed.into_iter().chain(speed).min();
        }
    }

    fn reduced_speed(&self) -> Option<u8> {
        if self.session.is_online() {
            return None;
        }
        #[cfg(debug_assertions)]
        if let Some(percent) = self.dev.stepper.speed_percent() {
            return Some(percent);
        }
        self.session.cx.options.accessibility.reduced_speed()
    }

    /// Whether a person plays, with no menu over the game.
    pub(super) fn is_player_in_game(&self) -> bool {
        self.is_player_at_play() && !self.menus.is_open()
    }
}
