//! Toggle in place of hold, for one who plays alone.

use super::Shell;
use coinop_input::Event;

impl Shell {
    /// Hands an event to the driver, as the player's toggled actions make it.
    pub(super) fn drive(&mut self, event: Event) {
        if !self.is_player_in_game() {
            self.release_toggles();
            return self.local.handle(event);
        }
        let cx = &self.session.cx;
        let is_toggled = |action| cx.options.accessibility.is_toggled(action);
        for event in self.toggles.translate(event, cx.input.bindings(), is_toggled) {
            self.local.handle(event);
        }
    }

    /// Lets every toggled action go, so that none is on unawares after a menu or in a new game.
    pub(super) fn release_toggles(&mut self) {
        for event in self.toggles.release_all() {
            self.local.handle(event);
        }
    }
}
