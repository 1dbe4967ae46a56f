use coinop_sound::Music;

use crate::allocator::Role;
use crate::cue::Retrigger;
use crate::{Bus, Cue, Handle, Mixer, Playable};

/// # Music
///
/// Music plays on [`Bus::Music`] with a voice that no other sound can take. It loops unless its
/// cue says [`once`](Playable::once).
impl Mixer {
    /// Plays `music` in place of what plays and what is queued.
    pub fn play_music(&self, music: impl Playable) -> Handle {
        self.crossfade_music(music, 0.0)
    }

    /// Fades `music` in and the earlier music out over `seconds`, at constant power.
    ///
    /// With [`unless_playing`](Playable::unless_playing), a game can call this in every step with
    /// the music that suits it. With [`on_next_bar`](Playable::on_next_bar), both fades begin there.
    pub fn crossfade_music(&self, music: impl Playable, seconds: f32) -> Handle {
        self.with_allocator(|allocator| {
            let cue = as_music(if seconds > 0.0 { music.fade_in(seconds) } else { music.cue() });
            let same = allocator.music().find(|entry| entry.content.is_same(&cue.content));
            if cue.retrigger == Retrigger::Ignore
                && let Some(entry) = same
            {
                return Handle::new(&entry.control);
            }
            if cue.starts_on.is_some() {
                return allocator.change_music_on_beat(cue, seconds);
            }
            // Also those that are fading already, in case this fade is the shorter.
            allocator.stop_music(seconds);
            allocator.start(cue, Role::Music { follows: None, crossfade_seconds: 0.0 })
        })
    }

    /// Starts a tune as the music, at the mixer's sample rate and with its samples multiplied by
    /// `gain`. It returns the tune's controls, which may be ignored.
    ///
    /// A `Tune` of `coinop-synth` loops and returns its `SequencerHandle`. A `Synthesizer` plays as
    /// it is defined and returns its `Controllers`. To fade either, use [`music`](Self::music).
    pub fn play_tune<M: Music>(&self, tune: &M, gain: f32) -> M::Controls {
        self.crossfade_tune(tune, gain, 0.0)
    }

    /// Like [`play_tune`](Self::play_tune), but fades over from the earlier music in `seconds`.
    pub fn crossfade_tune<M: Music>(&self, tune: &M, gain: f32, seconds: f32) -> M::Controls {
        let (controls, source) = tune.start_music(self.rate());
        self.crossfade_music(Cue::live(source).gain(gain), seconds);
        controls
    }

    /// Plays `music` when the music before it ends, without a gap. The earlier music stops
    /// looping.
    pub fn queue_music(&self, music: impl Playable) -> Handle {
        self.with_allocator(|allocator| {
            let follows = allocator.music().last().map(|entry| entry.control.clone());
            if let Some(control) = &follows {
                Handle::new(control).leave_loop();
            }
            let cue = Cue { starts_on: None, ..as_music(music.cue()) };
            allocator.start(cue, Role::Music { follows, crossfade_seconds: 0.0 })
        })
    }

    /// Starts the music again if its cue is [`changing`](Cue::changing) and now gives another sound.
    /// That ends its handle, and forgets what is queued.
    pub fn refresh_music(&self) {
        let playing = self.with_allocator(|allocator| allocator.music().next()?.changing.clone());
        if let Some(old) = playing
            && !old.cue().content.is_same(&old.content)
        {
            self.play_music(*old);
        }
    }

    /// Fades the music out over `seconds`, which may be 0, and forgets what is queued.
    pub fn stop_music(&self, seconds: f32) {
        self.with_allocator(|allocator| allocator.stop_music(seconds));
    }

    /// The handle of the music that plays now: a finished one if there is none.
    pub fn music(&self) -> Handle {
        self.with_allocator(|allocator| {
            allocator.music().next().map(|entry| Handle::new(&entry.control))
        })
        .unwrap_or_default()
    }
}

fn as_music(cue: Cue) -> Cue {
    Cue { bus: Bus::Music, looped: cue.looped.or(Some(true)), ..cue }
}
