//! The notes that a SoundFont plays. They are handed to rustysynth as MIDI messages.

use std::f32::consts::FRAC_1_SQRT_2;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rustysynth::{Synthesizer, SynthesizerSettings};

use super::channel::{Channel, HEADROOM};
use crate::Tune;
use crate::chunk::{CHUNK, Chunk};
use crate::midi::channel::{DEFAULT_VOLUME, WHEEL_SEMITONES};
use crate::programs::FIRST_GENERAL_MIDI;
use crate::tune::Program;

const CHANNELS: usize = Synthesizer::CHANNEL_COUNT;
const KEYS: usize = 128;
/// A note takes a voice for each sample that it plays, often two or more.
const VOICES: usize = 128;
const DRUM_BANK: i32 = 128;
const BEND_SEMITONES: i32 = 48;
/// Volumes are sent this much too low and the sum is turned up, so a game can raise a channel.
const VOLUME_RESERVE: f32 = 4.0;
/// The rates that rustysynth takes. For others, it plays at a multiple or a part of the rate.
const RATES: [u32; 2] = [16_000, 192_000];
/// The last notes have died away when the sum stays below this level for this long.
const QUIET_LEVEL: f32 = 1e-4;
const QUIET_SECONDS: f32 = 0.1;

const CONTROL: i32 = 0xB0;
const PROGRAM: i32 = 0xC0;
const BEND: i32 = 0xE0;

struct HeldNote {
    channel: usize,
    key: i32,
    /// When it is let go, in the tune's frames.
    until: f64,
}

pub(super) struct Sampler {
    /// One for every 16 channels.
    synthesizers: Vec<Synthesizer>,
    held: Vec<HeldNote>,
    /// One chunk at the synthesizers' rate.
    sides: [Vec<f32>; 2],
    chunk_seconds: f32,
    quiet_seconds: f32,
}

impl Sampler {
    /// `None` if the tune has no SoundFont.
    pub(super) fn new(tune: &Tune, rate: u32) -> Option<Self> {
        let font = tune.sound_font.0.as_ref()?;
        let frames =
            if rate > RATES[1] { CHUNK / 4 } else { CHUNK * RATES[0].div_ceil(rate) as usize };
        let mut settings = SynthesizerSettings::new((rate as usize * frames / CHUNK) as i32);
        settings.block_size = frames;
        settings.maximum_polyphony = VOICES;
        let synthesizer = |_| {
            let mut synthesizer = Synthesizer::new(font, &settings).ok()?;
            synthesizer.set_master_volume(VOLUME_RESERVE * synthesizer.get_master_volume());
            for channel in 0..CHANNELS as i32 {
                // Chooses the range of the pitch bend, and sets it.
                for (controller, value) in [(101, 0), (100, 0), (6, BEND_SEMITONES)] {
                    synthesizer.process_midi_message(channel, CONTROL, controller, value);
                }
            }
            Some(synthesizer)
        };
        Some(Self {
            synthesizers: (0..tune.tracks.len().div_ceil(CHANNELS))
                .map(synthesizer)
                .collect::<Option<_>>()?,
            held: Vec::with_capacity(tune.tracks.len() * KEYS),
            sides: [vec![0.0; frames], vec![0.0; frames]],
            chunk_seconds: CHUNK as f32 / rate as f32,
            quiet_seconds: 0.0,
        })
    }

    /// Starts a note, unless its program is none of General MIDI.
    pub(super) fn start(
        &mut self,
        channel: usize,
        key: f32,
        gain: f32,
        program: Program,
        until: f64,
    ) -> bool {
        let (bank, number) = match program {
            Program::Numbered(..FIRST_GENERAL_MIDI) => return false,
            Program::Numbered(number) => (0, number),
            Program::GeneralMidi { bank, number } => (bank.into(), number),
            Program::Drums { kit } => (DRUM_BANK, kit),
        };
        let key = (key.round() as i32).clamp(0, KEYS as i32 - 1);
        let velocity = ((127.0 * gain.sqrt()).round() as i32).clamp(1, 127);
        // A key that is struck again lets go of its earlier note.
        self.held.retain(|note| (note.channel, note.key) != (channel, key));
        self.held.push(HeldNote { channel, key, until });
        self.quiet_seconds = 0.0;
        self.guarded(|sampler| {
            let (synthesizer, channel) = locate(&mut sampler.synthesizers, channel);
            // On its drum channel, rustysynth adds the drum bank by itself.
            let is_drum_channel = channel as usize == Synthesizer::PERCUSSION_CHANNEL;
            let bank = if is_drum_channel { bank - DRUM_BANK } else { bank };
            synthesizer.process_midi_message(channel, CONTROL, 0, bank);
            synthesizer.process_midi_message(channel, PROGRAM, number.into(), 0);
            synthesizer.note_off(channel, key);
            synthesizer.note_on(channel, key, velocity);
        });
        true
    }

