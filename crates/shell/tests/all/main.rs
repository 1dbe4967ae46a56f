//! The shell, played through the headless runner.

mod bar;
mod check;
mod controls;
mod effects;
mod flags;
mod monkey;
mod options;
mod picture;
mod replays;
mod sample;
mod saves;
mod scenes;
mod scores;
mod sound;
