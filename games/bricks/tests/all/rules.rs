use bricks::autopilot;
use bricks::rules::*;
use coinop::prelude::{Random, Rect, Vec2};

const IDLE: Controls = Controls { steer: Steer::Push(0.0), act: false };
const PRESS: Controls = Controls { act: true, ..IDLE };
const UP: Vec2 = Vec2::new(0.0, -1.0);
const MIDDLE: f32 = FIELD.center().x;

/// A game in play. The plan's middle column is over the paddle, and a brick in a far corner keeps
/// the level from ending.
fn playing(plan: &str, at: [f32; 2], heading: Vec2) -> World {
    let mut world = World::new(1);
    let rows = plan.split_whitespace().map(|row| format!("{row:.^13} "));
    world.wall = Wall::new(&format!("r {}", rows.collect::<String>()));
    world.phase = Phase::Playing;
    world.balls = vec![Ball { at: at.into(), last_at: at.into(), heading, force: 0 }];
    world
}

fn run(world: &mut World, steps: u32) -> Vec<Event> {
    (0..steps).flat_map(|_| world.advance(IDLE)).collect()
}

/// Runs until the ball has come off the paddle.
fn run_to_return(world: &mut World) {
    let is_return = |event: &Event| matches!(event, Event::Returned { .. });
    assert!((0..600).any(|_| world.advance(IDLE).iter().any(is_return)));
}

fn catch(world: &mut World, power: Power) {
    world.capsules.push(Capsule { at: world.paddle.rect().center(), power });
    world.advance(IDLE);
}

#[test]
fn every_level_fills_the_fields_width_with_known_bricks() {
    for plan in LEVELS {
        assert!(plan.split_whitespace().all(|row| row.len() as f32 * Cell::SIZE.x == FIELD.width));
        let letters = plan.chars().filter(|letter| !". \n".contains(*letter));
        assert_eq!(Wall::new(plan).bricks().count(), letters.count(), "{plan}");
    }
}

#[test]
fn the_ball_rides_the_paddle_until_the_wall_stands_and_it_is_served() {
    let mut world = World::new(1);
    for _ in 0..BUILDING_STEPS {
        world.advance(Controls { steer: Steer::To(0.0), act: true });
    }
    assert_eq!((world.phase, world.balls[0].at.x), (Phase::Serving, FIELD.x + Paddle::WIDTH / 2.0));
    assert_eq!(world.advance(PRESS), [Event::Served]);
}

#[test]
fn a_tough_brick_takes_its_number_of_hits_and_the_ball_gets_faster() {
    let mut world = playing("3", [MIDDLE, 300.0], UP);
    let mut speed = world.speed(&world.balls[0]);
    for remaining in [2, 2, 1] {
        run_to_return(&mut world);
        assert_eq!(world.wall.remaining(), remaining);
        assert!(std::mem::replace(&mut speed, world.speed(&world.balls[0])) < speed);
    }
    assert_eq!(world.score, 45);
}

#[test]
fn the_paddles_ends_send_the_ball_their_way() {
    for side in [-1.0, 0.0, 0.5] {
        let mut world = playing("", [MIDDLE + side * Paddle::WIDTH / 2.0, 400.0], -UP);
        run_to_return(&mut world);
        assert!(world.balls[0].heading.distance(UP.rotated(side * Ball::WIDEST_RETURN)) < 1e-5);
    }
}

#[test]
fn bombs_set_each_other_off_spare_steel_and_raise_the_multiplier() {
    let mut world = playing("r...r .3#y. r.**r ..*..", [MIDDLE, 200.0], UP);
    run(&mut world, 40);
    let left: Vec<_> =
        world.wall.bricks().map(|(_, brick)| brick).filter(|&it| it != Brick::Plain(0)).collect();
    assert_eq!((left, world.chain, world.multiplier()), (vec![Brick::Steel], 6, 2));
}

#[test]
fn points_are_multiplied_and_a_plain_return_ends_the_chain() {
    let mut world = playing("g", [MIDDLE, 200.0], UP);
    world.chain = 2 * BRICKS_A_MULTIPLIER;
    run_to_return(&mut world);
    assert_eq!((world.score, world.chain), (30, 0));
}

