//! Bricks as packaged for the web, in a real Chromium. `cargo xtask test --web` runs these.

use coinop_tests::{Browser, SoundServer, is_loud, peak, serve, wait_for, wait_until};
use serde_json::json;
use std::env;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

const SCORES: &str = "localStorage.getItem('coinop/Bricks/scores.toml') ?? ''";

/// A pad that can be plugged in, and whose south button the test works.
const FAKE_PAD: &str = "
    window.pad = { plugged: false, mashing: false, polls: 0 };
    navigator.getGamepads = () => {
        const south = pad.mashing && pad.polls++ % 16 < 8;
        const button = (_, index) => ({ pressed: index == 0 && south, value: +(index == 0 && south) });
        const [buttons, axes] = [Array.from({ length: 17 }, button), [0, 0, 0, 0]];
        const state = { id: 'pad', index: 0, connected: true, mapping: 'standard', buttons, axes };
        return [pad.plugged ? state : null];
    }";

struct Page {
    browser: Browser,
    speaker: SoundServer,
    address: String,
    _turn: MutexGuard<'static, ()>,
}

impl Page {
    fn open(language: &str) -> Self {
        let folder = env::var_os("COINOP_WEB_DIR").expect("run `cargo xtask test --web`");
        // Two browsers on two cores would play their games in slow motion.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let speaker = SoundServer::start();
        let browser = Browser::start(language, &speaker);
        let mut page = Self { browser, speaker, address: serve(Path::new(&folder)), _turn };
        page.load("?seed=1");
        page
    }

    /// Loads the game anew, and waits until it draws.
    fn load(&mut self, query: &str) {
        self.browser.evaluate("window.isOld = true");
        self.browser.call("Page.navigate", json!({ "url": format!("{}{query}", self.address) }));
        self.wait_until("!window.isOld && window.game?.width == innerWidth && !window.loading");
        wait_until("a picture", || self.browser.picture().colors() > 100);
    }

    #[track_caller]
    fn wait_until(&mut self, condition: &str) {
        wait_until(condition, || self.browser.evaluate(condition) == true);
    }

    /// When each score was made, which tells equal ones apart.
    fn scores(&mut self) -> Vec<String> {
        let file = self.browser.evaluate(SCORES);
        let lines = file.as_str().unwrap().lines();
        lines.filter(|line| line.starts_with("unix_seconds")).map(Into::into).collect()
    }

    /// Does something over and over until there are so many scores.
    fn play_for_score(&mut self, count: usize, mut act: impl FnMut(&mut Browser)) -> Vec<String> {
        wait_for("a score", || {
            act(&mut self.browser);
            Some(self.scores()).filter(|scores| scores.len() >= count)
        })
    }

    fn menu_bar(&mut self) -> Vec<u32> {
        let picture = self.browser.picture();
        picture.pixels[..20 * picture.size[0] as usize].to_vec()
    }
}

#[test]
#[ignore = "needs the web package"]
fn a_score_made_by_keys_is_there_after_a_reload_beside_one_made_by_taps() {
    let mut page = Page::open("en");
    // The paddle waits in a corner while Space serves and Enter accepts the name.
    let hold_left = json!({ "type": "keyDown", "code": "ArrowLeft", "key": "ArrowLeft" });
    page.browser.press("F2", "F2");
    page.browser.call("Input.dispatchKeyEvent", hold_left);
    let first = page.play_for_score(1, |browser| {
        browser.press("Space", " ");
        browser.press("Enter", "Enter");
    });

    page.load("?seed=2");
    page.browser.press("F2", "F2");
    // Enter does not serve, so only a click can.
    let both = page.play_for_score(2, |browser| {
        browser.tap([5.0, 300.0]);
        browser.press("Enter", "Enter");
    });
    assert!(both.contains(&first[0]), "{both:?} lacks {first:?}");
}

#[test]
#[ignore = "needs the web package"]
fn sound_starts_with_the_first_key_and_is_held_while_the_tab_is_hidden() {
    let mut page = Page::open("en");
    // A demo plays on without the focus, so only the hidden tab can stop its sound.
    page.load("?demo");
    let mut recording = page.speaker.record();
    for _ in 0..4 {
        assert_eq!(peak(&recording.listen()), 0.0);
    }
    page.browser.press("KeyX", "x");
    recording.until("the game's sound", is_loud);

    let other = page.browser.call("Target.createTarget", json!({ "url": "about:blank" }));
    page.wait_until("document.hidden");
    recording.until_lasting("silence", |samples| peak(samples) == 0.0);

    page.browser.call("Target.closeTarget", other);
    page.browser.call("Page.bringToFront", json!({}));
    recording.until("the sound to go on", is_loud);
}

#[test]
#[ignore = "needs the web package"]
fn the_picture_fits_its_frame() {
    let mut page = Page::open("en");
    for [width, height] in [[1000, 500], [360, 640]] {
        let frame =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        page.browser.call("Emulation.setDeviceMetricsOverride", frame);
        page.wait_until(&format!("game.width == {width} && game.height == {height}"));
        // A canvas is transparent where nothing has been drawn.
        let corner = format!("game.getContext('2d').getImageData({width} - 1, {height} - 1, 1, 1)");
        page.wait_until(&format!("{corner}.data[3] == 255"));
    }
}

#[test]
#[ignore = "needs the web package"]
fn the_language_is_the_browsers() {
    let mut page = Page::open("sv,de-AT,en");
    let by_itself = page.menu_bar();
    page.load("?lang=de");
    assert!(page.menu_bar() == by_itself);
    page.load("?lang=en");
    assert!(page.menu_bar() != by_itself);
}

#[test]
#[ignore = "needs the web package"]
fn a_pad_plugged_in_later_plays_a_game_and_losing_it_pauses() {
    let mut page = Page::open("en");
    page.browser.evaluate(FAKE_PAD);
    page.browser.evaluate("Object.assign(pad, { plugged: true, mashing: true })");
    page.play_for_score(1, |_| {});

    page.browser.evaluate("pad.mashing = false");
    page.browser.press("F2", "F2");
    let mut recording = page.speaker.record();
    recording.until("the game's music", is_loud);
    page.browser.evaluate("pad.plugged = false");
    recording.until_lasting("the pause", |samples| peak(samples) < 0.001);
}
