//! The tests.

use anyhow::{Result, ensure};

use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::{examples, ship, workspace};

const MAX_WEB_BYTES: u64 = 1_500_000;

pub(crate) fn all(filter: &[&str]) -> Result<()> {
    system::install(&[Need::Build, Need::Play, Need::Test])?;
    // In one call, so that every dependency is built in one way only.
    cargo(&["test", "--workspace", "--all-features", "--no-fail-fast"]).args(filter).run()?;
    if filter.is_empty() { examples::play() } else { Ok(()) }
}

/// Packages Bricks for the web, and has the tests in `tests` play it in Chromium.
pub(crate) fn web() -> Result<()> {
    system::install(&[Need::Web])?;
    let zip = ship::package("bricks", &["--web"])?;
    cargo(&["test", "--package", "coinop-tests", "--test", "all", "browser::", "--", "--ignored"])
        .env("COINOP_WEB_DIR", zip.with_extension(""))
        .run()?;
    let bytes = zip.metadata()?.len();
    ensure!(bytes < MAX_WEB_BYTES, "Bricks has {bytes} bytes, over its limit of {MAX_WEB_BYTES}");
    Ok(())
}

/// Packages every game for the web, and has the tests in `tests` play each by touch in Chromium.
pub(crate) fn touch() -> Result<()> {
    system::install(&[Need::Web])?;
    ship::package_all(&["--web"])?;
    cargo(&["test", "--package", "coinop-tests", "--test", "all", "touch::", "--", "--ignored"])
        .env("COINOP_DIST", workspace::root().join("dist"))
        .run()
}

/// Plays ten minutes of Blocks online over a bad network, and then a match against Chromium.
pub(crate) fn online() -> Result<()> {
    system::install(&[Need::Build, Need::Web])?;
    let tests = |filter| cargo(&["test", "--workspace", "--all-features", "--test", "all", filter]);
    tests("every_match_ends").env("COINOP_ONLINE_STEPS", "36000").run()?;
    let zip = ship::package("blocks", &["--web"])?;
    tests("against_chromium")
        .args(["--", "--ignored"])
        .env("COINOP_WEB_DIR", zip.with_extension(""))
        .run()
}
