//! Each sample game played to its end by touch alone, on a phone-sized page in a real Chromium.
//! `cargo xtask test --touch` runs these.
//!
//! The page's clock moves only when the test says so. A twin of the game runs here with the same
//! touches: it shows where to tap, and the page must store the score that the twin gets.

use burrow::demo::Move;
use coinop::input::Event;
use coinop::prelude::*;
use coinop::shell::host::{Flags, Platform};
use coinop_tests::{Browser, SoundServer, serve, wait_until};
use serde_json::json;
use std::path::PathBuf;

const UPRIGHT: [u32; 2] = [390, 844];
const SIDEWAYS: [u32; 2] = [844, 390];
const MAX_STEPS: u32 = 60_000;
/// The game takes a longer gap between frames for a stall.
const MAX_FRAME_SECONDS: f32 = 0.2;

/// `stepAt` sets the clock, and resolves when the game has stepped, for which it asks for the date.
/// Under a still menu it draws nothing, and steps only once a sixtieth of a second has fully passed.
const CLOCK: &str = "{
    let now = 0, onStep;
    Performance.prototype.now = () => now;
    const date = Date.now;
    Date.now = () => { onStep?.(); return date() };
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
        putImageData.apply(this, args);
        window.hasDrawn = true;
    };
    window.stepAt = time => new Promise(resolve => {
        now = Math.max(time, now + 16.67);
        onStep = resolve;
    });
}";

struct Phone<S> {
    browser: Browser,
    twin: Headless<S>,
    size: Vec2,
    fingers: [Option<Vec2>; 2],
    /// The twin's steps, and those that the page has taken.
    steps: u32,
    page_steps: u32,
    _speaker: SoundServer,
}

impl<S: Scene<Context>> Phone<S> {
    fn open(game: Game<S>, [width, height]: [u32; 2]) -> Self {
        let dist = std::env::var_os("COINOP_DIST").expect("run `cargo xtask test --touch`");
        let package = format!("{}-{}-web", game.name().to_lowercase(), game.version_text());
        let address = serve(&PathBuf::from(dist).join(package));
        let speaker = SoundServer::start();
        let mut browser = Browser::start("en", &speaker);
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true });
        browser.call("Emulation.setDeviceMetricsOverride", screen);
        browser.call(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": true, "maxTouchPoints": 5 }),
        );
        browser.call("Page.enable", json!({}));
        browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": CLOCK }));
        browser.call("Page.navigate", json!({ "url": format!("{address}?seed=1") }));
        let is_ready =
            format!("window.hasDrawn && game.width == {width} && game.height == {height}");
        wait_until("a picture", || browser.evaluate(&is_ready) == true);

        let mut platform = Platform::new(Storage::in_memory());
        // So that its title has the same buttons as the page's.
        platform.can_exit = false;
        platform.has_network = true;
        let mut twin =
            Headless::on(game, &Flags::parse(["--seed", "1"]).unwrap(), platform).unwrap();
        twin.resize([width, height], 1.0);
        let size = Vec2::new(width as f32, height as f32);
        Self { browser, twin, size, fingers: [None; 2], steps: 0, page_steps: 0, _speaker: speaker }
    }

    fn step(&mut self, steps: u32) {
        self.twin.step(steps);
        self.steps += steps;
        assert!(self.steps < MAX_STEPS, "the game does not end");
    }

    fn catch_page_up(&mut self) {
        let step_seconds = self.twin.context().seconds;
        while self.page_steps < self.steps {
            self.page_steps =
                self.steps.min(self.page_steps + (MAX_FRAME_SECONDS / step_seconds) as u32);
            let steps_a_second = f64::from(step_seconds.recip().round());
            let milliseconds = (f64::from(self.page_steps) + 0.5) * 1000.0 / steps_a_second;
            self.browser.evaluate(&format!("stepAt({milliseconds})"));
        }
    }

    /// Puts a finger down, moves it or lifts it. A negative number counts from the far side.
    fn touch(&mut self, id: u8, at: Option<[f32; 2]>) {
        let along = |place: f32, side: f32| if place < 0.0 { side + place } else { place }.round();
        let at = at.map(|[x, y]| Vec2::new(along(x, self.size.x), along(y, self.size.y)));
        let (kind, point) = match (std::mem::replace(&mut self.fingers[usize::from(id)], at), at) {
            (before, now) if before == now => return,
            (Some(before), None) => ("touchEnd", before),
            (None, Some(at)) => ("touchStart", at),
            (_, at) => ("touchMove", at.unwrap_or_default()),
        };
        self.catch_page_up();
        let points = json!([{ "id": id, "x": point.x, "y": point.y }]);
        self.browser
            .call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
        self.twin.handle(Event::Finger(id, at.map(Into::into)));
    }

    fn tap(&mut self, at: [f32; 2]) {
        self.touch(1, Some(at));
        self.step(2);
        self.touch(1, None);
        self.step(2);
    }

    fn tap_on(&mut self, id: &str) {
        let target = self.twin.reveal(id).expect(id);
        assert!(target.width.min(target.height) >= 44.0, "{id} is {target:?}");
        self.touch(1, Some(target.center().into()));
        self.touch(1, None);
        // Only one, since Burrow's recorded way starts with the game's first step.
        self.step(1);
    }
}

