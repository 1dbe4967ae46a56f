//! Players that use keys, mouse and stick as people do, so a replay holds input and runs no
//! autopilot. Those of the games with no near end play well at first, and then carelessly.

use coinop::input::{Event, Stick};
use coinop::prelude::*;

/// Sends the input for the step with this number, and takes no step.
pub(crate) type Player<S> = fn(&mut Headless<S>, u32, &mut Random);

const MINUTE: u32 = 3600;

pub(crate) fn blocks(game: &mut Headless<blocks::Blocks>, step: u32, random: &mut Random) {
    use blocks::controls::{DROP, HOLD, TURN, TURN_BACK};
    use blocks::rules::Controls;
    if !step.is_multiple_of(5) {
        return;
    }
    if step > MINUTE {
        for action in [Action::LEFT, Action::RIGHT, Action::DOWN, TURN, TURN_BACK] {
            if random.chance(0.3) {
                hold(game, action, random.chance(0.5));
            }
        }
        return;
    }
    let action = match blocks::autopilot::next_move(game.state().board()) {
        Controls { hold: true, .. } => HOLD,
        Controls { hard_drop: true, .. } => DROP,
        Controls { shift: ..=-1, .. } => Action::LEFT,
        Controls { shift: 1.., .. } => Action::RIGHT,
        Controls { turn: ..=-1, .. } => TURN_BACK,
        _ => TURN,
    };
    tap(game, action);
}

pub(crate) fn bricks(game: &mut Headless<bricks::Bricks>, step: u32, random: &mut Random) {
    use bricks::rules::{SMASH, Steer};
    let controls = bricks::autopilot::controls(&game.state().world);
    if controls.act {
        tap(game, SMASH);
    }
    match controls.steer {
        Steer::To(x) if step < 3 * MINUTE => game.point_at([x, 400.0]),
        _ if step.is_multiple_of(30) => lean_anywhere(game, random),
        _ => {}
    }
}

pub(crate) fn burrow(game: &mut Headless<burrow::Burrow>, _: u32, _: &mut Random) {
    for (action, is_held) in burrow::demo::Move::next(&game.state().journey).actions() {
        hold(game, action, is_held);
    }
}

pub(crate) fn cab(game: &mut Headless<cab::Play>, step: u32, random: &mut Random) {
    use cab::rules::{Controls, FOLLOW, SCREEN, autopilot};
    let is_careful = step < 2 * MINUTE;
    let keys = if is_careful { autopilot(&game.state().shift) } else { Controls::default() };
    hold(game, Action::LEFT, keys.steer < 0.0);
    hold(game, Action::RIGHT, keys.steer > 0.0);
    hold(game, Action::DOWN, keys.lift < 0.0);
    hold(game, Action::UP, keys.lift > 0.0);
    if !is_careful && step.is_multiple_of(90) {
        hold(game, FOLLOW, random.chance(0.6));
        game.point_at([SCREEN.width, SCREEN.height].map(|side| random.range(0.0..side)));
        lean_anywhere(game, random);
    }
}

pub(crate) fn towers(game: &mut Headless<towers::Towers>, step: u32, _: &mut Random) {
    use towers::rules::{Order, Phase};
    match step {
        1 => tap(game, towers::FAST),
        45 => tap_with_control(game, Button::Z),
        55 => tap_with_control(game, Button::Y),
        _ => {}
    }
    if !step.is_multiple_of(10) {
        return;
    }
    let world = game.state().world();
    let plan = match world.towers.first() {
        Some(tower) if (70..=80).contains(&step) => Some((tower.tile, Order::Sell)),
        _ => towers::strategy::next_order(world),
    };
    let Some((tile, order)) = plan.filter(|&(tile, order)| world.allows(tile, order)) else {
        if matches!(world.phase, Phase::Lull(_)) && step > 80 {
            tap(game, towers::CALL);
        }
        return;
    };
    let row = game.state().menu().and_then(|menu| {
        let row = menu.rows().iter().position(|row| row.value == order)?;
        Some(menu.layout().rows[row].area)
    });
    game.point_at(row.unwrap_or(towers::picture::square(tile)).center());
    game.handle(Event::Press(Button::MouseLeft));
    game.handle(Event::Release(Button::MouseLeft));
}

fn hold<S: Scene<Context>>(game: &mut Headless<S>, action: Action, is_held: bool) {
    if game.context().input.held(action) != is_held {
        game.set_held(action, is_held);
    }
}

fn tap<S: Scene<Context>>(game: &mut Headless<S>, action: Action) {
    game.set_held(action, true);
    game.set_held(action, false);
}

fn tap_with_control<S: Scene<Context>>(game: &mut Headless<S>, key: Button) {
    game.set_held(Button::LeftControl, true);
    game.set_held(key, true);
    game.set_held(key, false);
    game.set_held(Button::LeftControl, false);
}

fn lean_anywhere<S: Scene<Context>>(game: &mut Headless<S>, random: &mut Random) {
    game.handle(Event::Stick(Stick::Left, [random.range(-1.0..1.0), random.range(-1.0..1.0)]));
}
