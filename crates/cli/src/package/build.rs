//! The game's program, built for players.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

use super::game::Game;
use super::platform::Platform;
use crate::toolchain::{self, Toolchain, WEB_TARGET};
use crate::{process, signals};

/// A download should be small, so the web gets a profile of its own.
const WEB_PROFILE: &[&str] = &[
    "inherits='release'",
    "opt-level='s'",
    "lto=true",
    "codegen-units=1",
    "panic='abort'",
    "debug=false",
];

/// These touch every pixel or sample, and are built for speed all the same.
const HOT_CRATES: &[&str] = &["coinop-canvas", "coinop-mixer", "coinop-sound", "coinop-synth"];

/// A game as WebAssembly, and the script that joins it to the browser.
pub(super) struct Web {
    pub(super) wasm: Vec<u8>,
    pub(super) script: Vec<u8>,
}

/// Builds for `target`, or else for this machine, where it shares the work of `cargo build --release`.
pub(super) fn desktop(game: &Game, platform: Platform, target: Option<&str>) -> Result<Vec<u8>> {
    let mut cargo = target.map_or(Ok(Toolchain::default()), Toolchain::for_target)?.cargo();
    cargo.args(["rustc", "--release"]).args(target.map(|target| format!("--target={target}")));
    if platform == Platform::Windows {
        // A player's Windows may lack Visual C++'s runtime.
        add_compiler_flag(&mut cargo, "-Ctarget-feature=+crt-static");
    }
    Ok(fs::read(compile(cargo, game, &["-Cstrip=symbols"])?)?)
}

pub(super) fn web(game: &Game) -> Result<Web> {
    let bindings = game.library("wasm-bindgen");
    let bindings = bindings.context("a game for the web needs Coinop's feature `window`")?;
    let mut wasm_bindgen = toolchain::wasm_bindgen(&bindings.version)?;

    let mut cargo = Toolchain::for_target(WEB_TARGET)?.cargo();
    cargo.args(["rustc", "--profile=web", "--target", WEB_TARGET]);
    let hot = HOT_CRATES.iter().filter(|name| game.library(name).is_some());
    let hot = hot.map(|name| format!("package.{name}.opt-level=3"));
    for setting in WEB_PROFILE.iter().map(|it| it.to_string()).chain(hot) {
        cargo.arg(format!("--config=profile.web.{setting}"));
    }
    add_compiler_flag(&mut cargo, "-Ctarget-feature=+simd128");
    wasm_bindgen.arg(compile(cargo, game, &[])?);

    signals::deferred(|| bind(wasm_bindgen))
}

/// Cargo takes the compiler's flags from the first of three places that has any, so ours go there.
fn add_compiler_flag(cargo: &mut Command, flag: &str) {
    for (variable, separator) in [("CARGO_ENCODED_RUSTFLAGS", '\x1f'), ("RUSTFLAGS", ' ')] {
        if let Ok(theirs) = env::var(variable) {
            let joined = format!("{theirs}{separator}{flag}");
            cargo.env(variable, joined.trim_start_matches(separator));
            return;
        }
    }
    cargo.arg(format!("--config=target.'cfg(all())'.rustflags=['{flag}']"));
}

/// Runs `wasm-bindgen` in a temporary folder, and gives what it wrote.
fn bind(mut wasm_bindgen: Command) -> Result<Web> {
    let out = tempfile::tempdir()?;
    wasm_bindgen.args(["--target=web", "--no-typescript", "--remove-name-section"]);
    process::run(wasm_bindgen.args(["--out-name=game", "--out-dir"]).arg(out.path()))?;
    let read = |name| fs::read(out.path().join(name));
    Ok(Web { wasm: read("game_bg.wasm")?, script: read("game.js")? })
}

/// Runs a `cargo rustc` on the game's program, and gives the place of the result.
fn compile(mut cargo: Command, game: &Game, rustc_args: &[&str]) -> Result<PathBuf> {
    cargo.args(["--package", &game.id, "--bin", &game.program]);
    cargo.args(["--message-format=json-render-diagnostics", "--"]).args(rustc_args);
    let messages = process::run(&mut cargo)?;
    let mut messages = messages.lines().rev().filter_map(|line| line.parse::<Value>().ok());
    let program = messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
    program.context("Cargo built no program")
}
