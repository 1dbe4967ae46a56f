//! Has the desktop and Chromium take turns.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use harness::cpu_seconds;
use surroundings::{Browser, SoundServer, serve, wait_until};

use crate::work::Work;

const JOBS: [&str; 5] = [
    "The busy frame at 1080p",
    "Tiles at 1080p",
    "Turned sprites at 1080p",
    "A second of 256 voices at the mixer's rate",
    "A second of 256 voices, each at its own speed",
];
/// Chromium compiles a function well only once it has run for a while.
const WARM_ROUNDS: usize = 10;
const ROUNDS: usize = 21;
const TIME_A_ROUND: &str =
    "{ const start = performance.now(); work.round(); performance.now() - start }";

pub fn run() {
    let address = serve(&package());
    let speaker = SoundServer::start();
    let mut browser = Browser::start("en", &speaker);
    browser.evaluate(&format!("location = '{address}'"));
    wait_until("the page", || browser.evaluate("!!window.game && !window.loading") == true);
    browser.evaluate("import('./game.js').then(module => { window.Work = module.Work })");

    println!("| Milliseconds | Desktop | Chromium | Ratio |\n|---|---:|---:|---:|");
    for (job, name) in JOBS.into_iter().enumerate() {
        let mut work = Work::new(job);
        let result = browser.evaluate(&format!("(window.work = new Work({job})).round()"));
        let error = result.as_f64().expect("the page has no result") / work.round() - 1.0;
        assert!(error.abs() < 1e-4, "Chromium has another result for: {name}");

        let mut desktop = Vec::new();
        let mut chromium = Vec::new();
        for _ in 0..WARM_ROUNDS + ROUNDS {
            desktop.push(1e3 * cpu_seconds(|| work.round()));
            chromium.push(browser.evaluate(TIME_A_ROUND).as_f64().unwrap());
        }
        let [desktop, chromium] = [desktop, chromium].map(|mut it| median(&mut it[WARM_ROUNDS..]));
        println!("| {name} | {desktop:.1} | {chromium:.1} | {:.1} |", chromium / desktop);
    }
}

/// Gives the folder of the page.
fn package() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut coinop = Command::new(env::var_os("COINOP").expect("run `cargo xtask bench web`"));
    coinop.args(["package", "--web", "--output", "../target/dist"]).current_dir(folder);
    let output = coinop.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{coinop:?} failed");
    folder.join(String::from_utf8(output.stdout).unwrap().trim_end()).with_extension("")
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