#[test]
fn a_smash_in_time_keeps_the_chain_and_goes_through_three_bricks() {
    let swung_from = |y| {
        let mut world = playing("g g 3 g", [MIDDLE, y], -UP);
        world.chain = 5;
        world.advance(PRESS);
        run_to_return(&mut world);
        let chain = world.chain;
        run_to_return(&mut world);
        (chain, world.wall.remaining())
    };
    assert_eq!(swung_from(460.0), (5, 2));
    assert_eq!(swung_from(380.0), (0, 4), "too early");
}

#[test]
fn the_paddle_cannot_swing_again_at_once() {
    let mut world = playing("", [MIDDLE, 400.0], UP);
    let swings = (0..60).flat_map(|_| world.advance(PRESS)).filter(|event| *event == Event::Swung);
    assert_eq!(swings.count(), 2);
}

#[test]
fn each_power_does_what_it_says() {
    let with = |power, steps| {
        let mut world = playing("ggg .#. ggg", [MIDDLE, 400.0], UP);
        catch(&mut world, power);
        run(&mut world, steps);
        world
    };
    assert!(with(Power::Wide, 30).paddle.width > 1.5 * Paddle::WIDTH);
    assert!(with(Power::Narrow, 30).paddle.width < 0.7 * Paddle::WIDTH);
    assert_eq!(with(Power::Split, 1).balls.len(), 3);
    assert_eq!(with(Power::Life, 1).lives, 4);
    assert!(with(Power::Slow, 20).balls[0].at.y > with(Power::Life, 20).balls[0].at.y + 30.0);
    let is_gone = |world: &World, column, row| world.wall.get(Cell { column, row }).is_none();
    assert!((1..=3).all(|row| is_gone(&with(Power::Fire, 65), 6, row)));
    assert!([5, 7].iter().all(|&column| is_gone(&with(Power::Laser, 60), column, 3)));
}

#[test]
fn a_power_runs_out() {
    let mut world = playing("", [MIDDLE, 400.0], UP);
    catch(&mut world, Power::Slow);
    run(&mut world, Power::Slow.steps() - 1);
    assert!(world.has(Power::Slow));
    run(&mut world, 1);
    assert!(!world.has(Power::Slow));
}

#[test]
fn the_shield_saves_one_ball_and_the_next_miss_costs_a_life() {
    let mut world = playing("", [300.0, 480.0], -UP);
    catch(&mut world, Power::Shield);
    run(&mut world, 30);
    assert_eq!((world.lives, world.has(Power::Shield)), (3, false));
    run(&mut world, 300);
    assert_eq!((world.lives, world.phase), (2, Phase::Serving));
}

#[test]
fn the_pilot_can_clear_every_level_and_win() {
    let mut world = World::new(1);
    while world.phase != Phase::Won {
        world.lives = 3;
        world.advance(autopilot::controls(&world));
        assert!(world.level_steps < 240 * STEPS_A_SECOND, "stuck in level {}", world.level);
    }
    assert_eq!(world.level, LEVELS.len() - 1);
}

#[test]
fn a_ball_never_leaves_the_field_enters_a_brick_or_flies_flat() {
    let mut random = Random::new(1);
    for level in 0..LEVELS.len() {
        let mut world = World::at_level(level, random.seed());
        for _ in 0..4000 {
            world.lives = 3;
            let x =
                world.balls.first().map_or(MIDDLE, |ball| ball.at.x) + random.range(-55.0..55.0);
            world.advance(Controls { steer: Steer::To(x), act: random.chance(0.1) });
            for ball in &world.balls {
                assert!(Rect { height: 600.0, ..FIELD }.inset(6.9).contains(ball.at), "{ball:?}");
                assert_eq!(world.wall.touching(Rect::centered(ball.at, [4.0, 4.0])), None);
                assert!(ball.heading.y.abs() > 0.35 && (ball.heading.length() - 1.0).abs() < 1e-4);
            }
        }
    }
}
