//! A match online: the stage shows a guess, and a simulation beside it takes the confirmed steps.

use super::{Flags, Platform, Shell};
use crate::context::{Command, Context, PAUSE_BUTTONS, Request};
use crate::error::warn;
use crate::game::{Beginning, Driver, Phase, Simulation, Stage, StageEvent, Stored};
use crate::screens::{Destination, Lobby, Match, Online, SavedRules, Session};
use coinop_i18n_texts::Text;
use coinop_input::{Event, PlayerInput};
use coinop_mixer::Mixer;
use coinop_online::{Conditions, Setup, Status};
use std::time::Duration;

/// Under `--lag`, this share of the packets is lost, and the jitter is a fifth of the round trip.
const LAG_LOSS: f32 = 0.05;

pub(super) fn from_flags(flags: &Flags, platform: &Platform) -> Online {
    let lag = |round_trip| Conditions { round_trip, jitter: round_trip / 5, loss: LAG_LOSS };
    Online {
        is_allowed: platform.has_network || flags.relay.is_some(),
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
            && self.session.online.running.take().is_some()
        {
            warn(error);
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
                StageEvent::Input(Event::Press(button)) if PAUSE_BUTTONS.contains(&button) => {
                    cx.requests
                        .extend((!is_under_menu).then_some(Request::Command(Command::Pause)));
                }
                StageEvent::Input(event) => cx.input.handle(event),
                _ => {}
            }
        }
        let (Some(room), Some(running)) = (&mut online.room, &mut online.running) else { return };
        let input = running.unsent.take().unwrap_or_else(|| read_input(is_under_menu, cx));
        stage.steps += 1;
        stage.is_moving = false;
        let mut guess = Guess { stage, cx, confirmed: Vec::new() };
        if room.advance(input, &mut guess) {
            running.waited_steps = 0;
        } else {
            running.unsent = Some(input);
            running.waited_steps += 1;
        }
        for inputs in guess.confirmed {
            self.confirm(&inputs);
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

        self.session.online.running = Some(Match { confirmed, unsent: None, waited_steps: 0 });
        self.apply_confirmed(&StageEvent::Seed(seed));
        self.apply_confirmed(&StageEvent::Begin(beginning, [0.0; 2]));
        self.show_confirmed();
    }

    /// Takes a step that can no longer be taken back, and does what the game asks for in it.
    fn confirm(&mut self, inputs: &[PlayerInput]) {
        for (player, input) in (0..).zip(inputs) {
            if *input != PlayerInput::default() {
                self.apply_confirmed(&StageEvent::Player(player, *input));
            }
        }
        self.apply_confirmed(&StageEvent::Step);
        let Session { cx, online, .. } = &mut self.session;
        let Some(Match { confirmed, .. }) = &mut online.running else { return };
        confirmed.cx.requests.clear();
        if let Phase::Over(outcome) = &confirmed.stage.phase {
            cx.requests.push(Request::GameOver(outcome.clone()));
            self.finish_match();
        } else if confirmed.stage.is_in_rules {
            cx.saves.take_pending(&mut confirmed.cx.saves);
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
        let Session { online, stage, .. } = &mut self.session;
        online.running = None;
        online.room.iter_mut().for_each(|room| room.finish_match());
        stage.is_moving = false;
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

/// The stage, as the room steps it forwards and back.
struct Guess<'a> {
    stage: &'a mut Stage,
    cx: &'a mut Context,
    /// The inputs of each step that has been confirmed meanwhile.
    confirmed: Vec<Vec<PlayerInput>>,
}

impl coinop_online::Simulation for Guess<'_> {
    type State = SavedRules;

    fn save(&mut self) -> Self::State {
        Some(self.stage.rules()?.copy().into())
    }

    fn load(&mut self, state: &Self::State) {
        if let (Some(rules), Some(state)) = (self.stage.rules(), state) {
            rules.restore(state.as_ref());
        }
    }

    fn checksum(&mut self) -> u32 {
        crc32fast::hash(self.stage.encode_rules().unwrap_or_default().as_bytes())
    }

    fn step(&mut self, inputs: &[PlayerInput], is_shown: bool) {
        self.stage.predict(inputs, is_shown, self.cx);
    }

    fn confirm(&mut self, inputs: &[PlayerInput]) {
        self.confirmed.push(inputs.into());
    }
}
