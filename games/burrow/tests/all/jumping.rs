//! The feel of the jump, on a bare floor.

use burrow::rules::{Controls, Course, Event, Level};
use coinop::assets::Load;
use coinop::prelude::*;
use coinop::tilemap::{Layout, Orientation};

use crate::{RIGHT, STILL, play};

const FLOOR: Rect = Rect::new(0.0, 200.0, 100.0, 16.0);
const HOLD: Controls = Controls { holds_jump: true, ..STILL };
const PRESS: Controls = Controls { presses_jump: true, ..HOLD };

fn on_the_floor() -> Course {
    let mut level = Level::placeholder();
    level.map = Map::new(Layout::new(Orientation::Orthogonal, [40, 40], [16, 16]));
    level.start = Rect::new(40.0, FLOOR.y - 16.0, 16.0, 16.0);
    level.cast.ground.add(FLOOR);
    Course::new(Asset::new("floor", level))
}

fn jump_height(held_steps: u32) -> f32 {
    let mut course = on_the_floor();
    play(&mut course, PRESS, 1);
    let heights = (1..60).map(|step| {
        play(&mut course, if step < held_steps { HOLD } else { STILL }, 1);
        FLOOR.y - course.rabbit.body.bottom()
    });
    heights.fold(0.0, f32::at_least)
}

#[test]
fn a_tap_clears_one_tile_and_a_held_jump_three() {
    let tiles = [4, 9, 60].map(|steps| (jump_height(steps) / 16.0).floor());
    assert_eq!(tiles, [1.0, 2.0, 3.0]);
}

#[test]
fn a_jump_still_works_for_a_tenth_of_a_second_past_the_edge() {
    let jumps_after = |steps| {
        let mut course = on_the_floor();
        while course.rabbit.is_on_floor {
            play(&mut course, RIGHT, 1);
        }
        play(&mut course, RIGHT, steps);
        play(&mut course, PRESS, 1).contains(&Event::Jumped)
    };
    assert_eq!([0, 4, 6].map(jumps_after), [true, true, false]);
}

#[test]
fn a_press_shortly_before_landing_is_kept() {
    let mut falling = on_the_floor();
    play(&mut falling, PRESS, 1);
    let mut landed = falling.clone();
    let mut steps_in_the_air = 0;
    while !landed.rabbit.is_on_floor {
        play(&mut landed, HOLD, 1);
        steps_in_the_air += 1;
    }
    let jumps_if_early_by = |steps: u32| {
        let mut course = falling.clone();
        play(&mut course, HOLD, steps_in_the_air - steps);
        play(&mut course, PRESS, 1);
        play(&mut course, HOLD, 20).contains(&Event::Jumped)
    };
    assert_eq!([1, 6, 10].map(jumps_if_early_by), [true, true, false]);
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    let mut course = on_the_floor();
    assert_eq!(play(&mut course, PRESS, 20), [Event::Jumped]);
}
