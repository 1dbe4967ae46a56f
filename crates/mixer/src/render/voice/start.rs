//! When a voice starts, and when it goes on after a pause or a seek.

use coinop_math::Vec2;
use coinop_sound::Interpolator;

use super::{MAX_LAG_SECONDS, Voice};
use crate::control::SpeakerControl;
use crate::render::RenderContext;
use crate::render::ramp::ramp_frames;

impl Voice {
    pub(in crate::render) fn schedule(&mut self, now: u64) {
        self.wait = self.wait.saturating_add(self.start_frame.saturating_sub(now));
    }

    /// Waits for its time, and tells how many of `frames` that took.
    pub(super) fn try_to_start(&mut self, frames: usize, context: &RenderContext) -> usize {
        let mut head_start = 0.0;
        if let Some(before) = &self.follows {
            let end = before.end.take().map(|end| f64::from_bits(end) - context.clock as f64);
            match end.map(|end| end.max(0.0)) {
                // It sets out early on the silence before its first frame, so that the two
                // filters' edges overlap and add up as if the sounds were one.
                Some(end) if end < (frames + Interpolator::MAX_REACH) as f64 && frames > 0 => {
                    let early = if self.lead() == 0 { Interpolator::MAX_REACH } else { 0 };
                    let wait = (end as usize).saturating_sub(early).min(frames - 1);
                    head_start = end - wait as f64;
                    self.wait = wait as u64;
                }
                None if before.is_finished() => {}
                _ => return frames,
            }
        }
        if self.paused {
            return frames;
        }
        if let Some(entrance) = &mut self.entrance {
            let left = entrance.frames_left(context.pulse);
            if left >= frames {
                return frames;
            }
            self.wait = self.wait.saturating_add(left as u64);
            self.entrance = None;
        }
        if self.wait >= frames as u64 {
            self.wait -= frames as u64;
            return frames;
        }
        let delay = |it: &SpeakerControl| {
            context.listener.spatialize(it.place.get(), Vec2::ZERO).delay_seconds
        };
        let nearest = self.control.speakers.iter().map(delay).fold(f64::MAX, f64::min);
        for (speaker, asked) in self.speakers.iter_mut().zip(&self.control.speakers) {
            let lag = (delay(asked) - nearest).clamp(0.0, MAX_LAG_SECONDS);
            let lag = (lag * f64::from(self.control.rate)).round();
            let step = speaker.frames_per_frame();
            speaker.set_position(speaker.position() - lag - head_start * step);
            if !self.is_timed && speaker.speed.is(1.0) {
                speaker.align_with_batch(context.clock);
            }
        }
        self.started = true;
        self.wait as usize
    }

    /// With the gate shut: seeks if that was asked for, and tells whether the voice goes on.
    pub(super) fn reopen(&mut self, rate: u32) -> bool {
        if let Some(frame) = self.seek.take() {
            let lead = self.lead();
            self.timeline.seek(frame as i64);
            for speaker in &mut self.speakers {
                speaker.set_position((frame as i64 + speaker.frame - lead) as f64);
            }
        }
        if !self.paused {
            self.gate.start(1.0, ramp_frames(0.0, rate));
            self.ramping = true;
        }
        !self.paused
    }
}
