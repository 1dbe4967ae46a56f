//! Who plays. Voices are given and taken on the game's side, so that the outcome does not depend
//! on when the audio thread runs, and that thread only mixes.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rtrb::{Consumer, Producer, RingBuffer};

use crate::control::{MixerControl, VoiceControl};
use crate::cue::{Again, Content};
use crate::render::{Insert, MAX_INSERTS, Parcel, Voice};
use crate::{Bus, Config, Cue, Handle, Renderer};

/// Room for sounds that were stopped or replaced and that the renderer has not yet let go.
const SPARE_VOICES: usize = 1024;
/// More of that room for music alone, which a flood of effects then cannot keep out.
const SPARE_MUSIC: usize = 256;

pub(crate) enum Role {
    Sound,
    Music { follows: Option<Arc<VoiceControl>> },
}

pub(crate) struct Entry {
    pub(crate) control: Arc<VoiceControl>,
    pub(crate) content: Content,
    bus: Bus,
    is_music: bool,
    /// The lowest loses its voice first: by priority, then one-shots before lasting sounds.
    rank: (i32, bool),
    cooled_at: u64,
}

pub(crate) struct Roster {
    config: Config,
    control: Arc<MixerControl>,
    random: fastrand::Rng,
    /// Oldest first.
    entries: Vec<Entry>,
    unsent: Vec<Parcel>,
    to_renderer: Producer<Parcel>,
    from_renderer: Consumer<Parcel>,
    /// What has been sent and has not come back. Both queues and the renderer's lists have room
    /// for the most that these can be, so none of them is ever full.
    voices_out: usize,
    inserts_out: usize,
}

impl Roster {
    pub(crate) fn new(config: &Config, control: &Arc<MixerControl>) -> (Self, Renderer) {
        let voices = max_voices(config) + SPARE_MUSIC;
        let (to_renderer, arriving) = RingBuffer::new(voices + MAX_INSERTS);
        let (leaving, from_renderer) = RingBuffer::new(voices + MAX_INSERTS);
        let roster = Self {
            config: config.clone(),
            control: control.clone(),
            random: fastrand::Rng::with_seed(config.seed),
            entries: Vec::new(),
            unsent: Vec::new(),
            to_renderer,
            from_renderer,
            voices_out: 0,
            inserts_out: 0,
        };
        (roster, Renderer::new(config.rate, voices, control.clone(), arriving, leaving))
    }

    /// Frees what the renderer is done with, which it may not do itself.
    pub(crate) fn free_finished(&mut self) {
        let voices_out = self.voices_out;
        while let Ok(parcel) = self.from_renderer.pop() {
            match parcel {
                Parcel::Voice(..) => self.voices_out -= 1,
                Parcel::Insert(..) => self.inserts_out -= 1,
            }
        }
        if self.voices_out < voices_out {
            let now = self.control.clock.load(Relaxed);
            self.entries.retain(|entry| !entry.control.is_finished() || now < entry.cooled_at);
        }
    }

    /// The renderer sees all of these or none, so they start together.
    pub(crate) fn send(&mut self) {
        if let Ok(room) = self.to_renderer.write_chunk_uninit(self.unsent.len()) {
            room.fill_from_iter(self.unsent.drain(..));
        }
    }

    pub(crate) fn play(&mut self, cue: Cue) -> Handle {
        let muted = self.control.muted.load(Relaxed) && !cue.is_lasting() && cue.bus != Bus::Music;
        if muted || self.voices_out >= max_voices(&self.config) {
            return Handle::default();
        }
        let now = self.control.clock.load(Relaxed);
        let on_bus = || self.entries.iter().filter(|it| it.bus == cue.bus && !it.is_music);
        let same = || on_bus().filter(|entry| entry.content.is_same(&cue.content));
        let ignores = |entry: &Entry| cue.again == Again::Ignore && entry.control.is_playing();
        if let Some(entry) = same().find(|entry| now < entry.cooled_at || ignores(entry)) {
            return Handle::new(&entry.control);
        }
        if cue.again == Again::Restart {
            same().for_each(|entry| entry.control.stop(0.0));
        }
        let playing = || on_bus().filter(|entry| entry.control.is_playing());
        let full =
            self.entries.len() >= self.config.voices && playing().count() >= self.config.voices;
        let victim = full.then(|| playing().min_by_key(|entry| entry.rank)).flatten();
        if victim.is_some_and(|victim| victim.rank.0 > cue.priority) {
            return Handle::default();
        }
        let victim = victim.map(|entry| entry.control.clone());
        let handle = self.start(cue, Role::Sound);
        if let Some(victim) = victim.filter(|_| !handle.is_finished()) {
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
        let (control, bus, rank) =
            (voice.control().clone(), cue.bus, (cue.priority, cue.is_lasting()));
        let cooldown = (cue.cooldown_seconds * self.config.rate as f32) as u64;
        let cooled_at = self.control.clock.load(Relaxed) + cooldown;
        let handle = Handle::new(&control);
        self.entries.push(Entry { control, content: cue.content, bus, is_music, rank, cooled_at });
        self.unsent.push(Parcel::Voice(bus, Box::new(voice)));
        self.voices_out += 1;
        handle
    }

    pub(crate) fn add_effect(&mut self, bus: Bus, insert: Insert) {
        if self.inserts_out < MAX_INSERTS {
            self.unsent.push(Parcel::Insert(bus, insert));
            self.inserts_out += 1;
        }
    }

    pub(crate) fn stop(&self, bus: Bus) {
        let on_bus = self.entries.iter().filter(|entry| bus == Bus::Master || entry.bus == bus);
        on_bus.rev().for_each(|entry| entry.control.stop(0.0));
    }

    /// The last in the queue first, so that none starts because the one before it has stopped.
    pub(crate) fn stop_music(&self, seconds: f32) {
        let music = self.entries.iter().filter(|entry| entry.is_music);
        music.rev().for_each(|entry| entry.control.stop(seconds));
    }

    /// The music that plays, then what is queued.
    pub(crate) fn music(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_music && entry.control.is_playing())
    }
}

fn max_voices(config: &Config) -> usize {
    config.voices * Bus::ALL.len() + SPARE_VOICES
}
