use cab::rules::*;
use coinop::canvas::Vec2;

const STEP: f32 = 1.0 / 60.0;

fn at_level(seed: u64, level: usize) -> Shift {
    Shift::new(Progress { level, ..Progress::new(seed) })
}

/// Plays until `is_done`, for ten minutes at most, and gives all that happened.
fn play(
    shift: &mut Shift,
    driver: fn(&Shift) -> Controls,
    is_done: impl Fn(&Shift) -> bool,
) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..36_000 {
        shift.advance(driver(shift), STEP);
        events.extend(&shift.events);
        if is_done(shift) {
            return events;
        }
    }
    panic!("never done: {:?} {:?} {:?}", shift.progress, shift.cab, shift.passenger);
}

fn hands_off(_: &Shift) -> Controls {
    Controls::default()
}

fn is_riding(shift: &Shift) -> bool {
    shift.passenger.as_ref().is_some_and(|passenger| passenger.state == RideState::Riding)
}

/// Lets the cab fall on a pad from just above it.
fn drop_on(shift: &mut Shift, pad: usize, speed: f32) -> Vec<Event> {
    let position = shift.cave.pads[pad].position - Vec2::new(0.0, Cab::HEIGHT + 1.0);
    shift.cab = Cab { position, velocity: Vec2::new(0.0, speed), pad: None, ..shift.cab };
    play(shift, hands_off, |shift| shift.cab.pad.is_some())
}

#[test]
fn a_careful_driver_wins_a_whole_shift() {
    for seed in 0..2 {
        let mut shift = at_level(seed, 0);
        for (level, figures) in LEVELS.iter().enumerate() {
            play(&mut shift, autopilot, |shift| shift.phase == Phase::Cleared);
            assert_eq!((shift.progress.level, shift.delivered), (level, figures.fares));
            play(&mut shift, autopilot, |shift| shift.phase != Phase::Cleared);
        }
        assert_eq!(shift.phase, Phase::Won);
    }
}

#[test]
fn a_cave_is_its_seeds_own() {
    let rock = |seed| Cave::grow(&LEVELS[0], seed).clearance;
    assert!(rock(1) == rock(1) && rock(1) != rock(2));
}

#[test]
fn a_hard_landing_costs_hull_and_tip_and_a_soft_one_neither() {
    let mut riding = at_level(1, 0);
    play(&mut riding, autopilot, is_riding);
    let goal = riding.goal().unwrap();
    let fare = riding.passenger.as_ref().unwrap().fare;
    riding.cab.hull = 1.0;

    let mut soft = riding.clone();
    let events = drop_on(&mut soft, goal, 50.0);
    assert!(events.contains(&Event::Said(Remark::Thanks)));
    assert_eq!((soft.cab.hull, soft.progress.money), (1.0, 2 * fare));

    let mut hard = riding;
    let events = drop_on(&mut hard, goal, 150.0);
    assert!(events.contains(&Event::Said(Remark::Complaint)));
    assert!(hard.cab.hull < 0.9 && (fare..2 * fare).contains(&hard.progress.money));
}

#[test]
fn a_passenger_who_is_kept_waiting_in_the_cab_gives_no_tip() {
    let mut shift = at_level(1, 0);
    play(&mut shift, autopilot, is_riding);
    let events = play(&mut shift, hands_off, |shift| shift.passenger.as_ref().unwrap().mood == 0.0);
    assert!(events.contains(&Event::Said(Remark::Hurry)));
    let goal = shift.goal().unwrap();
    let fare = shift.passenger.as_ref().unwrap().fare;
    assert!(drop_on(&mut shift, goal, 50.0).contains(&Event::Said(Remark::Grumble)));
    assert_eq!(shift.progress.money, fare);
}

#[test]
fn a_pump_fills_the_tank_and_mends_the_hull() {
    let mut shift = at_level(1, 0);
    shift.cab.fuel = 0.0;
    shift.cab.hull = 0.1;
    play(&mut shift, hands_off, |shift| !shift.is_filling());
    assert_eq!((shift.cab.fuel, shift.cab.hull, shift.progress.cabs), (1.0, 1.0, 3));
}

#[test]
fn a_foot_that_never_leaves_the_pedal_loses_every_cab_inside_the_cave() {
    let mut shift = at_level(1, 0);
    let events = play(
        &mut shift,
        |_| Controls { steer: 1.0, lift: 1.0 },
        |shift| {
            assert!(
                shift.cave.clearance.at(shift.cab.position) > 0.0,
                "in the rock: {:?}",
                shift.cab
            );
            shift.phase == Phase::Lost
        },
    );
    assert_eq!(events.iter().filter(|&&event| event == Event::Wrecked).count(), 3);
}

#[test]
fn a_cab_that_runs_dry_is_warned_and_then_lost() {
    let mut shift = at_level(1, 0);
    shift.cab.position = shift.cave.pads[0].approach();
    shift.cab.pad = None;
    shift.cab.fuel = 0.3;
    let hover = |shift: &Shift| shift.cab.towards(shift.cave.pads[0].approach());
    let events = play(&mut shift, hover, |shift| shift.phase == Phase::Wrecked);
    assert!(events.contains(&Event::FuelLow) && shift.cab.hull > 0.0);
    assert_eq!((shift.cab.fuel, shift.progress.cabs), (0.0, 2));
}
