mod on_beat;
mod start;

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, Release};

use coinop_math::Vec2;

use super::group::Group;
use super::prefetch::{prefetch, prefetch_line};
use super::pulse::BeatWait;
use super::ramp::{RAMP_SECONDS, Ramp, ramp_frames};
use super::speaker::Speaker;
use super::sum::ReadPlan;
use super::timeline::Timeline;
use super::{BLOCK, RenderContext, feed};
use crate::allocator::Role;
use crate::atomic::{AtomicVec2, unpack};
use crate::beat::Meter;
use crate::control::{SpeakerControl, VoiceControl};
use crate::{Config, Cue};

/// While something ramps, gain and speed are worked out anew after so many frames.
const RAMP_GRAIN: usize = 64;
/// How far one speaker may be behind another.
const MAX_LAG_SECONDS: f64 = 1.0;
/// Slower than this, a sound would only be a level held on the output.
const MIN_SPEED: f32 = 0.001;

/// One playing sound.
pub(crate) struct Voice {
    control: Arc<VoiceControl>,
    timeline: Timeline,
    speakers: Vec<Speaker>,
    /// The sound's rate over the mixer's.
    ratio: f64,
    gain: Ramp,
    /// Fading in and out, as a fraction of a quarter turn: two opposite fades keep their power.
    fade: Ramp,
    /// 0 while it is paused, and for the moment of a seek.
    gate: Ramp,
    /// Whether any of the ramps, the speakers' included, may still be moving.
    ramping: bool,
    /// Whether a change can skip its ramp, since nothing of this voice was heard just now.
    silent: bool,
    started: bool,
    paused: bool,
    is_music: bool,
    /// Whether its start is to be exact, even within a frame.
    is_timed: bool,
    stop_seconds: Option<f32>,
    seek: Option<u64>,
    /// Frames to wait before starting. Until the voice arrives, they count from `start_frame`.
    wait: u64,
    start_frame: u64,
    /// Kept to the end, since dropping it here could free it.
    follows: Option<Arc<VoiceControl>>,
    meter: Meter,
    /// The beat to start on.
    entrance: Option<BeatWait>,
    /// For music that starts on a beat: over how many seconds the earlier music fades from there.
    crossfade_seconds: f32,
    /// The beat from which to fade out, and over how many seconds.
    exit: Option<(BeatWait, f32)>,
}

/// On the game's thread.
impl Voice {
    pub(crate) fn new(cue: &Cue, role: Role, config: &Config) -> Option<Self> {
        let lag_seconds = if cue.other_speakers.is_empty() { 0.0 } else { MAX_LAG_SECONDS };
        let (mut timeline, rate) = feed::timeline(cue, lag_seconds, config.offline)?;
        let places = [cue.place.unwrap_or(Vec2::splat(f32::NAN))]
            .into_iter()
            .chain(cue.other_speakers.clone());
        let speaker = |place| SpeakerControl {
            place: AtomicVec2::new(place),
            velocity: AtomicVec2::new(cue.velocity),
        };
        let control = VoiceControl::new(rate, places.map(speaker).collect());
        control.pan.store(cue.pan.to_bits(), Relaxed);
        control.speed.store(cue.speed.to_bits(), Relaxed);
        control.changed.raise();

        let frames = |seconds: f32, rate: u32| (f64::from(seconds) * f64::from(rate)).round();
        let skipped = if timeline.can_seek() { frames(cue.skip_seconds, rate) } else { 0.0 };
        let (is_music, follows, crossfade_seconds) = match role {
            Role::Sound => (false, None, 0.0),
            Role::Music { follows, crossfade_seconds } => (true, follows, crossfade_seconds),
        };
        let mut speakers = vec![Speaker::new(is_music); control.speakers.len()];
        if skipped > 0.0 {
            timeline.seek(skipped as i64);
            for speaker in &mut speakers {
                speaker.set_position(skipped);
            }
            control.position.store(skipped as u64, Relaxed);
        }
        let mut fade = Ramp::at(1.0);
        if cue.fade_in_seconds > 0.0 || skipped > 0.0 {
            fade = Ramp::at(0.0);
            fade.start(1.0, ramp_frames(cue.fade_in_seconds, config.rate));
        }
        let waits = cue.delay_seconds > 0.0 || cue.start_frame > 0 || cue.starts_on.is_some();
        Some(Self {
            control: Arc::new(control),
            timeline,
            speakers,
            ratio: f64::from(rate) / f64::from(config.rate),
            gain: Ramp::at(cue.gain),
            fade,
            gate: Ramp::at(1.0),
            ramping: true,
            silent: true,
            started: false,
            paused: false,
            is_music,
            is_timed: is_music || waits,
            stop_seconds: None,
            seek: None,
            wait: frames(cue.delay_seconds, config.rate) as u64,
            start_frame: cue.start_frame,
            follows,
            meter: cue.meter,
            entrance: cue.starts_on.map(BeatWait::new),
            crossfade_seconds,
            exit: None,
        })
    }

