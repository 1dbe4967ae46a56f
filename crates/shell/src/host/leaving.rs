//! Leaving a running game, which never throws it away in silence.

use super::Shell;
use crate::context::PAUSE_BUTTONS;
use crate::game::{Beginning, DAILY_TABLE, Phase, Saving, StageEvent};
use crate::screens::{Destination, Join, LeaveQuestion, Session};
use crate::store::Display;
use coinop_input::{Button, Event};
use coinop_storage::{SaveKind, SavedState};
use std::sync::Arc;

/// The game goes on for the steps that it takes to press a shortcut. They are no progress.
const SHORTCUT_STEPS: u32 = 2;

#[rustfmt::skip]
const MODIFIERS: [Button; 6] = [
    Button::LeftControl, Button::RightControl, Button::LeftCommand, Button::RightCommand,
    Button::LeftAlt, Button::RightAlt,
];

/// What has happened since the game was begun, loaded or saved.
#[derive(Default)]
pub(super) struct Progress {
    steps: u32,
    has_choices: bool,
    /// Whether the coming step has a press.
    has_press: bool,
    /// Whether the last save has failed to reach the disk.
    pub is_save_missing: bool,
    /// What the last save holds.
    pub saved: Option<Arc<SavedState>>,
}

impl Progress {
    pub(super) fn note(&mut self, event: &StageEvent) {
        match event {
            StageEvent::Input(Event::Press(button)) => {
                self.has_press |= !PAUSE_BUTTONS.contains(button) && !MODIFIERS.contains(button);
            }
            StageEvent::Step => {
                self.steps = self.steps.saturating_add(1);
                self.has_choices |= std::mem::take(&mut self.has_press);
            }
            StageEvent::Wait => self.has_press = false,
            StageEvent::Command(_) | StageEvent::Screen(_) => self.has_choices = true,
            StageEvent::Begin(..) => *self = Self::default(),
            _ => {}
        }
    }

    pub(super) fn is_any(&self) -> bool {
        self.is_save_missing || self.has_choices || self.steps > SHORTCUT_STEPS
    }
}

impl Shell {
    /// Tells that the player wants to close the window. A game that they could save now is saved.
    /// If something would still be lost the shell asks, and a second call ends it even so.
    pub fn request_close(&mut self) {
        self.store_all();
        if matches!(self.session.leaving_for, Some(Destination::Exit)) {
            self.is_running = false;
        } else {
            self.leave(Destination::Exit);
        }
    }

    /// Stores all that can be stored, and returns once it is: for when the program may be ended
    /// with no further word, as a hidden page is. A game that the player could save now gets an
    /// autosave, unless nothing has changed.
    pub fn store_all(&mut self) {
        self.guarded(Self::store_game);
        let session = &mut self.session;
        session.saves.retry();
        session.profiles.flush();
        session.cx.scores.flush();
        session.cx.options.file.save().ok();
        let stored = session.stored_display();
        // A size that the player has yet to keep is not the window's.
        if !self.menus.page().is_some_and(|page| page.ids().any(|id| id == "keep-yes")) {
            let Display { size, full_screen, .. } = session.display;
            Display { size, full_screen, ..stored }.store_changes(stored, &mut session.machine);
        }
    }

    fn store_game(&mut self) {
        self.finish_ending();
        if self.player_can_save() && self.is_state_unsaved() {
            self.session.cx.saves.save(SaveKind::Auto);
        }
        self.write_saves();
    }

    /// A lost game that waits to be rewound ends now, so that its score goes in.
    fn finish_ending(&mut self) {
        if self.session.stage.is_about_to_end() && !self.is_replaying() {
            self.perform(StageEvent::Commit);
            self.run_tasks();
        }
    }

    /// Whether leaving the running game now would lose some of it.
    pub fn would_lose_progress(&mut self) -> bool {
        let stage = &self.session.stage;
        if !stage.is_played() || stage.scenes.is_empty() || self.is_replaying() {
            return false;
        }
        if self.session.is_online() {
            return true;
        }
        // A save has only the main scene, and with `Saving::ByGame` only at the game's checkpoints.
        if self.player_can_save() && stage.is_main_scene_on_top() {
            return self.is_state_unsaved();
        }
        self.finish_saves();
        self.progress.is_any()
    }

    pub(super) fn leave(&mut self, destination: Destination) {
        self.finish_ending();
        let can_continue = matches!(destination, Destination::Exit | Destination::Title);
        if can_continue
            && self.session.game.saving() == Some(Saving::OnExit)
            && !self.is_replaying()
        {
            self.store_all();
        }
        if self.session.stage.is_format_1 || !self.would_lose_progress() {
            self.leave_now(destination);
        } else if self.session.leaving_for.replace(destination).is_none() {
            self.menus.open(LeaveQuestion, &mut self.session);
        }
    }

    pub(super) fn leave_now(&mut self, destination: Destination) {
        self.finish_ending();
        // Their reports are about the game that is being left.
        self.finish_saves();
        #[cfg(feature = "online")]
        if self.stay_in_room(&destination) {
            return;
        }
        match destination {
            Destination::NewGame if self.lacks_players() => {
                self.menus.open(Join, &mut self.session);
            }
            Destination::NewGame => self.begin_new_game(self.same_kind_of_game()),
            Destination::Daily => self.begin_new_game(Beginning::Daily(self.session.time().day())),
            Destination::Title => self.begin(Beginning::Title),
            Destination::Save(save) => self.load(&save),
            Destination::Exit => {
                // The player has given up what was not saved.
                self.progress = Progress::default();
                self.is_running = false;
            }
        }
    }

    /// At the title, a game for those who have joined. Otherwise, another like the last one.
    fn same_kind_of_game(&self) -> Beginning {
        let session = &self.session;
        let players = match session.stage.phase {
            Phase::Title => session.seats.filled(),
            _ if session.cx.day.is_some() => return Beginning::Daily(session.time().day()),
            _ => session.cx.step.player_count(),
        };
        if players > 1 { Beginning::Together(players) } else { Beginning::NewGame }
    }

    pub(super) fn begin_new_game(&mut self, beginning: Beginning) {
        let session = &mut self.session;
        if let Beginning::Daily(today) = beginning
            && let Some(table) = session.cx.scores.index(Some(DAILY_TABLE))
        {
            session.reload_scores();
            if session.cx.scores.day_of(table).is_some_and(|day| day != today) {
                session.reset_scores(table);
            }
        }
        session.cx.scores.newest = None;
        session.lowest_speed = None;
        self.run = self.new_run();
        self.begin(beginning);
    }

    /// A scene has returned `Next::Quit`.
    pub(super) fn quit(&mut self) {
        self.store_all();
        let can_exit = self.session.platform.can_exit;
        self.leave_now(if can_exit { Destination::Exit } else { Destination::Title });
    }

    /// Whether a new game must wait for players to join. One that is running begins again with its
    /// own seats, and then waits for those.
    fn lacks_players(&self) -> bool {
        let Session { game, seats, stage, .. } = &self.session;
        seats.filled().max(1) < *game.players.start() && stage.phase == Phase::Title
    }

    fn is_state_unsaved(&mut self) -> bool {
        self.finish_saves();
        let is_same = |saved: &Arc<SavedState>| {
            let now = self.session.stage.copy_state(&self.session.cx).map(|encode| encode());
            matches!(now, Some(Ok(now)) if now.text() == saved.text())
        };
        self.progress.is_any() && !self.progress.saved.as_ref().is_some_and(is_same)
    }
}
