//! Records the games that are named, or all five, again: `cargo xtask record [GAME]`.

mod players;

use std::path::Path;
use std::{env, fs};

use coinop::prelude::*;
use coinop_exact::{RECORDINGS, Result, mute};

use players::Player;

/// Ten minutes.
const MAX_STEPS: u32 = 36_000;

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("recordings");
    let mut names: Vec<String> = env::args().skip(1).collect();
    if names.is_empty() {
        names.extend(RECORDINGS.map(|recording| recording.name.into()));
    }
    for name in names {
        let recording = RECORDINGS.into_iter().find(|recording| recording.name == name);
        let recording = recording.ok_or(format!("no game is named {name}"))?;
        let path = folder.join(format!("{name}.replay"));
        let steps = match recording.name {
            "blocks" => record(blocks::game(), players::blocks, &path),
            "bricks" => record(bricks::game(), players::bricks, &path),
            "burrow" => record(burrow::game(), players::burrow, &path),
            "cab" => record(cab::game(), players::cab, &path),
            "towers" => record(towers::game(), players::towers, &path),
            _ => Err(format!("{name} has no player").into()),
        }?;
        let summary = (recording.play)(&fs::read(&path)?, steps)?;
        fs::write(path.with_extension("txt"), format!("{summary}\n"))?;
        println!("{name}: {summary}");
    }
    Ok(())
}

/// Plays from the title to the page that follows the game, and gives the number of steps.
fn record<S: Scene<Context>>(game: Game<S>, player: Player<S>, path: &Path) -> Result<u32> {
    let flags = ["--seed", "1", "--record", &path.to_string_lossy()];
    let mut game = Headless::start(game, &flags, &Storage::in_memory())?;
    let mut random = Random::new(1);
    game.press(Button::Enter);
    for step in 1..MAX_STEPS {
        if !game.ids().is_empty() {
            game.close()?;
            return Ok(step);
        }
        mute(&mut game);
        player(&mut game, step, &mut random);
        game.step(1);
    }
    Err(format!("{}: the game does not end", path.display()).into())
}
