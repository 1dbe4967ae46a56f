//! Blocks: its rules alone, and the whole game through the shell.

mod rules;
mod shell;
mod sound;

use blocks::rules::{ROWS, Shape, Well};

/// A well from its lowest rows, in which `#` is a block.
fn well(rows: &[&str]) -> Well {
    let mut well = Well::default();
    for (row, y) in rows.iter().rev().zip((0..ROWS).rev()) {
        row.chars()
            .zip(0..)
            .filter(|(it, _)| *it == '#')
            .for_each(|(_, x)| well.set([x, y], Shape::O));
    }
    well
}
