//! All that the bot has reached, and the shortest known way to each.

use super::features::Feature;
use super::trial::Script;
use coinop_math::Random;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Past this, nothing counts as new.
const MAX_FEATURES: usize = 100_000;
/// The shell's menus have many pages, and few of a game's bugs.
const MENU_WORTH: f64 = 0.1;
/// Starting a program counts as so many steps.
pub(super) const STEPS_TO_START: u64 = 50;

/// How far into a script a feature first showed.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub moves: usize,
    pub steps: u64,
    pub is_in_menu: bool,
}

#[derive(Default)]
pub(super) struct Corpus {
    /// In the order of their finding, since hashes differ from build to build.
    ways: Vec<Way>,
    indices: BTreeMap<Feature, usize>,
}

struct Way {
    script: Rc<Script>,
    sighting: Sighting,
    /// How many scripts have shown the feature, or have started from it.
    visits: u32,
    starts: usize,
}

impl Corpus {
    pub(super) fn is_new(&self, feature: Feature) -> bool {
        self.ways.len() < MAX_FEATURES && !self.indices.contains_key(&feature)
    }

    pub(super) fn add(&mut self, script: Script, sightings: Vec<(Feature, Sighting)>) {
        let script = Rc::new(script);
        for (feature, sighting) in sightings {
            if self.is_new(feature) {
                self.indices.insert(feature, self.ways.len());
                self.ways.push(Way { script: script.clone(), sighting, visits: 1, starts: 0 });
            } else if let Some(&index) = self.indices.get(&feature) {
                let known = &mut self.ways[index];
                known.visits += 1;
                if sighting.steps < known.sighting.steps {
                    known.script = script.clone();
                    known.sighting = sighting;
                }
            }
        }
    }

    /// The way to a feature, most likely one that is seldom seen and quick to reach. With it
    /// comes how often it has been picked before.
    pub(super) fn pick(&mut self, random: &mut Random) -> Option<(Script, usize)> {
        let mut rest =
            f64::from(random.range(0.0..1.0_f32)) * self.ways.iter().map(Way::weight).sum::<f64>();
        let way = self.ways.iter_mut().find(|way| {
            rest -= way.weight();
            rest <= 0.0
        })?;
        way.visits += 1;
        way.starts += 1;
        let moves = way.script.moves[..way.sighting.moves].to_vec();
        Some((Script { seed: way.script.seed, moves }, way.starts - 1))
    }
}

impl Way {
    fn weight(&self) -> f64 {
        let cost = (self.sighting.steps + STEPS_TO_START) as f64;
        let worth = if self.sighting.is_in_menu { MENU_WORTH } else { 1.0 };
        worth / (f64::from(self.visits) * f64::from(self.visits) * cost.sqrt())
    }
}
