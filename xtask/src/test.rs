//! The tests.

use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo};
use crate::system::{self, Need};

pub(crate) fn all(filter: &[&str]) -> Result<()> {
    system::install(&[Need::Build, Need::Play, Need::Test])?;
    cargo_test().arg("--no-fail-fast").args(filter).run()
}

/// Always the whole workspace with all features, so that every dependency is built in one way only.
fn cargo_test() -> Command {
    cargo(&["test", "--workspace", "--all-features"])
}
