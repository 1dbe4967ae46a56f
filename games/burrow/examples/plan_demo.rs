//! Finds a way through each level that costs no heart, and writes them to `src/demo.txt`.
//! With levels' names as arguments, it keeps the ways through the others.
//!
//! It is a beam search on clones of the rules: it tries every move from each of the best runs so
//! far, and keeps the best of the results that are in different places.

use std::collections::BTreeSet;
use std::error::Error;

use burrow::demo::Move;
use burrow::rules::{Controls, Course, Event, Journey, LEVELS, Phase, Progress, STEPS_A_SECOND};
use coinop::collision::{DistanceField, Neighbors};
use coinop::prelude::*;

const TILE: f32 = 16.0;
const MAX_MOVES: usize = 1500;
/// Runs on the floor are kept apart, or those that leap into a pit would crowd out those that wait.
const KEPT_ON_FLOOR: usize = 24;
const KEPT_IN_AIR: usize = 200;

// What a run gains or loses, in pixels of the way to the burrow.
const CARROT_GAIN: f32 = 60.0;
const STOMP_GAIN: f32 = 50.0;
const OWL_GAIN: f32 = 1000.0;
const CHANGE_COST: f32 = 3.0;

#[derive(Clone)]
struct Run {
    course: Course,
    marks: String,
    last: Move,
    gain: f32,
}

impl Run {
    /// The run after one more move, unless that hurts.
    fn after(&self, next: Move) -> Option<Self> {
        let mut run = self.clone();
        for step in 0..Move::STEPS {
            let controls = Controls {
                run: next.run.into(),
                presses_jump: step == 0 && next.jumps && !self.last.jumps,
                holds_jump: next.jumps,
                holds_down: next.digs,
            };
            for event in run.course.step(controls, 1.0 / STEPS_A_SECOND as f32) {
                run.gain += match event {
                    Event::Hurt | Event::Fainted => return None,
                    Event::Picked(_) => CARROT_GAIN,
                    Event::Stomped(_) => STOMP_GAIN,
                    Event::OwlHit(_) => OWL_GAIN,
                    Event::Jumped => -2.0 * CHANGE_COST,
                    _ => 0.0,
                };
            }
        }
        if next != self.last {
            run.gain -= CHANGE_COST;
        }
        run.marks.push(next.mark.into());
        run.last = next;
        Some(run)
    }

    fn cost(&self, field: &DistanceField) -> f32 {
        let center = self.course.rabbit.body.center();
        let cell = cell_at(center);
        let next = field.next(cell).unwrap_or(cell);
        let tiles = field.distances().get(next).copied().unwrap_or(f32::INFINITY);
        tiles * TILE + center.distance(tile(next).center()) - self.gain
    }

    /// Runs with the same place are so alike that one of them is enough.
    fn place(&self) -> ([i32; 3], [bool; 2]) {
        let rabbit = &self.course.rabbit;
        let numbers = [rabbit.body.x / 12.0, rabbit.body.y / 12.0, rabbit.velocity.y / 200.0];
        (numbers.map(|it| it.floor() as i32), [rabbit.is_on_floor, rabbit.is_digging])
    }
}

fn cell_at(point: Vec2) -> [i32; 2] {
    [point.x, point.y].map(|it| (it / TILE) as i32)
}

fn tile([column, row]: [i32; 2]) -> Rect {
    Rect::new(column as f32 * TILE, row as f32 * TILE, TILE, TILE)
}

fn plan(course: Course) -> Result<String, Box<dyn Error>> {
    let map = &course.level.map;
    let rock = map.ground()?;
    let size = cell_at(map.bounds().size()).map(|it| it as _);
    let step_cost = |_, to| (!rock.overlaps(tile(to).inset(7.0))).then_some(1.0);
    let goal = cell_at(course.level.burrow.center());
    let field = DistanceField::new(size, goal, Neighbors::Eight, step_cost);

    let mut runs = vec![Run { course, marks: String::new(), last: Move::ALL[0], gain: 0.0 }];
    let mut furthest = Vec2::ZERO;
    for _ in 0..MAX_MOVES {
        let tried = runs.iter().flat_map(|run| Move::ALL.map(|next| run.after(next))).flatten();
        let mut ranked: Vec<_> = tried.map(|run| (run.cost(&field), run)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut places = BTreeSet::new();
        let distinct = ranked.into_iter().map(|it| it.1).filter(|run| places.insert(run.place()));
        let (mut on_floor, mut in_air): (Vec<_>, Vec<_>) =
            distinct.partition(|run| run.course.rabbit.is_on_floor);
        on_floor.truncate(KEPT_ON_FLOOR);
        in_air.truncate(KEPT_IN_AIR);
        runs = on_floor.into_iter().chain(in_air).collect();
        let Some(best) = runs.first() else { break };
        if best.course.phase == Phase::Cheering {
            return Ok(best.marks.clone());
        }
        furthest = best.course.rabbit.feet();
    }
    Err(format!("found no way on from the tile {:?}", cell_at(furthest)).into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/demo.txt");
    let mut ways: Vec<String> = std::fs::read_to_string(path)?.lines().map(Into::into).collect();
    ways.resize(LEVELS.len(), String::new());
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let assets = burrow::assets();
    for (level, name) in LEVELS.into_iter().enumerate() {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            let journey = Journey::new(Progress { level, ..Progress::default() }, &assets);
            ways[level] = plan(journey.course).map_err(|error| format!("{name}: {error}"))?;
            println!("{name}: {} s", ways[level].len() as f32 / 10.0);
            std::fs::write(path, ways.join("\n") + "\n")?;
        }
    }
    Ok(())
}
