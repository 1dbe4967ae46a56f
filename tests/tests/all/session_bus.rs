//! A D-Bus session of a test's own, and Python programs that stand in for a desktop's services.

use coinop_tests::{Desktop, Process};

pub(crate) struct SessionBus {
    address: String,
    _daemon: Process,
}

impl SessionBus {
    /// It starts AT-SPI's services when they are asked for, and they end with it.
    pub(crate) fn start(desktop: &Desktop) -> Self {
        let address = format!("unix:path={}/session-bus", desktop.home().display());
        let mut daemon = Process::start(
            desktop
                .command("dbus-daemon")
                .args(["--session", "--nofork", "--print-address", "--address", &address])
                .env("GSETTINGS_BACKEND", "memory"),
        );
        expect(&mut daemon, &address);
        Self { address, _daemon: daemon }
    }

    /// The variable that puts a program on this bus.
    pub(crate) fn env(&self) -> [(&str, &str); 1] {
        [("DBUS_SESSION_BUS_ADDRESS", &self.address)]
    }

    /// Starts a script, and waits until it says that it is listening.
    pub(crate) fn serve(&self, desktop: &Desktop, script: &str) -> Process {
        // The system's Python, which is the one that has the distribution's modules.
        let mut python = desktop.command("/usr/bin/python3");
        let mut service = Process::start(python.args(["-c", script]).envs(self.env()));
        expect(&mut service, "listening");
        service
    }
}

/// Waits for a line that starts with `line`.
#[track_caller]
pub(crate) fn expect(process: &mut Process, line: &str) {
    process.wait_for(line, |process| {
        process.lines().iter().any(|it| it.starts_with(line)).then_some(())
    });
}
