//! Everything in a level but its tiles and the rabbit.

use coinop::prelude::*;

use super::art::Art;
use super::between;
use super::palette::{AMBER, ORANGE, SKY, WHITE};
use crate::rules::{Course, Creature, Footing, Lava, Owl, Species, Tactic};

/// The colour at the bottom of the lava's art, which goes on below it.
const DEEP_LAVA: Color = Color::hex(0xd5403f);

pub(super) struct Things<'a> {
    pub(super) course: &'a Course,
    pub(super) art: &'a Art,
    /// The clock of the clips that loop.
    pub(super) seconds: f32,
    pub(super) alpha: f32,
}

impl Things<'_> {
    /// `bounces` has the indices of the toadstools that are wobbling.
    pub(super) fn draw_behind(&self, canvas: &mut Canvas, bounces: &Timed<usize>) {
        self.draw_props(canvas);
        for (index, &body) in self.course.level.toadstools.iter().enumerate() {
            let playback = match bounces.iter().rfind(|&(&it, _)| it == index) {
                Some((_, timer)) => Playback::at("bounce", timer.elapsed()),
                None => self.looping("idle"),
            };
            playback.draw(canvas, &self.art.toadstool, body);
        }
        self.draw_platforms(canvas);
        for &body in &self.course.carrots {
            // A row of carrots bobs as a wave.
            let seconds = self.seconds + (-body.x / 160.0).rem_euclid(0.8);
            Playback::at("idle", seconds).draw(canvas, &self.art.carrot, body);
        }
        if let Some(owl) = &self.course.cast.owl {
            self.draw_owl(canvas, owl);
        }
        let near = canvas.visible().inset(-32.0);
        for creature in self.course.cast.creatures.iter().filter(|it| it.body.overlaps(near)) {
            self.draw_creature(canvas, creature);
        }
    }

    pub(super) fn draw_in_front(&self, canvas: &mut Canvas) {
        for &wind in &self.course.level.winds {
            self.draw_wind(canvas, wind);
        }
        if let Some(lava) = &self.course.cast.lava {
            self.draw_lava(canvas, lava);
        }
    }

    fn looping(&self, clip: &str) -> Playback {
        Playback::at(clip, self.seconds)
    }

    fn draw_props(&self, canvas: &mut Canvas) {
        let level = &self.course.level;
        self.looping("idle").draw(canvas, &self.art.burrow, level.burrow);
        for sign in &level.signs {
            self.looping("idle").draw(canvas, &self.art.sign, sign.body);
        }
        for &body in &level.lanterns {
            let is_lit = body == self.course.checkpoint;
            self.looping(if is_lit { "lit" } else { "dark" }).draw(canvas, &self.art.lantern, body);
            if is_lit {
                let flame = body.top_left() + Vec2::new(11.5, 11.0);
                canvas.additive(|canvas| canvas.glow(flame, 26.0, AMBER.alpha(0.35)));
            }
        }
        for relative in &level.family {
            let mut playback = self.looping(&relative.name);
            playback.face(self.course.rabbit.body.x - relative.body.x);
            playback.draw(canvas, &self.art.family, relative.body);
        }
    }

    fn draw_platforms(&self, canvas: &mut Canvas) {
        let cast = &self.course.cast;
        for clod in &cast.clods {
            let clip = if clod.dug_seconds > 0.0 { "cracked" } else { "whole" };
            self.looping(clip).draw(canvas, &self.art.clod, clod.body);
        }
        for ledge in &cast.ledges {
            let clip = match ledge.footing {
                Footing::Whole => "whole",
                Footing::Shaking => "shake",
                Footing::Fallen => "fall",
            };
            Playback::at(clip, ledge.seconds).draw(canvas, &self.art.ledge, ledge.body);
        }
        for lift in &cast.lifts {
            let body = between(lift.previous, lift.body, self.alpha);
            self.looping(&lift.look).draw(canvas, &self.art.lift, body);
        }
    }

    fn draw_creature(&self, canvas: &mut Canvas, creature: &Creature) {
        let body = between(creature.previous, creature.body, self.alpha);
        let mut playback = match creature.species {
            _ if creature.is_leaping => self.looping("leap"),
            Species::Icicle if creature.wait.is_running() => self.looping("shake"),
            // Its clip lasts as long as its wait, and ends in a crouch.
            Species::Frog => Playback::at("move", creature.wait.progress() * Creature::HOP_SECONDS),
            _ => self.looping("move"),
        };
        if creature.species == Species::Ember {
            canvas.additive(|canvas| canvas.glow(body.center(), 20.0, ORANGE.alpha(0.4)));
        }
        playback.face(creature.facing);
        playback.draw(canvas, self.art.creature(creature.species), body);
    }

    fn draw_owl(&self, canvas: &mut Canvas, owl: &Owl) {
        if owl.is_fighting() {
            for wall in owl.walls() {
                self.draw_wind(canvas, wall);
            }
        }
        let clip = match owl.tactic {
            Tactic::Sleeping => "sleep",
            Tactic::Rising | Tactic::Circling | Tactic::Fleeing => "fly",
            Tactic::Aiming | Tactic::Lurking(_) => "aim",
            Tactic::Diving(_) | Tactic::Sweeping(_) => "dive",
            Tactic::Dazed => "dazed",
        };
        let is_flashing = clip == "fly" && owl.tactic != Tactic::Circling && owl.seconds < 0.1;
        let body = between(owl.previous, owl.body, self.alpha);
        self.looping(clip).draw_with(canvas, &self.art.owl, body, |sprite| {
            if is_flashing { sprite.silhouette(WHITE) } else { sprite }
        });
    }

    fn draw_wind(&self, canvas: &mut Canvas, wind: Rect) {
        if !wind.overlaps(canvas.visible()) {
            return;
        }
        let top = Rect { height: 16.0, ..wind };
        canvas.rect(wind, Paint::vertical(top, SKY.alpha(0.0), SKY.alpha(0.4)));
        canvas.clipped(wind, |canvas| {
            for column in 0..(wind.width / 16.0).ceil() as u32 {
                let playback = Playback::at("idle", self.seconds + 0.17 * column as f32);
                for row in 0..(wind.height / 64.0).ceil() as u32 {
                    let offset = Vec2::new(16.0 * column as f32, 64.0 * row as f32);
                    let body = Rect::at(wind.top_left() + offset, [16.0, 64.0]);
                    playback.draw(canvas, &self.art.wind, body);
                }
            }
        });
    }

    fn draw_lava(&self, canvas: &mut Canvas, lava: &Lava) {
        const SIZE: f32 = 32.0;
        let view = canvas.visible();
        let top = lava.y - 4.0;
        let air = Rect::new(view.x, top - 34.0, view.width, 40.0);
        let heat = Paint::vertical(air, ORANGE.alpha(0.0), ORANGE.alpha(0.3));
        canvas.additive(|canvas| canvas.rect(air, heat));
        let depth = (view.bottom() - top).max(0.0);
        canvas.rect(Rect::new(view.x, top + SIZE - 1.0, view.width, depth), DEEP_LAVA);
        let playback = self.looping("idle");
        for column in (view.x / SIZE).floor() as i32..=(view.right() / SIZE) as i32 {
            playback.draw(canvas, &self.art.lava, Rect::new(column as f32 * SIZE, top, SIZE, SIZE));
        }
    }
}
