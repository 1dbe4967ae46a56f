//! Decides which sounds get a voice. That happens on the game's thread, so that the outcome does
//! not depend on when the audio thread runs, and that thread only mixes.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::{Consumer, Producer, RingBuffer};

use crate::caption::{self, Caption};
use crate::control::{MixerControl, VoiceControl};
use crate::cue::{Content, Retrigger};
use crate::render::{Insert, MAX_INSERTS, Message, Voice};
use crate::{Bus, Config, Cue, Handle, Renderer};

/// Room for sounds that were stopped or replaced and that the renderer has not yet let go.
const SPARE_VOICES: usize = 1024;
/// Extra room for music alone, so that a flood of effects cannot keep it from starting.
const SPARE_MUSIC: usize = 256;

pub(crate) enum Role {
    Sound,
    Music {
        follows: Option<Arc<VoiceControl>>,
        /// For music that waits for a beat: how long the earlier music takes to fade from there.
        crossfade_seconds: f32,
    },
}

pub(crate) struct Entry {
    pub(crate) control: Arc<VoiceControl>,
    pub(crate) content: Content,
    /// The cue of music that is [changing](Cue::changing).
    pub(crate) changing: Option<Box<Cue>>,
    bus: Bus,
    is_music: bool,
    /// Whether it is music that plays on only until a beat.
    is_replaced: bool,
    /// The lowest loses its voice first: by priority, then one-shots before endless sounds.
    rank: (i32, bool),
    cooldown_end: u64,
}

pub(crate) struct VoiceAllocator {
    config: Config,
    control: Arc<MixerControl>,
    random: fastrand::Rng,
    /// Oldest first.
    entries: Vec<Entry>,
    /// Those that nobody has taken yet.
    pub(crate) captions: Vec<Caption>,
    unsent: Vec<Message>,
    to_renderer: Producer<Message>,
    from_renderer: Consumer<Message>,
    /// What has been sent and has not come back. Both queues and the renderer's lists have room
    /// for the most that these can be, so none of them is ever full.
    voices_out: usize,
    inserts_out: usize,
}

impl VoiceAllocator {
    pub(crate) fn new(config: &Config, control: &Arc<MixerControl>) -> (Self, Renderer) {
        let voices = max_voices(config) + SPARE_MUSIC;
        let (to_renderer, from_game) = RingBuffer::new(voices + MAX_INSERTS);
        let (to_game, from_renderer) = RingBuffer::new(voices + MAX_INSERTS);
        let allocator = Self {
            config: config.clone(),
            control: control.clone(),
            random: fastrand::Rng::with_seed(config.seed),
            entries: Vec::new(),
            captions: Vec::new(),
            unsent: Vec::new(),
            to_renderer,
            from_renderer,
            voices_out: 0,
            inserts_out: 0,
        };
        (allocator, Renderer::new(config.rate, voices, control.clone(), from_game, to_game))
    }

    /// Frees what the renderer is done with, which it may not do itself.
    pub(crate) fn free_finished(&mut self) {
        let voices_out = self.voices_out;
        while let Ok(message) = self.from_renderer.pop() {
            match message {
                Message::Voice(..) => self.voices_out -= 1,
                Message::Insert(..) => self.inserts_out -= 1,
            }
        }
        if self.voices_out < voices_out {
            let now = self.control.clock.load(Relaxed);
            self.entries.retain(|entry| !entry.control.is_finished() || now < entry.cooldown_end);
        }
    }

    /// The renderer sees all of these or none, so they start together.
    pub(crate) fn send(&mut self) {
        if let Ok(room) = self.to_renderer.write_chunk_uninit(self.unsent.len()) {
            room.fill_from_iter(self.unsent.drain(..));
        }
    }

