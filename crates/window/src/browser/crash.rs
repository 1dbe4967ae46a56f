//! A panic ends a page's program, so the page itself tells the player and offers the replay.

use super::files::{create_element, download};
use super::{document, listen, warn};
use coinop_shell::host::{CrashReporter, Shell};
use std::cell::RefCell;
use std::panic::PanicHookInfo;
use wasm_bindgen::JsValue;
use web_sys::{Event, HtmlElement};

/// The id of the element that covers the game.
const COVER: &str = "coinop-crash";
const STYLE: &str = "position: fixed; inset: 0; display: grid; place-content: center; gap: 1em; \
    padding: 1em; background: #101218; color: #e8eaf0; font: 16px system-ui, sans-serif; \
    text-align: center; overflow-wrap: anywhere";

/// All that the hook needs, since the shell is borrowed by the code that has panicked.
struct Report {
    reporter: CrashReporter,
    heading: String,
    comfort: String,
    button: String,
}

thread_local! {
    // A panic hook can hold only what may be sent to another thread.
    static REPORT: RefCell<Option<Report>> = const { RefCell::new(None) };
}

pub(super) fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        warn(&panic.to_string());
        if let Some(report) = REPORT.take() {
            show(&report, panic).ok();
        }
    }));
}

/// Gets the report ready, in the language that the player has now.
pub(super) fn prepare(shell: &Shell) {
    let heading = shell.text("crash");
    if REPORT.with_borrow(|report| report.as_ref().is_some_and(|it| it.heading == heading)) {
        return;
    }
    REPORT.set(Some(Report {
        reporter: shell.crash_reporter(),
        heading,
        comfort: shell.text("crash-nothing-lost"),
        button: shell.text("crash-download"),
    }));
}

fn show(report: &Report, panic: &PanicHookInfo) -> Result<(), JsValue> {
    let message = CrashReporter::describe(panic);
    let cover: HtmlElement = create_element("div")?;
    cover.set_id(COVER);
    cover.set_attribute("role", "alert")?;
    cover.set_attribute("style", STYLE)?;
    let add = |tag: &str, text: &str| {
        let element: HtmlElement = create_element(tag)?;
        element.set_text_content(Some(text));
        cover.append_child(&element)
    };
    add("h1", &report.heading)?;
    add("p", &report.comfort)?;
    add("small", &message)?;
    if let Some(replay) = report.reporter.report(&message) {
        let button = add("button", &report.button)?;
        listen(&button, "click", move |_: Event| _ = download("crash.replay", replay.as_bytes()));
    }
    let body = document().and_then(|document| document.body());
    body.map_or(Ok(()), |body| body.append_child(&cover).map(drop))
}
