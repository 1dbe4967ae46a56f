//! The shell, played through the headless runner.

mod accessibility;
#[cfg(all(feature = "assets", debug_assertions))]
mod assets;
mod bar;
mod captures;
mod check;
mod controls;
mod crashes;
mod daily;
#[cfg(debug_assertions)]
mod dev;
mod effects;
mod explore;
mod fitting;
mod flags;
mod flashes;
mod framing;
mod leaving;
mod main_scene;
mod monkey;
#[cfg(feature = "online")]
mod online;
mod options;
#[cfg(feature = "overlay-menu")]
mod overlay_menu;
mod own_screens;
mod picture;
mod platforms;
mod players;
mod profiles;
mod proof;
mod race;
mod rates;
mod replay_format_1;
mod replays;
mod rewind;
mod rules;
mod runs;
mod sample;
mod saves;
mod saving_faults;
mod scenes;
mod scores;
mod sound;
#[cfg(debug_assertions)]
mod stepper;
mod still;
mod touch;
mod transitions;
mod watching;
