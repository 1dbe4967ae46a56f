//! The `coinop` command. Each verb is one module with an `Args` and a `run`.

#[allow(dead_code)]
mod output;
#[allow(dead_code)]
mod progress;

use std::process::ExitCode;

use clap::Parser;

/// Starts, checks and ships Coinop games, and makes their sounds and pictures.
#[derive(Parser)]
#[command(name = "coinop", version, arg_required_else_help = true, subcommand_required = true)]
enum Verb {
    /// Prints the version.
    #[command(hide = true)]
    Version,
}

fn main() -> ExitCode {
    // A mistake in the arguments ends here, with status 2.
    let result: anyhow::Result<()> = match Verb::parse() {
        Verb::Version => {
            println!("coinop {}", env!("CARGO_PKG_VERSION"));
            Ok(())
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
