use std::sync::atomic::Ordering::Relaxed;

use coinop_sound::Effect;

use super::group::Group;
use super::prefetch::prefetch;
use super::ramp::{Ramp, ramp_frames};
use super::{BLOCK, Frame, Message, RenderContext, Voice, sanitize};
use crate::Bus;
use crate::control::MixerControl;

pub(crate) const MAX_INSERTS: usize = 256;

/// An effect on a bus.
pub(crate) struct Insert {
    effect: Box<dyn Effect>,
    /// How often the bus had been cleared when this was added.
    generation: u32,
    /// Its share of the output, so that it comes and goes without a click.
    share: Ramp,
}

impl Insert {
    pub(crate) fn new(effect: Box<dyn Effect>, generation: u32) -> Self {
        Self { effect, generation, share: Ramp::at(0.0) }
    }

    fn process(&mut self, block: &mut [Frame], spare: &mut [f32]) {
        let dry = &mut spare.as_chunks_mut().0[..block.len().min(self.share.left())];
        dry.copy_from_slice(&block[..dry.len()]);
        let (ramping, after) = block.split_at_mut(dry.len());
        // The input fades too, or a delay would later repeat its sudden start.
        let mut share = self.share;
        for frame in &mut *ramping {
            let share = if share.target() == 1.0 { share.next() } else { 1.0 };
            *frame = frame.map(|sample| sample * share);
        }
        let running =
            if self.share.target() == 1.0 { ramping.len() + after.len() } else { dry.len() };
        self.effect.process(block[..running].as_flattened_mut());
        sanitize(block.as_flattened_mut());
        for (frame, dry) in block.iter_mut().zip(dry) {
            let share = self.share.next();
            let wet = if self.share.target() == 1.0 { 1.0 } else { share };
            *frame = [0, 1].map(|side| frame[side] * wet + dry[side] * (1.0 - share));
        }
    }
}

/// Mixes the voices and runs the effects of one bus.
pub(super) struct BusRenderer {
    bus: Bus,
    #[expect(clippy::vec_box, reason = "the game frees each box, so it must stay whole")]
    voices: Vec<Box<Voice>>,
    inserts: Vec<Insert>,
    gain: Ramp,
    /// 0 while the bus is held.
    gate: Ramp,
    /// Frames that this bus has run for.
    clock: u64,
    block: [Frame; BLOCK],
    /// How much of `block` the last mix filled: none if there was nothing to hear.
    filled: usize,
}

impl BusRenderer {
    pub(super) fn new(bus: Bus, voices: usize) -> Self {
        Self {
            bus,
            voices: Vec::with_capacity(voices),
            inserts: Vec::with_capacity(MAX_INSERTS),
            gain: Ramp::at(1.0),
            gate: Ramp::at(1.0),
            clock: 0,
            block: [[0.0; 2]; BLOCK],
            filled: 0,
        }
    }

    pub(super) fn bus(&self) -> Bus {
        self.bus
    }

    pub(super) fn is_held(&self) -> bool {
        self.gate.value() == 0.0
    }

    pub(super) fn has_output(&self) -> bool {
        self.filled > 0
    }

    pub(super) fn output(&self) -> &[Frame] {
        &self.block[..self.filled]
    }

    /// The beat that the music on this bus has come to.
    pub(super) fn beat(&self) -> Option<f64> {
        Some(self.leader()?.pulse()?.beat)
    }

    /// The music that began last, which sets the beat.
    fn leader(&self) -> Option<&Voice> {
        self.voices.iter().rfind(|voice| voice.is_music_under_way()).map(Box::as_ref)
    }

    pub(super) fn receive(&mut self, message: Message, now: u64) {
        match message {
            Message::Voice(_, mut voice) => {
                voice.schedule(now);
                if let Some((division, seconds)) = voice.changes_music() {
                    for earlier in &mut self.voices {
                        earlier.leave_on(division, seconds);
                    }
                }
                self.voices.push(voice);
            }
            Message::Insert(_, insert) => self.inserts.push(insert),
        }
    }

