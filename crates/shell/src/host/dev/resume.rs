//! Putting the player back where they were, after `coinop dev` has rebuilt the game.

use super::place::Place;
use crate::context::{Command, Request};
use crate::game::{Beginning, Phase, Stage, StageEvent};
use crate::host::Shell;
use crate::screens::Session;
use crate::store::Platform;
use coinop_i18n_texts::Text;
use coinop_input::Event;
use std::path::{Path, PathBuf};

const MAX_PLACE_BYTES: u64 = 1 << 30;
/// The place is also written at every so many looks, so that a crash loses little of it.
const LOOKS_PER_WRITE: u32 = 10;
/// If the same input now ends the game, the player is put this long before that.
const SECONDS_BEFORE_END: usize = 3;

/// Keeps the player's place up to date.
pub(in crate::host) struct Journal {
    file: PathBuf,
    place: Place,
    looks: u32,
}

impl Journal {
    pub(super) fn new(folder: &Path) -> Self {
        Self { file: folder.join("place"), place: Place::default(), looks: 0 }
    }

    /// Notes an event that the stage is about to get.
    pub(in crate::host) fn note(&mut self, event: &StageEvent, stage: &Stage) {
        if matches!(event, StageEvent::Begin(..)) {
            self.place = Place::default();
            self.place.seed = stage.next_seed;
        }
        self.place.push(event);
    }
}

impl Shell {
    /// Writes the place now and then, in case the game crashes.
    pub(super) fn keep_place(&mut self) {
        let Some(journal) = &mut self.dev.journal else { return };
        journal.looks += 1;
        if journal.looks.is_multiple_of(LOOKS_PER_WRITE) {
            self.write_place();
        }
    }

    /// Ends the program if `coinop dev` has a new build, and keeps the place for that one.
    pub(super) fn stop_if_asked(&mut self) {
        if let Platform { files, dev_folder: Some(folder), .. } = &self.session.platform
            && files.read(&folder.join(Platform::DEV_STOP_FILE), 0).is_ok()
        {
            self.write_place();
            self.is_running = false;
        }
    }

    fn write_place(&mut self) {
        // The place from just before a crash is the one to go on from.
        if self.has_crashed {
            return;
        }
        let is_state_whole = self.player_can_save() && self.session.stage.is_main_scene_on_top();
        let state = self.saved_state();
        let Some(Journal { file, place, .. }) = &mut self.dev.journal else { return };
        place.is_state_whole = is_state_whole;
        place.state = state;
        place.is_paused = self.menus.is_open();
        let is_played = self.session.stage.is_played() && !self.session.is_online();
        let played = is_played.then_some(&*place);
        let bytes = postcard::to_allocvec(&played).unwrap_or_default();
        self.session.platform.files.write(file, &bytes).ok();
    }

    /// Goes on from the place that the last build left, if there is one, and says whether it has.
    pub(in crate::host) fn resume(&mut self) -> bool {
        let Some(mut place) = self.read_place() else { return false };
        // Looping sounds start all the same, and so are there afterwards.
        self.session.stage.audio.set_muted(true);
        let Some(events) = self.go_to(&place) else {
            let message = "The game has changed too much to go on where it was";
            self.session.notices.add_trouble(Text::literal(message));
            return false;
        };
        place.set_events(&events);
        self.run = self.new_run();
        self.local.handle(Event::FocusLost);
        if place.is_paused {
            self.session.tasks.push(Command::Pause.into());
        }
        if let Some(journal) = &mut self.dev.journal {
            journal.place = place;
        }
        true
    }

    fn read_place(&self) -> Option<Place> {
        let file = &self.dev.journal.as_ref()?.file;
        let bytes = self.session.platform.files.read(file, MAX_PLACE_BYTES).ok()?;
        postcard::from_bytes(&bytes).ok()?
    }

    /// A saved state is right whatever the new code does, but may not hold everything or no longer
    /// load. The input brings back everything, but only if the code treats it as before.
    ///
    /// Gives the events that lead to where the game now is.
    fn go_to(&mut self, place: &Place) -> Option<Vec<StageEvent>> {
        let mut events = place.events();
        let saved = place.state.clone().map(|(version, state)| {
            StageEvent::Begin(Beginning::SavedGame { version, state }, [0.0; 2])
        });
        if let Some(saved) = saved.filter(|saved| self.can_begin(saved)) {
            if !place.is_state_whole
                && self.play_again(&events, place.seed) == Some(events.len())
                && self.saved_state() == place.state
            {
                return Some(events);
            }
            // The earlier events stay, in case a later build cannot load this state.
            events.push(saved);
        }
        let played = self.play_again(&events, place.seed)?;
        if played < events.len() {
            let margin = SECONDS_BEFORE_END * self.session.game.steps_per_second as usize;
            let steps = (0..=played).rev().filter(|&index| events[index] == StageEvent::Step);
            let start = events.iter().rposition(|event| self.can_begin(event))?;
            events.truncate(steps.take(margin).last()?.max(start + 1));
            self.play_again(&events, place.seed)?;
        }
        Some(events)
    }

    /// Takes the events from the last beginning that still loads, at once and with nothing stored.
    /// Gives the index of the one that ends the game, or else the number of events.
    fn play_again(&mut self, events: &[StageEvent], seed: u64) -> Option<usize> {
        let start = events.iter().rposition(|event| self.can_begin(event))?;
        let now = self.session.time();
        let Session { stage, cx, .. } = &mut self.session;
        stage.next_seed = seed;
        for (index, event) in events.iter().enumerate().skip(start) {
            match event {
                StageEvent::Begin(..) if index > start => continue,
                StageEvent::Begin(..) | StageEvent::Step | StageEvent::Command(_) => {
                    cx.requests.clear();
                }
                _ => {}
            }
            self.recording.apply(event, stage, cx, now).ok()?;
            cx.saves.cancel_pending();
            // A question that is still open must come up again.
            cx.requests.retain(|request| matches!(request, Request::Ask { .. }));
            if stage.phase != Phase::Playing || stage.scenes.is_empty() {
                return Some(index);
            }
        }
        Some(events.len())
    }

    fn can_begin(&self, event: &StageEvent) -> bool {
        match event {
            StageEvent::Begin(Beginning::SavedGame { version, state }, _) => {
                let saved = coinop_storage::SavedState::from_text("", *version, state);
                self.session.game.decode(&saved).is_some_and(|starter| starter.is_ok())
            }
            StageEvent::Begin(beginning, _) => *beginning != Beginning::Title,
            _ => false,
        }
    }

    fn saved_state(&self) -> Option<(u32, String)> {
        let state = self.session.stage.copy_state(&self.session.cx)?().ok()?;
        Some((state.version(), state.text().into()))
    }
}
