use super::Shell;
use crate::notices::warn;
use crate::request::Request;
use crate::screens::{
    self, About, End, Instructions, OptionsDialog, Pause, SaveBrowser, ScoreDialog, Title,
};
use crate::stage::Phase;
use crate::{Command, Outcome};
use coinop_i18n_texts::Text;
use coinop_storage::{Save, SaveKind, SaveLabel};

/// Requests that one step's requests may lead to. Past that they wait for the next step.
const MAX_ROUNDS: usize = 4;

impl Shell {
    pub(super) fn serve_requests(&mut self) {
        for _ in 0..MAX_ROUNDS {
            self.write_saves();
            for request in std::mem::take(&mut self.cx.requests) {
                self.serve(request);
            }
        }
    }

    pub(super) fn is_player_at_play(&self) -> bool {
        self.stage.phase == Phase::Playing
            && !self.cx.is_demo
            && !self.menus.has_page()
            && !self.stage.is_covered()
    }

    pub(super) fn can(&mut self, command: Command) -> bool {
        let (game, is_free) = (&self.cx.game, !self.menus.has_dialog());
        let is_playing = self.stage.phase == Phase::Playing;
        match command {
            Command::Pause => is_playing && !self.menus.has_page() && !self.stage.is_covered(),
            Command::Undo | Command::Redo => {
                let able =
                    game.undoer.as_ref().and_then(|undoer| undoer(&mut self.stage.world, None));
                self.is_player_at_play()
                    && able.is_some_and(|able| able[usize::from(command == Command::Redo)])
            }
            Command::Save => {
                let has_game =
                    game.saver.is_some_and(|saver| (saver.is_running)(&self.stage.world));
                is_free && is_playing && has_game && self.cx.player_may_save()
            }
            Command::Load | Command::Continue => {
                is_free && game.saver.is_some() && !self.stage.only_demos
            }
            Command::Options | Command::HighScores | Command::Instructions | Command::About => {
                is_free
            }
            _ => true,
        }
    }

    pub(super) fn show_title(&mut self) {
        if self.stage.only_demos {
            return self.run(Command::NewGame);
        }
        let cx = &mut self.cx;
        self.menus.close_all(cx);
        cx.saves.reload();
        self.stage.show_title(cx);
        if self.stage.has_backdrop(cx) {
            self.menus.open(Title, cx);
        }
    }

    fn serve(&mut self, request: Request) {
        let (game, cx) = (self.cx.game.clone(), &mut self.cx);
        match request {
            Request::Command(command) => {
                if self.can(command) {
                    self.run(command);
                }
            }
            Request::Entry(index) => {
                if let Some(next) = (game.entries[index].action)(&mut self.stage.world, cx) {
                    let next = self.stage.world.apply(next, cx);
                    self.stage.follow(next, cx);
                }
            }
            Request::Ask(choices) => self.menus.open(choices, cx),
            Request::Load(save) => self.load(&save),
            Request::GameOver(outcome) => self.end_game(outcome),
            Request::Ended(outcome) => match &game.end_scene {
                Some(make) => self.stage.cover(make(cx, outcome), cx),
                None => self.menus.open(End(outcome), cx),
            },
            Request::ExportSettings => _ = self.export_settings(),
            Request::ImportSettings => _ = self.fetch_settings(),
        }
    }

    fn run(&mut self, command: Command) {
        let (game, cx, menus) = (self.cx.game.clone(), &mut self.cx, &mut self.menus);
        let display = cx.display;
        match command {
            Command::NewGame => {
                menus.close_all(cx);
                cx.scores.newest = None;
                self.stage.play(&game.start, cx);
            }
            Command::Continue => {
                let latest = cx.saves.latest(cx.options.player_name()).cloned();
                cx.requests.extend(latest.map(Request::Load));
            }
            Command::Title => self.show_title(),
            Command::Pause => match game.pause_scene.as_ref().filter(|_| !cx.is_demo) {
                Some(make) => self.stage.cover(make(cx), cx),
                None => menus.open(Pause, cx),
            },
            Command::Save | Command::Load => {
                cx.saves.reload();
                menus.open(
                    if command == Command::Save {
                        SaveBrowser::to_save()
                    } else {
                        SaveBrowser::to_load()
                    },
                    cx,
                );
            }
            Command::Undo | Command::Redo => {
                game.undoer
                    .iter()
                    .for_each(|undoer| _ = undoer(&mut self.stage.world, Some(command)));
            }
            Command::FullScreen => cx.display.full_screen ^= true,
            Command::Graphics(mode) => cx.display.render_mode = mode,
            Command::FrameTimes => self.picture.shows_frame_times ^= true,
            Command::SpokenMenus => cx.options.set_spoken_menus(!cx.options.spoken_menus),
            Command::Options => menus.open(OptionsDialog::default(), cx),
            Command::HighScores => {
                cx.scores.reload();
                menus.open(ScoreDialog::new(cx), cx);
            }
            Command::Instructions => menus.open(Instructions, cx),
            Command::About => menus.open(About, cx),
            Command::Exit if cx.platform.can_exit => self.is_running = false,
            Command::Exit => self.show_title(),
        }
        if matches!(command, Command::FullScreen | Command::Graphics(_)) {
            self.cx.display.store_changes(display, &mut self.cx.machine);
        }
    }

    fn end_game(&mut self, outcome: Outcome) {
        let cx = &mut self.cx;
        if self.stage.phase != Phase::Playing {
            return;
        }
        if let Some(table) =
            outcome.table.as_ref().filter(|name| cx.scores.index(Some(name)).is_none())
        {
            warn(format!("the game has no score table named {table:?}"));
            cx.notices.add(Text::new("notice-no-table").arg("table", table), true);
        }
        self.stage.phase = Phase::Over;
        self.menus.close_all(cx);
        self.menus.delay = cx.game.steps_per_second * 2 / 3;
        cx.scores.reload();
        match screens::enter_score(&outcome, cx) {
            Some(prompt) => self.menus.open(prompt, cx),
            None => cx.requests.push(Request::Ended(Outcome { place: None, ..outcome })),
        }
    }

    fn load(&mut self, save: &Save) {
        let cx = &mut self.cx;
        if let Some(resume) = cx.game.saver.and_then(|saver| (saver.read)(save, cx)) {
            self.menus.close_all(cx);
            self.stage.play(resume, cx);
        }
    }

    fn write_saves(&mut self) {
        let wanted = std::mem::take(&mut self.cx.saves.wanted);
        let Some(saver) = self.cx.game.saver.filter(|_| !self.cx.is_demo) else { return };
        if std::mem::take(&mut self.cx.saves.wants_clearing) {
            self.cx.saves.delete_automatic(self.cx.options.player_name());
        }
        for (slot, kind) in wanted {
            let label = SaveLabel::new(kind).player(self.cx.options.player_name());
            let label =
                label.unix_seconds(self.cx.time().unix_seconds).screenshot(self.thumbnail());
            let is_saved = (saver.write)(&self.stage.world, &self.cx, slot, label).is_some();
            if is_saved && kind != SaveKind::Auto {
                self.cx.notify("saves-saved");
            }
            self.cx.saves.reload();
        }
    }
}