    pub(crate) fn play(&mut self, cue: Cue) -> Handle {
        // Also for a sound that is dropped: whoever reads captions may well have muted the game.
        self.captions.extend(Caption::of(&cue));
        if self.captions.len() > caption::MAX_WAITING {
            self.captions.remove(0);
        }
        let muted = self.control.muted.load(Relaxed) && !cue.is_endless() && cue.bus != Bus::Music;
        if muted || self.voices_out >= max_voices(&self.config) {
            return Handle::default();
        }
        let now = self.control.clock.load(Relaxed);
        let on_bus = || self.entries.iter().filter(|it| it.bus == cue.bus && !it.is_music);
        let same = || on_bus().filter(|entry| entry.content.is_same(&cue.content));
        let ignores =
            |entry: &Entry| cue.retrigger == Retrigger::Ignore && entry.control.is_playing();
        if let Some(entry) = same().find(|entry| now < entry.cooldown_end || ignores(entry)) {
            return Handle::new(&entry.control);
        }
        if cue.retrigger == Retrigger::Restart {
            for entry in same() {
                entry.control.stop(0.0);
            }
        }
        let playing = || on_bus().filter(|entry| entry.control.is_playing());
        let full =
            self.entries.len() >= self.config.voices && playing().count() >= self.config.voices;
        let victim = if full { playing().min_by_key(|entry| entry.rank) } else { None };
        if victim.is_some_and(|victim| victim.rank.0 > cue.priority) {
            return Handle::default();
        }
        let victim = victim.map(|entry| entry.control.clone());
        let handle = self.start(cue, Role::Sound);
        if let Some(victim) = victim
            && !handle.is_finished()
        {
            victim.stop(0.0);
        }
        handle
    }

    pub(crate) fn start(&mut self, mut cue: Cue, role: Role) -> Handle {
        let full = self.voices_out >= max_voices(&self.config) + SPARE_MUSIC;
        if full || self.to_renderer.is_abandoned() {
            return Handle::default();
        }
        if cue.semitones > 0.0 {
            cue.speed *= ((self.random.f32() * 2.0 - 1.0) * cue.semitones / 12.0).exp2();
        }
        let is_music = matches!(role, Role::Music { .. });
        let Some(voice) = Voice::new(&cue, role, &self.config) else { return Handle::default() };
        let control = voice.control().clone();
        let bus = cue.bus;
        let rank = (cue.priority, cue.is_endless());
        let cooldown = (cue.cooldown_seconds * self.config.rate as f32) as u64;
        let cooldown_end = self.control.clock.load(Relaxed) + cooldown;
        let handle = Handle::new(&control);
        self.entries.push(Entry {
            control,
            changing: (is_music && cue.newest.is_some()).then(|| Box::new(cue.clone())),
            content: cue.content,
            bus,
            is_music,
            is_replaced: false,
            rank,
            cooldown_end,
        });
        self.unsent.push(Message::Voice(bus, Box::new(voice)));
        self.voices_out += 1;
        handle
    }

    pub(crate) fn add_effect(&mut self, bus: Bus, insert: Insert) {
        if self.inserts_out < MAX_INSERTS {
            self.unsent.push(Message::Insert(bus, insert));
            self.inserts_out += 1;
        }
    }

    pub(crate) fn stop(&self, bus: Bus) {
        let on_bus = self.entries.iter().filter(|entry| bus == Bus::Master || entry.bus == bus);
        for entry in on_bus.rev() {
            entry.control.stop(0.0);
        }
    }

    /// The last in the queue first, so that none starts because the one before it has stopped.
    pub(crate) fn stop_music(&self, seconds: f32) {
        let music = self.entries.iter().filter(|entry| entry.is_music);
        for entry in music.rev() {
            entry.control.stop(seconds);
        }
    }

    /// Starts music that waits for a beat. The renderer ends the earlier music on the same one.
    pub(crate) fn change_music_on_beat(&mut self, cue: Cue, crossfade_seconds: f32) -> Handle {
        let earlier = self.entries.len();
        let handle = self.start(cue, Role::Music { follows: None, crossfade_seconds });
        if self.entries.len() > earlier {
            for entry in &mut self.entries[..earlier] {
                entry.is_replaced = entry.is_music;
            }
        }
        handle
    }

    /// The music that plays, then what is queued.
    pub(crate) fn music(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|it| it.is_music && !it.is_replaced && it.control.is_playing())
    }
}

fn max_voices(config: &Config) -> usize {
    config.voices * Bus::ALL.len() + SPARE_VOICES
}
