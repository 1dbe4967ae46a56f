//! A driver's shift: fares in one cave after another, until the cabs run out.

use std::sync::Arc;

use coinop::prelude::{Action, Limit, Random, Rules, Step, Vec2};
use serde::{Deserialize, Serialize};

use super::{
    Cab, Cave, Controls, LEVELS, Level, Passenger, Person, Remark, RideState, Traffic, View,
};

/// Flies towards the pointer, while it is held.
pub const FOLLOW: Action = Action::new("follow");

const FILL_SECONDS: f32 = 3.0;
/// How long a cab without fuel has to glide to a pump.
const DRY_SECONDS: f32 = 5.0;

/// All that a shift carries from one cave to the next, and so all that a save holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// What the caves and the passengers come from.
    pub seed: u64,
    /// The index of the level.
    pub level: usize,
    /// The takings, which are the score.
    pub money: u32,
    /// The cabs that are left, with the one in use.
    pub cabs: u32,
}

impl Progress {
    /// The start of a shift.
    pub fn new(seed: u64) -> Self {
        Self { seed, level: 0, money: 0, cabs: 3 }
    }
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[allow(missing_docs, reason = "the fields are what their names say")]
pub enum Event {
    /// A level has started.
    Arrived,
    /// Someone wants a cab at the pad with this number.
    Called { pad: u8 },
    /// The passenger has spoken.
    Said(Remark),
    /// The passenger has got in.
    Boarded,
    /// The passenger has paid.
    Paid { fare: u32, tip: u32 },
    /// The cab has come down on a pad.
    Landed { speed: f32 },
    /// The cab has hit the rock or a car.
    Bumped { position: Vec2, speed: f32 },
    /// The car with this number has the cab in its way.
    Honked { car: u32 },
    /// The fuel has fallen to [`Shift::LOW_FUEL`].
    FuelLow,
    /// The cab is lost.
    Wrecked,
    /// The level's last fare is done.
    Cleared { bonus: u32 },
}

/// What a shift is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// The cab is the player's.
    Driving,
    /// The cab is lost, and the next one is being fetched.
    Wrecked,
    /// The level is done.
    Cleared,
    /// The last cab is lost.
    Lost,
    /// The last level is done.
    Won,
}

/// The whole state of a game.
#[derive(Clone, Debug, Serialize)]
pub struct Shift {
    /// Level, money and cabs.
    pub progress: Progress,
    /// The level's cave. It is large and follows from `progress`, so checksums skip it.
    #[serde(skip)]
    pub cave: Arc<Cave>,
    /// The player's cab.
    pub cab: Cab,
    /// What the player sees of the cave.
    pub view: View,
    /// Whoever is waiting, riding or leaving.
    pub passenger: Option<Passenger>,
    /// The other cars.
    pub traffic: Traffic,
    /// The fares done in this level.
    pub delivered: u32,
    /// What the shift is busy with.
    pub phase: Phase,
    /// How long that has lasted.
    pub phase_seconds: f32,
    /// What happened in the last step.
    pub events: Vec<Event>,
    random: Random,
    next_person: usize,
    next_call_seconds: f32,
    dry_seconds: f32,
}

impl Rules for Shift {
    /// They stay in [`Shift::events`], where those of a level's start are too.
    type Events = ();

    fn step(&mut self, step: &Step) {
        let player = step.player(0);
        let controls = if player.held(FOLLOW) {
            self.cab.towards(self.view.corner + player.pointer())
        } else {
            let lift = player.axis(Action::DOWN, Action::UP) + player.strength(Action::FIRE);
            Controls { steer: player.axis(Action::LEFT, Action::RIGHT), lift: lift.at_most(1.0) }
        };
        self.advance(controls, step.seconds);
    }
}

impl Shift {
    /// The share of a tank at which the dispatcher warns.
    pub const LOW_FUEL: f32 = 0.25;
    /// How long a wreck and a cleared level are shown.
    pub const PAUSE_SECONDS: f32 = 3.5;

    /// The start of a level.
    pub fn new(mut progress: Progress) -> Self {
        progress.level = progress.level.min(LEVELS.len() - 1);
        let mut random = Random::new(progress.seed ^ ((progress.level as u64) << 56));
        let cave = Cave::grow(&LEVELS[progress.level], random.seed());
        let cab = Cab::parked(&cave, cave.nearest_fuel(cave.pads[0].approach()));
        Self {
            progress,
            view: View::new(&cab, &cave),
            cab,
            passenger: None,
            traffic: Traffic::new(&cave),
            cave: Arc::new(cave),
            delivered: 0,
            phase: Phase::Driving,
            phase_seconds: 0.0,
            events: vec![Event::Arrived],
            next_person: random.range(0..Person::ALL.len()),
            random,
            next_call_seconds: 3.0,
            dry_seconds: 0.0,
        }
    }

