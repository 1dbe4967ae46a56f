//! `coinop dev`: runs a game, and rebuilds and resumes it whenever its code changes.

mod running;
mod sources;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use self::running::Running;
use self::sources::Sources;
use crate::package::metadata::Package;
use crate::toolchain::Toolchain;
use crate::{process, signals};

const INTERVAL: Duration = Duration::from_millis(25);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Features of the game to turn on, as for `cargo run`
    #[arg(short = 'F', long)]
    features: Vec<String>,
    /// Flags for the game, such as --lang de
    #[arg(last = true)]
    flags: Vec<OsString>,
}

/// What a build has made.
struct Built {
    program: PathBuf,
    /// Whether Cargo found nothing to do.
    is_fresh: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (package, _) = Package::here(&Toolchain::default().host()?)?;
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--package", &package.id, "--bin", &package.program()?]);
    cargo.args(args.features.iter().map(|feature| format!("--features={feature}")));
    cargo.arg("--message-format=json-render-diagnostics");
    signals::deferred(|| develop(&mut cargo, Sources::new(package.folder()), &args.flags))
}

/// Returns when the player leaves the game.
fn develop(cargo: &mut Command, mut sources: Sources, flags: &[OsString]) -> Result<()> {
    // The game keeps its place here, from each build to the next.
    let exchange = tempfile::tempdir()?;
    let mut game: Option<Running> = None;
    loop {
        if sources.have_changed() {
            // An editor may be saving several files.
            sleep(INTERVAL);
            sources.have_changed();
            let built = build(cargo);
            signals::check()?;
            match built {
                Ok(built) if built.is_fresh && game.is_some() => {}
                Ok(built) => {
                    sources.add_those_of(&built.program);
                    drop(game.take());
                    game = Some(Running::start(&built.program, flags, exchange.path())?);
                }
                Err(error) if game.is_some() => eprintln!("{error}, so the old game runs on"),
                Err(error) => eprintln!("{error}; waiting for a change"),
            }
        }
        sleep(INTERVAL);
        signals::check()?;
        match game.as_mut().and_then(Running::exit_status) {
            Some(status) if status.success() => return Ok(()),
            Some(status) => {
                eprintln!("The game failed ({status}); waiting for a change");
                game = None;
            }
            None => {}
        }
    }
}

fn build(cargo: &mut Command) -> Result<Built> {
    let messages = process::run(cargo)?;
    let mut messages = messages.lines().rev().filter_map(|line| line.parse::<Value>().ok());
    let built = messages.find_map(|message| {
        let program = message["executable"].as_str()?.into();
        Some(Built { program, is_fresh: message["fresh"] == true })
    });
    built.context("Cargo built no program")
}
