use coinop_i18n_texts::Text;
use coinop_storage::Error;
use std::collections::VecDeque;
use std::io::{self, Write};

const MAX_SHOWN: usize = 2;
const MAX_WAITING: usize = 20;

/// Lines for the player, which take their turns at the bottom of the window.
#[derive(Default)]
pub(crate) struct Notices(VecDeque<Notice>);

pub(crate) struct Notice {
    pub text: Text,
    pub is_trouble: bool,
    pub seconds_left: f32,
}

impl Notices {
    pub(crate) fn add(&mut self, text: Text, is_trouble: bool) {
        if self.0.len() < MAX_WAITING && self.0.iter().all(|notice| notice.text != text) {
            let seconds_left = if is_trouble { 9.0 } else { 2.5 };
            self.0.push_back(Notice { text, is_trouble, seconds_left });
        }
    }

    /// Tells the player in their language, and the terminal in English.
    pub(crate) fn report(&mut self, error: &Error) {
        warn(error);
        let about = |id: &'static str, file: &str| Text::new(id).arg("file", file);
        let text = match error {
            Error::CannotSave { file, cause } => {
                about("notice-not-saved", file).arg("cause", cause)
            }
            Error::CannotRead { file, cause } => about("notice-not-read", file).arg("cause", cause),
            Error::Damaged { file, restored, kept_as, .. } => {
                let id = if *restored { "notice-restored" } else { "notice-damaged" };
                about(id, file).arg("kept", kept_as.as_ref().unwrap_or(file))
            }
            Error::Newer { file } => about("notice-newer", file),
            Error::TooLarge { file, .. } => about("notice-too-large", file),
            Error::WrongValue { file, key, .. } => {
                about("notice-wrong-value", file).arg("key", key)
            }
            other => Text::literal(other.to_string()),
        };
        self.add(text, true);
    }

    pub(crate) fn shown(&self) -> impl DoubleEndedIterator<Item = &Notice> {
        self.0.iter().take(MAX_SHOWN)
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().take(MAX_SHOWN).for_each(|notice| notice.seconds_left -= seconds);
        self.0.retain(|notice| notice.seconds_left > 0.0);
    }
}

/// Unlike `eprintln!`, it does not panic where nobody is listening.
pub(crate) fn warn(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "warning: {message}").ok();
}
