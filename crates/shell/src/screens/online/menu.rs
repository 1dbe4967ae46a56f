use super::Lobby;
use crate::screens::{Form, Session};
use coinop_i18n_texts::Text;
use coinop_online::RoomCode;
use coinop_ui::{Screen, Widget};

const MAX_RELAY_LENGTH: usize = 200;
const KEYS_A_ROW: usize = 9;

/// The choice between opening a room and entering one.
pub(crate) struct OnlineMenu {
    relay: String,
}

impl OnlineMenu {
    pub(crate) fn new(session: &Session) -> Self {
        Self { relay: session.relay() }
    }
}

impl Screen<Session> for OnlineMenu {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        form.heading("title-online", 440.0);
        if form.button("online-host") {
            session.connect(&self.relay, None);
            form.open(Lobby::default());
        }
        if form.button("online-join") {
            form.open(CodePrompt { relay: self.relay.clone(), code: String::new() });
        }
        form.text_field("online-server", "online-server", &mut self.relay, MAX_RELAY_LENGTH);
        form.foot(|form| form.close_button("dialog-close"));
    }
}

/// Asks for a room's code, which can be typed or picked from its few letters.
struct CodePrompt {
    relay: String,
    code: String,
}

impl CodePrompt {
    fn append(&mut self, letter: char) {
        if letter.is_ascii_alphanumeric() && self.code.len() < RoomCode::LENGTH {
            self.code.push(letter.to_ascii_uppercase());
        }
    }
}

impl Screen<Session> for CodePrompt {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        for letter in form.input.typed.clone().chars() {
            self.append(letter);
        }
        let mut is_erased = form.input.erased;
        let mut is_accepted = false;
        form.heading("online-code", 440.0);
        form.head(|form| {
            let field = Widget::Field { text: self.code.clone(), selected: false };
            is_accepted = form.add("online-code", field);
        });
        for letters in Vec::from_iter(RoomCode::ALPHABET.chars()).chunks(KEYS_A_ROW) {
            form.row(|form| {
                for &letter in letters {
                    let key = Widget::Key { label: Text::literal(letter), lit: false };
                    if form.add(&format!("online-key-{letter}"), key) {
                        self.append(letter);
                    }
                }
            });
        }
        is_erased |= form.add("name-erase", Widget::Key { label: "name-erase".into(), lit: false });
        if is_erased {
            self.code.pop();
        }
        form.foot(|form| {
            is_accepted |= form.button("dialog-ok");
            form.close_button("dialog-cancel");
        });
        match self.code.parse() {
            Ok(code) if is_accepted => {
                session.connect(&self.relay, Some(&code));
                form.close();
                form.open(Lobby { is_ready: true });
            }
            Err(_) if is_accepted => session.notices.add_trouble("online-no-room".into()),
            _ => {}
        }
    }
}
