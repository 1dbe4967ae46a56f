//! Bricks as packaged for the web, in a real Chromium. `cargo xtask test --web` runs these.

mod phone;
mod replays;
mod sound;

use coinop_tests::{Browser, Picture, SoundServer, is_loud, peak, serve, wait_for, wait_until};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

/// Notes the key and the text of the scores that the game last read or wrote.
const WATCH_SCORES: &str = "{
    const { getItem, setItem } = Storage.prototype;
    const note = (key, text) => { if (key.endsWith('/scores.toml')) window.scores = { key, text } };
    Storage.prototype.getItem = function (key) {
        const text = getItem.call(this, key);
        note(key, text);
        return text;
    };
    Storage.prototype.setItem = function (key, text) {
        window.beforeWrite?.(key);
        setItem.call(this, key, text);
        note(key, text);
    };
}";

/// Holds up a tab's first write of a score until the other tab is about to write one too. Unlike
/// `localStorage`, cookies reach a tab in the middle of a task.
const WRITE_TOGETHER: &str = "
    window.beforeWrite = key => {
        if (!key.endsWith('/scores.toml')) return;
        window.beforeWrite = null;
        pad.mashing = false;
        document.cookie = `${Math.random()}=ready`;
        while (!/ready.*ready/.test(document.cookie));
    }";

/// A score as games without a storage id store it.
const OLD_SCORE: &str = r#"localStorage.setItem('coinop/Bricks/scores.toml',
    'version = 1\n[[tables.points]]\nname = "Ada"\nvalue = 5\nunix_seconds = 7\n')"#;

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

fn package() -> PathBuf {
    env::var_os("COINOP_WEB_DIR").expect("run `cargo xtask test --web`").into()
}

/// Copies the package to `folder`, with `more_script` at the end of its script.
fn upload(folder: &Path, more_script: &str) {
    fs::create_dir_all(folder).unwrap();
    for file in fs::read_dir(package()).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let script = fs::read_to_string(package().join("game.js")).unwrap();
    fs::write(folder.join("game.js"), script + more_script).unwrap();
}

struct Page {
    browser: Browser,
    speaker: SoundServer,
    address: String,
    _turn: MutexGuard<'static, ()>,
}

impl Page {
    fn open(language: &str) -> Self {
        let mut page = Self::on_site(&package(), language);
        page.load("?seed=1");
        page
    }

    /// An empty tab, and a server for the files in `site`.
    fn on_site(site: &Path, language: &str) -> Self {
        // Two browsers on two cores would play their games in slow motion.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let speaker = SoundServer::start();
        let browser = Browser::start(language, &speaker);
        let mut page = Self { browser, speaker, address: serve(site), _turn };
        page.watch_scores();
        page
    }

    fn watch_scores(&mut self) {
        self.browser.call("Page.enable", json!({}));
        self.patch(WATCH_SCORES);
    }

