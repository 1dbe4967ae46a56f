//! Which clip of the rabbit shows.

use coinop::prelude::*;

use super::between;
use super::palette::WHITE;
use crate::rules::{Course, Event, Phase};

#[derive(Default)]
pub(super) struct Hero {
    playback: Playback,
}

impl Hero {
    pub(super) fn follow(
        &mut self,
        course: &Course,
        events: &[Event],
        art: &Animation,
        seconds: f32,
    ) {
        let rabbit = &course.rabbit;
        let is_landing = events.contains(&Event::Landed)
            || self.playback.clip() == "land" && !self.playback.is_finished(art);
        let clip = match course.phase {
            Phase::Fainting => "hurt",
            Phase::Cheering | Phase::Leaving | Phase::Over if rabbit.is_on_floor => "cheer",
            _ if rabbit.stun.is_running() => "hurt",
            _ if rabbit.is_digging => "dig",
            _ if rabbit.glide.is_running() => "glide",
            _ if rabbit.is_on_floor && is_landing => "land",
            _ if rabbit.is_on_floor && rabbit.velocity.x.abs() > 10.0 => "run",
            _ if rabbit.is_on_floor => "idle",
            _ if rabbit.velocity.y < -90.0 => "jump",
            _ if rabbit.velocity.y < 70.0 => "float",
            _ => "fall",
        };
        self.playback.play(clip, seconds);
        if clip != "hurt" {
            self.playback.face(rabbit.facing);
        }
    }

    /// Whether a foot came down in this step.
    pub(super) fn has_stepped(&self, art: &Animation) -> bool {
        self.playback.events(art).any(|event| event == "step")
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, course: &Course, art: &Animation, alpha: f32) {
        let rabbit = &course.rabbit;
        let body = between(rabbit.previous, rabbit.body, alpha);
        if rabbit.stun.is_running() && rabbit.stun.progress() < 0.4 && rabbit.hearts > 0 {
            self.playback.draw_with(canvas, art, body, |sprite| sprite.silhouette(WHITE));
        } else {
            let is_dim = (rabbit.safety.remaining() * 6.0).fract() > 0.5 && rabbit.hearts > 0;
            let opacity = if is_dim { 0.4 } else { 1.0 };
            canvas.faded(opacity, |canvas| self.playback.draw(canvas, art, body));
        }
    }
}
