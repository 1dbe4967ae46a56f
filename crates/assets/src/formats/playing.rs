//! Handles that are played, so that a reload reaches music that has already begun.

use std::sync::{Arc, Mutex};

use coinop_sound::{Channels, Music, Source};

use crate::{Asset, lock};

#[cfg(feature = "mixer")]
impl<T: coinop_mixer::Playable + Send + Sync + 'static> coinop_mixer::Playable for Asset<T> {
    fn cue(&self) -> coinop_mixer::Cue {
        if !cfg!(debug_assertions) {
            return T::cue(self);
        }
        let asset = self.clone();
        coinop_mixer::Cue::changing(move || T::cue(&asset))
    }
}

impl<T: Music + 'static> Music for Asset<T> {
    type Controls = T::Controls;

    fn start_music(&self, rate: u32) -> (T::Controls, impl Source + 'static) {
        let (controls, source) = T::start_music(self, rate);
        let music =
            Replaceable { source: Box::new(source), mailbox: Arc::default(), is_offline: false };
        if cfg!(debug_assertions) {
            let mailbox = Arc::downgrade(&music.mailbox);
            lock(self.listeners()).push(Box::new(move |tune| {
                let Some(mailbox) = mailbox.upgrade() else { return false };
                let source = Box::new(tune.start_music(rate).1);
                *lock(&mailbox) = Mailbox { new: Some(source), old: None };
                true
            }));
        }
        (controls, music)
    }
}

/// A source that another can take the place of while it plays.
struct Replaceable {
    source: Box<dyn Source>,
    mailbox: Arc<Mutex<Mailbox>>,
    is_offline: bool,
}

#[derive(Default)]
struct Mailbox {
    new: Option<Box<dyn Source>>,
    /// The audio thread may not free it, so it stays here until the next reload.
    old: Option<Box<dyn Source>>,
}

impl Source for Replaceable {
    fn rate(&self) -> u32 {
        self.source.rate()
    }

    fn channels(&self) -> Channels {
        self.source.channels()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let format = (self.rate(), self.channels());
        // The audio thread never waits: if the mailbox is in use, it looks again at the next block.
        if cfg!(debug_assertions)
            && let Ok(mut mailbox) = self.mailbox.try_lock()
            && let Some(new) = mailbox.new.take_if(|new| (new.rate(), new.channels()) == format)
        {
            mailbox.old = Some(std::mem::replace(&mut self.source, new));
            if self.is_offline {
                self.source.set_offline();
            }
        }
        self.source.fill(block)
    }

    fn set_offline(&mut self) {
        self.is_offline = true;
        self.source.set_offline();
    }
}