    /// Has every page run this before its own scripts.
    fn patch(&mut self, script: &str) {
        self.browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// Runs JavaScript on the site, with no game loaded.
    fn prepare(&mut self, script: &str) {
        let url = format!("{}icon.png", self.address);
        self.browser.call("Page.navigate", json!({ "url": url }));
        self.wait_until("location.pathname == '/icon.png'");
        self.browser.evaluate(script);
    }

    /// Has the fake pad play one game after another.
    fn mash(&mut self) {
        self.browser.evaluate(FAKE_PAD);
        self.browser.evaluate("Object.assign(pad, { plugged: true, mashing: true })");
    }

    /// Loads the game anew, and waits until it draws.
    fn load(&mut self, query: &str) {
        self.browser.evaluate("window.isOld = true");
        self.browser.call("Page.navigate", json!({ "url": format!("{}{query}", self.address) }));
        self.wait_until(
            "!window.isOld && window.game?.width == document.body?.clientWidth && !window.loading",
        );
        wait_until("a picture", || self.browser.picture().colors() > 100);
    }

    #[track_caller]
    fn wait_until(&mut self, condition: &str) {
        wait_until(condition, || self.browser.evaluate(condition) == true);
    }

    fn wait_frames(&mut self, count: u32) {
        for _ in 0..count {
            self.browser.evaluate("new Promise(requestAnimationFrame)");
        }
    }

    /// When each score was made, which tells equal ones apart.
    fn scores(&mut self) -> Vec<String> {
        let file = self.browser.evaluate("window.scores?.text ?? ''");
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
fn a_name_is_typed_through_an_input_method_and_by_keys() {
    let mut page = Page::open("en");
    let hold_left = json!({ "type": "keyDown", "code": "ArrowLeft", "key": "ArrowLeft" });
    page.browser.press("F2", "F2");
    page.browser.call("Input.dispatchKeyEvent", hold_left);
    wait_until("the name prompt", || {
        page.browser.press("Space", " ");
        page.browser.evaluate("document.activeElement.tagName") == "INPUT"
    });
    let unfinished = json!({ "text": "にほん", "selectionStart": 3, "selectionEnd": 3 });
    page.browser.call("Input.imeSetComposition", unfinished);
    page.wait_frames(10);
    page.browser.call("Input.insertText", json!({ "text": "日本" }));
    page.wait_frames(10);
    page.browser.press("KeyA", "a");
    page.browser.press("Enter", "Enter");
    page.wait_until(r#"window.scores?.text?.includes('"日本a"')"#);
    page.wait_until("document.activeElement == game");
}

#[test]
#[ignore = "needs the web package"]
fn leaving_the_page_asks_only_while_a_game_would_be_lost() {
    let mut page = Page::open("en");
    page.browser.press("ArrowDown", "ArrowDown");
    page.load("");
    assert_eq!(page.browser.questions, 0);

    page.browser.press("F2", "F2");
    page.wait_frames(30);
    page.load("");
    assert_eq!(page.browser.questions, 1);
}

#[test]
#[ignore = "needs the web package"]
fn a_written_file_is_downloaded_and_picked_settings_are_imported() {
    let mut page = Page::open("en");
    let downloads = tempfile::tempdir().unwrap();
    let behavior = json!({ "behavior": "allow", "downloadPath": downloads.path() });
    page.browser.call("Browser.setDownloadBehavior", behavior);
    page.browser.press("F6", "F6");
    let screenshot = wait_for("a screenshot", || {
        let mut files = fs::read_dir(&downloads).unwrap().map(|entry| entry.unwrap().path());
        files.find(|file| file.extension() == Some("png".as_ref()))
    });
    assert!(Picture::from_png(&fs::read(screenshot).unwrap()).colors() > 100);

    page.browser.evaluate(
        r#"const picked = new DataTransfer();
        picked.items.add(new File(['name = "Zoë"'], 'mine.toml'));
        const picker = document.querySelector('input[type=file]');
        picker.files = picked.files;
        picker.dispatchEvent(new Event('change'))"#,
    );
    page.wait_until("Object.values(localStorage).some(text => text.includes('Zoë'))");
}

#[test]
#[ignore = "needs the web package"]
fn two_tabs_that_store_a_score_at_the_same_moment_keep_both() {
    let mut page = Page::open("en");
    let first = page.browser.tab();
    page.browser.open_window();
    page.watch_scores();
    page.load("?seed=1");
    // Its score is of another day, and so cannot be equal to the other.
    page.browser.evaluate("{ const now = Date.now; Date.now = () => now() + 86400000 }");
    let tabs = [first, page.browser.tab()];
    for tab in &tabs {
        page.browser.switch_to(tab);
        page.browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        page.browser.evaluate(WRITE_TOGETHER);
        page.mash();
    }
    for tab in &tabs {
        page.browser.switch_to(tab);
        page.wait_until("!window.beforeWrite");
        page.wait_until("localStorage.getItem(scores.key).match(/unix_seconds/g).length == 2");
    }
    page.load("");
    assert_eq!(page.scores().len(), 2);
}

#[test]
#[ignore = "needs the web package"]
fn scores_follow_a_game_to_its_next_upload_and_not_to_another_makers_game() {
    let site = tempfile::tempdir().unwrap();
    upload(&site.path().join("html/1234567"), "");
    upload(&site.path().join("html/1234567-890123"), "");
    upload(&site.path().join("html/7654321"), "globalThis.coinopStorageId = 'another';");
    let mut page = Page::on_site(site.path(), "en");
    page.load("html/1234567/index.html?seed=1");
    page.mash();
    let scores = page.play_for_score(1, |_| {});

    page.load("html/7654321/index.html");
    assert_eq!(page.scores(), [""; 0]);
    page.load("html/1234567-890123/");
    assert!(page.scores().contains(&scores[0]));
}

#[test]
#[ignore = "needs the web package"]
fn what_was_stored_without_an_id_is_copied_once_and_left_in_place() {
    let mut page = Page::on_site(&package(), "en");
    page.prepare(OLD_SCORE);
    page.load("");
    assert_eq!(page.scores(), ["unix_seconds = 7"]);

    // Another maker's game, which has no id, goes on using the old place.
    page.prepare(
        "localStorage['coinop/Bricks/scores.toml'] =
            localStorage['coinop/Bricks/scores.toml'].replace('7', '8')",
    );
    page.load("");
    assert_eq!(page.scores(), ["unix_seconds = 7"]);
}

#[test]
#[ignore = "needs the web package"]
fn what_was_stored_without_an_id_is_found_with_no_room_for_a_copy() {
    let mut page = Page::on_site(&package(), "en");
    page.prepare(OLD_SCORE);
    page.browser.evaluate(
        "for (let size = 1 << 24, filler = ''; size > 0; size >>= 1) {
            try { filler = localStorage.filler = filler + 'x'.repeat(size) } catch {}
        }",
    );
    page.load("");
    assert_eq!(page.scores(), ["unix_seconds = 7"]);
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
    page.mash();
    page.play_for_score(1, |_| {});

    page.browser.evaluate("pad.mashing = false");
    page.browser.press("F2", "F2");
    let mut recording = page.speaker.record();
    recording.until("the game's music", is_loud);
    page.browser.evaluate("pad.plugged = false");
    recording.until_lasting("the pause", |samples| peak(samples) < 0.001);
}
