use super::Shell;
use crate::request::Request;
use crate::shortcut::Shortcut::{self, Control, Key};
use crate::ui::BarEntry;
use crate::{Command, RenderMode, Saving};
use coinop_i18n_texts::Text;
use coinop_input::Button::{F1, F2, F9, F11, F12};

impl Shell {
    /// The menus as they are now.
    pub(super) fn menu_bar(&mut self) -> Vec<BarEntry> {
        let game = self.cx.game.clone();
        let has_save = game.saver.is_some_and(|saver| saver.saving != Saving::ByGame);
        let graphics =
            RenderMode::ALL.map(|(mode, id)| self.entry(id, Command::Graphics(mode), None));
        let graphics = BarEntry::menu("game-graphics", graphics.into());
        let [own, own_help] = [false, true].map(|in_help| self.own_entries(in_help));
        let (can_exit, has_instructions) =
            (self.cx.platform.can_exit, self.cx.texts.has("game-instructions"));
        let about = Text::new("help-about").arg("title", self.cx.title());

        let mut entry = |is_there: bool, id, command, shortcut| {
            is_there.then(|| self.entry(id, command, shortcut))
        };
        #[rustfmt::skip]
        let game_groups = [
            vec![
                entry(true, "game-new", Command::NewGame, Some(Key(F2))),
                entry(has_save, "game-save", Command::Save, Some(Control('s'))),
                entry(game.saver.is_some(), "game-load", Command::Load, Some(Control('o'))),
            ],
            vec![
                entry(game.undoer.is_some(), "game-undo", Command::Undo, Some(Control('z'))),
                entry(game.undoer.is_some(), "game-redo", Command::Redo, Some(Control('y'))),
            ],
            own,
            vec![
                entry(true, "game-full-screen", Command::FullScreen, Some(Key(F11))),
                Some(graphics),
                entry(true, "game-frame-times", Command::FrameTimes, Some(Key(F12))),
                entry(game.speaker.is_some(), "game-spoken-menus", Command::SpokenMenus, Some(Key(F9))),
            ],
            vec![
                entry(true, "game-options", Command::Options, None),
                entry(!game.tables.is_empty(), "game-high-scores", Command::HighScores, None),
            ],
            vec![entry(can_exit, "game-exit", Command::Exit, Some(Control('q')))],
        ];
        let instructions =
            entry(has_instructions, "help-instructions", Command::Instructions, Some(Key(F1)));
        let about = entry(true, "help-about", Command::About, None)
            .map(|it| BarEntry { label: about, ..it });
        vec![
            menu("menu-game", game_groups),
            menu("menu-help", [vec![instructions], own_help, vec![about]]),
        ]
    }

    /// Does what a shortcut stands for, and says whether it stands for anything.
    pub(super) fn use_shortcut(&mut self, shortcut: Shortcut) -> bool {
        let (bar, cx) = (&mut self.menus.bar, &mut self.cx);
        match shortcut {
            Shortcut::Bar if bar.is_open() => bar.path.clear(),
            Shortcut::Bar => bar.open(0),
            Shortcut::Alt(letter) => {
                let has_it = |menu: &BarEntry| menu.mnemonic(cx) == Some(letter.into());
                let Some(menu) = bar.menus.iter().position(has_it) else { return false };
                bar.open(menu);
            }
            _ => {
                let path = BarEntry::path(&bar.menus, &|entry| entry.shortcut == Some(shortcut));
                let Some(entry) = path.and_then(|path| BarEntry::at(&bar.menus, &path)) else {
                    return false;
                };
                // A disabled entry of the game's own leaves its letter to a name that is being typed.
                if !entry.enabled {
                    return matches!(shortcut, Control(_));
                }
                cx.requests.extend(entry.request.clone());
                bar.path.clear();
            }
        }
        true
    }

    fn entry(
        &mut self,
        id: &'static str,
        command: Command,
        shortcut: Option<Shortcut>,
    ) -> BarEntry {
        let checked = match command {
            Command::FullScreen => Some(self.cx.display.full_screen),
            Command::Graphics(mode) => Some(self.cx.display.render_mode == mode),
            Command::FrameTimes => Some(self.picture.shows_frame_times),
            Command::SpokenMenus => Some(self.cx.options.spoken_menus),
            _ => None,
        };
        let (request, enabled) = (Some(Request::Command(command)), self.can(command));
        BarEntry { request, shortcut, checked, enabled, ..BarEntry::menu(id, Vec::new()) }
    }

    fn own_entries(&self, in_help: bool) -> Vec<Option<BarEntry>> {
        let world = &self.stage.world;
        let entries = self.cx.game.entries.iter().enumerate();
        let in_menu =
            entries.filter(|(_, entry)| entry.in_help == in_help).map(|(index, entry)| BarEntry {
                request: Some(Request::Entry(index)),
                shortcut: entry.shortcut.map(Key),
                checked: entry.checked.as_ref().map(|is_checked| is_checked(world)),
                enabled: self.is_player_at_play() && (entry.enabled)(world),
                ..BarEntry::menu(entry.id, Vec::new())
            });
        in_menu.map(Some).collect()
    }
}

fn menu(id: &'static str, groups: impl IntoIterator<Item = Vec<Option<BarEntry>>>) -> BarEntry {
    let mut entries = Vec::new();
    for group in groups {
        let has_line = !entries.is_empty();
        let group = group.into_iter().flatten().enumerate();
        entries.extend(
            group.map(|(index, entry)| BarEntry { starts_group: has_line && index == 0, ..entry }),
        );
    }
    BarEntry::menu(id, entries)
}
