//! The web package in Firefox and WebKit.

use super::{keeps_a_score, package, play_for_a_score};
use coinop_tests::{SoundServer, WebDriver, serve, wait_until};
use serde_json::json;
use std::fs;

const STORED_SCORES: &str =
    "localStorage[Object.keys(localStorage).find(key => key.endsWith('/scores.toml'))] ?? ''";
const IS_LOADED: &str = "!!document.getElementById('game') && !document.getElementById('loading')";

#[derive(PartialEq)]
enum Place {
    OwnPage,
    /// As on itch.io.
    FrameOfAnotherSite,
}

fn play(start: fn(&SoundServer) -> WebDriver, place: Place) {
    let speaker = SoundServer::start();
    let browser = start(&speaker);
    let portal = tempfile::tempdir().unwrap();
    let mut url = serve(&package());
    if place == Place::FrameOfAnotherSite {
        let frame = format!("<iframe src='{url}' width=700 height=500 allow=autoplay></iframe>");
        fs::write(portal.path().join("index.html"), frame).unwrap();
        url = serve(portal.path()).replace("127.0.0.1", "localhost");
    }
    keeps_a_score(|| {
        browser.post("/url", json!({ "url": url }));
        if place == Place::FrameOfAnotherSite {
            browser.post("/frame", json!({ "id": 0 }));
        }
        wait_until("the game", || browser.evaluate(IS_LOADED) == true);
        browser.evaluate("addEventListener('error', event => window.failure = event.message)");
        // On the field's edge, where no menu is.
        let window = browser.desktop.active_window().unwrap();
        browser.desktop.click(window, [30, 400]);
        wait_until("the focus", || browser.evaluate("document.hasFocus()") == true);

        let stored = || browser.evaluate(STORED_SCORES).as_str().unwrap().into();
        let scores =
            play_for_a_score(&browser.desktop, &speaker, || Some(browser.picture()), stored);
        assert_eq!(browser.evaluate("window.failure ?? ''"), "");
        scores
    });
}

#[test]
#[ignore = "needs the web package"]
fn firefox_plays_it_and_keeps_a_score() {
    play(WebDriver::firefox, Place::OwnPage);
}

#[test]
#[ignore = "needs the web package"]
fn firefox_plays_it_in_a_frame() {
    play(WebDriver::firefox, Place::FrameOfAnotherSite);
}

#[test]
#[ignore = "needs the web package"]
fn webkit_plays_it_and_keeps_a_score() {
    play(WebDriver::webkit, Place::OwnPage);
}

#[test]
#[ignore = "needs the web package"]
fn webkit_plays_it_in_a_frame() {
    play(WebDriver::webkit, Place::FrameOfAnotherSite);
}
