//! The picture, which follows the rules' state and events.

mod art;
mod effects;
mod hero;
mod hud;
mod label;
mod palette;
mod theme;
mod things;
mod weather;

use coinop::prelude::*;

use crate::rules::{Course, Event, Journey};
use art::Art;
use effects::Effects;
use hero::Hero;
use hud::Labels;
pub(crate) use hud::time;
pub(crate) use theme::theme;
use things::Things;

/// The picture in pixels of the art.
pub(crate) const SCREEN: Rect = Rect::new(0.0, 0.0, 384.0, 216.0);
/// The layer of each map at which the game draws what it has made of the objects.
const THINGS_LAYER: &str = "things";
/// How far the camera looks ahead of a running rabbit.
const LEAD: f32 = 40.0;
/// The camera stays with the floor during a jump up to this high, so that the landing is in sight.
const HEADROOM: f32 = 60.0;

pub(crate) struct Picture {
    art: Art,
    hero: Hero,
    effects: Effects,
    labels: Labels,
    camera: Camera,
    lead: f32,
    /// The height of the floor that the camera goes by.
    floor: f32,
    transition: Option<Transition>,
    /// Since the level began.
    seconds: f32,
}

impl Picture {
    pub(crate) fn new(course: &Course, assets: &Assets) -> Self {
        let mut picture = Self {
            art: Art::new(assets),
            hero: Hero::default(),
            effects: Effects::default(),
            labels: Labels::default(),
            camera: Camera::new(SCREEN).dead_zone([8.0, 16.0]).smoothing(0.14),
            lead: 0.0,
            floor: 0.0,
            transition: None,
            seconds: 0.0,
        };
        picture.cut_to_rabbit(course);
        picture
    }

    pub(crate) fn follow(&mut self, journey: &Journey, events: &[Event], cx: &Context) {
        let course = &journey.course;
        self.seconds += cx.seconds;
        if let Some(transition) = &mut self.transition {
            transition.update(cx.seconds);
        }
        for event in events {
            match event {
                Event::Fainted | Event::Left => {
                    let center = self.camera.to_screen(course.rabbit.body.center());
                    let iris = Transition::iris(2.0 * Course::CLOSING_SECONDS, center);
                    self.transition = Some(iris.color(palette::INK));
                }
                Event::Revived => self.cut_to_rabbit(course),
                Event::Arrived => {
                    self.seconds = 0.0;
                    self.cut_to_rabbit(course);
                }
                _ => {}
            }
        }
        self.hero.follow(course, events, &self.art.rabbit, cx.seconds);
        self.effects.follow(course, events, cx.seconds);
        if self.hero.has_stepped(&self.art.rabbit) {
            self.effects.puff("step", course.rabbit.feet());
        }
        self.move_camera(course, cx.seconds);
    }

    pub(crate) fn follow_back(&mut self, course: &Course, cx: &Context) {
        self.seconds -= cx.seconds;
        self.transition = None;
        self.hero.follow(course, &[], &self.art.rabbit, cx.seconds);
        self.effects.follow(course, &[], cx.seconds);
        self.move_camera(course, cx.seconds);
        // Going back past a lantern's waking takes the rabbit far away at once.
        if !SCREEN.contains(self.camera.to_screen(course.rabbit.body.center())) {
            self.camera.jump_to(self.focus(course));
        }
    }

    fn move_camera(&mut self, course: &Course, seconds: f32) {
        let rabbit = &course.rabbit;
        self.lead = (self.lead + 0.6 * rabbit.velocity.x * seconds).clamp(-LEAD, LEAD);
        let headroom = if rabbit.is_on_floor { 0.0 } else { HEADROOM };
        self.floor = self.floor.clamp(rabbit.feet().y, rabbit.feet().y + headroom);
        self.camera.follow(self.focus(course), seconds);
    }

    fn cut_to_rabbit(&mut self, course: &Course) {
        self.hero = Hero::default();
        self.effects = Effects::default();
        self.lead = LEAD;
        self.floor = course.rabbit.feet().y;
        self.camera.set_bounds(course.level.map.bounds());
        self.camera.jump_to(self.focus(course));
        let center = self.camera.to_screen(course.rabbit.body.center());
        self.transition = self.transition.take().map(|iris| iris.opening_on(center));
    }

    /// What the camera is to look at.
    fn focus(&self, course: &Course) -> Vec2 {
        let rabbit = &course.rabbit;
        if let Some(owl) = course.cast.owl.as_ref().filter(|owl| owl.is_fighting()) {
            return Vec2::new(owl.arena.center().x, owl.arena.bottom() - 68.0);
        }
        let shaft = course.level.shafts.iter().find(|shaft| shaft.contains(rabbit.body.center()));
        let x = shaft.map_or(rabbit.feet().x + self.lead, |shaft| shaft.center().x);
        // In a long fall it looks down, to where the rabbit will land.
        let drop = 0.8 * (rabbit.velocity.y - 280.0).max(0.0);
        Vec2::new(x, self.floor + drop - 26.0)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, journey: &Journey) {
        let Frame { alpha, cx, .. } = *frame;
        let course = &journey.course;
        let seconds = self.seconds + alpha * cx.seconds;
        let things = Things { course, art: &self.art, seconds, alpha };
        let map = &course.level.map;
        frame.through(&self.camera, |canvas| {
            canvas.translated(self.effects.shake.offset(cx), |canvas| {
                map.drawing(seconds).below(THINGS_LAYER).draw(canvas);
                things.draw_behind(canvas, &self.effects.bounces);
                self.hero.draw(canvas, course, &self.art.rabbit, alpha);
                things.draw_in_front(canvas);
                map.drawing(seconds).above(THINGS_LAYER).draw(canvas);
                self.effects.draw(canvas, &self.art.puffs, alpha);
                weather::draw(canvas, journey.level_name(), seconds);
            });
        });
    }

    /// Draws the rabbit of another run.
    pub(crate) fn draw_ghost(&self, frame: &mut Frame, ghost: &Self, course: &Course) {
        let alpha = frame.alpha;
        frame.through(&self.camera, |canvas| {
            ghost.hero.draw(canvas, course, &self.art.rabbit, alpha);
        });
    }

    pub(crate) fn draw_overlay(&self, frame: &mut Frame, journey: &Journey) {
        hud::draw(frame, journey, &self.art, &self.labels, self.seconds);
        if let Some(transition) = &self.transition {
            transition.draw(frame.canvas, frame.alpha);
        }
    }
}

/// Where something is in a frame that lies `alpha` of the way through a step.
fn between(previous: Rect, body: Rect, alpha: f32) -> Rect {
    Rect::at(previous.top_left().lerp(body.top_left(), alpha), body.size())
}
