//! Saving and loading the running game.

use super::Shell;
use super::leaving::Progress;
use crate::game::{Beginning, Phase, StageEvent};
use crate::screens::Session;
use crate::store::{ListedSave, NewSave, SaveReport, belongs_to};
use coinop_math::Random;
use coinop_storage::{SaveKind, SaveLabel, Slot};
use std::sync::Arc;

/// The run of a save that names none. All such autosaves of a player count as one run.
const UNKNOWN_RUN: u64 = 0;

impl Shell {
    pub(super) fn player_can_save(&self) -> bool {
        let Session { stage, cx, .. } = &self.session;
        let may_save = stage.player_may_save(cx) && !self.session.is_online();
        stage.is_played() && may_save && stage.main_scene().is_some()
    }

    /// Starts to write the saves that the game or the save browser has asked for.
    pub(super) fn write_saves(&mut self) {
        // What is saved must not be taken back. A replay says so itself.
        let is_saving = !self.session.cx.saves.pending.is_empty();
        if is_saving && self.session.stage.can_go_back() && self.playback.is_none() {
            return self.perform(StageEvent::Commit);
        }
        let Session { stage, cx, .. } = &mut self.session;
        if cx.is_demo {
            return cx.saves.cancel_pending();
        }
        if matches!(stage.phase, Phase::Over(_)) && !stage.is_format_1 {
            cx.saves.cancel_pending_autosaves();
        }
        if std::mem::take(&mut cx.saves.clears_autosaves) {
            let player = self.session.save_owner().to_owned();
            self.session.saves.delete_autosaves(move |label| belongs_to(label, &player));
        }
        for (slot, kind) in std::mem::take(&mut self.session.cx.saves.pending) {
            self.write_save(slot, kind);
        }
    }

    /// Tells the player of the saves that have reached the disk, and of those that cannot.
    pub(super) fn take_save_reports(&mut self) {
        for report in self.session.saves.take_reports() {
            self.progress.is_save_missing = !matches!(report, SaveReport::OnDisk(..));
            match report {
                SaveReport::OnDisk(kind, state) => {
                    self.progress.saved = Some(state);
                    if kind != SaveKind::Auto {
                        self.session.notices.add("saves-saved".into());
                    }
                }
                // The storage has left a notice.
                SaveReport::InMemory => {}
                SaveReport::NotEncoded(error) => self.session.notices.report(&error),
            }
        }
    }

    pub(super) fn finish_saves(&mut self) {
        self.session.saves.wait();
        self.take_save_reports();
    }

    /// A save that does not load leaves a notice, and the running game as it is.
    pub(super) fn load(&mut self, save: &ListedSave) {
        let Some(state) = self.session.saves.read(save) else { return };
        if let Some(Err(error)) = self.session.game.decode(&state) {
            return self.session.notices.report(&error);
        }
        self.run = self.run_after_loading(save);
        self.session.lowest_speed = save.label.speed_percent;
        self.begin(Beginning::SavedGame { version: state.version(), state: state.text().into() });
        self.progress.saved = Some(Arc::new(state));
    }

    /// Deletes the autosaves of the game that has ended, so that it cannot end and score again.
    pub(super) fn retire_autosaves(&mut self) {
        let player = self.session.save_owner().to_owned();
        let Session { game, stage, saves, .. } = &mut self.session;
        if game.saver.is_none() || stage.is_format_1 {
            return;
        }
        let run = self.run;
        saves.delete_autosaves(move |label| {
            label.run == run && (run != UNKNOWN_RUN || belongs_to(label, &player))
        });
    }

    /// A number that no save has. The seed and the time keep two copies of the game apart.
    pub(super) fn new_run(&self) -> u64 {
        let session = &self.session;
        let saves = if session.game.saver.is_some() { session.saves.list() } else { &[] };
        let moment = (session.time().unix_seconds as u64).rotate_left(32) ^ session.ticks;
        let mut random = Random::new(session.platform.seed ^ moment);
        loop {
            let run = random.range(1..=u64::MAX);
            if saves.iter().all(|save| save.label.run != run) {
                return run;
            }
        }
    }

    /// Going back to an earlier save in a slot starts a run of its own, whose end leaves the later
    /// autosaves alone.
    fn run_after_loading(&self, loaded: &ListedSave) -> u64 {
        let run = loaded.label.run;
        let list = self.session.saves.list();
        let mut later = list.iter().take_while(|save| save.label != loaded.label);
        let has_later_autosave = later.any(|save| save.is_autosave() && save.label.run == run);
        if loaded.is_autosave() || run != UNKNOWN_RUN && !has_later_autosave {
            run
        } else {
            self.new_run()
        }
    }

    fn write_save(&mut self, slot: Option<Slot>, kind: SaveKind) {
        let (stage, cx) = self.session.confirmed();
        let Some(encode) = stage.copy_state(cx) else {
            let has_saves = stage.design.saver.is_some();
            assert!(
                has_saves || !cx.input.is_strict(),
                "the game saves, but has not called `Game::saves`"
            );
            return;
        };
        if stage.is_main_scene_on_top() {
            self.progress = Progress::default();
        }
        let label = SaveLabel::new(kind)
            .player(self.session.save_owner())
            .unix_seconds(self.session.time().unix_seconds)
            .speed_percent(self.session.lowest_speed)
            .run(self.run);
        let thumbnail = self.thumbnail();
        self.session.saves.write(NewSave { slot, label, thumbnail, encode });
    }
}
