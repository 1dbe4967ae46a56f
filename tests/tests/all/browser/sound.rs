//! Sound that outlives a browser's moods.

use super::{Page, package};
use coinop_tests::is_loud;

/// Counts the pieces of sound, and those that come late or do not follow the one before.
const WATCH_PIECES: &str = "{
    Object.assign(window, { pieces: 0, gaps: 0 });
    const { start } = AudioBufferSourceNode.prototype;
    let end;
    AudioBufferSourceNode.prototype.start = function (when) {
        pieces++;
        gaps += when < this.context.currentTime || Math.abs(when - end) > 1e-6;
        end = when + this.buffer.duration;
        start.call(this, when);
    };
}";

/// Holds the page up three times, and gives the gaps that this made.
const STALL: &str = "window.stall = async milliseconds => {
    const before = gaps;
    for (let round = 0; round < 3; round++) {
        for (const start = performance.now(); performance.now() < start + milliseconds; );
        const goal = pieces + 30;
        while (pieces < goal) await new Promise(requestAnimationFrame);
    }
    return gaps - before;
}";

#[test]
#[ignore = "needs the web package"]
fn a_stall_of_100_ms_leaves_no_gap_and_sound_goes_on_after_a_longer_one() {
    let mut page = Page::on_site(&package(), "en");
    page.patch(WATCH_PIECES);
    page.patch(STALL);
    page.load("?demo");
    page.browser.press("KeyX", "x");
    page.speaker.record().until("the game's sound", is_loud);
    // A busy machine adds stalls of its own, so each gets more than one try.
    page.wait_until("stall(400).then(gaps => gaps == 3)");
    page.wait_until("stall(100).then(gaps => gaps == 0)");
}

#[test]
#[ignore = "needs the web package"]
fn sound_comes_with_a_later_key_if_the_first_start_fails() {
    let mut page = Page::on_site(&package(), "en");
    page.patch(
        "AudioContext = class extends AudioContext {
            constructor() {
                window.tried = true;
                if (!window.works) throw new Error('no card');
                super();
            }
        }",
    );
    page.load("?demo");
    page.browser.press("KeyX", "x");
    page.wait_until("window.tried");
    page.browser.evaluate("window.works = true");
    page.browser.press("KeyX", "x");
    page.speaker.record().until("the game's sound", is_loud);
}
