//! Asks GNOME, KDE and their like to keep the screen on. Wayland has no idle time to reset.

use std::sync::mpsc::{self, Sender};
use std::thread;
use zbus::blocking::Connection;

const SERVICE: &str = "org.freedesktop.ScreenSaver";
const PATH: &str = "/org/freedesktop/ScreenSaver";

/// The screen stays on until this is dropped.
pub(super) struct Inhibitor {
    _until_dropped: Sender<()>,
}

impl Inhibitor {
    /// It asks on a thread of its own, since a desktop may be slow to answer.
    pub(super) fn start(program: String) -> Self {
        let (sender, dropped) = mpsc::channel();
        let hold = move || {
            // The request ends with its connection.
            let _connection = inhibit(&program);
            dropped.recv().ok();
        };
        thread::Builder::new().spawn(hold).ok();
        Self { _until_dropped: sender }
    }
}

fn inhibit(program: &str) -> zbus::Result<Connection> {
    let connection = Connection::session()?;
    let arguments = (program, "A game is on");
    connection.call_method(Some(SERVICE), PATH, Some(SERVICE), "Inhibit", &arguments)?;
    Ok(connection)
}
