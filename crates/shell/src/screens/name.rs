use super::{Form, Session};
use crate::store::MAX_NAME;
use coinop_i18n_texts::Text;
use coinop_ui::{Screen, Tone, Widget};

const LETTERS: [&str; 4] = ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-.'!"];
const ACCENTS: [&str; 4] = ["àáâäãåæçèé", "êëìíîïñòóô", "öõøœùúûüÿß", "čšžłř_?&+#"];

type Done = Box<dyn FnOnce(Option<String>, &mut Form, &mut Session)>;

/// Asks for a name, which can be typed or picked from a keyboard on the screen.
pub(crate) struct NamePrompt {
    heading: Text,
    /// For a score, which goes in whatever the player does.
    result: Option<Text>,
    name: String,
    max_length: usize,
    /// Whether an empty text is an answer too.
    may_be_empty: bool,
    /// The offered name gives way to the first letter.
    is_offer: bool,
    capitals: bool,
    accents: bool,
    done: Option<Done>,
}

impl NamePrompt {
    /// `done` gets no name if the player cancels or gives an empty one.
    pub(crate) fn new(
        heading: impl Into<Text>,
        offer: &str,
        done: impl FnOnce(Option<String>, &mut Form, &mut Session) + 'static,
    ) -> Self {
        Self {
            heading: heading.into(),
            result: None,
            name: offer.to_owned(),
            max_length: MAX_NAME,
            may_be_empty: false,
            is_offer: true,
            capitals: true,
            accents: false,
            done: Some(Box::new(done)),
        }
    }

    pub(crate) fn for_score(self, result: Text) -> Self {
        Self { result: Some(result), ..self }
    }

    /// Makes it the keyboard of a text field.
    pub(super) fn for_field(self, max_length: usize) -> Self {
        Self { max_length, may_be_empty: true, ..self }
    }

    fn append(&mut self, letter: char) {
        // A player who is still firing must not wipe out their name.
        if letter == ' ' && (self.is_offer || self.name.is_empty()) {
            return;
        }
        if std::mem::take(&mut self.is_offer) {
            self.name.clear();
        }
        if self.name.chars().count() < self.max_length {
            self.name.push(letter);
        }
        self.capitals = letter == ' ';
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_offer) {
            self.name.clear();
        }
        self.name.pop();
        self.capitals |= self.name.is_empty();
    }

    fn keyboard(&mut self, form: &mut Form) {
        for letters in if self.accents { ACCENTS } else { LETTERS } {
            form.row(|form| {
                for small in letters.chars() {
                    let capital = small.to_uppercase().to_string().parse().unwrap_or(small);
                    let letter = if self.capitals { capital } else { small };
                    let key = Widget::Key { label: Text::literal(letter), lit: false };
                    if form.add(&format!("name-key-{small}"), key) {
                        self.append(letter);
                    }
                }
            });
        }
        form.row(|form| {
            let mut key =
                |id: &'static str, lit| form.add(id, Widget::Key { label: id.into(), lit });
            self.capitals ^= key("name-capitals", self.capitals);
            self.accents ^= key("name-accents", self.accents);
            if key("name-space", false) {
                self.append(' ');
            }
            if key("name-erase", false) {
                self.erase();
            }
        });
    }
}

impl Screen<Session> for NamePrompt {
    fn build(&mut self, form: &mut Form, session: &mut Session) {
        for letter in form.input.typed.chars() {
            self.append(letter);
        }
        if form.input.erased {
            self.erase();
        }
        form.heading(&self.heading, 460.0);
        let mut accepted = false;
        let mut add_field = |form: &mut Form| {
            if let Some(result) = &self.result {
                form.paragraph(result, Tone::Plain);
            }
            let field = Widget::Field { text: self.name.clone(), selected: self.is_offer };
            accepted = form.add("name-field", field);
        };
        // In the head it stays in sight while the keys scroll. Format 1 clicks where they were.
        if session.stage.is_format_1 {
            add_field(form);
        } else {
            form.head(add_field);
        }
        self.keyboard(form);
        form.foot(|form| {
            accepted |= form.button("dialog-ok");
            if self.result.is_none() {
                form.close_button("dialog-cancel");
            }
        });
        accepted |= self.result.is_some() && form.input.cancelled;
        if accepted {
            form.close();
        }
        if form.is_closed()
            && let Some(done) = self.done.take()
        {
            let name = self.name.trim();
            let is_answer = accepted && (self.may_be_empty || !name.is_empty());
            done(is_answer.then(|| name.to_owned()), form, session);
        }
    }
}
