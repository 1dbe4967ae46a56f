//! Everything that is checked without being run, the quickest first.

use std::thread;

use anyhow::Result;

use crate::bench::PEERS;
use crate::process::{Run, cargo};
use crate::system::{self, Need};
use crate::{edges, workspace};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub(crate) fn product() -> Result<()> {
    for folder in [".", PEERS] {
        cargo(&["fmt", "--check"]).current_dir(workspace::root().join(folder)).run()?;
    }
    edges::check()?;
    system::install(&[Need::Build])?;
    // Checking one feature seldom keeps more than one core busy.
    let features =
        thread::spawn(|| workspace::crates()?.iter().try_for_each(|it| each_feature_alone(it)));
    let whole = whole_workspace();
    let features = features.join().expect("the check of the features does not panic");
    whole.and(features)
}

fn whole_workspace() -> Result<()> {
    cargo(&["clippy", "--workspace", "--all-features", "--all-targets", "--keep-going"])
        .args(DENY_WARNINGS)
        .run()?;
    cargo(&["doc", "--workspace", "--all-features", "--no-deps", "--lib"])
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()
}

pub(crate) fn peers() -> Result<()> {
    system::install(&[Need::Build, Need::Bench("speech")])?;
    cargo(&["clippy", "--workspace", "--all-targets"])
        .args(DENY_WARNINGS)
        .current_dir(workspace::root().join(PEERS))
        .run()
}

/// Checks a package that has features with none of them, then with each one.
fn each_feature_alone(package: &str) -> Result<()> {
    let listed = cargo(&["tree", "--package", package, "--all-features"])
        .args(["--edges", "normal", "--depth", "0", "--format", "{f}"])
        .read()?;
    if listed.trim().is_empty() {
        return Ok(());
    }
    let features = listed.trim().split(',').filter(|feature| *feature != "default");
    for feature in [""].into_iter().chain(features) {
        cargo(&["clippy", "--quiet", "--package", package, "--no-default-features"])
            .arg(format!("--features={feature}"))
            // A folder of its own, since Cargo locks one for as long as it builds there.
            .args(["--target-dir", "target/features"])
            .args(DENY_WARNINGS)
            .run()?;
    }
    Ok(())
}
