use std::time::Duration;

use coinop_math::Random;

/// A bad network, simulated on the packets that this player sends in a match. Give every player
/// the same conditions.
///
/// Its clock is the calls of [`Room::advance`](crate::Room::advance), and its random numbers come
/// from the match's seed. So a test can play much faster than real time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    /// Each packet is held back for half of this.
    pub round_trip: Duration,
    /// Each packet is up to this much earlier or later, so packets overtake each other.
    pub jitter: Duration,
    /// The share of packets that are lost, from 0 to 1.
    pub loss: f32,
}

/// Packets on their way through [`Conditions`].
pub(super) struct DelayLine<T> {
    conditions: Conditions,
    steps_per_second: f32,
    random: Random,
    /// With the steps that each still has to wait.
    packets: Vec<(u32, T)>,
}

impl<T> DelayLine<T> {
    pub(super) fn new(conditions: Conditions, steps_per_second: u32, seed: u64) -> Self {
        let steps_per_second = steps_per_second as f32;
        Self { conditions, steps_per_second, random: Random::new(seed), packets: Vec::new() }
    }

    pub(super) fn push(&mut self, packet: T) {
        if self.random.chance(self.conditions.loss) {
            return;
        }
        let jitter = self.conditions.jitter.as_secs_f32() * self.random.range(-1.0_f32..1.0);
        let seconds = self.conditions.round_trip.as_secs_f32() / 2.0 + jitter;
        self.packets.push(((seconds * self.steps_per_second).round() as u32, packet));
    }

    pub(super) fn step(&mut self) {
        for (steps, _) in &mut self.packets {
            *steps = steps.saturating_sub(1);
        }
    }

    pub(super) fn take_due(&mut self) -> impl Iterator<Item = T> {
        self.packets.extract_if(.., |(steps, _)| *steps == 0).map(|(_, packet)| packet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packets_are_delayed_and_lost_as_asked() {
        let round_trip = Duration::from_millis(200);
        let conditions = Conditions { round_trip, jitter: Duration::from_millis(20), loss: 0.25 };
        let mut line = DelayLine::new(conditions, 100, 1);
        (0..4000).for_each(|packet| line.push(packet));
        let mut arrivals = Vec::new();
        for step in 0..20 {
            arrivals.extend(line.take_due().map(|_| step));
            line.step();
        }
        assert_eq!((arrivals.first(), arrivals.last()), (Some(&8), Some(&12)));
        assert!((2900..3100).contains(&arrivals.len()), "{}", arrivals.len());
    }
}
