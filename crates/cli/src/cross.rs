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
        cargo.args(["check", "--target", target]).args(without_rings_c(target));
        process::run(cargo.args(&args.cargo_args))
            .with_context(|| format!("the check for {target} did not pass"))?;
        println!("{target}: compiles");
    }
    Ok(())
}

/// Playing online brings in `ring`, whose build script needs a C compiler for the target. A check
/// links nothing, so Cargo is told to leave that script out.
fn without_rings_c(target: &str) -> Option<String> {
    let id = Toolchain::default().cargo().args(["pkgid", "ring"]).output().ok()?.stdout;
    let version = str::from_utf8(&id).ok()?.trim().rsplit_once('@')?.1.replace('.', "_");
    Some(format!("--config=target.{target}.ring_core_{version}_.rustc-cfg=[]"))
}
