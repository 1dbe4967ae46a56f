use super::Shell;
use super::capture::CAPTURES;
use super::shortcut::{Chord, is_free};
use crate::context::{Command, StepCommand};
use crate::screens::Shortcut::{self, Control, Key};
use crate::screens::{BarChoice, Task};
use crate::store::RenderMode;
use coinop_i18n_texts::Text;
use coinop_input::Button::{F1, F2, F9, F11, F12};
use coinop_ui::MenuItem;

type Item = MenuItem<BarChoice>;

impl Shell {
    /// The menus as they are now.
    pub(super) fn menu_bar(&mut self) -> Vec<Item> {
        let game = self.session.game.clone();
        let can_exit = self.session.platform.can_exit;
        let has_full_screen = self.session.platform.has_full_screen;
        let has_instructions = self.session.cx.texts.has("game-instructions");
        let graphics =
            RenderMode::ALL.map(|(mode, id)| self.standard_item(id, Command::Graphics(mode), None));
        let mut about = self.standard_item("help-about", Command::About, None);
        about.label = Text::new("help-about").arg("title", self.session.title());
        let captures = self.capture_menu();
        let own = self.own_items(false);
        let own_help = self.own_items(true);

        let mut item = |is_there: bool, id, command, shortcut| {
            is_there.then(|| self.standard_item(id, command, shortcut))
        };
        #[rustfmt::skip]
        let game_groups = [
            vec![
                item(true, "game-new", Command::NewGame, Some(Key(F2))),
                item(game.has_save_menu(), "game-save", Command::Save, Some(Control('s'))),
                item(game.has_load_menu(), "game-load", Command::Load, Some(Control('o'))),
            ],
            vec![
                item(game.history.is_some(), "game-undo", Command::Undo, Some(Control('z'))),
                item(game.history.is_some(), "game-redo", Command::Redo, Some(Control('y'))),
            ],
            own,
            vec![
                item(has_full_screen, "game-full-screen", Command::FullScreen, Some(Key(F11))),
                Some(Item::menu("game-graphics", graphics.into())),
                captures,
                item(true, "game-frame-times", Command::FrameTimes, Some(Key(F12))),
                item(game.presentation.speak.is_some(), "game-spoken-menus", Command::SpokenMenus, Some(Key(F9))),
            ],
            vec![
                item(true, "game-options", Command::Options, None),
                item(!game.tables.is_empty(), "game-high-scores", Command::HighScores, None),
            ],
            vec![item(can_exit, "game-exit", Command::Exit, Some(Control('q')))],
        ];
        let instructions =
            item(has_instructions, "help-instructions", Command::Instructions, Some(Key(F1)));
        vec![
            menu("menu-game", game_groups),
            menu("menu-help", [vec![instructions], own_help, vec![Some(about)]]),
        ]
    }

    /// Does what a chord stands for, and says whether it stands for anything.
    pub(super) fn use_chord(&mut self, chord: Chord) -> bool {
        let bar = &mut self.menus.bar;
        match chord {
            Chord::Bar if bar.is_open() => bar.close(),
            Chord::Bar => bar.open(0),
            Chord::Alt(letter) => return bar.open_by_mnemonic(letter, &self.session.cx.texts),
            Chord::Shortcut(shortcut) => {
                let has_it = |item: &Item| {
                    item.value.as_ref().is_some_and(|it| it.shortcut == Some(shortcut))
                };
                let Some(item) = bar.find(has_it) else { return false };
                // A disabled entry of the game's own leaves its letter to a name that is being typed.
                if !item.enabled {
                    return matches!(shortcut, Control(_));
                }
                // A game may read the key of a capture without having bound it.
                let is_shared = CAPTURES.iter().any(|(_, id, _)| *id == item.id);
                self.session.tasks.extend(item.value.clone().map(|choice| choice.task));
                bar.close();
                return !is_shared;
            }
        }
        true
    }

    fn standard_item(
        &mut self,
        id: &'static str,
        command: Command,
        shortcut: Option<Shortcut>,
    ) -> Item {
        let checked = match command {
            Command::FullScreen => Some(self.session.display.full_screen),
            Command::Graphics(mode) => Some(self.session.display.render_mode == mode),
            Command::FrameTimes => Some(self.picture.shows_frame_times),
            Command::SpokenMenus => Some(self.session.cx.options.spoken_menus),
            _ => None,
        };
        Item { checked, enabled: self.can(command), ..self.item(id, command.into(), shortcut) }
    }

    /// A replay of format 1 has none, since it clicks where the entries were when it was made.
    fn capture_menu(&mut self) -> Option<Item> {
        if !self.captures.are_offered() || self.session.stage.is_format_1 {
            return None;
        }
        let items = CAPTURES.map(|(command, id, key)| {
            let is_taken = self.session.game.entries.iter().any(|it| it.shortcut == Some(key))
                || !is_free(key, &self.session);
            self.standard_item(id, command, (!is_taken).then_some(Key(key)))
        });
        Some(Item::menu("game-capture", items.into()))
    }

    fn own_items(&self, in_help: bool) -> Vec<Option<Item>> {
        let scene = self.session.stage.main_scene();
        let entries = self.session.game.entries.iter().filter(|entry| entry.in_help == in_help);
        let items = entries.map(|entry| {
            let task = Task::Step(StepCommand::Entry(entry.id.into()));
            Item {
                checked: entry.checked.as_ref().map(|is_checked| scene.is_some_and(is_checked)),
                enabled: self.takes_commands() && scene.is_some_and(&entry.enabled),
                ..self.item(entry.id, task, entry.shortcut.map(Key))
            }
        });
        items.map(Some).collect()
    }

    fn item(&self, id: &'static str, task: Task, shortcut: Option<Shortcut>) -> Item {
        let modifier =
            if self.session.platform.command_key { "shortcut-command" } else { "shortcut-control" };
        let keys = shortcut.map(|shortcut| match shortcut {
            Key(button) => self.session.cx.button_name(button),
            Control(letter) => Text::new(modifier).arg("key", letter.to_ascii_uppercase()),
        });
        Item { shortcut: keys, ..Item::new(id, BarChoice { task, shortcut }) }
    }
}

fn menu(id: &'static str, groups: impl IntoIterator<Item = Vec<Option<Item>>>) -> Item {
    let mut items = Vec::new();
    for group in groups {
        let mut starts_group = !items.is_empty();
        for item in group.into_iter().flatten() {
            items.push(Item { starts_group, ..item });
            starts_group = false;
        }
    }
    Item::menu(id, items)
}
