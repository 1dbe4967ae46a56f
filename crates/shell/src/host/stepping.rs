//! One tick: input, menus, the game's step if one is due, and what all these have asked for.

use super::Shell;
use crate::error::{Error, warn};
use crate::game::{Beginning, Driver, Phase, StageEvent};
use crate::screens::{Destination, End, Pause, Session, Task, Title};
use coinop_input::Event;

impl Shell {
    pub(crate) fn tick(&mut self) {
        if !self.is_running {
            return;
        }
        self.take_in();
        #[cfg(feature = "online")]
        self.poll_room();
        let is_step_due = self.session.ticks.is_multiple_of(self.session.ticks_per_step.into());
        self.session.ticks += 1;
        self.session.notices.advance(1.0 / self.session.ticks_per_second() as f32);
        let placement = self.geometry().menus;
        self.local.is_under_menu |= self.menus.update(placement, &mut self.session);
        #[cfg(debug_assertions)]
        self.use_stepper();
        #[cfg(debug_assertions)]
        let is_step_due = is_step_due && self.dev.stepper.allows_step();
        if self.has_crashed {
            self.local.clear();
        } else if is_step_due && self.session.is_online() {
            #[cfg(feature = "online")]
            self.step_match();
        } else if is_step_due {
            self.note_speed();
            self.step_seats();
            self.driver().0.start_step();
            self.take_events();
        }
        self.advance_replays();
        self.advance_clip();
        self.finish_tick();
    }

    /// Whether a replay is still playing.
    pub(super) fn is_replaying(&self) -> bool {
        let script = self.intake.script.as_ref();
        self.playback.is_some() || script.is_some_and(|script| self.session.ticks < script.end)
    }

    pub(super) fn driver(&mut self) -> (&mut dyn Driver, &mut Session) {
        match &mut self.playback {
            Some(playback) => (playback.as_mut(), &mut self.session),
            None => (&mut self.local, &mut self.session),
        }
    }

    pub(super) fn take_events(&mut self) {
        while let (driver, session) = self.driver()
            && let Some(event) = driver.next_event(&mut session.stage, &session.cx)
        {
            self.perform(event);
            if self.playback.is_some() {
                // A replay's next event may answer the page that this one asks for.
                self.run_tasks();
            }
        }
        if let Some(mut playback) = self.playback.take_if(|playback| playback.is_finished()) {
            self.end_playback(playback.take_failure());
            if playback.ending.panic.is_some() {
                // It may be one that only drawing brings about.
                self.draw_at(1.0);
                warn("this replay was made of a panic, which has not come again");
            }
        }
    }

    /// Begins a title or a game.
    pub(super) fn begin(&mut self, mut beginning: Beginning) {
        if self.session.stage.only_demos {
            beginning = Beginning::NewGame;
        }
        self.release_toggles();
        self.session.captions.clear();
        self.local.clear();
        self.has_crashed = false;
        self.session.viewer = None;
        self.session.ghost = self.find_ghost(&beginning);
        self.perform(StageEvent::Begin(beginning, self.intake.pointer));
        let players = self.session.running_player_count().filter(|players| *players > 1);
        self.session.seats.keep(players.unwrap_or(0));
    }

    /// The one way to the stage, and so the place that records.
    pub(super) fn perform(&mut self, event: StageEvent) {
        self.close_pages_for(&event);
        if !matches!(event, StageEvent::Step | StageEvent::Wait) {
            self.picture.changes.note();
        }
        #[cfg(debug_assertions)]
        if let Some(journal) = &mut self.dev.journal {
            journal.note(&event, &self.session.stage);
        }
        let now = self.session.time();
        let Session { stage, cx, .. } = &mut self.session;
        if let Err(error) = self.recording.apply(&event, stage, cx, now)
            && let Some(playback) = &mut self.playback
        {
            return playback.go_astray(error.to_string(), stage);
        }
        self.progress.note(&event);
        self.open_page_for(&event);
        self.write_saves();
    }

    pub(super) fn finish_tick(&mut self) {
        self.run_tasks();
        self.check_seats();
        self.update_phone_scale();
        if !self.menus.is_adjusting() {
            self.session.cx.options.flush();
        }
        self.take_save_reports();
        #[cfg(feature = "assets")]
        self.report_asset_errors();
        for error in self.session.platform.storage.take_notices() {
            self.session.notices.report(&error);
        }
        self.menus.bar.menus = self.menu_bar();
        self.menus.refresh(&mut self.session);
        self.update_mixer();
        self.update_status();
        self.note_changes();
    }

    fn close_pages_for(&mut self, event: &StageEvent) {
        // In a replay nobody closes a page: it goes when the game shows that it had gone.
        let ends_page = matches!(event, StageEvent::Step | StageEvent::End(_));
        let is_stale = self.playback.is_some() && self.menus.has_page() && ends_page;
        if is_stale || matches!(event, StageEvent::Begin(..)) {
            self.menus.close_all(&mut self.session);
        }
    }

    fn open_page_for(&mut self, event: &StageEvent) {
        let session = &mut self.session;
        match (event, &session.stage.phase) {
            (StageEvent::Begin(Beginning::Title, _), _) => {
                session.saves.reload();
                if session.stage.is_backdrop() {
                    self.menus.open(Title, session);
                }
            }
            (StageEvent::Pause, _) if !session.stage.is_covered() && !self.menus.has_page() => {
                self.menus.open(Pause, session);
            }
            (StageEvent::End(place), Phase::Over(outcome)) => {
                let table = session.cx.scores.index(outcome.table.as_deref());
                session.cx.scores.newest = table.zip(*place);
                if !session.stage.is_covered() && !self.menus.has_page() {
                    self.menus.open(End(outcome.clone()), session);
                }
            }
            _ => {}
        }
    }

    /// The player takes over, with no key down.
    fn end_playback(&mut self, failure: Option<Error>) {
        if let Some(failure) = &failure {
            self.report_replay(failure);
        }
        self.failure = failure;
        self.local = Default::default();
        self.local.handle(Event::FocusLost);
        if self.session.stage.scenes.is_empty() {
            self.session.tasks.push(Task::LeaveNow(Destination::Title));
        }
    }
}
