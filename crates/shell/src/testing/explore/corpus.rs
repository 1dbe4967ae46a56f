//! All that the bot has reached, and the shortest known way to each.

use super::features::Feature;
use super::trial::Script;
use coinop_math::Random;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Past this, nothing counts as new.
const MAX_FEATURES: usize = 100_000;
/// Starting a program counts as so many steps.
pub(super) const STEPS_TO_START: u64 = 50;

/// How far into a script a feature first showed.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub moves: usize,
    pub steps: u64,
}

#[derive(Default)]
pub(super) struct Corpus(BTreeMap<Feature, Way>);

struct Way {
    script: Rc<Script>,
    sighting: Sighting,
    /// How many scripts have shown the feature, or have started from it.
    visits: u32,
}

impl Corpus {
    pub(super) fn is_new(&self, feature: Feature) -> bool {
        self.0.len() < MAX_FEATURES && !self.0.contains_key(&feature)
    }

    pub(super) fn add(&mut self, script: Script, sightings: BTreeMap<Feature, Sighting>) {
        let script = Rc::new(script);
        for (feature, sighting) in sightings {
            let way = Way { script: script.clone(), sighting, visits: 1 };
            if self.is_new(feature) {
                self.0.insert(feature, way);
            } else if let Some(known) = self.0.get_mut(&feature) {
                known.visits += 1;
                if sighting.steps < known.sighting.steps {
                    *known = Way { visits: known.visits, ..way };
                }
            }
        }
    }

    /// The way to a feature, most likely one that is seldom seen and quick to reach.
    pub(super) fn pick(&mut self, random: &mut Random) -> Option<Script> {
        let mut rest =
            f64::from(random.range(0.0..1.0_f32)) * self.0.values().map(Way::weight).sum::<f64>();
        let way = self.0.values_mut().find(|way| {
            rest -= way.weight();
            rest <= 0.0
        })?;
        way.visits += 1;
        let moves = way.script.moves[..way.sighting.moves].to_vec();
        Some(Script { seed: way.script.seed, moves })
    }
}

impl Way {
    fn weight(&self) -> f64 {
        let cost = (self.sighting.steps + STEPS_TO_START) as f64;
        1.0 / (f64::from(self.visits) * f64::from(self.visits) * cost.sqrt())
    }
}
