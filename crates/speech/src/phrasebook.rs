use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Error, Phrase, Speech, Voice};

/// A cache of spoken phrases, which can synthesize them in advance on a thread. Clones share it.
///
/// It holds up to [`Phrasebook::MAX_PHRASES`] phrases and [`Phrasebook::MAX_SECONDS`] of sound,
/// and beyond either limit it forgets the least recently used phrase.
///
/// ```
/// use coinop_speech::{Phrase, Phrasebook, Voice};
///
/// let go = Phrase::parse("g ow1 !")?;
/// let book = Phrasebook::new();
/// let first = book.say(Voice::ROBOT, &go, 0.8)?;
/// let again = book.say(Voice::ROBOT, &go, 0.8)?;
/// assert!(first.sound().is_same(again.sound()));
/// # Ok::<(), coinop_speech::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    /// The most recently said come first.
    kept: Arc<Mutex<VecDeque<Entry>>>,
}

#[derive(Debug)]
struct Entry {
    voice: Voice,
    phrase: Phrase,
    volume: f32,
    speech: Speech,
}

impl Phrasebook {
    /// The most phrases that are kept.
    pub const MAX_PHRASES: usize = 1000;
    /// The most sound that is kept: about 40 MB in the male voice.
    pub const MAX_SECONDS: f32 = 600.0;

    /// An empty phrasebook.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts to make these phrases on a thread, and returns at once.
    ///
    /// What is not ready when it is wanted is made by [`Phrasebook::say`], which also reports any
    /// error. So is everything where there are no threads, as in a browser.
    pub fn prepare(&self, lines: impl IntoIterator<Item = (Voice, Phrase)>, volume: f32) {
        let lines: Vec<_> = lines.into_iter().collect();
        let book = self.clone();
        let _ = std::thread::Builder::new().name("speech".into()).spawn(move || {
            for (voice, phrase) in lines {
                let _ = book.say(voice, &phrase, volume);
            }
        });
    }

    /// Whether [`Phrasebook::say`] would find this phrase ready.
    pub fn contains(&self, voice: Voice, phrase: &Phrase, volume: f32) -> bool {
        self.lock().iter().any(|entry| entry.is(voice, phrase, volume))
    }

    /// What [`Voice::say`] gives, made only if it is not kept already.
    ///
    /// # Errors
    /// Those of [`Voice::say`].
    pub fn say(&self, voice: Voice, phrase: &Phrase, volume: f32) -> Result<Speech, Error> {
        let found = self
            .lock()
            .iter()
            .find(|entry| entry.is(voice, phrase, volume))
            .map(|entry| entry.speech.clone());
        // The lock is free meanwhile, so that the game never waits for the thread's phrase.
        let speech = match found {
            Some(speech) => speech,
            None => voice.say(phrase, volume)?,
        };

        let mut kept = self.lock();
        kept.retain(|entry| !entry.is(voice, phrase, volume));
        if speech.sound().seconds() <= f64::from(Self::MAX_SECONDS) {
            kept.push_front(Entry {
                voice,
                phrase: phrase.clone(),
                volume,
                speech: speech.clone(),
            });
        }
        kept.truncate(Self::MAX_PHRASES);
        let mut seconds = 0.0;
        kept.retain(|entry| {
            seconds += entry.speech.sound().seconds();
            seconds <= f64::from(Self::MAX_SECONDS)
        });
        Ok(speech)
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Entry>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Entry {
    fn is(&self, voice: Voice, phrase: &Phrase, volume: f32) -> bool {
        let is_same_phrase = self.phrase == *phrase && self.phrase.caption() == phrase.caption();
        self.voice == voice && self.volume == volume && is_same_phrase
    }
}
