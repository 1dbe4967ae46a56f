//! A match online: the stage shows a guess, and a simulation beside it takes the confirmed steps.

mod guess;

use super::{Flags, Shell};
use crate::context::{Command, Context, PAUSE_BUTTONS, Request};
use crate::error::warn;
use crate::game::{Beginning, Driver, Phase, Simulation, StageEvent, Stored};
use crate::replay::{Ending, checksum};
use crate::screens::{Destination, Lobby, Match, Online, Session};
use coinop_i18n_texts::Text;
use coinop_input::{Event, PlayerInput};
use coinop_mixer::Mixer;
use coinop_online::{Conditions, Error, Setup, Status};
use guess::{Guess, events_of, record_guesses};
use std::time::Duration;

/// Under `--lag`, this share of the packets is lost, and the jitter is a fifth of the round trip.
const LAG_LOSS: f32 = 0.05;

pub(super) fn from_flags(flags: &Flags, session: &Session) -> Online {
    if session.game.servers.is_some() && *session.game.players.end() < 2 {
        warn("`Game::online` does nothing unless `Game::players` allows two or more");
    }
    let lag = |round_trip| Conditions { round_trip, jitter: round_trip / 5, loss: LAG_LOSS };
    Online {
        is_allowed: session.platform.has_network || flags.relay.is_some(),
        relay_flag: flags.relay.clone(),
        conditions: flags.lag.map(Duration::from_millis).map(lag).unwrap_or_default(),
        ..Online::default()
    }
}

impl Shell {
    /// Begins the match that the room has agreed on, or ends one that has broken off.
    pub(super) fn poll_room(&mut self) {
        let Some(room) = &mut self.session.online.room else { return };
        if let Some(setup) = room.poll() {
            self.begin_match(setup);
        } else if let Status::Closed(error) = room.status()
            && let Some(Match { mut confirmed, .. }) = self.session.online.running.take()
        {
            warn(&error);
            // With the other machine's replay, `--verify` here names the step at which they differ.
            if error == Error::OutOfStep {
                self.recording.add_checksum(checksum(&mut confirmed.stage, &confirmed.cx));
                self.keep_replay_of_fault(&Ending::default());
            }
            self.session.cx.local_player = None;
            self.begin(Beginning::Title);
            self.menus.open(Lobby::default(), &mut self.session);
        }
    }

    /// Goes where the player has chosen to, as far as the room is concerned. Says whether that was
    /// all: after a match, a new game is the same room's next match.
    pub(super) fn stay_in_room(&mut self, destination: &Destination) -> bool {
        let session = &mut self.session;
        let is_over = matches!(session.stage.phase, Phase::Over(_));
        if session.online.room.is_some() && is_over && matches!(destination, Destination::NewGame) {
            session.get_ready();
            self.menus.open(Lobby { is_ready: true }, session);
            return true;
        }
        if self.leave_room() {
            // A new game must not be one for the players of the match.
            self.begin(Beginning::Title);
        }
        false
    }

    /// Says whether a match was running.
    pub(super) fn leave_room(&mut self) -> bool {
        self.session.online.room = None;
        self.session.cx.local_player = None;
        self.session.online.running.take().is_some()
    }

    /// Takes the step that is due in a match.
    pub(super) fn step_match(&mut self) {
        let is_under_menu = self.local.is_under_menu;
        let Session { stage, cx, online, .. } = &mut self.session;
        self.local.start_step();
        while let Some(event) = self.local.next_event(stage, cx) {
            match event {
                // At once, since the input stands still while the others are waited for.
                StageEvent::Input(Event::Press(button))
                    if PAUSE_BUTTONS.contains(&button) && !is_under_menu =>
                {
                    cx.command(Command::Pause);
                }
                StageEvent::Input(event) => cx.input.handle(event),
                _ => {}
            }
        }
        let (Some(room), Some(running)) = (&mut online.room, &mut online.running) else { return };
        let input = running.unsent.take().unwrap_or_else(|| read_input(is_under_menu, cx));
        stage.steps += 1;
        stage.is_moving = false;
        let recording = &self.recording.game;
        let mut guess = Guess { stage, cx, running, recording, confirmations: 0 };
        let has_stepped = room.advance(input, &mut guess);
        let confirmations = guess.confirmations;
        running.unsent = (!has_stepped).then_some(input);
        running.waited_steps = if has_stepped { 0 } else { running.waited_steps + 1 };
        for _ in 0..confirmations {
            self.confirm();
        }
    }

