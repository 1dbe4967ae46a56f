//! The sound, which follows the shift's state and events.

mod effects;
mod engine;
mod music;
mod radio;
mod voices;

use std::collections::BTreeMap;

use coinop::mixer::Space;
use coinop::prelude::*;
use coinop::sound::{Echo, Reverb};
use coinop::synth::Controllers;

use crate::rules::{Cab, Controls, Event, Phase, Shift};
use effects::Effects;
pub(crate) use voices::Speaking;
use voices::Voices;

const MUSIC_GAIN: f32 = 0.55;

#[derive(Debug)]
pub(crate) struct Soundtrack {
    effects: Effects,
    voices: Voices,
    engine: Controllers,
    /// The engine takes a moment to spin up.
    thrust: f32,
    /// Each car's drone and horn, by its number.
    cars: BTreeMap<u32, [Handle; 2]>,
    random: Random,
    seconds: f32,
}

impl Soundtrack {
    pub(crate) fn new(audio: &Mixer) -> Self {
        // Slow sound makes a passing car fall by about four semitones.
        audio.set_space(Space::default().near(330.0).speed_of_sound(2400.0));
        audio.duck(Bus::Music, Bus::Voice, 0.35);
        let (engine, source) = engine::synthesizer().start();
        audio.play(Cue::live(source).priority(2));
        Self {
            effects: Effects::new(),
            voices: Voices::default(),
            engine,
            thrust: 0.0,
            cars: BTreeMap::new(),
            random: Random::new(1),
            seconds: 0.0,
        }
    }

    pub(crate) fn speaking(&self) -> Option<&Speaking> {
        self.voices.speaking.as_ref()
    }

    pub(crate) fn follow(&mut self, shift: &Shift, cx: &Context) {
        let audio = &cx.audio;
        let seconds = cx.seconds;
        audio.set_listener(shift.cab.position);
        self.run_engine(shift, seconds);
        self.pass_cars(shift, audio);
        for &event in &shift.events {
            self.react(event, shift, audio);
        }
        self.play_repeating(shift, audio, seconds);
        self.voices.follow(shift, &self.effects.chime, cx);
    }

    fn run_engine(&mut self, shift: &Shift, seconds: f32) {
        let Controls { steer, lift } = shift.cab.engines;
        let wanted = (lift.max(-0.3 * lift) * 0.8 + steer.abs() * 0.3).min(1.0);
        self.thrust += (wanted - self.thrust) * seconds * 7.0;
        let is_running = shift.phase == Phase::Driving && shift.cab.fuel > 0.0;
        let _ = self.engine.set("thrust", self.thrust);
        let _ = self.engine.set("power", f32::from(is_running));
    }

    fn pass_cars(&mut self, shift: &Shift, audio: &Mixer) {
        let is_new_cave = shift.events.contains(&Event::Arrived);
        self.cars.retain(|&number, [drone, _]| {
            let is_there =
                !is_new_cave && shift.traffic.cars.iter().any(|car| car.number == number);
            if !is_there {
                drone.fade_out(0.3);
            }
            is_there
        });
        for car in &shift.traffic.cars {
            let handles = self.cars.entry(car.number).or_insert_with(|| {
                let pitch = 0.85 + 0.12 * (car.number % 4) as f32;
                let drone = self.effects.car.looped().speed(pitch).gain(0.0).priority(1);
                [audio.play(drone.at(car.position).velocity(car.velocity)), Handle::default()]
            });
            // Rock stands between: a car is heard from much less far than a call.
            let nearness = (1.0 - car.position.distance(shift.cab.position) / 750.0).max(0.0);
            handles[0].set_gain(nearness * nearness);
            for handle in &*handles {
                handle.set_place(car.position);
            }
            if shift.events.contains(&Event::Honked { car: car.number }) {
                handles[1] = audio.play(self.effects.horn.at(car.position).velocity(car.velocity));
            }
        }
    }

    fn react(&self, event: Event, shift: &Shift, audio: &Mixer) {
        let Effects { touch, bump, wreck, door, till, fanfare, .. } = &self.effects;
        let loudness = |speed: f32| (0.3 + speed / 200.0).min(1.0);
        let cue = match event {
            Event::Arrived => return enter_cave(shift, audio),
            Event::Landed { speed } if speed <= Cab::SOFT_SPEED => touch.gain(loudness(speed)),
            Event::Landed { speed } => bump.gain(loudness(speed)),
            Event::Bumped { position, speed } => {
                bump.at(position).gain(loudness(speed)).vary_pitch(2.0).cooldown(0.12)
            }
            Event::Boarded => door.cue(),
            Event::Paid { .. } => till.cue(),
            Event::Wrecked => wreck.gain(0.8),
            Event::Cleared { .. } => {
                audio.stop_music(0.4);
                fanfare.cue()
            }
            _ => return,
        };
        audio.play(cue);
    }

    /// The sounds that repeat while something lasts.
    fn play_repeating(&mut self, shift: &Shift, audio: &Mixer, seconds: f32) {
        self.seconds = (self.seconds + seconds) % 60.0;
        let every = |period: f32| self.seconds % period < seconds;
        if shift.is_filling() {
            if every(0.12) {
                audio.play(self.effects.pump.speed(0.8 + shift.cab.fuel.min(shift.cab.hull)));
            }
        } else if shift.cab.fuel < Shift::LOW_FUEL && shift.phase == Phase::Driving && every(1.0) {
            audio.play(&self.effects.alarm);
        }
        if self.random.chance(seconds / 4.0) {
            let position = shift.cab.position + Vec2::new(self.random.range(-600.0..600.0), -200.0);
            audio.play(self.effects.drip.at(position).vary_pitch(5.0));
        }
    }
}

/// A wider cave answers later and rings longer.
fn enter_cave(shift: &Shift, audio: &Mixer) {
    let delay_seconds = 0.12 + shift.cave.size.x / 12_000.0;
    for (bus, wet) in [(Bus::Effects, 0.26), (Bus::Voice, 0.13)] {
        audio.clear_effects(bus);
        audio.add_effect(bus, Echo::new(delay_seconds).feedback(0.3).wet(wet));
        audio.add_effect(bus, Reverb::new(delay_seconds * 7.0).wet(wet * 0.7));
    }
    play_music(shift.progress.level, audio);
}

pub(crate) fn play_music(level: usize, audio: &Mixer) {
    audio.crossfade_tune(&music::for_level(level), MUSIC_GAIN, 0.5);
}
