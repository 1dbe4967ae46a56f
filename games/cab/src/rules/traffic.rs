//! Cars that cross the cave and stop for nobody.

use coinop::math::{Random, Vec2};
use serde::Serialize;

use super::{Cab, Cave, Event};

/// Cars come and go this far outside the cave, so that they are heard before they are seen.
const RUN_UP: f32 = 500.0;
/// How near a car's middle may come to the cab's, across and down.
const REACH: Vec2 = Vec2::new(52.0, 25.0);

/// One car.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Car {
    /// Counts up from the level's first.
    pub number: u32,
    /// Its middle.
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    has_honked: bool,
}

/// All cars.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Traffic {
    /// Those under way.
    pub cars: Vec<Car>,
    /// For each lane, the seconds until its next car.
    waits: Vec<f32>,
    count: u32,
}

impl Traffic {
    pub(super) fn new(cave: &Cave) -> Self {
        let waits = (0..cave.lanes.len()).map(|lane| 2.0 + 3.0 * lane as f32).collect();
        Self { cars: Vec::new(), waits, count: 0 }
    }

    pub(super) fn drive(
        &mut self,
        cave: &Cave,
        gap_seconds: f32,
        random: &mut Random,
        seconds: f32,
    ) {
        for (lane, wait) in self.waits.iter_mut().enumerate() {
            *wait -= seconds;
            if *wait <= 0.0 {
                *wait = gap_seconds * random.range(0.7..1.3);
                let (x, heading) = [(-RUN_UP, 1.0), (cave.size.x + RUN_UP, -1.0)][lane % 2];
                let velocity = Vec2::new(heading * random.range(250.0..310.0), 0.0);
                let position = Vec2::new(x, cave.lanes[lane]);
                self.cars.push(Car { number: self.count, position, velocity, has_honked: false });
                self.count += 1;
            }
        }
        for car in &mut self.cars {
            car.position += car.velocity * seconds;
        }
        self.cars.retain(|car| (-RUN_UP..=cave.size.x + RUN_UP).contains(&car.position.x));
    }

    /// Honks at a cab that is in the way, and knocks it aside.
    pub(super) fn meet(&mut self, cab: &mut Cab, events: &mut Vec<Event>) {
        for car in &mut self.cars {
            let offset = cab.position - car.position;
            let is_ahead = (0.0..1.3).contains(&(offset.x / car.velocity.x));
            if !car.has_honked && is_ahead && offset.y.abs() < REACH.y * 2.0 {
                car.has_honked = true;
                events.push(Event::Honked { car: car.number });
            }
            if Vec2::new(offset.x / REACH.x, offset.y / REACH.y).length() < 1.0 {
                // Always up or down too, or the car would push the cab along in front of it.
                let away = Vec2::new(offset.x / REACH.x, offset.y.signum() * 1.4).normalized();
                cab.position += away * 2.0;
                cab.bounce(away, car.velocity, cab.position.lerp(car.position, 0.5), events);
            }
        }
    }
}
