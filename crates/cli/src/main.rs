//! The `coinop` command. Each verb is one module with an `Args` and a `run`.

mod asset_folders;
mod cross;
mod destination;
mod dev;
mod folder;
mod new;
mod noise;
mod output;
mod package;
mod play;
mod process;
mod progress;
mod relay;
mod say;
mod show;
mod signals;
mod storage_id;
mod texts;
mod toolchain;
mod tune;

use std::process::ExitCode;

use clap::Parser;

/// Starts, checks and ships Coinop games, and makes their sounds and pictures.
#[derive(Parser)]
#[command(name = "coinop", version, arg_required_else_help = true, subcommand_required = true)]
enum Verb {
    /// Makes a small game that works, in a new folder
    New(new::Args),
    /// Runs the game in this folder, and rebuilds and resumes it whenever its code changes
    Dev(dev::Args),
    /// Writes what a player downloads to dist/, for the game in this folder
    Package(package::Args),
    /// Checks that the game in this folder compiles for Windows, macOS and the web
    Cross(cross::Args),
    /// Plays a sound, module, MIDI or synthesizer file, or converts it to WAV
    Play(play::Args),
    /// Plays a tune in Music Macro Language, or writes it as WAV
    Tune(tune::Args),
    /// Speaks a text or phonemes, or writes the speech to WAV
    Say(say::Args),
    /// Checks translations
    Texts(texts::Args),
    /// Draws noise as a greyscale picture
    Noise(noise::Args),
    /// Opens a picture, an Aseprite file, a map or a font in a window, or writes it as PNG
    Show(show::Args),
    /// Runs the server where the players of online games meet
    Relay(relay::Args),
}

fn main() -> ExitCode {
    // A mistake in the arguments ends here, with status 2.
    match run(Verb::parse_from(say::with_dashes_as_text(std::env::args_os().collect()))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(verb: Verb) -> anyhow::Result<()> {
    signals::install()?;
    match verb {
        Verb::New(args) => new::run(args),
        Verb::Dev(args) => dev::run(args),
        Verb::Package(args) => package::run(args),
        Verb::Cross(args) => cross::run(args),
        Verb::Play(args) => play::run(args),
        Verb::Tune(args) => tune::run(args),
        Verb::Say(args) => say::run(args),
        Verb::Texts(args) => texts::run(args),
        Verb::Noise(args) => noise::run(args),
        Verb::Show(args) => show::run(args),
        Verb::Relay(args) => relay::run(args),
    }
}
