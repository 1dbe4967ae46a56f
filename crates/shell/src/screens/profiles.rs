//! Choosing, making and deleting the profiles of people who share a machine.

use super::name::NamePrompt;
use super::questions::Confirm;
use super::{Destination, Form, Session, Task};
use crate::game::Phase;
use crate::store::{Options, Profile, SaveStore};
use coinop_i18n_texts::Text;
use coinop_storage::Storage;
use coinop_ui::{Screen, Tone, Widget};

/// Adds the row that names the profile and opens the dialog. It is there only at the title, so a
/// running game never changes hands.
pub(super) fn profile_row(id: &str, form: &mut Form, session: &mut Session) {
    if session.stage.phase != Phase::Title || session.stage.is_format_1 {
        return;
    }
    let label = "profile".into();
    let value = shown_name(session.cx.options.player_name());
    if form.add(id, Widget::Value { label, value, tone: Tone::Plain }) {
        session.profiles.reload();
        form.open(ProfileDialog::default());
    }
}

#[derive(Default)]
pub(super) struct ProfileDialog {
    /// Each profile's number and name. They are read again only when there are other profiles.
    names: Vec<(u32, String)>,
}

impl ProfileDialog {
    fn refresh(&mut self, Session { profiles, cx, .. }: &Session) {
        if !self.names.iter().map(|(number, _)| number).eq(&profiles.numbers) {
            let name_of = |number| {
                let is_current = number == profiles.current;
                if is_current { cx.options.player_name().into() } else { profiles.name_of(number) }
            };
            self.names = profiles.numbers.iter().map(|&number| (number, name_of(number))).collect();
        }
    }

    /// A name that a profile has already chooses that profile.
    fn ask_for_name(&self, form: &mut Form) {
        let names = self.names.clone();
        form.open(NamePrompt::new("name-player", "", move |name, _, session| {
            let Some(name) = name else { return };
            match names.iter().find(|(_, other)| other.to_lowercase() == name.to_lowercase()) {
                Some((number, _)) => session.switch_profile(*number, None),
                None => {
                    if let Some(number) = session.profiles.add() {
                        session.switch_profile(number, Some(name));
                    }
                }
            }
        }));
    }
}

impl Screen<Session> for ProfileDialog {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        self.refresh(session);
        form.heading("profiles", 460.0);
        form.first_focus = Some(format!("profiles-{}", session.profiles.current));
        for (number, name) in &self.names {
            form.row(|form| choice_row(*number, name, form, session));
        }
        form.foot(|form| {
            if self.names.len() < Storage::MAX_PROFILES as usize && form.button("profiles-new") {
                self.ask_for_name(form);
            }
            form.close_button("dialog-close");
        });
    }
}

fn choice_row(number: u32, name: &str, form: &mut Form, session: &mut Session) {
    let is_current = number == session.profiles.current;
    let mut label = shown_name(name);
    if is_current {
        label = Text::new("profiles-current").arg("name", label);
    }
    if form.add(&format!("profiles-{number}"), Widget::Button(label)) {
        session.switch_profile(number, None);
    }
    form.weigh(3.0);
    let delete = Widget::Key { label: "saves-delete".into(), lit: false };
    let can_delete = !is_current && number != Storage::FIRST_PROFILE;
    if can_delete && form.add(&format!("profiles-delete-{number}"), delete) {
        let question = Text::new("profiles-delete-question").arg("name", shown_name(name));
        form.open(Confirm::new(question, move |session| session.profiles.remove(number)));
    }
}

fn shown_name(name: &str) -> Text {
    if name.is_empty() { "name-nobody".into() } else { Text::literal(name) }
}

impl Session {
    /// Goes to the title of a profile. One that has just been made gets `new_name`.
    fn switch_profile(&mut self, number: u32, new_name: Option<String>) {
        self.tasks.push(Task::LeaveNow(Destination::Title));
        let old_number = self.profiles.current;
        if number == old_number && new_name.is_none() {
            return;
        }
        let Self { game, platform, .. } = self;
        let open = |storage: &Storage| Profile {
            options: Options::read(storage.settings(), &game.settings),
            saves: SaveStore::open(storage, platform.has_threads, game.saver.map(|it| it.version)),
        };
        let Profile { mut options, saves } = self.profiles.enter(number, &mut self.machine, open);
        if let Some(name) = new_name {
            options.set_player_name(name);
            options.inherit(&self.cx.options);
        }
        let options = std::mem::replace(&mut self.cx.options, options);
        let saves = std::mem::replace(&mut self.saves, saves);
        if number != old_number {
            self.profiles.keep(old_number, Profile { options, saves });
        }

        self.follow_options();
        if let Some(tag) = &self.language_flag {
            self.cx.texts.set_language(tag);
        }
    }
}
