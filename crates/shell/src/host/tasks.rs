//! What the game and the menus ask of the shell.

use super::Shell;
use crate::context::{Command, Outcome, Request, StepCommand};
use crate::error::warn;
use crate::game::{Phase, StageEvent};
use crate::replay::{Claim, Ending, checksum};
use crate::screens::{
    self, About, Destination, GameQuestion, Instructions, Join, OptionsDialog, SaveBrowser,
    ScoreDialog, Task,
};
use coinop_i18n_texts::Text;

/// Tasks that one tick's tasks may lead to. Past that they wait for the next tick.
const MAX_ROUNDS: usize = 4;

impl Shell {
    pub(super) fn run_tasks(&mut self) {
        for _ in 0..MAX_ROUNDS {
            self.write_saves();
            let mut tasks = std::mem::take(&mut self.session.tasks);
            tasks.extend(self.session.cx.requests.drain(..).map(Task::Request));
            // A score goes in before a key of the same step can leave its game.
            tasks.sort_by_key(|task| !matches!(task, Task::Request(Request::GameOver(_))));
            for task in tasks {
                self.run_task(task);
            }
        }
    }

    /// Whether a person plays, with nothing of the shell's over the game.
    pub(super) fn is_player_at_play(&self) -> bool {
        let stage = &self.session.stage;
        stage.is_played() && !self.menus.has_page() && !stage.is_covered()
    }

    /// Whether undo and the game's own entries work. They would reach only one machine of a match.
    pub(super) fn takes_commands(&self) -> bool {
        self.is_player_at_play()
            && !self.session.is_online()
            && !self.session.stage.is_about_to_end()
    }

    pub(super) fn can(&mut self, command: Command) -> bool {
        let is_at_play = self.takes_commands();
        let is_free = !self.menus.has_dialog();
        let stage = &mut self.session.stage;
        match command {
            #[cfg(feature = "online")]
            Command::PlayOnline => {
                is_free && stage.phase == Phase::Title && self.session.offers_online()
            }
            Command::Pause => {
                stage.phase == Phase::Playing && !self.menus.has_page() && !stage.is_covered()
            }
            Command::Daily => stage.design.has_daily,
            Command::PlayTogether => {
                is_free && stage.phase == Phase::Title && *stage.design.players.end() > 1
            }
            Command::FullScreen => self.session.platform.has_full_screen,
            Command::Undo => is_at_play && stage.history().is_some_and(|it| it.can_undo()),
            Command::Redo => is_at_play && stage.history().is_some_and(|it| it.can_redo()),
            Command::Save => is_free && stage.design.has_save_menu() && self.player_can_save(),
            Command::Load => is_free && stage.design.has_load_menu() && !stage.only_demos,
            Command::Continue => is_free && stage.design.saver.is_some() && !stage.only_demos,
            Command::Options | Command::HighScores | Command::Instructions | Command::About => {
                is_free
            }
            _ => true,
        }
    }

    fn run_task(&mut self, task: Task) {
        self.picture.changes.note();
        match task {
            Task::Request(Request::Ask { prompt, .. }) => {
                self.menus.open(GameQuestion(prompt), &mut self.session);
            }
            Task::Request(Request::Notify(text)) => self.session.notices.add(text),
            Task::Request(Request::GameOver(outcome)) => self.end_game(&outcome),
            // A replay holds what came of the others.
            _ if !self.driver().0.may_pause() => {}
            Task::Request(Request::Command(command)) => self.run_command(command),
            Task::Request(Request::Rumble { player, strength, seconds }) => {
                self.rumble(player, strength, seconds);
            }
            Task::Request(Request::Quit) => self.quit(),
            Task::Step(command) => self.perform(StageEvent::Command(command)),
            Task::Screen(input) => self.perform(StageEvent::Screen(input)),
            Task::Leave(destination) => self.leave(destination),
            Task::LeaveNow(destination) => self.leave_now(destination),
            Task::End(place) => self.perform(StageEvent::End(place)),
            Task::Watch(table, place) => self.watch(table, place),
            Task::StopWatching => self.stop_watching(),
            Task::ExportReplay => self.export_replay(),
            #[cfg(feature = "online")]
            Task::LeaveRoom if self.session.stage.phase == Phase::Title => _ = self.leave_room(),
            #[cfg(feature = "online")]
            Task::LeaveRoom => self.leave_now(Destination::Title),
            Task::Export(what) => self.export(what),
            Task::Import(what) => self.fetch(what),
        }
    }

    fn run_command(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        let session = &mut self.session;
        let old_display = session.display;
        match command {
            Command::NewGame => self.leave(Destination::NewGame),
            #[cfg(feature = "online")]
            Command::PlayOnline => self.menus.open(screens::OnlineMenu::new(session), session),
            Command::Daily => self.leave(Destination::Daily),
            Command::PlayTogether => self.menus.open(Join, session),
            Command::Title => self.leave(Destination::Title),
            Command::Exit if session.platform.can_exit => self.leave(Destination::Exit),
            Command::Exit => self.leave(Destination::Title),
            Command::Continue => {
                let latest = session.own_saves().next().cloned();
                if let Some(save) = latest {
                    self.leave(Destination::Save(Box::new(save)));
                }
            }
            Command::Pause if session.is_online() => self.menus.open(screens::Pause, session),
            Command::Pause => self.perform(StageEvent::Pause),
            Command::Undo => self.perform(StageEvent::Command(StepCommand::Undo)),
            Command::Redo => self.perform(StageEvent::Command(StepCommand::Redo)),
            Command::Save => {
                session.saves.reload();
                self.menus.open(SaveBrowser::to_save(), session);
            }
            Command::Load => {
                session.saves.reload();
                self.menus.open(SaveBrowser::to_load(session), session);
            }
            Command::FullScreen => {
                session.display.full_screen ^= true;
                session.display.store_changes(old_display, &mut session.machine);
            }
            Command::Graphics(mode) => {
                session.display.render_mode = mode;
                session.display.store_changes(old_display, &mut session.machine);
            }
            Command::FrameTimes => self.picture.shows_frame_times ^= true,
            Command::Screenshot | Command::Gif => self.capture(command),
            Command::SpokenMenus => {
                session.cx.options.set_spoken_menus(!session.cx.options.spoken_menus);
            }
            Command::Options => self.menus.open(OptionsDialog::default(), session),
            Command::HighScores => {
                session.reload_scores();
                self.menus.open(ScoreDialog::new(session), session);
            }
            Command::Instructions => self.menus.open(Instructions, session),
            Command::About => self.menus.open(About, session),
        }
    }

    fn end_game(&mut self, outcome: &Outcome) {
        let session = &mut self.session;
        self.recording.add_checksum(checksum(&mut session.stage, &session.cx));
        if let Some(table) = &outcome.table
            && session.cx.scores.index(Some(table)).is_none()
        {
            warn(format!("the game has no score table named {table:?}"));
            session.notices.add_trouble(Text::new("notice-no-table").arg("table", table));
        }
        self.menus.close_all(session);
        session.viewer = None;
        self.menus.delay = session.ticks_per_second() * 2 / 3;
        session.reload_scores();
        let ending = Ending { score: Claim::of(outcome, &session.cx), panic: None };
        let replay = || self.recording.game.to_text(&ending);
        match screens::enter_score(outcome, replay, session) {
            Some(prompt) => self.menus.open(prompt, session),
            None => session.tasks.push(Task::End(None)),
        }
        self.retire_autosaves();
    }
}
