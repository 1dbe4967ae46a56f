#![doc = include_str!("../README.md")]

mod button_names;
mod check;
mod context;
mod display;
mod effects;
mod entry;
mod error;
mod frame;
mod game;
mod geometry;
mod headless;
pub mod host;
mod menu_sounds;
mod notices;
mod options;
mod outcome;
#[cfg(feature = "overlay-menu")]
mod overlay;
mod request;
mod saves;
mod scores;
mod screens;
mod setting;
mod shortcut;
#[cfg(feature = "speech")]
mod speaking;
mod stage;
mod theme;
mod ui;

pub use {
    coinop_canvas as canvas, coinop_highscores as highscores, coinop_i18n_texts as i18n_texts,
    coinop_input as input, coinop_mixer as mixer, coinop_scene as scene, coinop_storage as storage,
};

pub use coinop_effects::{Burst, Callouts, Particles, Shake};
pub use coinop_math::{Random, RandomRange};
pub use context::Context;
pub use display::RenderMode;
pub use entry::MenuEntry;
pub use error::Error;
pub use frame::Frame;
pub use game::Game;
pub use headless::Headless;
pub use menu_sounds::MenuSounds;
pub use options::Options;
pub use outcome::Outcome;
pub use request::Command;
pub use saves::{OldState, Resumable, Saves, Saving};
pub use scores::Scores;
pub use screens::Question;
pub use setting::Setting;
pub use theme::Theme;

/// What happens after a step of a scene that runs in the shell.
pub type Next = scene::Next<Context>;

/// The shell's own messages, which a game's files may override.
pub const TEXTS: &[i18n_texts::TextFile] = i18n_texts::embed!("texts");

/// They pause, unless the game takes the press first, and cannot be bound to an action.
const PAUSE_BUTTONS: [input::Button; 2] = [input::Button::Escape, input::Button::PadStart];
