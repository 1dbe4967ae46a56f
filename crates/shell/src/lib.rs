#![doc = include_str!("../README.md")]

// From the bottom up: each of these uses only those before it.
mod error;

mod panics;

mod store;

mod context;

mod game;

mod replay;

mod screens;

pub mod host;

mod testing;

pub use {
    coinop_canvas as canvas, coinop_highscores as highscores, coinop_i18n_texts as i18n_texts,
    coinop_input as input, coinop_mixer as mixer, coinop_scene as scene, coinop_storage as storage,
};

#[cfg(feature = "online")]
pub use coinop_online as online;

pub use coinop_effects::{Burst, Callouts, Camera, Particles, Shake, Transition};
pub use coinop_math::{Random, RandomRange};
pub use coinop_ui::{Item, NineSlice, Skin, Theme};
pub use context::{
    Command, Context, Form, Frame, MenuSounds, Next, Outcome, Question, Saves, Step, StepCommand,
    TEXTS,
};
pub use error::Error;
pub use game::{Follow, Game, MenuEntry, OldState, Resumable, Rules, Saving, TouchControls};
pub use store::{Options, RenderMode, Scores, Setting};
pub use testing::{Bug, Headless};