    pub(crate) fn control(&self) -> &Arc<VoiceControl> {
        &self.control
    }
}

/// On the audio thread.
impl Voice {
    pub(super) fn mark_silent(&mut self) {
        self.silent = true;
    }

    /// Comes before each [`play`](Self::play).
    pub(super) fn prepare(&mut self, context: &RenderContext) {
        if self.control.changed.take() {
            self.read_controls(context);
        } else if context.listener_moved {
            self.aim_speakers(context);
        }
        self.update_steps();
        self.prefetch_pages();
    }

    /// Even a prefetch has to wait until its page of memory is found. Asked for here, the pages of
    /// many voices are looked up at the same time.
    fn prefetch_pages(&self) {
        let frame = self.control.position.load(Relaxed) as usize;
        let start = frame.saturating_mul(self.timeline.width());
        let coming = self.timeline.samples().get(start..).unwrap_or_default();
        for sample in [coming.first(), coming.get(BLOCK)].into_iter().flatten() {
            prefetch_line(sample);
        }
    }

    /// Fetches what [`play`](Self::play) needs from outside the voice's own memory.
    pub(super) fn prefetch_parts(&self) {
        prefetch(&self.speakers[..]);
        prefetch(&self.control.position);
    }

    fn update_steps(&mut self) {
        for speaker in &mut self.speakers {
            speaker.update_step(self.ratio);
        }
    }

