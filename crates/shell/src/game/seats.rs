//! Who plays with what, when several play.

use super::Toggles;
use coinop_input::{Action, Bindings, Button, Device, Event, Input, PadId, PlayerInput};

/// What a player holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Controller {
    /// The player's own keys, and the mouse if it has some of their actions.
    Keyboard,
    Pad(PadId),
}

/// One player's place.
#[derive(Default)]
pub(crate) struct Seat {
    pub controller: Option<Controller>,
    /// The pad that has gone away from an empty seat.
    pub lost_pad: Option<PadId>,
    /// The player's keys and pad buttons.
    pub bindings: Bindings,
    /// It has only the buttons of the controller.
    pub input: Input,
    toggles: Toggles,
}

impl Seat {
    /// The keys that join as this player.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Button> {
        self.buttons().filter(|button| button.device() == Device::Keyboard)
    }

    fn buttons(&self) -> impl Iterator<Item = Button> {
        self.bindings.actions().flat_map(|action| self.bindings.buttons(action)).copied()
    }

    fn set_controller(&mut self, controller: Option<Controller>) {
        let has_pad = matches!(controller, Some(Controller::Pad(_)));
        let in_hand = |button: Button| (button.device() == Device::Pad) == has_pad;
        self.input = Input::new(self.bindings.clone().filter(in_hand));
        self.toggles = Toggles::default();
        self.controller = controller;
        self.lost_pad = None;
    }

    fn handle(&mut self, from: Controller, event: Event, is_toggled: impl Fn(Action) -> bool) {
        let is_theirs = match event {
            Event::FocusLost => true,
            _ if self.controller != Some(from) => false,
            Event::Pointer(_) => self.buttons().any(|button| button.device() == Device::Mouse),
            _ => true,
        };
        if is_theirs {
            for event in self.toggles.translate(event, self.input.bindings(), is_toggled) {
                self.input.handle(event);
            }
        }
    }
}

/// A seat for each player that the game can have. They are all empty while one plays alone.
#[derive(Default)]
pub(crate) struct Seats(Vec<Seat>);

impl Seats {
    pub(crate) fn all(&self) -> &[Seat] {
        &self.0
    }

    /// Sets a player's buttons. A player after the last one gets a new seat.
    pub(crate) fn set_bindings(&mut self, player: usize, bindings: Bindings) {
        self.0.resize_with(self.0.len().max(player + 1), Seat::default);
        let seat = &mut self.0[player];
        let lost_pad = seat.lost_pad;
        seat.bindings = bindings;
        seat.set_controller(seat.controller);
        seat.lost_pad = lost_pad;
    }

    /// How many seats are taken before the first empty one.
    pub(crate) fn filled(&self) -> usize {
        self.0.iter().take_while(|seat| seat.controller.is_some()).count()
    }

    /// Empties all seats but the first `count`.
    pub(crate) fn keep(&mut self, count: usize) {
        for seat in self.0.iter_mut().skip(count) {
            seat.set_controller(None);
        }
    }

    /// Seats whoever has pressed `button`, unless they have a seat, and says whether it did. A
    /// running game has `Some` number of players, who keep their seats.
    pub(crate) fn join(
        &mut self,
        from: Controller,
        button: Button,
        players: Option<usize>,
    ) -> bool {
        let count = players.unwrap_or(usize::MAX).min(self.0.len());
        let seats = &mut self.0[..count];
        let first_empty = seats.iter().position(|seat| seat.controller.is_none());
        let wanted = match from {
            Controller::Pad(_) if seats.iter().any(|seat| seat.controller == Some(from)) => None,
            Controller::Pad(pad) => {
                seats.iter().position(|seat| seat.lost_pad == Some(pad)).or(first_empty)
            }
            Controller::Keyboard => {
                seats.iter().position(|seat| seat.keys().any(|it| it == button))
            }
        };
        let (Some(wanted), Some(first_empty)) = (wanted, first_empty) else { return false };
        match seats[wanted].controller {
            None => {}
            // A pad does for any seat, and keys only for their own.
            pad @ Some(Controller::Pad(_)) if players.is_none() => {
                seats[first_empty].set_controller(pad);
            }
            Some(_) => return false,
        }
        seats[wanted].set_controller(Some(from));
        true
    }

    pub(crate) fn handle(
        &mut self,
        from: Controller,
        event: Event,
        is_toggled: impl Fn(Action) -> bool,
    ) {
        for seat in &mut self.0 {
            match (from, event) {
                (Controller::Pad(pad), Event::PadLost) if seat.controller == Some(from) => {
                    seat.set_controller(None);
                    seat.lost_pad = Some(pad);
                }
                (Controller::Pad(pad), Event::PadFound) if seat.lost_pad == Some(pad) => {
                    seat.set_controller(Some(from));
                }
                _ => seat.handle(from, event, &is_toggled),
            }
        }
    }

    /// Takes a step, and gives what each player does in it.
    pub(crate) fn step(&mut self, is_under_menu: bool) -> impl Iterator<Item = PlayerInput> {
        self.0.iter_mut().map(move |seat| {
            if is_under_menu {
                for event in seat.toggles.release_all() {
                    seat.input.handle(event);
                }
            }
            seat.input.step();
            if is_under_menu {
                seat.input.take_all();
                return PlayerInput::default();
            }
            seat.input.player_input()
        })
    }
}
