//! Shots in flight, and what each event leaves behind for a moment.

use coinop::prelude::*;

use super::towers::{self, ICE};
use super::{FIELD, GOLD, SHADOW, TILE, bugs, square};
use crate::rules::{BugKind, Event, Order, Payload, Shot, TowerKind};

const FIRE: Color = Color::hex(0xff9a30);
const DUST: Color = Color::hex(0xe8dcc0);
const BLOOD: Color = Color::hex(0xff4a3c);

/// The events of the last seconds, each drawn from its age alone, and what they set flying.
#[derive(Default)]
pub(crate) struct Effects {
    pub(super) events: Timed<Event>,
    debris: Particles,
    callouts: Callouts,
    pub(super) shake: Shake,
}

impl Effects {
    pub(crate) fn update(&mut self, seconds: f32, new: &[Event]) {
        self.events.update(seconds);
        self.debris.update(seconds);
        self.callouts.update(seconds);
        self.shake.update(seconds);
        for event in new {
            self.events.start(event.clone(), lifetime(event));
            if let Some((at, burst)) = debris(event) {
                self.debris.emit(at, burst);
            }
            if let Some((at, text, color)) = callout(event) {
                self.callouts.emit(at * TILE - Vec2::new(0.0, 8.0), text, 11.0, color);
            }
            if matches!(event, Event::Breached(..) | Event::Fell(BugKind::Queen, _)) {
                self.shake.knock(3.0);
            }
        }
    }

