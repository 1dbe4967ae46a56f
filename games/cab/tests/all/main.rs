//! Cab's rules alone, and the whole game through the shell.

mod playing;
mod rules;
