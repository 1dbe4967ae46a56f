//! How many can play, and the keys of each.

use super::{Design, Game};
use crate::context::Step;
use coinop_input::{Bindings, Button, Device};
use std::ops::RangeInclusive;

/// The keys that a touch typist presses with the left hand, and the space bar.
#[rustfmt::skip]
const LEFT_HALF: &[Button] = {
    use Button::*;
    &[
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5,
        Tab, Q, W, E, R, T,
        CapsLock, A, S, D, F, G,
        LeftShift, IntlBackslash, Z, X, C, V, B,
        LeftControl, LeftCommand, LeftAlt, Space,
    ]
};

impl<S> Game<S> {
    /// Lets so many people play together, up to four, each with a pad or a part of the keyboard.
    ///
    /// With `1..=4` the title offers Play Together beside New Game. With `2..=4` every game starts
    /// with the screen on which players join. [`Step::player_count`] tells how many did.
    #[must_use]
    pub fn players(self, counts: RangeInclusive<usize>) -> Self {
        let most = (*counts.end()).clamp(1, Step::MAX_PLAYERS);
        let fewest = (*counts.start()).clamp(1, most);
        self.change(|design| design.players = fewest..=most)
    }

    /// Gives the first players these keys, when several play. The actions, their repeats and the
    /// pads' buttons stay those of [`controls`](Self::controls).
    ///
    /// Without this call, the first player has the left half of the keyboard and the second has the
    /// right half, if each half has a key for every action. Otherwise the first has all of it.
    #[must_use]
    pub fn player_keys(self, keys: impl IntoIterator<Item = Bindings>) -> Self {
        self.change(|design| design.player_keys = Some(keys.into_iter().collect()))
    }
}

impl Design {
    /// The default keys and pad buttons of each player, or nothing in a game for one.
    pub(crate) fn player_controls(&self) -> Vec<Bindings> {
        let mut controls = self.controls.clone();
        // Only one who plays alone can rewind.
        if let Some(rewind) = self.rewind {
            controls.set_buttons(rewind, []);
        }
        let keys = self.player_keys.clone().unwrap_or_else(|| split_keyboard(&controls));
        let pad = controls.filter(|button| button.device() == Device::Pad);
        let of_player = |player: usize| {
            let mut bindings = pad.clone();
            for action in pad.actions() {
                let keys = keys.get(player).map_or(&[][..], |keys| keys.buttons(action));
                bindings.set_buttons(action, keys.iter().chain(pad.buttons(action)).copied());
            }
            bindings
        };
        let most = *self.players.end();
        if most > 1 { (0..most).map(of_player).collect() } else { Vec::new() }
    }
}

fn split_keyboard(controls: &Bindings) -> Vec<Bindings> {
    let whole = controls.clone().filter(|button| button.device() != Device::Pad);
    let half = |is_left| whole.clone().filter(|button| LEFT_HALF.contains(&button) == is_left);
    let halves = [half(true), half(false)];
    let is_enough = |half: &Bindings| {
        whole.actions().all(|it| whole.buttons(it).is_empty() || !half.buttons(it).is_empty())
    };
    if halves.iter().all(is_enough) { halves.into() } else { vec![whole] }
}
