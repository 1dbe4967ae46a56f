use crate::error::warn;
use coinop_i18n_texts::Text;
use coinop_storage::Error;
use coinop_ui::Notice;
use std::collections::VecDeque;

const MAX_SHOWN: usize = 2;
const MAX_WAITING: usize = 20;
const SECONDS: f32 = 2.5;
const TROUBLE_SECONDS: f32 = 9.0;
const FADE_SECONDS: f32 = 0.25;

/// Lines for the player at the bottom of the window. Two show at a time, and the others wait.
#[derive(Default)]
pub(crate) struct Notices(VecDeque<Line>);

struct Line {
    text: Text,
    is_trouble: bool,
    seconds_left: f32,
}

impl Notices {
    pub(crate) fn add(&mut self, text: Text) {
        if self.0.len() < MAX_WAITING && self.0.iter().all(|line| line.text != text) {
            self.0.push_back(Line { text, is_trouble: false, seconds_left: SECONDS });
        }
    }

    /// Shows it at once, since it is about what the player has just done.
    pub(crate) fn add_trouble(&mut self, text: Text) {
        self.0.retain(|line| line.text != text);
        self.0.push_front(Line { text, is_trouble: true, seconds_left: TROUBLE_SECONDS });
        self.0.truncate(MAX_WAITING);
    }

    #[cfg(debug_assertions)]
    pub(crate) fn withdraw(&mut self, text: &Text) {
        self.0.retain(|line| line.text != *text);
    }

    /// Tells the player in their language, and the terminal in English.
    pub(crate) fn report(&mut self, error: &Error) {
        warn(error);
        let about = |id: &'static str, file: &str| Text::new(id).arg("file", file);
        self.add_trouble(match error {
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
        });
    }

    pub(crate) fn shown(&self) -> impl DoubleEndedIterator<Item = Notice<'_>> {
        self.0.iter().take(MAX_SHOWN).map(|line| Notice {
            text: &line.text,
            is_trouble: line.is_trouble,
            opacity: (line.seconds_left / FADE_SECONDS).min(1.0),
        })
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        for line in self.0.iter_mut().take(MAX_SHOWN) {
            line.seconds_left -= seconds;
        }
        self.0.retain(|line| line.seconds_left > 0.0);
    }
}
