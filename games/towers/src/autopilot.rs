//! The demo's player. It follows the strategy through the cursor and the menu, as a person would.

use coinop::prelude::*;

use crate::rules::Tile;
use crate::ui::{CALL, MOVES};
use crate::{Towers, strategy};

/// The steps between two moves of the cursor, and between two presses in the menu.
const STEPS_TO_MOVE: u32 = 4;
const STEPS_TO_CHOOSE: u32 = 24;

pub(crate) fn play(game: &Towers, input: &mut Input) {
    let world = game.world();
    let ui = &game.ui;
    let pause = if ui.menu.is_some() { STEPS_TO_CHOOSE } else { STEPS_TO_MOVE };
    if !game.steps.is_multiple_of(pause) {
        return;
    }
    let plan = strategy::next_order(world).filter(|&(tile, order)| world.allows(tile, order));
    let distance = |a: Tile, b: Tile| (a.x - b.x).pow(2) + (a.y - b.y).pow(2);
    match (plan, &ui.menu) {
        (None, None) => input.tap(CALL),
        (Some((tile, _)), None) if tile == ui.cursor => input.tap(Action::FIRE),
        (Some((tile, _)), None) => {
            let best =
                MOVES.into_iter().min_by_key(|(_, step)| distance(ui.cursor.moved(*step), tile));
            if let Some((action, _)) = best {
                input.tap(action);
            }
        }
        (Some((tile, order)), Some(_)) if tile == ui.cursor => {
            input.tap(if ui.highlighted() == Some(order) { Action::FIRE } else { Action::DOWN });
        }
        (_, Some(_)) => {
            input.handle(coinop::input::Event::Press(Button::PadEast));
            input.handle(coinop::input::Event::Release(Button::PadEast));
        }
    }
}
