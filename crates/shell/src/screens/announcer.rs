use super::Session;
use coinop_i18n_texts::Text;
use coinop_mixer::{Bus, Handle, Playable};
use coinop_ui::Page;

/// Reads aloud what is new: a page that comes up, a notice, and whatever has the focus.
#[derive(Default)]
pub(super) struct Announcer {
    is_introduced: bool,
    focus: Vec<Text>,
    notice: Option<Text>,
    /// What has changed on the page since it was introduced.
    news: Vec<Text>,
    voice: Handle,
}

impl Announcer {
    pub(super) fn turn_page(&mut self) {
        self.is_introduced = false;
        self.focus.clear();
        self.news.clear();
    }

    pub(super) fn mention(&mut self, words: impl IntoIterator<Item = Text>) {
        if self.is_introduced {
            self.news.extend(words);
        }
    }

    pub(super) fn announce(
        &mut self,
        page: Option<&Page<Session>>,
        focus: Vec<Text>,
        session: &Session,
    ) {
        let Some(speak) = session.cx.menu_voice() else {
            return std::mem::take(self).voice.stop();
        };
        let mut words = std::mem::take(&mut self.news);
        let notice = session.notices.shown().next().map(|notice| notice.text.clone());
        if notice != self.notice {
            words.extend(notice.clone());
            self.notice = notice;
        }
        if let Some(page) = page
            && !self.is_introduced
        {
            words.extend(page.introduction());
            self.is_introduced = true;
        }
        if words.is_empty() && focus == self.focus {
            return;
        }
        words.extend(focus.iter().cloned());
        self.focus = focus;
        self.voice.stop();
        if let Some(speech) = speak(&words, &session.cx) {
            // The voice bus is held during a pause, which is when menus are open.
            let cue = speech.bus(Bus::Interface);
            // The words are on the screen already.
            self.voice = session.stage.audio.play(cue.captioned(""));
        }
    }
}
