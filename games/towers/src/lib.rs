//! Towers: hold a castle against twenty waves of bugs, on maps grown from noise.

mod autopilot;
mod hints;
#[allow(clippy::disallowed_methods)]
pub mod picture;
pub mod rules;
mod scene;
#[allow(clippy::disallowed_methods)]
pub mod sound;
pub mod strategy;
mod ui;

use coinop::prelude::*;

use rules::Difficulty::{self, Easy, Hard, Normal};
pub use scene::{Saved, Towers};
pub use ui::{CALL, FAST};

/// The difficulty of the next game.
pub const DIFFICULTY: Setting<Difficulty> =
    Setting::choice("difficulty", &[("easy", Easy), ("normal", Normal), ("hard", Hard)], Normal)
        .on_title();

/// The whole game, to be run in a window or in a test.
pub fn game() -> Game<Towers> {
    let game = Game::new("Towers", Towers::new)
        .version(env!("CARGO_PKG_VERSION"))
        .size(picture::BAR.right() as u32, picture::BAR.bottom() as u32)
        .zoom(1.5)
        .icon(include_bytes!("../icon.png"))
        .theme(Theme::new(Color::hex(0x33211a), Color::hex(0xf0c060)))
        .texts(embed!("texts"))
        .controls(ui::controls())
        .touch_controls(ui::touch_controls())
        .phone_overlay(Towers::draw_phone_hud)
        .setting(&DIFFICULTY)
        .setting(&Shake::SETTING)
        .rules()
        .undo(|game| &mut game.siege.world)
        .invariant("each tower has a tile of its own", |game| {
            let towers = &game.world().towers;
            let count_on = |tile| towers.iter().filter(|tower| tower.tile == tile).count();
            towers.iter().all(|tower| count_on(tower.tile) == 1)
        })
        .saves(Saving::Named)
        .autopilot(autopilot::play)
        .title_music(sound::play_title_music)
        .spoken_menus();
    Difficulty::ALL.into_iter().fold(game, |game, it| game.scores(Table::highest(it.name())))
}