/// Calls `act` over and over until the game asks for a name, upright and sideways.
fn play<S: Scene<Context>>(game: fn() -> Game<S>, table: &str, act: fn(&mut Phone<S>)) {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut phone = Phone::open(game(), size);
        phone.step(10);
        phone.tap_on("title-play");
        // On a title that scrolls, a tap takes one step more.
        if phone.twin.shows("title-play") {
            phone.step(1);
        }
        while phone.twin.context().scores.best(table).is_none() {
            act(&mut phone);
        }
        phone.touch(0, None);
        phone.touch(1, None);
        phone.step(120);
        // Sideways, the prompt may have to be scrolled, and `reveal` would scroll only the twin's.
        let name = if size == UPRIGHT { "A" } else { "Player" };
        if size == UPRIGHT {
            phone.tap_on("name-key-a");
            phone.tap_on("dialog-ok");
        }
        phone.catch_page_up();

        let score = phone.twin.context().scores.best(table).unwrap();
        let stored = phone.browser.evaluate(
            "Object.entries(localStorage).find(([key]) => key.endsWith('/scores.toml'))?.[1]",
        );
        let entry = format!("name = \"{name}\"\nvalue = {score}\n");
        assert!(
            stored.as_str().is_some_and(|it| it.contains(&entry)),
            "{size:?}: {entry} {stored}"
        );
    }
}

#[test]
#[ignore = "needs the web packages"]
fn blocks_is_played_with_the_cross_and_a_button() {
    play(blocks::game, "points", |phone| {
        let way = [-50.0, 0.0, 50.0][phone.twin.state().board().locked as usize % 3];
        phone.touch(0, Some([90.0 + way, -100.0]));
        phone.step(20);
        phone.tap([-52.0, -156.0]);
    });
}

#[test]
#[ignore = "needs the web packages"]
fn bricks_is_played_with_one_finger_on_the_paddle_and_one_on_a_button() {
    play(bricks::game, bricks::TABLE, |phone| {
        let x = phone.size.x * (0.3 + 0.02 * (phone.steps / 64 % 10) as f32);
        phone.touch(0, Some([x, -20.0]));
        phone.step(60);
        phone.tap([-56.0, -64.0]);
    });
}

#[test]
#[ignore = "needs the web packages"]
fn cab_is_flown_with_the_cross() {
    play(cab::game, "takings", |phone| {
        phone.touch(0, Some([130.0, -140.0]));
        phone.step(30);
    });
}

#[test]
#[ignore = "needs the web packages"]
fn towers_is_played_with_the_cross_and_its_buttons() {
    play(towers::game, "normal", |phone| {
        let [right, choose, call] = [[130.0, -135.0], [-48.0, -80.0], [-48.0, -156.0]];
        if phone.twin.state().world().towers.is_empty() {
            for button in [choose, choose, right] {
                phone.tap(button);
            }
        }
        phone.tap(call);
        phone.step(200);
    });
}

#[test]
#[ignore = "needs the web packages"]
fn burrow_is_won_with_two_thumbs() {
    play(burrow::game, burrow::TABLE, |phone| {
        let next = Move::next(&phone.twin.state().journey);
        let lean = Vec2::new(next.run.into(), next.digs.into()) * 50.0;
        phone.touch(0, Some([90.0 + lean.x, -100.0 + lean.y]));
        phone.touch(1, next.jumps.then_some([-52.0, -80.0]));
        phone.step(1);
    });
}
