use super::Context;
use coinop_i18n_texts::Text;
use coinop_mixer::Sound;
use coinop_speech::{Language, Phrase, Speech, Voice};

impl Context {
    /// A text as the player's language pronounces it: by its message's `.phonemes` if it has
    /// them, and otherwise by that language's spelling rules. The text is its caption.
    pub fn phrase(&self, text: impl Into<Text>) -> Phrase {
        let text = text.into();
        let given = self.texts.attribute(&text, "phonemes");
        let words = self.texts.get(&text);
        let language = Language::from_tag(self.texts.language_of(&text)).unwrap_or_default();
        let accented = given.map(|phonemes| format!("[{}] {phonemes}", language.tag()));
        match accented.and_then(|phonemes| Phrase::parse(&phonemes).ok()) {
            Some(phrase) => phrase.with_caption(&words),
            None => Phrase::from_text(&words, language),
        }
    }
}

pub(crate) fn speak(words: &[Text], cx: &Context) -> Option<Sound> {
    let phrases = words.iter().map(|text| cx.phrase(text));
    let all = phrases.reduce(|so_far, next| so_far.pause().then(&next))?;
    Voice::MAN.say(&all, 0.8).ok().map(Speech::into_sound)
}
