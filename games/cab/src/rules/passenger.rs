//! A passenger, from the hail to the tip.

use coinop::math::{Limit, Random, Vec2};
use serde::Serialize;

use super::{Cab, Cave, Event};

const WALK_SPEED: f32 = 60.0;
const HAIL_SECONDS: f32 = 9.0;
/// The dispatcher speaks first.
const FIRST_HAIL_SECONDS: f32 = 3.2;

/// The regulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Person {
    /// Always late for a meeting.
    Banker,
    /// On her way to a patient.
    Doctor,
    /// Thinks that it is a fairground ride.
    Kid,
    /// Remembers when this was all rock.
    Miner,
    /// Reports what it measures.
    Robot,
}

impl Person {
    /// All of them.
    pub const ALL: [Self; 5] = [Self::Banker, Self::Doctor, Self::Kid, Self::Miner, Self::Robot];

    /// A name for use in code: the id of the message that names them, and the start of their lines'.
    pub fn id(self) -> &'static str {
        ["banker", "doctor", "kid", "miner", "robot"][self as usize]
    }
}

/// What a passenger has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Remark {
    /// Calls the cab.
    Hail,
    /// Names the pad to go to.
    Destination(u8),
    /// Has been shaken.
    Complaint,
    /// Finds that it takes too long.
    Hurry,
    /// Has arrived content.
    Thanks,
    /// Has arrived, and gives no tip.
    Grumble,
}

/// How far a passenger has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RideState {
    /// On the first pad.
    Waiting,
    /// In the cab.
    Riding,
    /// Walking from the cab to the door.
    Leaving,
    /// Indoors.
    Gone,
}

/// One passenger.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Passenger {
    /// Who it is.
    pub person: Person,
    /// The index of the pad where the ride starts.
    pub from: usize,
    /// The index of the pad where it ends.
    pub to: usize,
    /// Where the feet are.
    pub position: Vec2,
    /// How far the passenger has come.
    pub state: RideState,
    /// From 1 down to 0: time and bumps lower it, and the tip with it.
    pub mood: f32,
    /// The price of the ride.
    pub fare: u32,
    /// How long a good mood lasts on this ride.
    patience_seconds: f32,
    next_hail_seconds: f32,
}

impl Passenger {
    /// Someone at another pad than the cab's.
    pub(super) fn new(person: Person, cave: &Cave, cab: &Cab, random: &mut Random) -> Self {
        let mut pads: Vec<usize> = (0..cave.pads.len()).collect();
        pads.retain(|&pad| cave.pads[pad].number.is_some());
        random.shuffle(&mut pads);
        let first = usize::from(cave.pads[pads[0]].position.distance(cab.position) < 150.0);
        let from = pads[first];
        let to = pads[first + 1];
        let length = cave.routes[to].length(cave.pads[from].approach());
        Self {
            person,
            from,
            to,
            position: cave.pads[from].door(),
            state: RideState::Waiting,
            mood: 1.0,
            fare: 10 + (length / 50.0) as u32,
            patience_seconds: 18.0 + length / 55.0,
            next_hail_seconds: FIRST_HAIL_SECONDS,
        }
    }

    /// What the passenger would add to the fare just now.
    pub fn tip(&self) -> u32 {
        (self.fare as f32 * self.mood).round() as u32
    }

    /// The index of the pad that the cab should fly to, if any.
    pub fn goal(&self) -> Option<usize> {
        match self.state {
            RideState::Waiting => Some(self.from),
            RideState::Riding => Some(self.to),
            RideState::Leaving | RideState::Gone => None,
        }
    }

    pub(super) fn step(&mut self, cave: &Cave, cab: &Cab, seconds: f32, events: &mut Vec<Event>) {
        match self.state {
            RideState::Waiting if cab.pad == Some(self.from) => {
                if self.walk(cab.position.x, seconds) {
                    self.state = RideState::Riding;
                    let number = cave.pads[self.to].number.unwrap_or_default();
                    events.extend([Event::Boarded, Event::Said(Remark::Destination(number))]);
                }
            }
            RideState::Waiting => {
                let pad = cave.pads[self.from];
                self.walk(pad.door().x - pad.side * 27.0, seconds);
                self.next_hail_seconds -= seconds;
                if self.next_hail_seconds <= 0.0 {
                    self.next_hail_seconds = HAIL_SECONDS;
                    events.push(Event::Said(Remark::Hail));
                }
            }
            RideState::Riding => self.ride(cab, seconds, events),
            RideState::Leaving | RideState::Gone => {
                if self.walk(cave.pads[self.to].door().x, seconds * 0.7) {
                    self.state = RideState::Gone;
                }
            }
        }
    }

    fn ride(&mut self, cab: &Cab, seconds: f32, events: &mut Vec<Event>) {
        self.position = cab.position + Vec2::new(0.0, Cab::HEIGHT);
        let is_shaken = events.iter().any(|event| match *event {
            Event::Landed { speed } => speed > Cab::SOFT_SPEED,
            event => matches!(event, Event::Bumped { .. }),
        });
        let before = self.mood;
        self.mood =
            (before - seconds / self.patience_seconds - f32::from(is_shaken) * 0.25).at_least(0.0);

        if cab.pad == Some(self.to) {
            self.state = RideState::Leaving;
            let remark = match self.tip() {
                0 => Remark::Grumble,
                _ if is_shaken => Remark::Complaint,
                _ => Remark::Thanks,
            };
            events.extend([Event::Paid { fare: self.fare, tip: self.tip() }, Event::Said(remark)]);
        } else if is_shaken {
            events.push(Event::Said(Remark::Complaint));
        } else if before > 0.3 && self.mood <= 0.3 {
            events.push(Event::Said(Remark::Hurry));
        }
    }

    /// Whether the passenger is there.
    fn walk(&mut self, to_x: f32, seconds: f32) -> bool {
        let stride = WALK_SPEED * seconds;
        self.position.x += (to_x - self.position.x).clamp(-stride, stride);
        (to_x - self.position.x).abs() < 1.0
    }
}
