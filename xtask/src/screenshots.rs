//! The manual's pictures, which the games take of their own demos.

use std::fs;

use anyhow::Result;

use crate::process::Run;
use crate::system::{self, Need};
use crate::{games, workspace};

/// A game, a seed, and the step at which its demo looks its best.
#[rustfmt::skip]
const MOMENTS: &[(&str, u64, u32)] = &[
    ("bricks",     8, 638),
    ("towers",     5, 20_400),
    ("blocks",     3, 4706),
    ("cab",        1, 700),
    ("burrow",     1, 1265),
    ("platformer", 1, 285),
];

pub(crate) fn remake() -> Result<()> {
    system::install(&[Need::Build])?;
    let images = workspace::root().join("docs/images");
    fs::create_dir_all(&images)?;
    // A folder with nothing stored, so that nobody's settings or scores get into a picture.
    let data = tempfile::tempdir()?;
    for (game, seed, steps) in MOMENTS {
        games::command(game, "dev")?
            .args(["--headless", "--demo", "--lang", "en"])
            .args(["--seed", &seed.to_string(), "--steps", &steps.to_string()])
            .arg("--data-dir")
            .arg(data.path().join(game))
            .arg("--screenshot")
            .arg(images.join(format!("{game}.png")))
            .run()?;
    }
    Ok(())
}
