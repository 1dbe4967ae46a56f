//! Blocks: its rules alone, and the whole game through the shell.

#[cfg(feature = "online")]
mod online;
mod rules;
mod shell;
#[allow(clippy::disallowed_methods)]
mod sound;
mod versus;

use blocks::rules::{ROWS, Shape, Well};

/// A well from its lowest rows, in which `#` is a block.
fn well(rows: &[&str]) -> Well {
    let mut well = Well::default();
    for (row, y) in rows.iter().rev().zip((0..ROWS).rev()) {
        for (x, letter) in (0..).zip(row.chars()) {
            if letter == '#' {
                well.set([x, y], Shape::O);
            }
        }
    }
    well
}
