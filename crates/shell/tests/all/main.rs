//! The shell, played through the headless runner.

mod accessibility;
#[cfg(all(feature = "assets", debug_assertions))]
mod assets;
mod bar;
mod captures;
mod check;
mod controls;
#[cfg(debug_assertions)]
mod dev;
mod effects;
mod fitting;
mod flags;
mod flashes;
mod framing;
mod leaving;
mod main_scene;
mod monkey;
mod options;
#[cfg(feature = "overlay-menu")]
mod overlay_menu;
mod own_screens;
mod picture;
mod platforms;
mod players;
mod profiles;
mod rates;
mod replay_format_1;
mod replays;
mod rules;
mod runs;
mod sample;
mod saves;
mod saving_faults;
mod scenes;
mod scores;
mod sound;
mod still;
mod touch;
mod transitions;