    /// The figures of this level.
    pub fn level(&self) -> &'static Level {
        &LEVELS[self.progress.level]
    }

    /// The index of the pad where the passenger waits or wants to go.
    pub fn goal(&self) -> Option<usize> {
        self.passenger.as_ref()?.goal()
    }

    /// Whether the cab stands at a pump and has something to gain from it.
    pub fn is_filling(&self) -> bool {
        self.is_at_pump()
            && self.cab.fuel.at_most(self.cab.hull) < 1.0
            && self.phase == Phase::Driving
    }

    /// Plays one step.
    pub fn advance(&mut self, controls: Controls, seconds: f32) {
        self.events.clear();
        self.phase_seconds += seconds;
        let gap_seconds = self.level().traffic_seconds;
        self.traffic.drive(&self.cave, gap_seconds, &mut self.random, seconds);
        match self.phase {
            Phase::Driving => {
                self.drive(controls, seconds);
                self.serve(seconds);
            }
            _ if self.phase_seconds < Self::PAUSE_SECONDS => {}
            Phase::Wrecked if self.progress.cabs == 0 => self.enter(Phase::Lost),
            Phase::Wrecked => {
                self.cab = Cab::parked(&self.cave, self.cave.nearest_fuel(self.cab.position));
                self.enter(Phase::Driving);
            }
            Phase::Cleared if self.progress.level + 1 == LEVELS.len() => self.enter(Phase::Won),
            Phase::Cleared => {
                *self = Self::new(Progress { level: self.progress.level + 1, ..self.progress });
            }
            Phase::Lost | Phase::Won => {}
        }
        self.view.follow(&self.cab, &self.cave, seconds);
    }

    fn is_at_pump(&self) -> bool {
        self.cab.pad.is_some_and(|pad| self.cave.pads[pad].number.is_none())
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_seconds = 0.0;
        self.dry_seconds = 0.0;
        self.cab.engines = Controls::default();
    }

    fn drive(&mut self, controls: Controls, seconds: f32) {
        let fuel_before = self.cab.fuel;
        self.cab.fly(controls, self.level().gravity, seconds);
        self.traffic.meet(&mut self.cab, &mut self.events);
        self.cab.touch(&self.cave, &mut self.events);
        if fuel_before > Self::LOW_FUEL && self.cab.fuel <= Self::LOW_FUEL {
            self.events.push(Event::FuelLow);
        }
        self.dry_seconds = if self.cab.fuel > 0.0 { 0.0 } else { self.dry_seconds + seconds };

        if self.cab.hull <= 0.0 || self.dry_seconds > DRY_SECONDS {
            self.progress.cabs = self.progress.cabs.saturating_sub(1);
            // Whoever was aboard gets home somehow, and does not pay.
            self.passenger.take_if(|passenger| passenger.state == RideState::Riding);
            self.events.push(Event::Wrecked);
            self.enter(Phase::Wrecked);
        } else if self.is_at_pump() {
            self.cab.fuel = (self.cab.fuel + seconds / FILL_SECONDS).at_most(1.0);
            self.cab.hull = (self.cab.hull + seconds / FILL_SECONDS).at_most(1.0);
        }
    }

    fn serve(&mut self, seconds: f32) {
        if self.phase != Phase::Driving {
            return;
        }
        let Some(passenger) = &mut self.passenger else { return self.await_call(seconds) };
        passenger.step(&self.cave, &self.cab, seconds, &mut self.events);
        self.passenger.take_if(|passenger| passenger.state == RideState::Gone);
        for event in &self.events {
            if let Event::Paid { fare, tip } = event {
                self.progress.money += fare + tip;
                self.delivered += 1;
            }
        }
    }

    fn await_call(&mut self, seconds: f32) {
        self.next_call_seconds -= seconds;
        if self.delivered == self.level().fares {
            let bonus = 25 * (self.progress.level as u32 + 1) + 20 * self.progress.cabs;
            self.progress.money += bonus;
            // A spare cab for every second cave.
            self.progress.cabs += self.progress.level as u32 % 2;
            self.events.push(Event::Cleared { bonus });
            self.enter(Phase::Cleared);
        } else if self.next_call_seconds <= 0.0 {
            self.next_call_seconds = 0.6;
            self.next_person =
                (self.next_person + self.random.range(1..3_usize)) % Person::ALL.len();
            let person = Person::ALL[self.next_person];
            let passenger = Passenger::new(person, &self.cave, &self.cab, &mut self.random);
            let pad = self.cave.pads[passenger.from].number.unwrap_or_default();
            self.events.push(Event::Called { pad });
            self.passenger = Some(passenger);
        }
    }
}
