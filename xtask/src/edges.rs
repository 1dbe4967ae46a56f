//! What each crate may know, held against `cargo tree`. `docs/architecture.md` gives the reasons.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::process::{Run, cargo};
use crate::workspace;

/// How far a crate may reach.
struct Rule {
    /// Its folder under `crates`.
    name: &'static str,
    /// The crates of ours that it may depend on.
    uses: &'static [&'static str],
    /// What of [`PLATFORM`] its features may bring in. By default it has none.
    behind_features: &'static [&'static str],
}

#[rustfmt::skip]
const CORE: &[Rule] = &[
    Rule { name: "math",         uses: &[],         behind_features: &[] },
    Rule { name: "scene",        uses: &[],         behind_features: &[] },
    Rule { name: "overlay-menu", uses: MENU_USES,   behind_features: &[] },
    Rule { name: "synth",        uses: &["sound"],  behind_features: &[] },
    Rule { name: "speech",       uses: &["sound"],  behind_features: &[] },
    Rule { name: "mixer",        uses: &["sound"],  behind_features: &["cpal", "symphonia"] },
    Rule { name: "highscores",   uses: &[],         behind_features: &[] },
    Rule { name: "i18n-texts",   uses: &[],         behind_features: &[] },
    Rule { name: "animation",    uses: &["canvas"], behind_features: &[] },
    Rule { name: "collision",    uses: &[],         behind_features: &[] },
    Rule { name: "noise",        uses: &[],         behind_features: &[] },
    Rule { name: "sound",        uses: &[],         behind_features: &["symphonia"] },
    Rule { name: "canvas",       uses: &[],         behind_features: &[] },
    Rule { name: "effects",      uses: &["canvas", "i18n-texts"], behind_features: &[] },
    Rule { name: "input",        uses: &["math"],   behind_features: &[] },
    Rule { name: "storage",      uses: &[],         behind_features: &[] },
    Rule { name: "tilemap",      uses: &["animation", "canvas", "collision"], behind_features: &[] },
    Rule { name: "ui",           uses: UI_USES,     behind_features: &[] },
    Rule { name: "assets",       uses: ASSETS_USES, behind_features: &[] },
    Rule { name: "shell",        uses: SHELL_USES,  behind_features: ONLINE_NEEDS },
];

/// A network has timeouts, and WebRTC's certificates have dates.
const ONLINE_NEEDS: &[&str] = &["time", "web-time"];

const ASSETS_USES: &[&str] = &["animation", "canvas", "mixer", "sound", "synth", "tilemap"];
const MENU_USES: &[&str] = &["canvas", "math", "ui"];
const UI_USES: &[&str] = &["canvas", "i18n-texts", "input"];

const SHELL_USES: &[&str] = &[
    "assets",
    "scene",
    "canvas",
    "effects",
    "input",
    "mixer",
    "storage",
    "highscores",
    "i18n-texts",
    "speech",
    "online",
    "overlay-menu",
    "ui",
];

/// Windows, devices, decoders and wall time. `CRATE/FEATURE` stands for a crate with that feature.
#[rustfmt::skip]
const PLATFORM: &[&str] = &[
    "winit", "pixels", "wgpu", "softbuffer", "gilrs", "sys-locale", "cpal", "symphonia",
    "chrono/now", "jiff", "time", "web-time",
];

