//! Dust, crumbs, sparks and knocks.

use std::f32::consts::FRAC_PI_2;

use coinop::prelude::*;

use super::palette::{CLAY, CREAM, ICE, SAND, WHITE, YELLOW};
use crate::rules::{Course, Event};

const PUFF_SECONDS: f32 = 0.3;

const fn crumbs(count: u32, color: Color) -> Burst {
    Burst::new(count, color).square().radius(1.4).speed(110.0).gravity(420.0)
}

const fn sparks(count: u32) -> Burst {
    Burst::new(count, YELLOW).square().radius(1.2).speed(110.0).seconds(0.9).drag(3.0)
}

#[derive(Default)]
pub(super) struct Effects {
    pub(super) shake: Shake,
    /// The indices of the toadstools that are wobbling.
    pub(super) bounces: Timed<usize>,
    /// Each has the name of its clip.
    puffs: Timed<(&'static str, Vec2)>,
    particles: Particles,
}

impl Effects {
    pub(super) fn follow(&mut self, course: &Course, events: &[Event], seconds: f32) {
        self.shake.update(seconds);
        self.bounces.update(seconds);
        self.puffs.update(seconds);
        self.particles.update(seconds);
        for &event in events {
            self.react(event, course);
        }
    }

    pub(super) fn puff(&mut self, clip: &'static str, at: Vec2) {
        self.puffs.start((clip, at), PUFF_SECONDS);
    }

    fn react(&mut self, event: Event, course: &Course) {
        let rabbit = &course.rabbit;
        match event {
            Event::Jumped => self.puff("dust", [rabbit.feet().x, rabbit.previous.bottom()].into()),
            Event::Landed => self.puff("dust", rabbit.feet()),
            Event::Bounced(index) => self.bounces.start(index, 0.35),
            Event::Picked(at) => self.puff("glint", at),
            Event::Lit(at) => self.particles.emit(at, sparks(24)),
            Event::Dug(at) => {
                self.particles.emit(at, crumbs(8, SAND));
                self.particles.emit(at, crumbs(8, CLAY));
            }
            Event::Crumbled(at) => self.particles.emit(at, crumbs(4, SAND).speed(40.0)),
            Event::Shattered(at) => self.particles.emit(at, crumbs(14, ICE)),
            Event::Stomped(at) => {
                self.puff("poof", at);
                self.shake.knock(1.0);
            }
            Event::Hurt | Event::Fainted => {
                let spray = crumbs(16, WHITE).speed(190.0).towards(-FRAC_PI_2, 1.8);
                self.particles.emit(rabbit.body.center(), spray);
                self.shake.knock(3.0);
            }
            Event::Finished => {
                self.particles.emit(course.level.burrow.center(), sparks(50).speed(220.0));
            }
            Event::Erupted | Event::OwlWoke => self.shake.knock(4.0),
            Event::OwlCrashed(at) => {
                self.particles.emit(at, crumbs(24, CLAY).speed(200.0));
                self.shake.knock(4.0);
            }
            Event::OwlHit(at) => {
                self.puff("poof", at);
                self.particles.emit(at, crumbs(26, CREAM).gravity(60.0).seconds(1.4));
                self.shake.knock(3.0);
            }
            _ => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, puffs: &Animation, alpha: f32) {
        for (&(clip, at), timer) in self.puffs.iter() {
            Playback::at(clip, timer.elapsed()).draw(canvas, puffs, Rect::at(at, Vec2::ZERO));
        }
        self.particles.draw(canvas, alpha);
    }
}
