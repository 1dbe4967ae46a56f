use super::Page;
use super::bar::Bar;
use super::widget::on_or_off;
use crate::Context;
use coinop_i18n_texts::Text;
use coinop_mixer::{Bus, Handle, Mixer, Playable};

/// Reads aloud what is new: a page that comes up, a notice, and whatever has the focus.
#[derive(Default)]
pub(super) struct Announcer {
    is_introduced: bool,
    focus: Vec<Text>,
    notice: Option<Text>,
    voice: Handle,
}

impl Announcer {
    pub(super) fn turn_page(&mut self) {
        (self.is_introduced, self.focus) = (false, Vec::new());
    }

    pub(super) fn announce(&mut self, bar: &Bar, page: Option<&Page>, audio: &Mixer, cx: &Context) {
        let Some(speak) = cx.game.speaker.filter(|_| cx.options.spoken_menus) else {
            return std::mem::take(self).voice.stop();
        };
        let mut words = Vec::new();
        let notice = cx.notices.shown().next().map(|notice| notice.text.clone());
        if notice != self.notice {
            words.extend(notice.clone());
            self.notice = notice;
        }
        if let Some(page) = page.filter(|_| !self.is_introduced) {
            words.extend(page.introduction());
            self.is_introduced = true;
        }
        let focus = focus_words(bar, page);
        if words.is_empty() && focus == self.focus {
            return;
        }
        words.extend(focus.iter().cloned());
        self.focus = focus;
        self.voice.stop();
        if let Some(speech) = speak(&words, cx) {
            // The voice bus is held during a pause, which is when menus are open.
            self.voice = audio.play(speech.bus(Bus::Interface));
        }
    }
}

fn focus_words(bar: &Bar, page: Option<&Page>) -> Vec<Text> {
    let Some(entry) = bar.highlighted() else {
        return page.and_then(Page::focused).map_or_else(Vec::new, |cell| cell.widget.words());
    };
    let unavailable = (!entry.enabled).then(|| "dialog-unavailable".into());
    [Some(entry.label.clone()), entry.checked.map(on_or_off), unavailable]
        .into_iter()
        .flatten()
        .collect()
}
