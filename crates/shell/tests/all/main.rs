//! The shell, played through the headless runner.

mod bar;
mod captures;
mod check;
mod controls;
mod effects;
mod flags;
mod framing;
mod leaving;
mod main_scene;
mod monkey;
mod options;
mod picture;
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
mod transitions;
