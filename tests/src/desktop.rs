use crate::{Picture, Process, wait_until};
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// An X server with a window manager, which focus and full screen need, and no sound card.
pub struct Desktop {
    connection: RustConnection,
    _manager: Option<Process>,
    _server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    /// The screen's width and height.
    pub const SIZE: [u32; 2] = [1400, 1100];

    /// Starts one and waits until it manages windows.
    pub fn start() -> Self {
        let screen = format!("{}x{}x24", Self::SIZE[0], Self::SIZE[1]);
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"])
                // No key repeat: on a busy machine any press can last long enough for one.
                .arg("-r"),
        );
        let number = server.wait_for("a display", |server| server.lines().pop());
        let display = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        let home = TempDir::new().unwrap();
        let mut desktop = Self { connection, _manager: None, _server: server, display, home };

        let mut manager =
            Process::start(desktop.command("openbox").args(["--startup", "echo ready"]));
        manager.wait_for("the window manager", |manager| {
            manager.lines().contains(&"ready".to_owned()).then_some(())
        });
        desktop._manager = Some(manager);
        desktop
    }

    /// The home folder of the programs on it.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// A command that runs on this desktop and knows nothing of the developer's.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .envs([("HOME", self.home()), ("XDG_RUNTIME_DIR", self.home())])
            .envs([("DISPLAY", &*self.display), ("LANG", "C.UTF-8")])
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command
    }

    /// Runs a line such as `xdotool key F11`, and gives what it printed if it succeeded.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let mut words = line.split_whitespace();
        let mut process = Process::start(self.command(words.next()?).args(words));
        process.wait().success().then(|| process.lines().join("\n"))
    }

    /// Runs a line that must succeed.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap_or_else(|| panic!("`{line}` failed"))
    }

    /// The window that has the focus.
    pub fn active_window(&self) -> Option<u32> {
        self.try_run("xdotool getactivewindow")?.parse().ok()
    }

    /// Starts a program, and waits until a window of its own has the focus.
    #[track_caller]
    pub fn open(&self, command: &mut Command) -> (Process, u32) {
        let mut process = Process::start(command);
        let window = process.wait_for("a window with the focus", |process| {
            let window = self.active_window()?;
            let owner = self.try_run(&format!("xdotool getwindowpid {window}"))?;
            (owner == process.id().to_string()).then_some(window)
        });
        (process, window)
    }

    /// Brings a window back, and waits until it has the focus.
    #[track_caller]
    pub fn activate(&self, window: u32) {
        // Its `--sync` fails if no window is active at the moment that it looks.
        self.run(&format!("xdotool windowactivate {window}"));
        wait_until("the focus", || self.active_window() == Some(window));
    }

    /// Has the window manager put a window into full screen or take it out, as its own menu does.
    pub fn set_full_screen(&self, window: u32, on: bool) {
        let data = [on.into(), self.atom("_NET_WM_STATE_FULLSCREEN"), 0, 0, 0];
        let request = ClientMessageEvent::new(32, window, self.atom("_NET_WM_STATE"), data);
        let root = self.connection.setup().roots[0].root;
        let sent =
            self.connection.send_event(false, root, EventMask::SUBSTRUCTURE_REDIRECT, request);
        sent.unwrap().check().unwrap();
    }

    /// Says that panels leave only this left, top, width and height to windows.
    pub fn set_work_area(&self, area: [u32; 4]) {
        let x11 = &self.connection;
        let (root, name) = (x11.setup().roots[0].root, self.atom("_NET_WORKAREA"));
        let changed =
            x11.change_property32(PropMode::REPLACE, root, name, AtomEnum::CARDINAL, &area);
        changed.unwrap().check().unwrap();
    }

    fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Clicks on a pixel of a window.
    pub fn click(&self, window: u32, [x, y]: [u32; 2]) {
        self.run(&format!("xdotool mousemove --window {window} {x} {y} click 1"));
    }

    /// The colour at a place on the screen, as `0xRRGGBB`.
    pub fn pixel(&self, [x, y]: [u32; 2]) -> u32 {
        self.pixels([x as i16, y as i16], [1, 1]).unwrap()[0]
    }

    /// What the screen shows of a window, unless part of it is off the screen.
    pub fn picture(&self, window: u32) -> Option<Picture> {
        let x11 = &self.connection;
        let root = x11.setup().roots[0].root;
        let size = x11.get_geometry(window).ok()?.reply().ok()?;
        let at = x11.translate_coordinates(window, root, 0, 0).ok()?.reply().ok()?;
        let pixels = self.pixels([at.dst_x, at.dst_y], [size.width, size.height])?;
        Some(Picture { size: [size.width.into(), size.height.into()], pixels })
    }

    fn pixels(&self, [x, y]: [i16; 2], [width, height]: [u16; 2]) -> Option<Vec<u32>> {
        let root = self.connection.setup().roots[0].root;
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, root, x, y, width, height, !0);
        let bytes = image.ok()?.reply().ok()?.data;
        Some(bytes.as_chunks().0.iter().map(|bgr| u32::from_le_bytes(*bgr) & 0xff_ffff).collect())
    }
}
