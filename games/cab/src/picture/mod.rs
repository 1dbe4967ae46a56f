//! The picture, which follows the shift's state and events.

mod captions;
pub(crate) mod dashboard;
mod effects;
mod layout;
mod pads;
pub(crate) mod palette;
mod people;
mod scenery;
mod vehicles;

use coinop::prelude::*;

use crate::rules::{Cab, Controls, Event, Phase, RideState, Shift};
use crate::sound::Speaking;
use captions::Banner;
use effects::Effects;
use layout::Layout;
use palette::{CAVES, DANGER, FUEL, STEEL, TAXI};
use people::Gesture;
use scenery::Scenery;
use vehicles::Pose;

/// What moves smoothly between steps.
#[derive(Clone, Copy, Debug)]
struct Motion {
    /// The camera's top left corner.
    corner: Vec2,
    cab: Pose,
    seconds: f32,
}

pub(crate) struct Picture {
    scenery: Scenery,
    effects: Effects,
    motion: Tracked<Motion>,
    /// The way that the cab is turning to face: −1 or 1.
    heading: f32,
    /// The engines, smoothed.
    jets: Controls,
    banners: Timed<Banner>,
    shown_money: u32,
    passenger_is_walking: bool,
    passenger_x: f32,
}

/// The pad that the lights, the arrow and the task point to.
fn wanted_pad(shift: &Shift) -> Option<usize> {
    let needs_fuel = shift.cab.fuel <= Shift::LOW_FUEL;
    if needs_fuel { Some(shift.cave.nearest_fuel(shift.cab.position)) } else { shift.goal() }
}

impl Picture {
    pub(crate) fn new(shift: &Shift) -> Self {
        let cab = Pose { position: shift.cab.position, facing: 1.0, tilt: 0.0 };
        let mut banners = Timed::default();
        if let Some(banner) = Banner::of(Event::Arrived, shift) {
            banners.start(banner, Banner::SECONDS);
        }
        Self {
            scenery: Scenery::new(&shift.cave, CAVES[shift.progress.level]),
            effects: Effects::default(),
            motion: Tracked::new(Motion { corner: shift.view.corner, cab, seconds: 0.0 }),
            heading: 1.0,
            jets: Controls::default(),
            banners,
            shown_money: shift.progress.money,
            passenger_is_walking: false,
            passenger_x: 0.0,
        }
    }

    pub(crate) fn follow(&mut self, shift: &Shift, seconds: f32) {
        if shift.events.contains(&Event::Arrived) {
            *self = Self::new(shift);
        }
        let approach = |from, to, rate: f32| math::lerp(from, to, seconds * rate);
        let Controls { steer, lift } = shift.cab.engines;
        self.jets = Controls {
            steer: approach(self.jets.steer, steer, 9.0),
            lift: approach(self.jets.lift, lift, 16.0),
        };
        if self.jets.steer.abs() > 0.5 {
            self.heading = self.jets.steer.signum();
        }
        let motion = self.motion.advance();
        motion.seconds += seconds;
        motion.corner = shift.view.corner;
        let facing = approach(motion.cab.facing, self.heading, 13.0);
        motion.cab = Pose {
            position: shift.cab.position,
            facing,
            tilt: approach(motion.cab.tilt, steer * 0.2, 7.0),
        };

        let x = shift.passenger.as_ref().map_or(0.0, |passenger| passenger.position.x);
        self.passenger_is_walking = std::mem::replace(&mut self.passenger_x, x) != x;
        self.shown_money = (self.shown_money + 1).min(shift.progress.money);
        self.effects.follow(shift, seconds);
        if let Some(banner) = shift.events.iter().find_map(|&event| Banner::of(event, shift)) {
            self.banners.start(banner, Banner::SECONDS);
        }
        self.banners.update(seconds);
    }

    pub(crate) fn draw_world(&self, frame: &mut Frame, shift: &Shift, speaking: Option<&Speaking>) {
        let Frame { canvas, alpha, cx, .. } = frame;
        let seconds = self.motion.part_at(*alpha, |motion| motion.seconds);
        let shake = self.effects.shake.offset(cx);
        // On whole pixels, as the cached rock is, so that nothing swims against it.
        let pixels = canvas.pixels_per_unit();
        let corner = self.motion.part_at(*alpha, |motion| motion.corner) + shake;
        let corner = (corner * pixels).round() / pixels;
        let cab = Pose {
            position: self.motion.part_at(*alpha, |motion| motion.cab.position),
            ..self.motion.cab
        };
        let has_cab = !matches!(shift.phase, Phase::Wrecked | Phase::Lost);
        let behind_seconds = self.motion.seconds - seconds;
        let cars = shift.traffic.cars.iter().map(|car| {
            let position = car.position - car.velocity * behind_seconds;
            (car.number, Pose { position, facing: car.velocity.x.signum(), tilt: 0.0 })
        });

        self.scenery.draw_depths(canvas, &shift.cave, corner);
        self.scenery.draw_dust(canvas, corner, seconds);
        canvas.translated(-corner, |canvas| {
            draw_lanes(canvas, shift, seconds);
            for (_, pose) in cars.clone() {
                vehicles::draw_headlight(canvas, pose);
            }
            if has_cab {
                vehicles::draw_headlight(canvas, cab);
            }
            self.scenery.draw_rock(canvas, &shift.cave);
            let wanted = wanted_pad(shift);
            for (index, pad) in shift.cave.pads.iter().enumerate() {
                pads::draw_lights(canvas, pad, wanted == Some(index), seconds);
            }
            self.draw_passenger(canvas, shift, speaking, seconds);
            for (number, pose) in cars {
                vehicles::draw_car(canvas, pose, number, seconds);
            }
            if has_cab {
                let rider = shift.passenger.as_ref().filter(|it| it.state == RideState::Riding);
                let rider = rider.map(|rider| rider.person);
                vehicles::draw_cab(canvas, cab, self.jets, rider, skid_color(&shift.cab), seconds);
                draw_arrow(canvas, shift, cab.position, seconds);
            }
            self.effects.draw(canvas, cx, *alpha);
        });

        let leaving = if shift.phase == Phase::Cleared {
            Shift::PAUSE_SECONDS - shift.phase_seconds
        } else {
            1.0
        };
        let is_last = shift.progress.level + 1 == CAVES.len();
        let light = if is_last { seconds } else { seconds.min(leaving) } * 3.0 + 0.15;
        if light < 1.0 {
            canvas.fill(Color::BLACK.alpha(1.0 - light));
        }
    }

