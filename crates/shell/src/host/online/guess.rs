use crate::context::Context;
use crate::game::{Stage, StageEvent};
use crate::host::recording::GameRecording;
use crate::screens::{Match, SavedRules};
use coinop_input::PlayerInput;

/// The stage, as the room steps it forwards and back.
pub(super) struct Guess<'a> {
    pub stage: &'a mut Stage,
    pub cx: &'a mut Context,
    pub running: &'a mut Match,
    pub recording: &'a GameRecording,
    /// How many of the match's guesses have turned out to be right.
    pub confirmations: usize,
}

impl coinop_online::Simulation for Guess<'_> {
    type State = SavedRules;

    fn save(&mut self) -> SavedRules {
        let rules = self.stage.rules().map(|rules| rules.copy().into());
        SavedRules { rules, steps: self.running.confirmed_steps + self.running.guesses.len() }
    }

    fn load(&mut self, saved: &SavedRules) {
        self.running.guesses.truncate(saved.steps.saturating_sub(self.running.confirmed_steps));
        if let (Some(rules), Some(saved)) = (self.stage.rules(), &saved.rules) {
            rules.restore(saved.as_ref());
        }
    }

    fn checksum(&mut self) -> u32 {
        crc32fast::hash(self.stage.encode_rules().unwrap_or_default().as_bytes())
    }

    fn step(&mut self, inputs: &[PlayerInput], is_shown: bool) {
        self.running.guesses.push_back(inputs.into());
        record_guesses(self.running, self.recording);
        self.stage.predict(inputs, is_shown, self.cx);
    }

    fn confirm(&mut self, _: &[PlayerInput]) {
        self.confirmations += 1;
    }
}

/// A panic is likely to come in a guess, and its replay must get that far.
pub(super) fn record_guesses(running: &Match, recording: &GameRecording) {
    recording.set_guesses(running.guesses.iter().flat_map(|inputs| events_of(inputs)));
}

/// The events of one step with these inputs.
pub(super) fn events_of(inputs: &[PlayerInput]) -> impl Iterator<Item = StageEvent> {
    let active = (0..).zip(inputs).filter(|(_, input)| **input != PlayerInput::default());
    active.map(|(player, input)| StageEvent::Player(player, *input)).chain([StageEvent::Step])
}
