//! A careful driver, for the demo and the tests.

use coinop::math::{Limit, Vec2};

use super::{Cab, Controls, RideState, Shift};

const CRUISE_SPEED: f32 = 165.0;

/// What a careful driver does now, with controls that are only on or off, as keys are.
pub fn autopilot(shift: &Shift) -> Controls {
    let cab = &shift.cab;
    let cave = &*shift.cave;
    let fuel_pad = cave.nearest_fuel(cab.position);
    let is_riding = shift.passenger.as_ref().is_some_and(|it| it.state == RideState::Riding);
    let reserve = match (cab.pad == Some(fuel_pad), is_riding) {
        (true, _) => 0.99,
        (false, true) => 0.3,
        (false, false) => 0.5,
    };
    let goal = if cab.fuel.at_most(cab.hull) < reserve { Some(fuel_pad) } else { shift.goal() };
    // With nowhere to go, it stays parked or lands at a pump.
    let goal = goal.or(cab.pad).unwrap_or(fuel_pad);
    if cab.pad == Some(goal) {
        return Controls::default();
    }

    let to_pad = cave.pads[goal].position - cab.position;
    let mut wanted = if to_pad.x.abs() < 34.0 && (0.0..95.0).contains(&to_pad.y) {
        Vec2::new(to_pad.x * 2.0, Cab::SOFT_SPEED * 0.6 + (to_pad.y - 40.0).at_least(0.0))
    } else {
        let route = &cave.routes[goal];
        let room = cave.clearance.at(cab.position + cab.velocity * 0.4);
        let speed = CRUISE_SPEED
            .at_most(50.0 + route.length(cab.position) * 0.6)
            .at_most(40.0 + room * 2.2);
        (route.ahead(cab.position, 4) - cab.position).normalized() * speed.at_least(50.0)
    };
    for car in &shift.traffic.cars {
        let offset = cab.position - car.position;
        let arrives_in = offset.x / (car.velocity.x - cab.velocity.x);
        if (-0.3..1.4).contains(&arrives_in) && offset.y.abs() < 62.0 {
            let clear = Vec2::new(cab.position.x, car.position.y + 42.0 * offset.y.signum());
            let side = if cave.clearance.at(clear) > 16.0 { 1.0 } else { -1.0 } * offset.y.signum();
            wanted = Vec2::new(wanted.x * 0.3, (side * 42.0 - offset.y) * 3.5);
        }
    }
    let change = wanted - cab.velocity;
    Controls {
        steer: if change.x.abs() > 10.0 { change.x.signum() } else { 0.0 },
        lift: f32::from(change.y < 0.0 || cab.pad.is_some()) - f32::from(change.y > 70.0),
    }
}