    fn draw_passenger(
        &self,
        canvas: &mut Canvas,
        shift: &Shift,
        speaking: Option<&Speaking>,
        seconds: f32,
    ) {
        let Some(passenger) = shift.passenger.as_ref().filter(|it| it.state != RideState::Riding)
        else {
            return;
        };
        let own_line = speaking.filter(|speaking| speaking.line.speaker == Some(passenger.person));
        let gesture = Gesture {
            is_walking: self.passenger_is_walking,
            is_waving: passenger.state == RideState::Waiting && !self.passenger_is_walking,
            mouth: own_line.map_or(0.0, Speaking::mouth),
        };
        people::draw_figure(canvas, passenger.person, passenger.position, gesture, seconds);
    }

    /// Lays the dashboard out in `screen`: the picture, or the whole window of a phone.
    pub(crate) fn draw_overlay(
        &self,
        frame: &mut Frame,
        screen: Rect,
        shift: &Shift,
        speaking: Option<&Speaking>,
    ) {
        let canvas = &mut *frame.canvas;
        let texts = &frame.cx.texts;
        let seconds = self.motion.seconds;
        let layout = Layout::new(screen, frame.cx.phone_scale().is_some());
        dashboard::draw_gauges(canvas, shift, texts, seconds);
        canvas.translated(layout.task, |canvas| dashboard::draw_task(canvas, shift, texts));
        dashboard::draw_takings(canvas, layout.takings, shift, self.shown_money, texts);
        dashboard::draw_map(canvas, screen, shift, seconds);
        if let Some(speaking) = speaking {
            captions::draw_subtitle(canvas, layout.subtitles, speaking, texts);
        }
        if let Some((banner, timer)) = self.banners.latest() {
            banner.draw(canvas, layout.banner, texts, timer);
        }
    }
}

/// Green while a landing would be soft.
fn skid_color(cab: &Cab) -> Color {
    match cab.pad {
        Some(_) => STEEL.lighter(0.3),
        None if cab.landing_speed() <= Cab::SOFT_SPEED => FUEL,
        None => DANGER,
    }
}

/// Beacons that run the way that the traffic does.
fn draw_lanes(canvas: &mut Canvas, shift: &Shift, seconds: f32) {
    for (lane, &y) in shift.cave.lanes.iter().enumerate() {
        let heading = [1.0, -1.0][lane % 2];
        for beacon in 0..=(shift.cave.size.x / 60.0) as u32 {
            let x = beacon as f32 * 60.0;
            let pulse = (x * heading / 480.0 - seconds * 0.6).rem_euclid(1.0).powi(4);
            let chevron = [[x, y - 4.0], [x + heading * 4.0, y], [x, y + 4.0]];
            canvas.polyline(chevron, 1.6, DANGER.lighter(0.35).alpha(0.2 + 0.6 * pulse));
        }
    }
}

/// Points along the way to the wanted pad, until that is near.
fn draw_arrow(canvas: &mut Canvas, shift: &Shift, cab: Vec2, seconds: f32) {
    let Some(pad) = wanted_pad(shift) else { return };
    let route = &shift.cave.routes[pad];
    // Several points of the way together, or the arrow would jump from cell to cell.
    let way = [4, 6, 8, 10].map(|cells| route.ahead(cab, cells) - cab);
    let along = way.into_iter().fold(Vec2::ZERO, |sum, part| sum + part).normalized();
    let base = cab + along * (52.0 + 3.0 * (seconds * 6.0).sin());
    let across = along.perpendicular() * 7.0;
    let color = if shift.cave.pads[pad].number.is_some() { TAXI } else { FUEL };
    let strength = ((route.length(cab) - 90.0) / 120.0).clamp(0.0, 0.9);
    canvas.polygon(
        [base + across, base + along * 12.0, base - across, base + along * 3.0],
        color.alpha(strength),
    );
}
