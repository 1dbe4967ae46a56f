//! What winit does not know of an X11 screen, asked over a connection of our own.

mod inhibitor;

use super::window::program_name;
use inhibitor::Inhibitor;
use std::time::{Duration, Instant};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::platform::x11::ActiveEventLoopExtX11;
use winit::window::{Fullscreen, Window};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ScreenSaver,
};
use x11rb::rust_connection::RustConnection;

/// Well within the shortest time after which a desktop blanks.
const WAKE_INTERVAL: Duration = Duration::from_secs(20);

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, _NET_WORKAREA, }
}

/// The screen that the window is on.
pub(crate) struct Screen {
    /// None on Wayland.
    x11: Option<X11>,
    next_wake: Instant,
    inhibitor: Option<Inhibitor>,
}

impl Screen {
    pub(crate) fn new(event_loop: &ActiveEventLoop) -> Self {
        let x11 = event_loop.is_x11().then(X11::connect).flatten();
        Self { x11, next_wake: Instant::now(), inhibitor: None }
    }

    /// On X11, winit knows only what it has itself asked for.
    pub(crate) fn is_filled_by(&self, window: &Window) -> bool {
        let told = self.x11.as_ref().and_then(|x11| x11.is_full_screen(window));
        told.unwrap_or_else(|| window.fullscreen().is_some())
    }

    pub(crate) fn fill_with(&self, window: &Window, fills: bool) {
        match &self.x11 {
            Some(x11) => _ = x11.set_full_screen(window, fills),
            None => window.set_fullscreen(fills.then_some(Fullscreen::Borderless(None))),
        }
    }

    /// The size of the monitor without its panels. On Wayland the compositor takes those off.
    pub(crate) fn work_area(&self, monitor: &MonitorHandle) -> PhysicalSize<u32> {
        self.x11.as_ref().and_then(|x11| x11.work_area(monitor)).unwrap_or(monitor.size())
    }

    /// The scale that a new window will have at least. Wayland rounds a monitor's scale up, and
    /// tells only a window the true one.
    pub(crate) fn least_scale(&self, monitor: &MonitorHandle) -> f64 {
        let rounding = if self.x11.is_some() { 0.0 } else { 1.0 };
        (monitor.scale_factor() - rounding).max(1.0)
    }

    pub(crate) fn keep_awake(&mut self, is_wanted: bool) {
        if is_wanted != self.inhibitor.is_some() {
            self.inhibitor = is_wanted.then(|| Inhibitor::start(program_name()));
        }
        if let Some(x11) = &self.x11
            && is_wanted
            && Instant::now() >= self.next_wake
        {
            self.next_wake = Instant::now() + WAKE_INTERVAL;
            x11.reset_idle_time();
        }
    }
}

struct X11 {
    connection: RustConnection,
    root: u32,
    atoms: Atoms,
}

impl X11 {
    fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Self { connection, root, atoms })
    }

    fn is_full_screen(&self, window: &Window) -> Option<bool> {
        let states = self.property(id_of(window), self.atoms._NET_WM_STATE)?;
        Some(states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    fn set_full_screen(&self, window: &Window, fills: bool) -> Option<()> {
        const FROM_A_PROGRAM: u32 = 1;
        let data = [fills.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_A_PROGRAM, 0];
        let request = ClientMessageEvent::new(32, id_of(window), self.atoms._NET_WM_STATE, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_manager, request).ok()?.check().ok()
    }

    /// The desktop has one work area for all its monitors, so this is the monitor's part of it.
    fn work_area(&self, monitor: &MonitorHandle) -> Option<PhysicalSize<u32>> {
        let area: [u32; 4] = *self.property(self.root, self.atoms._NET_WORKAREA)?.first_chunk()?;
        let corner: [u32; 2] = monitor.position().cast::<u32>().into();
        let size: [u32; 2] = monitor.size().into();
        let overlap = [0, 1].map(|axis| {
            let end = area[axis].saturating_add(area[axis + 2]).min(corner[axis] + size[axis]);
            end.saturating_sub(area[axis].max(corner[axis]))
        });
        (!overlap.contains(&0)).then(|| overlap.into())
    }

    fn reset_idle_time(&self) -> Option<()> {
        self.connection.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
    }

    fn property(&self, window: u32, name: Atom) -> Option<Vec<u32>> {
        const MOST_VALUES: u32 = 32;
        let asked =
            self.connection.get_property(false, window, name, AtomEnum::ANY, 0, MOST_VALUES);
        let reply = asked.ok()?.reply().ok()?;
        Some(reply.value32().into_iter().flatten().collect())
    }
}

fn id_of(window: &Window) -> u32 {
    u64::from(window.id()) as u32
}
