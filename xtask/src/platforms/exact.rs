//! The recorded games in `tests/exact`, whose rules must take the same steps on every platform.

use anyhow::{Result, bail};

use super::target::Target;
use crate::process::{Run, cargo};
use crate::system::{self, Need};

const PACKAGE: &str = "--package=coinop-exact";
const PLATFORMS: [&str; 4] = ["host", "wasm", "arm", "windows"];

/// Plays them in debug and in release, on these platforms or else on all.
pub(crate) fn compare(platforms: &[&str]) -> Result<()> {
    for &platform in if platforms.is_empty() { &PLATFORMS } else { platforms } {
        system::install(&[Need::On(platform)])?;
        let target = match platform {
            "host" => None,
            "wasm" => Some(Target::wasm()?),
            "arm" => Some(Target::arm()?),
            "windows" => Some(Target::windows()?),
            _ => bail!("`{platform}` is not one of {}", PLATFORMS.join(", ")),
        };
        for profile in ["dev", "release"] {
            let args = ["run", PACKAGE, "--profile", profile];
            target.as_ref().map_or_else(|| cargo(&args), |target| target.cargo(&args)).run()?;
        }
    }
    Ok(())
}

/// Records these games again, or else all.
pub(crate) fn record(games: &[&str]) -> Result<()> {
    cargo(&["run", PACKAGE, "--example=record", "--"]).args(games).run()
}
