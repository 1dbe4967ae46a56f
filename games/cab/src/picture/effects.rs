//! Dust, sparks, smoke and the money that floats up.

use std::f32::consts::{FRAC_PI_2, PI};

use coinop::prelude::*;

use super::dashboard::money;
use super::palette::{DANGER, FLAME, FUEL, INK, LAMP, PAPER, STEEL, TAXI};
use crate::rules::{Cab, Event, Phase, Shift};

const EXHAUST: Burst = Burst::new(1, FLAME.alpha(0.6)).speed(190.0).radius(2.2).seconds(0.4);
const DUST: Burst =
    Burst::new(1, PAPER.alpha(0.25)).speed(150.0).radius(6.0).seconds(0.8).drag(3.0);
const SMOKE: Burst =
    Burst::new(1, INK.alpha(0.5)).speed(25.0).radius(8.0).seconds(1.3).gravity(-50.0);
const SPARKS: Burst = Burst::new(16, LAMP).speed(230.0).radius(2.0).gravity(350.0);
const COINS: Burst = Burst::new(18, TAXI).speed(230.0).seconds(1.1).gravity(420.0).drag(0.6);
const BUBBLE: Burst = Burst::new(1, FUEL).speed(45.0).radius(2.4).seconds(0.7).gravity(-110.0);

#[derive(Default)]
pub(super) struct Effects {
    particles: Particles,
    earnings: Callouts,
    pub(super) shake: Shake,
    steps: u32,
}

impl Effects {
    pub(super) fn follow(&mut self, shift: &Shift, seconds: f32) {
        self.particles.update(seconds);
        self.shake.update(seconds);
        self.earnings.update(seconds);
        self.steps = self.steps.wrapping_add(1);

        for &event in &shift.events {
            self.react(event, &shift.cab);
        }
        if self.steps.is_multiple_of(2) {
            self.trail(shift);
        }
    }

    fn react(&mut self, event: Event, cab: &Cab) {
        let skids = cab.position + Vec2::new(0.0, Cab::HEIGHT);
        match event {
            Event::Landed { speed } => {
                for way in [0.0, PI].repeat(6) {
                    self.particles.emit(skids, DUST.towards(way, 0.4));
                }
                if speed > Cab::SOFT_SPEED {
                    self.react(Event::Bumped { position: skids, speed }, cab);
                }
            }
            Event::Bumped { position, speed } => {
                self.particles
                    .emit(position, SPARKS.towards((cab.position - position).angle(), 2.8));
                self.shake.knock(speed / 28.0);
            }
            Event::Paid { fare, tip } => {
                self.particles.emit(cab.position, COINS.towards(-FRAC_PI_2, 1.3));
                self.earnings.emit(
                    cab.position - Vec2::new(0.0, 40.0),
                    money(fare + tip),
                    24.0,
                    TAXI,
                );
            }
            Event::Wrecked => {
                let debris =
                    |color| Burst::new(22, color).square().speed(280.0).gravity(330.0).seconds(1.6);
                let fire =
                    |color| Burst::new(16, color).glowing().radius(42.0).speed(130.0).seconds(0.9);
                for burst in
                    [fire(DANGER), fire(LAMP), debris(TAXI), debris(STEEL), SPARKS.speed(420.0)]
                {
                    self.particles.emit(cab.position, burst);
                }
                self.shake.knock(14.0);
            }
            Event::Cleared { .. } => {
                for color in [TAXI, FUEL, FLAME, DANGER, PAPER] {
                    let confetti =
                        Burst::new(22, color).square().speed(480.0).gravity(130.0).seconds(2.8);
                    self.particles.emit(cab.position, confetti.towards(-FRAC_PI_2, 1.9));
                }
            }
            _ => {}
        }
    }

    fn trail(&mut self, shift: &Shift) {
        let cab = &shift.cab;
        if cab.engines.lift > 0.0 {
            for x in [-13.0, 13.0] {
                let nozzle = cab.position + Vec2::new(x, 18.0);
                self.particles
                    .emit(nozzle, EXHAUST.towards(FRAC_PI_2, 0.5).drift(cab.velocity * 0.5));
            }
            let mut below = (2..9).map(|step| cab.position + Vec2::new(0.0, step as f32 * 10.0));
            if let Some(ground) = below.find(|&position| shift.cave.clearance.at(position) < 5.0) {
                self.particles.emit(ground, DUST.towards(-0.1, 0.3));
                self.particles.emit(ground, DUST.towards(PI + 0.1, 0.3));
            }
        }
        let is_smoking = cab.hull < 0.45 && shift.phase == Phase::Driving;
        if is_smoking || (shift.phase == Phase::Wrecked && shift.phase_seconds < 1.5) {
            self.particles.emit(cab.position, SMOKE);
        }
        if shift.is_filling() {
            self.particles
                .emit(cab.position + Vec2::new((self.steps * 7 % 44) as f32 - 22.0, 0.0), BUBBLE);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &Context, alpha: f32) {
        self.particles.draw(canvas, alpha);
        self.earnings.draw(canvas, alpha, cx);
    }
}
