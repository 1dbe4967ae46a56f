//! `cargo xtask`: runs, tests, checks and packages the workspace. It needs no system package itself.

mod bench;
mod dictionary;
mod edges;
mod examples;
mod games;
mod layers;
mod lint;
mod outside;
mod platforms;
mod process;
mod released;
mod screenshots;
mod ship;
mod system;
mod test;
mod workspace;

use std::env;
use std::process::ExitCode;

use anyhow::Result;

const HELP: &str = "\
Usage: cargo xtask TASK

  run [--release] GAME [FLAGS]  Play a game or an example, with the game's own flags
  test [FILTER]                 Run every test, or those whose name contains FILTER
  test --web                    Package Bricks for the web and play it in Chromium
  test --online                 Play Blocks online: ten minutes over a bad network, and against Chromium
  test --touch                  Play every game by touch on a phone-sized page in Chromium
  test --on PLATFORM            Play on windows, wayland, arm, wasm, firefox or webkit
  test --exact [PLATFORM]       Compare the recorded games on host, wasm, arm and windows
  test --outside                Make a game outside the checkout, from git and from the packages
  test --released               Run the released manual, examples and template on today's crates
  build [--release]             Build each game with only its own features
  lint                          Check format, clippy, docs, features and the crates' edges
  lint --layers                 Check only that the shell's folders import one way
  lint --peers                  Run clippy on the benchmarks, which builds their peers
  bench [NAME]                  Run the benchmarks, or one, against their targets
  bench NAME --plain            Run one without the peers' native build, as for tuning
  package [--web]               Write what players download to dist
  cross                         Check the libraries and games for Windows, macOS and the web
  dictionary                    Repack the pronouncing dictionary of coinop-speech
  record [GAME]                 Record the games that the tests compare again
  screenshots                   Remake the pictures in docs/images";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    match run(&args) {
        Some(Ok(())) => ExitCode::SUCCESS,
        Some(Err(error)) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        None => {
            eprintln!("{HELP}");
            ExitCode::from(2)
        }
    }
}

/// Runs the task that `args` name, if they name one.
fn run(args: &[&str]) -> Option<Result<()>> {
    Some(match *args {
        ["run", "--release", game, ref flags @ ..] | ["run", game, "--release", ref flags @ ..] => {
            games::run(game, "release", flags)
        }
        ["run", game, ref flags @ ..] => games::run(game, "dev", flags),
        ["test", "--web"] => test::web(),
        ["test", "--online"] => test::online(),
        ["test", "--touch"] => test::touch(),
        ["test", "--on", platform] => platforms::test(platform),
        ["test", "--exact", ref platforms @ ..] => platforms::exact::compare(platforms),
        ["test", "--outside"] => outside::prove(),
        ["test", "--released"] => released::test(),
        ["test", ref filter @ ..] => test::all(filter),
        ["build"] => games::build("dev"),
        ["build", "--release"] => games::build("release"),
        ["lint"] => lint::product(),
        ["lint", "--layers"] => layers::check(),
        ["lint", "--peers"] => lint::peers(),
        ["bench"] => bench::all(),
        ["bench", name, ref flags @ ..] => bench::one(name, flags),
        ["package", ref flags @ ..] => ship::package_all(flags),
        ["cross", ref flags @ ..] => ship::cross(flags),
        ["dictionary"] => dictionary::repack(),
        ["record", ref games @ ..] => platforms::exact::record(games),
        ["screenshots"] => screenshots::remake(),
        ["help" | "--help" | "-h"] => {
            println!("{HELP}");
            Ok(())
        }
        _ => return None,
    })
}
