use crate::cue::{Content, Cue};

/// Captions that nobody takes are dropped, the oldest first, past this many.
pub(crate) const MAX_WAITING: usize = 16;

/// The words of a sound that has been played, from [`Mixer::take_captions`](crate::Mixer::take_captions).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Caption {
    /// What is said.
    pub text: String,
    /// How long after the call to play it the sound starts.
    pub delay_seconds: f32,
    /// How long the sound lasts; 0 if that is not known.
    pub seconds: f32,
}

impl Caption {
    pub(crate) fn of(cue: &Cue) -> Option<Self> {
        let (own, seconds) = match &cue.content {
            Content::Sound(sound) => (sound.caption(), sound.seconds()),
            Content::Stream(stream) => ("", stream.seconds().unwrap_or(0.0)),
            Content::Live(_) => ("", 0.0),
        };
        let text = cue.caption.as_deref().unwrap_or(own);
        let left = (seconds as f32 - cue.skip_seconds).max(0.0);
        (!text.is_empty()).then(|| Self {
            text: text.into(),
            delay_seconds: cue.delay_seconds,
            seconds: if cue.speed > 0.0 { left / cue.speed } else { 0.0 },
        })
    }
}
