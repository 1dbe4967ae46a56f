//! Stopping a game, single steps in both directions, and slow motion.

use crate::game::{Stage, StageEvent};
use crate::host::Shell;
use crate::host::shortcut::is_free;
use coinop_i18n_texts::Text;
use coinop_input::{Button, Event};

const STOP: Button = Button::F3;
const SLOW: Button = Button::F4;
const BACK: Button = Button::Comma;
const FORWARD: Button = Button::Period;

/// The speeds that [`SLOW`] goes through, in per cent.
const SPEEDS: [Option<u8>; 4] = [None, Some(50), Some(25), Some(10)];
/// A key that is held for this many ticks steps at every second one.
const REPEAT_TICKS: u32 = 20;

#[derive(Default)]
pub(in crate::host) struct Stepper {
    is_enabled: bool,
    is_stopped: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// For how many ticks a key that steps has been held.
    held_ticks: u32,
    is_step_wanted: bool,
}

impl Stepper {
    pub(super) fn enabled() -> Self {
        Self { is_enabled: true, ..Self::default() }
    }

    pub(in crate::host) fn speed_percent(&self) -> Option<u8> {
        if self.is_stopped { None } else { SPEEDS[self.speed] }
    }

    /// Whether an event is for stepping. A stopped game would get all of those at once, later.
    pub(in crate::host) fn takes(&self, event: Event) -> bool {
        self.is_stopped && matches!(event, Event::Press(BACK | FORWARD) | Event::Typed(',' | '.'))
    }

    /// Whether the step that is due may be taken.
    pub(in crate::host) fn allows_step(&mut self) -> bool {
        !self.is_stopped || std::mem::take(&mut self.is_step_wanted)
    }

    /// It is for the game's maker, and so in the language of the errors.
    pub(in crate::host) fn status(&self, stage: &Stage) -> Option<Text> {
        let line = if self.is_stopped {
            let back = if stage.design.rules.is_some() { "Comma steps back, " } else { "" };
            format!("Stopped at step {}. {back}Period steps on, F3 runs.", stage.game_steps)
        } else {
            format!("Slow motion at {}%. F4 changes it.", self.speed_percent()?)
        };
        Some(Text::literal(line))
    }
}

impl Shell {
    /// Reads this tick's keys. Those that the game has for itself stay the game's.
    pub(in crate::host) fn use_stepper(&mut self) {
        let session = &self.session;
        let is_at_play = self.is_player_in_game() && !self.is_replaying() && !session.is_online();
        let stepper = &mut self.dev.stepper;
        if !stepper.is_enabled || !is_at_play {
            stepper.is_stopped = false;
            return;
        }
        let input = &self.menus.input;
        let is_pressed = |key| {
            let is_shortcut = session.game.entries.iter().any(|it| it.shortcut == Some(key));
            input.pressed(key) && is_free(key, session) && !is_shortcut
        };
        stepper.is_stopped ^= is_pressed(STOP);
        stepper.speed = (stepper.speed + usize::from(is_pressed(SLOW))) % SPEEDS.len();

        let is_held = stepper.is_stopped && (input.held(BACK) || input.held(FORWARD));
        let is_new = input.pressed(BACK) || input.pressed(FORWARD);
        stepper.held_ticks = if is_held && !is_new { stepper.held_ticks + 1 } else { 0 };
        let repeats = stepper.held_ticks >= REPEAT_TICKS && stepper.held_ticks.is_multiple_of(2);
        if stepper.is_stopped {
            self.session.stage.is_moving = false;
        }
        if is_held && (is_new || repeats) {
            stepper.is_step_wanted = input.held(FORWARD);
            if !stepper.is_step_wanted {
                self.perform(StageEvent::StepBack);
            }
        }
    }
}