    /// Stains and scorch marks, which lie beneath the bugs.
    pub(super) fn draw_marks(&self, canvas: &mut Canvas) {
        for (event, timer) in self.events.iter() {
            let (at, color, size) = match *event {
                Event::Fell(kind, at) => (at * TILE, bugs::color(kind).darker(0.35), 3.0),
                Event::Burst(at, _) => (at * TILE, Color::hex(0x5a4228), 4.5),
                _ => continue,
            };
            for way in scatter(at, 4) {
                canvas.circle(at + way * 7.0, size, color.alpha(0.3 * (1.0 - timer.progress())));
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, alpha: f32, cx: &Context) {
        for (event, timer) in self.events.iter() {
            draw_event(canvas, event, timer.elapsed());
        }
        self.debris.draw(canvas, alpha);
        self.callouts.draw(canvas, alpha, cx);
    }
}

fn lifetime(event: &Event) -> f32 {
    match event {
        Event::Pierced(..) => 0.0,
        Event::Fired(_) => 0.6,
        Event::Ordered(..) | Event::Breached(..) => 1.0,
        _ => 2.6,
    }
}

fn debris(event: &Event) -> Option<(Vec2, Burst)> {
    let body = |kind, at: Vec2| at * TILE + bugs::lift(kind);
    let (at, count, speed, color) = match *event {
        Event::Pierced(BugKind::Beetle, at) => (at * TILE, 3, 70.0, Color::WHITE),
        Event::Pierced(kind, at) => (body(kind, at), 2, 50.0, bugs::color(kind)),
        Event::Fell(kind @ BugKind::Queen, at) => (at * TILE, 40, 220.0, bugs::color(kind)),
        Event::Fell(kind, at) => (body(kind, at), 9, 80.0, bugs::color(kind)),
        Event::Burst(at, _) => (at * TILE, 8, 140.0, Color::hex(0xffd070)),
        Event::Breached(_, at) => (at * TILE, 12, 110.0, DUST),
        Event::Ordered(Order::Upgrade, ref tower) => (square(tower.tile).center(), 16, 120.0, GOLD),
        _ => return None,
    };
    let burst = Burst::new(count, color).speed(speed).radius(2.4).drag(4.0);
    Some((at, burst.drift(Vec2::new(0.0, -0.5 * speed)).gravity(160.0)))
}

fn callout(event: &Event) -> Option<(Vec2, Text, Color)> {
    let gain = |gold: u32| Text::literal(format!("+{gold}"));
    Some(match event {
        Event::Fell(kind, at) => (*at, gain(kind.traits().bounty), GOLD),
        Event::Ordered(Order::Sell, tower) => (tower.tile.center(), gain(tower.refund()), GOLD),
        Event::Breached(kind, at) => {
            let loss = Text::literal(format!("−{}", kind.traits().bite));
            (*at - Vec2::new(0.5, 0.0), loss, BLOOD.lighter(0.2))
        }
        _ => return None,
    })
}

fn draw_event(canvas: &mut Canvas, event: &Event, age: f32) {
    // Runs `draw` with a number that goes from 0 to 1 over the first `seconds`.
    let mut during = |seconds: f32, draw: &dyn Fn(&mut Canvas, f32)| {
        if age < seconds {
            draw(canvas, age / seconds);
        }
    };
    match *event {
        Event::Fired(ref tower) => {
            let at = square(tower.tile).center();
            let top = at - Vec2::new(0.0, towers::height(tower.kind, tower.level));
            let muzzle = top + tower.aim.normalized() * 16.0;
            match tower.kind {
                TowerKind::Frost => {
                    during(0.6, &|canvas, t| cold(canvas, at, tower.stats().range, t));
                }
                TowerKind::Cannon => {
                    during(0.5, &|canvas, t| puff(canvas, muzzle, 7.0, DUST, t));
                    during(0.12, &|canvas, t| flash(canvas, muzzle, 15.0, t));
                }
                TowerKind::Archer => {}
            }
        }
        Event::Burst(at, radius) => {
            let at = at * TILE;
            let radius = radius * TILE;
            during(0.7, &|canvas, t| puff(canvas, at, 0.6 * radius, Color::hex(0x6a5c58), t));
            during(0.28, &|canvas, t| {
                canvas.stroke_circle(
                    at,
                    radius * ease::out_quad(t),
                    2.0,
                    DUST.alpha(0.8 * (1.0 - t)),
                );
                puff(canvas, at, 0.45 * radius, FIRE, t);
                flash(canvas, at, radius, t);
            });
        }
        Event::Breached(..) => during(0.35, &|canvas, t| {
            canvas.stroke_rect(FIELD, 12.0, BLOOD.alpha(0.6 * (1.0 - t)));
        }),
        Event::Ordered(_, ref tower) => {
            let foot = square(tower.tile).center() + Vec2::new(0.0, 6.0);
            during(0.55, &|canvas, t| puff(canvas, foot, 17.0, DUST, t));
        }
        _ => {}
    }
}

/// Ways out from a point, none longer than 1, and always the same for that point.
fn scatter(at: Vec2, count: u32) -> impl Iterator<Item = Vec2> {
    const GOLDEN_ANGLE: f32 = 2.4;
    (1..=count).map(move |index| {
        let length = (index as f32 / count as f32).sqrt();
        Vec2::from_angle(at.x + at.y + GOLDEN_ANGLE * index as f32) * length
    })
}

fn puff(canvas: &mut Canvas, at: Vec2, size: f32, color: Color, t: f32) {
    for way in scatter(at, 6) {
        let at = at + way * (size * ease::out_quad(t)) - Vec2::new(0.0, 0.5 * size * t);
        canvas.circle(at, size * (0.35 + 0.25 * t), color.alpha(0.65 * (1.0 - t)));
    }
}

fn flash(canvas: &mut Canvas, at: Vec2, radius: f32, t: f32) {
    canvas.additive(|canvas| canvas.glow(at, radius, Color::hex(0xffc060).alpha(1.0 - t)));
}

fn cold(canvas: &mut Canvas, at: Vec2, range: f32, t: f32) {
    let radius = range * TILE * ease::out_quad(t);
    let ring = Paint::radial(at, radius, ICE.alpha(0.0), ICE.lighter(0.4).alpha(0.6 * (1.0 - t)));
    canvas.circle(at, radius, ring.stop(0.6, ICE.alpha(0.05)));
    for way in scatter(at, 12) {
        canvas.circle(at + way.rotated(0.6 * t) * radius, 1.4, Color::WHITE.alpha(1.0 - t));
    }
}

/// Draws a shot where it was `lag` steps ago.
pub(super) fn draw_shot(canvas: &mut Canvas, shot: &Shot, lag: f32) {
    let t = ((shot.age as f32 - lag) / shot.flight as f32).max(0.0);
    let ground = |t: f32| shot.from.lerp(shot.to, t) * TILE;
    let flying = |t: f32, start: f32, peak: f32| {
        ground(t) - Vec2::new(0.0, start * (1.0 - t) + 4.0 * peak * t * (1.0 - t))
    };
    match shot.payload {
        Payload::Arrow(_) => {
            let tip = flying(t, 12.0, 5.0);
            let back = (flying(t - 0.05, 12.0, 5.0) - tip).normalized();
            canvas.line(tip, tip + back * 22.0, 2.0, Color::WHITE.alpha(0.25));
            canvas.line(tip, tip + back * 10.0, 1.4, Color::hex(0x40281a));
            canvas.line(tip + back * 8.0, tip + back * 10.5, 2.6, Color::hex(0xfff3d6));
        }
        Payload::Shell(_) => {
            let at = flying(t, 6.0, 24.0);
            let radius = 3.0 + 4.0 * t * (1.0 - t);
            canvas.ellipse(ground(t), [3.5, 2.2], SHADOW);
            canvas.circle(at, radius, Color::hex(0x23222c));
            canvas.circle(at - Vec2::splat(0.3 * radius), 0.3 * radius, Color::hex(0x9094a8));
        }
    }
}
