//! Bricks: its rules alone, and the whole game as a player meets it.

mod rules;
mod whole_game;