    pub(super) fn silence(&mut self, channel: usize) {
        let (synthesizer, channel) = locate(&mut self.synthesizers, channel);
        synthesizer.note_off_all_channel(channel, true);
    }

    pub(super) fn clear(&mut self) {
        self.held.clear();
        for synthesizer in &mut self.synthesizers {
            synthesizer.note_off_all(true);
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.held.is_empty() && self.quiet_seconds >= QUIET_SECONDS
    }

    /// Adds a chunk to `out`, after letting go of the notes that end before the tune's frame `now`.
    pub(super) fn render(&mut self, channels: &[Channel], now: f64, out: &mut [Chunk]) {
        self.guarded(|sampler| {
            for note in sampler.held.extract_if(.., |note| note.until < now) {
                let (synthesizer, channel) = locate(&mut sampler.synthesizers, note.channel);
                synthesizer.note_off(channel, note.key);
            }
            sampler.quiet_seconds += sampler.chunk_seconds;
            for (synthesizer, channels) in
                sampler.synthesizers.iter_mut().zip(channels.chunks(CHANNELS))
            {
                for (number, channel) in (0..).zip(channels) {
                    send_settings(synthesizer, number, channel);
                }
                let [left, right] = &mut sampler.sides;
                synthesizer.render(left, right);
                if left.iter().chain(&*right).any(|sample| sample.abs() > QUIET_LEVEL) {
                    sampler.quiet_seconds = 0.0;
                }
                let gain = if out.len() == 1 { FRAC_1_SQRT_2 } else { 1.0 };
                add(left, gain, &mut out[0]);
                add(right, gain, &mut out[out.len() - 1]);
            }
        });
    }

    /// rustysynth can panic on a damaged loop, which then ends its notes and not the audio thread.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            self.clear();
        }
    }
}

/// The synthesizer that plays a channel of the tune, and the channel's number there.
fn locate(synthesizers: &mut [Synthesizer], channel: usize) -> (&mut Synthesizer, i32) {
    (&mut synthesizers[channel / CHANNELS], (channel % CHANNELS) as i32)
}

fn send_settings(synthesizer: &mut Synthesizer, number: i32, channel: &Channel) {
    let [left, right] = channel.gains.map(|[_, gain]| gain * gain);
    let gain = ((left + right) / 2.0).sqrt() / HEADROOM;
    let volume = (gain / VOLUME_RESERVE).sqrt() * f32::from(DEFAULT_VOLUME) / 127.0;
    let pan = if gain > 0.0 { right / (left + right) } else { 0.5 };
    let wheel = channel.expression.wheel_semitones / WHEEL_SEMITONES;
    for (controller, share) in [(1, wheel), (7, volume), (10, pan)] {
        let [high, low] = fourteen_bits(share);
        synthesizer.process_midi_message(number, CONTROL, controller, high);
        synthesizer.process_midi_message(number, CONTROL, controller + 32, low);
    }
    synthesizer.process_midi_message(number, CONTROL, 91, channel.reverb.into());
    synthesizer.process_midi_message(number, CONTROL, 93, channel.chorus.into());
    let [high, low] =
        fourteen_bits(0.5 + 0.5 * channel.expression.semitones / BEND_SEMITONES as f32);
    synthesizer.process_midi_message(number, BEND, low, high);
}

/// A number from 0 to 1 as the two bytes of a MIDI message.
fn fourteen_bits(share: f32) -> [i32; 2] {
    let bits = ((share * 16_384.0).round() as i32).clamp(0, 16_383);
    [bits >> 7, bits & 127]
}

/// Adds `samples`, stretched or averaged to the length of a chunk.
fn add(samples: &[f32], gain: f32, out: &mut Chunk) {
    let count = (samples.len() / CHUNK).max(1);
    for (frame, out) in out.iter_mut().enumerate() {
        let sum: f32 = samples[frame * samples.len() / CHUNK..][..count].iter().sum();
        *out += if sum.is_finite() { sum * gain / count as f32 } else { 0.0 };
    }
}