    /// Adds the next `frames` to `group` or to the context's sum, and tells whether there is more
    /// to come.
    pub(super) fn play<'a>(
        &'a mut self,
        frames: usize,
        group: &mut Group<'a>,
        context: &mut RenderContext,
    ) -> bool {
        let Some((plan, window)) = self.steady_plan(frames, context) else {
            return self.play_with_exit(frames, context);
        };
        let level = self.gain.value();
        let speaker = &mut self.speakers[0];
        speaker.advance(plan.step * frames as u64);
        self.silent = false;
        self.control.position.store(self.timeline.position(speaker.frame), Relaxed);
        let input = &self.timeline.samples()[window];
        group.push(plan, input, speaker.gains(level), &mut context.sum);
        true
    }

    /// How and which of the sound's samples to read, if nothing at all happens in these frames.
    fn steady_plan(
        &self,
        frames: usize,
        context: &RenderContext,
    ) -> Option<(ReadPlan, Range<usize>)> {
        let [speaker] = &self.speakers[..] else { return None };
        let is_steady = self.started && !self.ramping && self.gate.is(1.0) && self.fade.is(1.0);
        if !is_steady || self.is_music || !(1..=Speaker::max_frames(speaker.step)).contains(&frames)
        {
            return None;
        }
        let plan = speaker.plan(speaker.step, 0..frames, context);
        let window = context.sum.window(&plan);
        let window =
            self.timeline.piece(speaker.frame + window.start..speaker.frame + window.end)?;
        Some((plan, window))
    }

    fn play_span(&mut self, span: Range<usize>, context: &mut RenderContext) -> bool {
        let frames = span.end;
        let mut done = if self.started { span.start } else { self.try_to_start(frames, context) };
        // What nobody hears just now needs no ramp to stop.
        let mut over = self.fade.is(0.0)
            || self.silent && self.stop_seconds.is_some_and(|it| it <= RAMP_SECONDS);
        while !over {
            if self.gate.is(0.0) && !self.reopen(context.rate) {
                break;
            }
            if done == frames {
                break;
            }
            done += self.play_part(done, frames - done, context);
            over = self.fade.is(0.0) || self.seek.is_none() && self.has_ended(context);
            self.silent = false;
        }
        self.silent |= self.gate.is(0.0);
        if self.started && self.seek.is_none() {
            self.control.position.store(self.timeline.position(self.speakers[0].frame), Relaxed);
        }
        if self.is_music && !self.silent {
            self.publish_end(context.clock + done as u64);
        }
        if over || self.stop_seconds.is_some() && self.gate.is(0.0) {
            self.control.finished.store(true, Release);
            return false;
        }
        true
    }

    /// Takes in what the handle has asked for.
    fn read_controls(&mut self, context: &RenderContext) {
        let control = &*self.control;
        let ramp = self.ramp(context);
        let gain = control.gain.take();
        if let Some(bits) = gain {
            self.gain.start(f32::from_bits(bits as u32), ramp);
        }
        if gain.is_some() && ramp > 0 {
            // A fade that was asked for right after is to start from that gain: a block later.
            control.changed.raise();
        } else if let Some([gain, seconds]) = control.fade.take().map(unpack) {
            self.gain.start(gain, ramp_frames(seconds, context.rate));
        }
        if control.leaves_loop.load(Relaxed) {
            self.timeline.leave_loop(self.lead());
        }
        if let Some(frame) = control.seek.take()
            && self.timeline.can_seek()
        {
            control.position.store(frame, Relaxed);
            self.seek = Some(frame);
        }
        let speed = f32::from_bits(control.speed.load(Relaxed));
        self.paused = control.paused.load(Relaxed) || speed < MIN_SPEED;
        if self.paused || self.seek.is_some() {
            self.gate.aim(0.0, ramp);
        } else {
            self.gate.aim(1.0, ramp_frames(0.0, context.rate));
        }
        if let Some(seconds) = control.stopping()
            && Some(seconds) != self.stop_seconds
        {
            let frames = if self.started { ramp_frames(seconds, context.rate) } else { 0 };
            if self.stop_seconds.is_none() || (frames as usize) < self.fade.left() {
                self.fade.start(0.0, frames);
            }
            self.stop_seconds = Some(seconds);
        }
        self.aim_speakers(context);
    }

    fn ramp(&self, context: &RenderContext) -> u32 {
        if self.silent { 0 } else { ramp_frames(0.0, context.rate) }
    }

    /// Aims each speaker's pan, gain and speed.
    fn aim_speakers(&mut self, context: &RenderContext) {
        let control = &*self.control;
        let ramp = self.ramp(context);
        let pan = f32::from_bits(control.pan.load(Relaxed));
        let speed = f32::from_bits(control.speed.load(Relaxed));
        for (speaker, asked) in self.speakers.iter_mut().zip(&control.speakers) {
            let heard = context.listener.spatialize(asked.place.get(), asked.velocity.get());
            speaker.aim(self.timeline.width(), heard.gain, pan + heard.pan, ramp);
            if speed >= MIN_SPEED {
                speaker.speed.aim(speed * heard.speed, ramp);
            }
        }
        self.ramping = true;
    }

    /// Plays from frame `start` of the block for as long as every ramp is one straight line, and
    /// tells how many frames that was.
    fn play_part(&mut self, start: usize, most: usize, context: &mut RenderContext) -> usize {
        let fastest = self.speakers.iter().map(|it| it.step).max().unwrap_or(0);
        let mut frames = most.min(Speaker::max_frames(fastest));
        let mut gains = [self.level(); 2];
        if self.ramping {
            let ramps = self.speakers.iter().flat_map(Speaker::ramps);
            let ramps = ramps.chain([&self.gain, &self.fade, &self.gate]);
            let soonest = ramps.map(Ramp::left).filter(|left| *left > 0).min();
            self.ramping = soonest.is_some();
            frames = soonest.map_or(frames, |left| frames.min(left).min(RAMP_GRAIN));
            for ramp in [&mut self.gain, &mut self.fade, &mut self.gate] {
                ramp.advance(frames);
            }
            gains[1] = self.level();
        }
        let rearmost = self.lead() - (MAX_LAG_SECONDS * f64::from(self.control.rate)) as i64;
        let is_whole_block = start == 0 && frames == most;
        for speaker in &mut self.speakers {
            if self.ramping || !is_whole_block {
                speaker.unsettle(context);
            }
            let step = if speaker.frame < rearmost { fastest } else { speaker.step };
            speaker.play(&mut self.timeline, step, start..start + frames, gains, context);
        }
        if self.ramping {
            self.update_steps();
        }
        frames
    }

    fn level(&self) -> f32 {
        let fade = if self.fade.is(1.0) { 1.0 } else { (self.fade.value() * FRAC_PI_2).sin() };
        self.gain.value() * self.gate.value() * fade
    }

    /// The foremost speaker's frame.
    fn lead(&self) -> i64 {
        self.speakers.iter().map(|speaker| speaker.frame).max().unwrap_or(0)
    }

    fn has_ended(&self, context: &RenderContext) -> bool {
        let rung_out =
            |it: &Speaker, end| it.frame >= end && it.frame >= end + it.reach(context) as i64;
        self.timeline.end().is_some_and(|end| self.speakers.iter().all(|it| rung_out(it, end)))
    }

    /// Tells the music that follows when this one ends. The speakers stand at `clock`.
    fn publish_end(&self, clock: u64) {
        if let (Some(end), Some(speaker)) = (self.timeline.end(), self.speakers.first()) {
            let step = speaker.frames_per_frame();
            let end = clock as f64 + (end as f64 - speaker.position()) / step;
            self.control.end.post(end.to_bits());
        }
    }
}

impl Drop for Voice {
    /// A renderer that is dropped takes its voices with it.
    fn drop(&mut self) {
        self.control.finished.store(true, Release);
    }
}
