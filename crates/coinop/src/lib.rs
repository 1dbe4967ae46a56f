#![cfg_attr(feature = "window", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "window"), doc = "Everything around the rules of a small 2D game.")]

#[cfg(feature = "animation")]
pub use coinop_animation as animation;
#[cfg(feature = "assets")]
pub use coinop_assets as assets;
#[cfg(feature = "canvas")]
pub use coinop_canvas as canvas;
#[cfg(feature = "collision")]
pub use coinop_collision as collision;
#[cfg(feature = "effects")]
pub use coinop_effects as effects;
#[cfg(feature = "highscores")]
pub use coinop_highscores as highscores;
#[cfg(feature = "i18n-texts")]
pub use coinop_i18n_texts as i18n_texts;
#[cfg(feature = "input")]
pub use coinop_input as input;
#[cfg(feature = "math")]
pub use coinop_math as math;
#[cfg(feature = "mixer")]
pub use coinop_mixer as mixer;
#[cfg(feature = "noise")]
pub use coinop_noise as noise;
#[cfg(feature = "online")]
pub use coinop_online as online;
#[cfg(feature = "overlay-menu")]
pub use coinop_overlay_menu as overlay_menu;
#[cfg(feature = "scene")]
pub use coinop_scene as scene;
#[cfg(feature = "shell")]
pub use coinop_shell as shell;
#[cfg(feature = "sound")]
pub use coinop_sound as sound;
#[cfg(feature = "speech")]
pub use coinop_speech as speech;
#[cfg(feature = "storage")]
pub use coinop_storage as storage;
#[cfg(feature = "synth")]
pub use coinop_synth as synth;
#[cfg(feature = "tilemap")]
pub use coinop_tilemap as tilemap;
#[cfg(feature = "ui")]
pub use coinop_ui as ui;
#[cfg(feature = "window")]
pub use coinop_window as window;
#[cfg(feature = "window")]
pub use coinop_window::{run, run_with};

/// What most games use: `use coinop::prelude::*;`.
pub mod prelude {
    #[cfg(feature = "animation")]
    pub use crate::animation::{Animation, Clip, Countdown, Ease, Playback, Tween};
    #[cfg(feature = "assets")]
    pub use crate::assets::{Asset, Assets, assets, external_assets};
    #[cfg(feature = "canvas")]
    pub use crate::canvas::{Align, Anchor, Canvas, Color, Font, Paint, Sheet, Sprite, TextStyle};
    #[cfg(feature = "collision")]
    pub use crate::collision::{BroadPhase, Circle, Ground, Moved, Obstacle, Platform, Tile};
    #[cfg(feature = "effects")]
    pub use crate::effects::{Burst, Callouts, Camera, Particles, Shake, Timed, Transition};
    #[cfg(feature = "highscores")]
    pub use crate::highscores::Table;
    #[cfg(feature = "i18n-texts")]
    pub use crate::i18n_texts::{Text, embed};
    #[cfg(feature = "input")]
    pub use crate::input::{Action, Bindings, Button, Device, Input, PlayerInput};
    #[cfg(feature = "math")]
    pub use crate::math::{self, Grid, Limit, Random, Rect, Transform, Vec2, ease};
    #[cfg(feature = "mixer")]
    pub use crate::mixer::{Bus, Cue, Handle, Mixer, Playable};
    #[cfg(feature = "online")]
    pub use crate::online::Servers;
    #[cfg(feature = "scene")]
    pub use crate::scene::{Dialog, History, Scene, Tracked};
    #[cfg(feature = "shell")]
    pub use crate::shell::{
        Command, Context, Follow, Form, Frame, Game, Headless, Item, MenuEntry, MenuSounds, Next,
        NineSlice, Outcome, Question, RenderMode, Resumable, Rules, Saving, Setting, Skin, Step,
        StepCommand, Theme, TouchControls,
    };
    #[cfg(feature = "sound")]
    pub use crate::sound::Sound;
    #[cfg(feature = "storage")]
    pub use crate::storage::{SaveKind, Storage};
    #[cfg(feature = "synth")]
    pub use crate::synth::{Instrument, Preset, Sequencer, Tone, Tune, Wave};
    #[cfg(feature = "tilemap")]
    pub use crate::tilemap::Map;
    pub use std::process::ExitCode;
}
