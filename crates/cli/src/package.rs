//! `coinop package`: what a player downloads.

mod archive;
mod build;
mod exe;
mod game;
mod icon;
mod layout;
mod licences;
pub(crate) mod metadata;
mod platform;
mod signature;
mod site;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use self::game::Game;
use self::platform::Platform;
use crate::toolchain::{Toolchain, WEB_TARGET};
use crate::{asset_folders, folder, output, storage_id};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Packages the game for a browser: a zip with index.html at its root
    #[arg(long, conflicts_with_all = ["target", "program"])]
    web: bool,
    /// The platform to build for, if not this one. It takes a linker for that platform
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Packages this program, built elsewhere, instead of building one
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// The folder to write to [default: dist, beside the game's Cargo.toml]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let chosen = if args.web { Some(WEB_TARGET) } else { args.target.as_deref() };
    let target = chosen.map_or_else(|| Toolchain::default().host(), |it| Ok(it.into()))?;
    let platform = Platform::of(&target)?;
    // Whatever can be wrong with the game's files shows before the long build.
    let game = Game::here(&target)?;
    let assets = asset_folders::external_files(&game.folder)?;
    let program = || match &args.program {
        Some(path) => fs::read(path).with_context(|| format!("cannot read {}", path.display())),
        None => build::desktop(&game, platform, chosen),
    };
    let mut files = match platform {
        Platform::Linux => layout::linux(&game, program()?),
        Platform::MacOs => layout::macos(&game, program()?),
        Platform::Windows => layout::windows(&game, program()?)?,
        Platform::Web => {
            let storage_id = storage_id::of(&game.folder.join("Cargo.toml"))?;
            site::files(&game, build::web(&game)?, storage_id.as_deref())?
        }
    };

    layout::add_assets(&mut files, assets, &game, platform);
    match platform {
        Platform::MacOs => signature::add(&mut files)?,
        Platform::Web => files.push(site::worker(&files)),
        Platform::Linux | Platform::Windows => {}
    }

    let dist = args.output.unwrap_or_else(|| game.folder.join("dist"));
    let name = format!("{}-{}-{}", game.program, game.version, platform.label(&target));
    let unpacked = dist.join(&name);
    folder::replace(&unpacked, &files)?;

    let (extension, bytes) = match platform {
        Platform::Linux => ("tar.gz", archive::tar_gz(&files)?),
        _ => ("zip", archive::zip(&files)?),
    };
    let archive = dist.join(format!("{name}.{extension}"));
    output::write(&archive, &bytes)?;
    eprintln!("Packaged {} in {:.2} MB", game.title, bytes.len() as f64 / 1e6);
    println!("{}", archive.display());
    Ok(())
}