    fn begin_match(&mut self, Setup { seed, options }: Setup) {
        let Some(room) = &self.session.online.room else { return };
        let beginning = Beginning::Together(room.player_count());
        let local_player = room.local_player();
        let mut confirmed = Simulation::new(&self.session.game, Mixer::silent(), seed);
        confirmed.apply(StageEvent::Stored(Stored::Options(options))).ok();

        // The scene that is shown is made with the host's options too, and then has the player's own.
        self.perform(StageEvent::Seed(seed));
        self.session.cx.options.swap_numbers(&mut confirmed.cx.options);
        self.session.cx.local_player = Some(local_player);
        self.begin_new_game(beginning.clone());
        self.session.cx.options.swap_numbers(&mut confirmed.cx.options);
        self.session.seats.keep(0);
        self.session.cx.player_bindings.clear();

        self.session.online.running = Some(Match::new(confirmed));
        self.apply_confirmed(&StageEvent::Seed(seed));
        self.apply_confirmed(&StageEvent::Begin(beginning, [0.0; 2]));
        self.show_confirmed();
    }

    /// Takes the oldest guess for good, and does what the game asks for in that step.
    fn confirm(&mut self) {
        let Some(running) = &mut self.session.online.running else { return };
        let inputs = running.guesses.pop_front().unwrap_or_default();
        running.confirmed_steps += 1;
        record_guesses(running, &self.recording.game);
        for event in events_of(&inputs) {
            self.apply_confirmed(&event);
        }
        let Session { cx, online, .. } = &mut self.session;
        let Some(Match { confirmed, .. }) = &mut online.running else { return };
        confirmed.cx.requests.clear();
        cx.saves.take_pending(&mut confirmed.cx.saves);
        if let Phase::Over(outcome) = &confirmed.stage.phase {
            cx.requests.push(Request::GameOver(outcome.clone()));
            self.finish_match();
        } else if confirmed.stage.is_in_rules {
            self.write_saves();
        } else {
            let message = "in a match online, `follow` must not change the scene";
            assert!(!cx.input.is_strict(), "{message}");
            self.leave_now(Destination::Title);
            self.session.notices.add_trouble(Text::literal(message));
        }
    }

    /// From here on the stage is the game again, as it has truly ended.
    fn finish_match(&mut self) {
        self.show_confirmed();
        self.session.online.running = None;
        self.recording.game.set_guesses(std::iter::empty());
        if let Some(room) = &mut self.session.online.room {
            room.finish_match();
        }
        // The stage notices the end at its next event.
        self.perform(StageEvent::Wait);
    }

    fn apply_confirmed(&mut self, event: &StageEvent) {
        let now = self.session.time();
        if let Some(Match { confirmed, .. }) = &mut self.session.online.running {
            self.recording.apply(event, &mut confirmed.stage, &mut confirmed.cx, now).ok();
        }
    }

    fn show_confirmed(&mut self) {
        let Session { stage, cx, online, .. } = &mut self.session;
        let Some(Match { confirmed, .. }) = &mut online.running else { return };
        cx.random = confirmed.cx.random.clone();
        if let (Some(shown), Some(confirmed)) = (stage.rules(), confirmed.stage.rules()) {
            shown.restore(confirmed);
        }
    }
}

/// What the player at this machine does in this step. Under a menu that is nothing.
fn read_input(is_under_menu: bool, cx: &mut Context) -> PlayerInput {
    cx.input.step();
    if is_under_menu {
        cx.input.take_all();
        cx.input.cancel_touches();
        return PlayerInput::default();
    }
    cx.input.player_input()
}