pub(crate) fn check() -> Result<()> {
    let mut faults = Vec::new();
    for folder in workspace::folders("crates")? {
        let package = workspace::package(&folder);
        match (CORE.iter().find(|rule| rule.name == folder), folder.as_str()) {
            (Some(rule), _) => {
                faults.extend(uses_only(&package, rule.uses)?);
                faults.extend(platform_only(&package, &[], &[])?);
                faults.extend(platform_only(&package, &["--all-features"], rule.behind_features)?);
            }
            (None, "window") => faults.extend(uses_only(&package, &["shell", "mixer"])?),
            (None, "online") => {
                faults.extend(uses_only(&package, &["input"])?);
                faults.extend(platform_only(&package, &["--all-features"], ONLINE_NEEDS)?);
            }
            (None, "cli") => faults.extend(uses_only(&package, &["coinop", "online"])?),
            (None, "coinop") => {}
            (None, _) => faults.push(format!("{package} has no rule in xtask/src/edges.rs")),
        }
    }
    for game in workspace::games()? {
        faults.extend(uses_only(&game, &["coinop"])?);
    }
    // The facade's features are as light as the crates behind them.
    let features =
        format!("--features={}", Vec::from_iter(CORE.iter().map(|it| it.name)).join(","));
    faults.extend(platform_only("coinop", &["--no-default-features", &features], &[])?);

    ensure!(faults.is_empty(), "a crate knows what it must not:\n  {}", faults.join("\n  "));
    eprintln!("Every crate keeps to its edges.");
    Ok(())
}

/// Finds the crates and games of ours that `package` depends on directly, beyond `allowed`.
fn uses_only(package: &str, allowed: &[&str]) -> Result<Vec<String>> {
    let mut ours = [workspace::crates()?, workspace::games()?].concat();
    ours.retain(|name| !allowed.iter().any(|folder| workspace::package(folder) == *name));
    // Math is the ground that every crate may stand on.
    ours.retain(|name| name != "coinop-math" || !package.starts_with("coinop-"));
    let direct = dependencies(package, &["--all-features", "--depth=1"])?;
    ours.retain(|name| direct.contains(name));
    Ok(ours.iter().map(|name| format!("{package} depends on {name}")).collect())
}

/// Finds what of [`PLATFORM`] is anywhere below `package`, beyond `allowed`.
fn platform_only(package: &str, features: &[&str], allowed: &[&str]) -> Result<Vec<String>> {
    let all = dependencies(package, features)?;
    let found = PLATFORM.iter().filter(|name| all.contains(**name) && !allowed.contains(name));
    let build = [&[package], features].concat().join(" ");
    Ok(found.map(|name| format!("{build} brings in {name}")).collect())
}

/// What `package` needs on any platform, its tests aside: each `CRATE`, and each `CRATE/FEATURE`.
fn dependencies(package: &str, options: &[&str]) -> Result<BTreeSet<String>> {
    let tree = cargo(&["tree", "--package", package])
        .args(["--edges=no-dev", "--target=all", "--prefix=none", "--format={p}|{f}"])
        .args(options)
        .read()?;
    let mut names = BTreeSet::new();
    for (dependency, features) in tree.lines().skip(1).filter_map(|line| line.rsplit_once('|')) {
        let name = dependency.split(' ').next().unwrap_or_default();
        names.insert(name.to_owned());
        names.extend(features.split([',', ' ']).map(|feature| format!("{name}/{feature}")));
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_of_ours_that_is_not_allowed_is_named() {
        let faults = uses_only("coinop-mixer", &[]).unwrap();
        assert_eq!(faults, ["coinop-mixer depends on coinop-sound"]);
    }

    #[test]
    fn chrono_counts_as_wall_time_only_with_its_clock() {
        assert_eq!(platform_only("coinop-i18n-texts", &[], &[]).unwrap(), [""; 0]);
        let found = platform_only("coinop-window", &[], &[]).unwrap();
        assert!(found.contains(&"coinop-window brings in chrono/now".into()), "{found:?}");
    }

    #[test]
    fn a_device_is_found_below_other_crates_and_only_with_its_feature() {
        let faults = |feature| platform_only("coinop", &["--no-default-features", feature], &[]);
        assert_eq!(faults("--features=mixer").unwrap(), [""; 0]);
        let found = faults("--features=device").unwrap();
        assert!(found.iter().any(|fault| fault.ends_with("brings in cpal")), "{found:?}");
    }
}
