//! A voice as music: it sets the beat, and gives way to other music on one.

use super::Voice;
use crate::beat::Division;
use crate::render::RenderContext;
use crate::render::pulse::{BeatWait, Pulse};

impl Voice {
    /// Whether it is music that has started, or has nothing to wait for.
    pub(in crate::render) fn is_music_under_way(&self) -> bool {
        let waits = self.entrance.is_some() || self.follows.is_some() || self.wait > 0;
        self.is_music && (self.started || !waits)
    }

    pub(in crate::render) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(in crate::render) fn pulse(&self) -> Option<Pulse> {
        let speaker = &self.speakers[0];
        let beat = self.timeline.beat(speaker.position(), &self.meter, self.control.rate)?;
        let beats_a_frame = beat.per_frame * speaker.frames_per_frame();
        // A game's own source may say anything.
        let is_usable = beat.count.is_finite() && beats_a_frame > 0.0;
        let beats_a_bar = self.meter.beats_a_bar;
        is_usable.then_some(Pulse { beat: beat.count, beats_a_frame, beats_a_bar })
    }

    /// For music that starts on a beat: which one, and the seconds of the crossfade.
    pub(in crate::render) fn changes_music(&self) -> Option<(Division, f32)> {
        let entrance = self.entrance.as_ref().filter(|_| self.is_music)?;
        Some((entrance.division, self.crossfade_seconds))
    }

    /// Music fades out from the next beat or bar, and that which is still waiting never starts.
    pub(in crate::render) fn leave_on(&mut self, division: Division, seconds: f32) {
        if self.is_music && self.started {
            self.exit = Some((BeatWait::new(division), seconds));
        } else if self.is_music {
            self.control.stop(0.0);
        }
    }

    /// Plays a block, and begins to fade out on the very frame of an exit that lies in it.
    pub(super) fn play_with_exit(&mut self, frames: usize, context: &mut RenderContext) -> bool {
        let exit =
            self.exit.as_mut().map(|(wait, seconds)| (wait.frames_left(context.pulse), *seconds));
        let Some((frame, seconds)) = exit.filter(|(frame, _)| *frame < frames) else {
            return self.play_span(0..frames, context);
        };
        self.exit = None;
        if !self.play_span(0..frame, context) {
            return false;
        }
        self.control.stop(seconds);
        self.prepare(context);
        self.play_span(frame..frames, context)
    }
}