    /// Takes in what the game has asked for, and tells for how many frames the bus may run.
    pub(super) fn read_controls(
        &mut self,
        mixer: &MixerControl,
        context: &mut RenderContext,
        all_held: bool,
    ) -> usize {
        let bus = self.bus;
        let control = &mixer.buses[bus as usize];
        // A change that nobody can hear needs no ramp.
        let silent = all_held || self.is_held() || !self.has_output();
        let ramp = if silent { 0 } else { ramp_frames(0.0, context.rate) };
        let muted = bus == Bus::Master && mixer.muted.load(Relaxed);
        self.gain.aim(if muted { 0.0 } else { control.gain.get() }, ramp);

        let held = mixer.is_held(bus);
        let resuming = !held && self.gate.target() == 0.0;
        let gate_ramp = if resuming { ramp_frames(0.0, context.rate) } else { ramp };
        if held || resuming {
            self.gate.aim(if held { 0.0 } else { 1.0 }, gate_ramp);
        }

        let generation = control.generation.load(Relaxed);
        let cleared = |insert: &mut Insert| {
            insert.share.aim(if insert.generation == generation { 1.0 } else { 0.0 }, ramp);
            insert.share.is(0.0)
        };
        for insert in self.inserts.extract_if(.., cleared) {
            context.send_to_game(Message::Insert(bus, insert));
        }
        if silent {
            for voice in &mut self.voices {
                voice.mark_silent();
            }
        }
        if held { self.gate.left() } else { BLOCK }
    }

    /// Sums the voices and `input`, and runs the effects over them.
    pub(super) fn mix(
        &mut self,
        frames: usize,
        input: Option<&mut [Frame]>,
        context: &mut RenderContext,
    ) {
        let idle = self.voices.is_empty() && self.inserts.is_empty() && input.is_none();
        self.filled = if idle { 0 } else { frames };
        context.clock = self.clock;
        self.clock += frames as u64;
        if idle {
            self.set_pulse(frames, context);
            self.gate.advance(frames);
            return;
        }
        // In short loops of their own, many voices are fetched from memory at the same time.
        for voice in &self.voices {
            prefetch(&**voice);
        }
        for voice in &mut self.voices {
            voice.prepare(context);
        }
        self.set_pulse(frames, context);
        let mut finished = false;
        let mut group = Group::default();
        let mut voices = self.voices.iter_mut();
        while let Some(voice) = voices.next() {
            // In a crowd, the samples of the first voices push the last ones out of the cache again.
            let ahead = voices.as_slice();
            if let (Some(soon), Some(later)) = (ahead.get(3), ahead.get(7)) {
                prefetch(&**later);
                soon.prefetch_parts();
            }
            finished |= !voice.play(frames, &mut group, context);
        }
        group.flush(frames, &mut context.sum);
        if finished {
            for voice in self.voices.extract_if(.., |voice| voice.control().is_finished()) {
                context.send_to_game(Message::Voice(self.bus, voice));
            }
        }
        let block = &mut self.block[..frames];
        context.sum.drain(block);
        if let Some(input) = input {
            add(block, input, 1.0);
        }
        for insert in &mut self.inserts {
            insert.process(block, &mut context.window);
        }
    }

    /// The music's bus is mixed first, and tells the others its beat.
    fn set_pulse(&self, frames: usize, context: &mut RenderContext) {
        if self.bus == Bus::Music {
            let running = self.leader().filter(|music| frames > 0 && !music.is_paused());
            context.pulse = running.and_then(Voice::pulse);
        }
    }

    /// Adds what was mixed to `sum`, at the bus's gain times `ducking`.
    pub(super) fn add_to(&mut self, sum: &mut [Frame], mut ducking: Ramp) {
        let block = &self.block[..self.filled];
        let ramping = self.gain.left().max(self.gate.left()).max(ducking.left()).min(block.len());
        for (sum, frame) in sum.iter_mut().zip(&block[..ramping]) {
            let gain = self.gain.next() * self.gate.next() * ducking.next();
            *sum = [0, 1].map(|side| sum[side] + frame[side] * gain);
        }
        let gain = self.gain.value() * self.gate.value() * ducking.value();
        add(&mut sum[ramping..], &block[ramping..], gain);
    }
}

impl RenderContext {
    fn send_to_game(&mut self, message: Message) {
        let sent = self.to_game.push(message);
        debug_assert!(sent.is_ok(), "the allocator sends no more than this queue holds");
    }
}

fn add(sum: &mut [Frame], frames: &[Frame], gain: f32) {
    for (sum, sample) in sum.as_flattened_mut().iter_mut().zip(frames.as_flattened()) {
        *sum += sample * gain;
    }
}
