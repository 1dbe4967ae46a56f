//! `coinop cross`: the compiler's check for the platforms that one does not sit at.

use anyhow::{Context, Result};

use crate::process;
use crate::toolchain::{Toolchain, WEB_TARGET};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The targets to check, which are installed if need be
    #[arg(
        long,
        value_name = "TRIPLE",
        default_values = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", WEB_TARGET],
    )]
    target: Vec<String>,
    /// More arguments for `cargo check`
    #[arg(last = true)]
    cargo_args: Vec<String>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    for target in &args.target {
        let mut cargo = Toolchain::for_target(target)?.cargo();
        process::run(cargo.args(["check", "--target", target]).args(&args.cargo_args))
            .with_context(|| format!("the check for {target} did not pass"))?;
        println!("{target}: compiles");
    }
    Ok(())
}
