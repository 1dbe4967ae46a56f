//! The demo's player. It aims, smashes and goes for capsules, and like a person it is not always right.

use coinop::math::{Limit, Vec2, atan2, sin};

use crate::rules::{
    Ball, Brick, Capsule, Controls, FIELD, Phase, Power, STEPS_A_SECOND, Steer, World,
};

/// Units a step: about what the keys give.
const PACE: f32 = 11.0;
const STEPS_BEFORE_SERVING: u32 = 80;

/// What to do in the next step.
pub fn controls(world: &World) -> Controls {
    let landings = world.balls.iter().map(|ball| landing(world, ball));
    let (goal, act) = match (world.phase, landings.min_by(|a, b| a.steps.total_cmp(&b.steps))) {
        (Phase::Playing, Some(ball)) => {
            let goal = capsule_on_the_way(world, &ball).unwrap_or_else(|| stance(world, &ball));
            // It leaves out every third smash or so.
            (goal, ball.steps < 6.0 && !(world.level_steps / 100).is_multiple_of(3))
        }
        _ => (FIELD.center().x, world.phase_steps > STEPS_BEFORE_SERVING),
    };
    let x = world.paddle.x;
    Controls { steer: Steer::To(x + ((goal - x) * 0.3).clamp(-PACE, PACE)), act }
}

/// Where and when a ball reaches the paddle's height, if no brick is in its way.
struct Landing {
    x: f32,
    steps: f32,
}

fn landing(world: &World, ball: &Ball) -> Landing {
    let room = FIELD.inset(Ball::RADIUS);
    let floor = world.paddle.rect().y - Ball::RADIUS;
    let is_falling = ball.heading.y > 0.0;
    let drop = if is_falling { floor - ball.at.y } else { floor + ball.at.y - 2.0 * room.y };
    let distance = drop.at_least(0.0) / ball.heading.y.abs();
    // Off the sides, a ball goes to and fro.
    let unfolded = (ball.at.x + ball.heading.x * distance - room.x).rem_euclid(2.0 * room.width);
    let x = room.right() - (unfolded - room.width).abs();
    let steps = distance / world.speed(ball) * STEPS_A_SECOND as f32;
    let is_past = is_falling && ball.at.y > world.paddle.rect().bottom();
    Landing {
        x: if is_falling { x } else { ball.at.x.midpoint(FIELD.center().x) },
        steps: if is_past { f32::INFINITY } else { steps },
    }
}

/// Where the paddle sends the ball at the brick that is most worth hitting.
fn stance(world: &World, ball: &Landing) -> f32 {
    let from = Vec2::new(ball.x, world.paddle.rect().y);
    let breakable = world.wall.bricks().filter(|(_, brick)| *brick != Brick::Steel);
    let targets = breakable.map(|(cell, brick)| {
        let way = cell.rect().center() - from;
        let bonus = if matches!(brick, Brick::Bomb | Brick::Gift) { 90.0 } else { 0.0 };
        (way, way.length() - bonus)
    });
    let best = targets.min_by(|a, b| a.1.total_cmp(&b.1));
    let side = best.map_or(0.0, |(way, _)| atan2(way.x, -way.y) / Ball::WIDEST_RETURN);
    let tremor = 0.16 * sin(world.level_steps as f32 * 0.023);
    ball.x - (side + tremor).clamp(-0.8, 0.8) * world.paddle.width / 2.0
}

fn capsule_on_the_way(world: &World, ball: &Landing) -> Option<f32> {
    let good = world.capsules.iter().filter(|capsule| capsule.power != Power::Narrow);
    let reachable = good.map(|capsule| capsule.at).find(|at| {
        let arrival = (world.paddle.rect().y - at.y) / Capsule::FALL;
        let way_back = (at.x - ball.x).abs() / PACE + 8.0;
        arrival > -6.0 && arrival + way_back < ball.steps
    })?;
    Some(reachable.x)
}
