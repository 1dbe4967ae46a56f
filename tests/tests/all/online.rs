//! Blocks online on loopback: this process is the host, and its guest is a window or a browser.

use blocks::Blocks;
use blocks::controls::DROP;
use coinop::prelude::*;
use coinop::shell::host::{Platform, verify};
use coinop_online::{Relay, RoomCode};
use coinop_tests::{Browser, Desktop, SoundServer, serve, wait_until};
use serde_json::json;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A match runs at least this long, so the checksums of some seconds are compared.
const STEPS_BEFORE_LOSING: u32 = 200;
/// From the title: Play Online, and then Join a Room.
const KEYS_TO_JOIN: [&str; 5] = ["Down", "Down", "Return", "Down", "Return"];

/// Presses a key of the guest's, which is named as X11 names it.
type Press<'a> = &'a mut dyn FnMut(&str);

struct Host {
    game: Headless<Blocks>,
    record: NamedTempFile,
}

impl Host {
    /// Opens a room, and has the guest type its code.
    fn meet(relay: &Relay, guest: Press) -> Self {
        let record = NamedTempFile::new().unwrap();
        let flags = ["--relay", &relay.url(), "--record", record.path().to_str().unwrap()];
        let game = Headless::start(blocks::game(), &flags, &Storage::in_memory()).unwrap();
        let mut host = Self { game, record };
        host.game.click("title-online");
        host.game.click("online-host");
        host.play_until("a room", |game| says("1 of 2", game));
        let is_code =
            |text: &String| text.parse::<RoomCode>().is_ok_and(|it| it.to_string() == *text);
        let code = host.game.texts().into_iter().rfind(is_code).unwrap().to_lowercase();
        KEYS_TO_JOIN.into_iter().for_each(&mut *guest);
        code.chars().for_each(|letter| guest(&letter.to_string()));
        guest("Return");
        host.play_until("the guest", |game| says("2 of 2", game));
        host.game.click("online-start");
        host.play_until("a match", |game| game.ids().is_empty());
        host
    }

    /// Has the guest put a piece on hold, and loses.
    fn play_a_match(&mut self, guest: Press) {
        self.play_until("the first seconds", |game| {
            game.state().board().piece_steps > STEPS_BEFORE_LOSING
        });
        guest("c");
        self.play_until("the guest's key", |game| game.state().contest.boards[1].held.is_some());
        self.play_until("the end", |game| {
            if !game.state().contest.has_ended() {
                game.press(DROP);
            }
            says("Player 2 Wins!", game)
        });
        self.game.click("end-again");
    }

    #[track_caller]
    fn play_until(&mut self, what: &str, mut is_done: impl FnMut(&mut Headless<Blocks>) -> bool) {
        wait_until(what, || {
            self.game.step(2);
            assert!(!says("Close", &mut self.game), "before {what}: {:?}", self.game.texts());
            is_done(&mut self.game)
        });
    }
}

fn says(words: &str, game: &mut Headless<Blocks>) -> bool {
    !game.ids().is_empty() && game.texts().iter().any(|text| text.contains(words))
}

fn proof(record: &Path) -> Vec<String> {
    verify(blocks::game(), record, &Platform::new(Storage::in_memory())).unwrap()
}

fn relay() -> Relay {
    Relay::start("127.0.0.1:0".parse().unwrap()).unwrap()
}

#[test]
fn two_processes_record_the_same_match_and_one_that_is_killed_is_missed() {
    let relay = relay();
    let desktop = Desktop::start();
    // In the middle of the window, the pointer would take the focus.
    desktop.run("xdotool mousemove 0 0");
    let record = desktop.home().join("match.replay");
    let mut command = desktop.command(env!("CARGO_BIN_EXE_versus"));
    command.args(["--software", "--relay", &relay.url(), "--record"]).arg(&record);
    let (mut guest, _) = desktop.open(&mut command);
    let mut press = |key: &str| _ = desktop.run(&format!("xdotool key {key}"));

    let mut host = Host::meet(&relay, &mut press);
    host.play_a_match(&mut press);
    host.play_until("the guest's end", |_| !proof(&record).is_empty());
    let [line] = proof(&record).try_into().unwrap();
    assert!(line.starts_with("no score, won by player 2, "), "{line}");
    assert_eq!(proof(host.record.path()), [line]);

    press("F2");
    host.play_until("another match", |game| game.ids().is_empty());
    assert!(guest.is_running());
    drop(guest);
    wait_until("the message", || {
        host.game.step(2);
        says("Another player has left", &mut host.game)
    });
}

#[test]
#[ignore = "needs the web package"]
fn a_desktop_plays_a_match_against_chromium_and_begins_another() {
    let package = std::env::var_os("COINOP_WEB_DIR").expect("run `cargo xtask test --online`");
    let address = serve(&PathBuf::from(package));
    let relay = relay();
    let speaker = SoundServer::start();
    let mut browser = Browser::start("en", &speaker);
    let setting =
        format!("localStorage['coinop/Blocks/machine.toml'] = 'relay = {:?}'", relay.url());
    browser.call("Page.enable", json!({}));
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": setting }));
    browser.call("Page.navigate", json!({ "url": address }));
    wait_until("the title", || browser.evaluate("!!window.game && !window.loading") == true);
    let mut press = |key: &str| {
        match key {
            "Down" => browser.press("ArrowDown", "ArrowDown"),
            "Return" => browser.press("Enter", "Enter"),
            "F2" => browser.press(key, key),
            _ if key.parse::<u8>().is_ok() => browser.press(&format!("Digit{key}"), key),
            _ => browser.press(&format!("Key{}", key.to_uppercase()), key),
        }
        browser.evaluate("new Promise(requestAnimationFrame)");
    };

    let mut host = Host::meet(&relay, &mut press);
    host.play_a_match(&mut press);
    // The browser is ready for another match only once it has seen the same end.
    host.play_until("another match", |game| {
        press("F2");
        game.ids().is_empty()
    });
}
