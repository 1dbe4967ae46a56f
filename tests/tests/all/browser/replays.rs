//! The replays of scores and of a crash, in a browser.

use super::Page;
use coinop::prelude::*;
use coinop::shell::host::{Platform, verify};
use coinop_tests::wait_for;
use serde_json::json;
use std::fs;
use std::path::Path;

const REPLAYS: &str = "Object.keys(localStorage).filter(key => key.includes('/replays/'))";

fn verify_here(file: &Path) -> Vec<String> {
    verify(bricks::game(), file, &Platform::new(Storage::in_memory())).unwrap()
}

#[test]
#[ignore = "needs the web package"]
fn a_scores_replay_verifies_on_the_desktop_and_gives_its_room_to_the_next_score() {
    let mut page = Page::open("en");
    page.mash();
    page.play_for_score(1, |_| {});
    page.wait_until(&format!("{REPLAYS}.length > 0"));
    page.browser.evaluate("pad.mashing = false");
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = page.browser.evaluate(&format!("localStorage[{REPLAYS}[0]]"));
    fs::write(&file, text.as_str().unwrap()).unwrap();
    assert!(verify_here(file.path())[0].starts_with("score "));

    let count = page.scores().len();
    page.browser.evaluate(
        "for (let size = 1 << 24, filler = ''; size > 0; size >>= 1) {
            try { filler = localStorage.filler = filler + 'x'.repeat(size) } catch {}
        }
        pad.mashing = true",
    );
    let stored = "localStorage[scores.key].match(/unix_seconds/g).length";
    page.wait_until(&format!("{stored} > {count}"));
}

#[test]
#[ignore = "needs the web package"]
fn a_panic_shows_a_message_in_the_players_language_and_offers_its_replay() {
    let mut page = Page::open("de");
    let downloads = tempfile::tempdir().unwrap();
    let behavior = json!({ "behavior": "allow", "downloadPath": downloads.path() });
    page.browser.call("Browser.setDownloadBehavior", behavior);
    page.browser.press("F2", "F2");
    page.wait_frames(100);
    page.browser.expect_errors();
    // The crate that reads a browser's clock panics at a time before 1970.
    page.browser.evaluate("Date.now = () => -1000");
    page.wait_until(
        "document.querySelector('#coinop-crash h1')?.innerText == 'Das Spiel ist abgestürzt'",
    );
    page.browser.evaluate("document.querySelector('#coinop-crash button').click()");

    let file = downloads.path().join("crash.replay");
    let text =
        wait_for("the replay", || fs::read_to_string(&file).ok().filter(|it| !it.is_empty()));
    assert!(text.contains("\npanic "), "{text}");
    assert_eq!(verify_here(&file), [""; 0]);
}
