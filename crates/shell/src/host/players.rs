//! Several players: their pads, their seats and their part of each step.

use super::Shell;
use crate::game::Controller;
use crate::screens::{self, Join, Session};
use coinop_input::{Button, Device, Event, PadId, PlayerInput};
use coinop_mixer::{Bus, Playable};

/// The longest that a pad shakes for one request.
const MAX_RUMBLE_SECONDS: f32 = 5.0;

/// A pad is to shake, in place of whatever it did before.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rumble {
    /// Which one.
    pub pad: PadId,
    /// From 0 to 1.
    pub strength: f32,
    /// For how long.
    pub seconds: f32,
}

impl Shell {
    /// Takes an event of one gamepad, for the next step.
    pub fn handle_pad(&mut self, pad: PadId, event: Event) {
        if self.takes_in(event) && self.pass_to_seats(Controller::Pad(pad), event) {
            for event in self.pads.merge(pad, event) {
                self.enqueue(event);
            }
        }
    }

    /// What the pads have been asked to do since the last call.
    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        std::mem::take(&mut self.rumbles)
    }

    /// Gives an event to the player that it is from. Returns `false` for a press that has joined the
    /// game, since that must not work a menu too.
    pub(super) fn pass_to_seats(&mut self, from: Controller, event: Event) -> bool {
        let session = &mut self.session;
        session.has_had_pad |= from != Controller::Keyboard;
        if let Event::Press(button) = event
            && button != Button::PadEast
            && self.menus.page().is_some_and(|page| page.ids().any(Join::has_id))
            && session.seats.join(from, button, session.running_player_count())
        {
            let sound = &session.game.presentation.menu_sounds.choose;
            session.stage.audio.play(sound.bus(Bus::Interface));
            return false;
        }
        let event = match event {
            Event::Pointer(at) => self.intake.in_grid(self.logical_point(at.into())),
            other => other,
        };
        let Session { seats, cx, .. } = &mut self.session;
        seats.handle(from, event, |action| cx.options.accessibility.is_toggled(action));
        true
    }

    /// Adds what the players do to the step that is due.
    pub(super) fn step_seats(&mut self) {
        let is_wanted = self.playback.is_none() && self.session.running_player_count() > Some(1);
        let inputs = self.session.seats.step(self.local.is_under_menu);
        for (player, input) in (0..).zip(inputs) {
            if is_wanted && input != PlayerInput::default() {
                self.local.set_player_input(player, input);
            }
        }
    }

    /// Stops a game for several until each of them has a controller, as after a lost pad or loading.
    pub(super) fn check_seats(&mut self) {
        let Some(players @ 2..) = self.session.running_player_count() else { return };
        let session = &mut self.session;
        let in_hand = session.seats.all().iter().map(|seat| seat.input.bindings());
        if !in_hand.clone().eq(&session.cx.player_bindings) {
            session.cx.player_bindings = in_hand.cloned().collect();
        }
        if session.seats.filled() < players && self.playback.is_none() && !self.menus.has_dialog() {
            self.menus.open(Join, session);
        }
    }

    pub(super) fn rumble(&mut self, player: usize, strength: f32, seconds: f32) {
        let session = &self.session;
        let own = 0;
        #[cfg(feature = "online")]
        let own = session.cx.local_player.unwrap_or(own);
        let pad = if session.cx.step.player_count() > 1 && !session.is_online() {
            match session.seats.all().get(player).and_then(|seat| seat.controller) {
                Some(Controller::Pad(pad)) => Some(pad),
                _ => None,
            }
        } else if player == own && session.cx.input.device() == Device::Pad {
            self.pads.in_use()
        } else {
            None
        };
        if let Some(pad) = pad
            && strength >= 0.0
            && seconds >= 0.0
            && screens::wants_rumble(&session.cx)
        {
            self.rumbles.retain(|rumble| rumble.pad != pad);
            let strength = strength.min(1.0);
            self.rumbles.push(Rumble { pad, strength, seconds: seconds.min(MAX_RUMBLE_SECONDS) });
        }
    }
}
