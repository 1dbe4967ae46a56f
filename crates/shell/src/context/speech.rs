use super::Context;
use coinop_i18n_texts::Text;
use coinop_mixer::Sound;
use coinop_speech::{Language, Phrase, Speech, Voice};

impl Context {
    /// A text as the player's language pronounces it: by its message's `.phonemes` if it has
    /// them, and otherwise by that language's spelling rules.
    pub fn phrase(&self, text: impl Into<Text>) -> Phrase {
        let text = text.into();
        let given = self.texts.attribute(&text, "phonemes");
        given.and_then(|phonemes| Phrase::parse(&phonemes).ok()).unwrap_or_else(|| {
            let language = Language::from_tag(self.texts.language_of(&text));
            Phrase::from_text(&self.texts.get(&text), language.unwrap_or(Language::English))
        })
    }
}

pub(crate) fn speak(words: &[Text], cx: &Context) -> Option<Sound> {
    let phrases = words.iter().map(|text| cx.phrase(text));
    let all = phrases.reduce(|so_far, next| so_far.pause().then(&next))?;
    Voice::MAN.say(&all, 0.8).ok().map(Speech::into_sound)
}
