//! What a phone asks of the page.

use super::{Page, package, upload};
use serde_json::json;
use std::fs;

/// True once the service worker has taken over, with one copy of the game.
const IS_KEPT: &str = "navigator.serviceWorker.ready
    .then(async worker => worker.active.state == 'activated' && (await caches.keys()).length == 1)";

#[test]
#[ignore = "needs the web package"]
fn it_can_be_installed_and_plays_its_latest_version_with_no_network() {
    let folder = tempfile::tempdir().unwrap();
    let [site, away] = ["site", "away"].map(|name| folder.path().join(name));
    upload(&site.join("game"), "globalThis.release = 1;");
    let mut page = Page::on_site(&site, "en");
    page.load("game/");
    page.wait_until(IS_KEPT);
    let faults = page.browser.call("Page.getInstallabilityErrors", json!({}));
    assert_eq!(faults["installabilityErrors"], json!([]));

    fs::rename(&site, &away).unwrap();
    page.load("game/index.html?seed=1");
    page.mash();
    page.play_for_score(1, |_| {});

    upload(&site.join("game"), "globalThis.release = 2;");
    let worker = site.join("game/service-worker.js");
    let next = fs::read_to_string(&worker).unwrap().replace("PREFIX + \"", "PREFIX + \"next");
    fs::write(worker, next).unwrap();
    page.load("game/");
    assert_eq!(page.browser.evaluate("release"), 2);
    page.wait_until("caches.keys().then(names => names.every(name => name.includes('next')))");

    fs::remove_dir_all(&site).unwrap();
    page.load("game/");
    assert_eq!(page.browser.evaluate("release"), 2);
    assert!(!page.scores().is_empty());
}

#[test]
#[ignore = "needs the web package"]
fn the_picture_keeps_to_the_safe_area() {
    let mut page = Page::open("en");
    let insets = json!({ "top": 10, "right": 20, "bottom": 30, "left": 40 });
    page.browser.call("Emulation.setSafeAreaInsetsOverride", json!({ "insets": insets }));
    page.wait_until("game.width == innerWidth - 60 && game.height == innerHeight - 40");
    let corner = page.browser.evaluate("{ const { x, y } = game.getBoundingClientRect(); [x, y] }");
    assert_eq!(corner, json!([40, 10]));
}

#[test]
#[ignore = "needs the web package"]
fn with_no_full_screen_as_on_an_iphone_its_key_does_no_harm() {
    let mut page = Page::on_site(&package(), "en");
    page.patch(
        "delete Element.prototype.requestFullscreen;
        delete Element.prototype.webkitRequestFullscreen;
        delete Document.prototype.fullscreenEnabled",
    );
    page.load("");
    page.browser.evaluate("addEventListener('error', () => window.failed = true)");
    page.browser.press("F11", "F11");
    page.wait_frames(30);
    assert!(page.browser.evaluate("window.failed").is_null());
}

#[test]
#[ignore = "needs the web package"]
fn after_a_refusal_the_next_press_asks_for_full_screen_again() {
    let mut page = Page::on_site(&package(), "en");
    page.patch(
        "window.asked = 0;
        Element.prototype.requestFullscreen = async () => { asked++; throw new TypeError() }",
    );
    page.load("");
    page.browser.press("F11", "F11");
    page.wait_until("asked == 1");
    // Past the two seconds that the game gives a request.
    page.browser.evaluate("new Promise(resolve => setTimeout(resolve, 2500))");
    page.wait_frames(2);
    page.browser.press("F11", "F11");
    page.wait_until("asked == 2");
}

#[test]
#[ignore = "needs the web package"]
fn a_pad_keeps_the_screen_on() {
    let mut page = Page::on_site(&package(), "en");
    page.patch("WakeLock.prototype.request = async kind => { window.kept = kind }");
    page.load("");
    page.wait_frames(10);
    assert!(page.browser.evaluate("window.kept").is_null());
    page.mash();
    page.wait_until("window.kept == 'screen'");
}
