//! A screen of Windows or macOS.

use keepawake::KeepAwake;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

/// The screen that the window is on.
pub(crate) struct Screen {
    /// The system's answer while the screen is to stay on. A refusal is kept too, so as to ask once.
    awake: Option<keepawake::Result<KeepAwake>>,
}

impl Screen {
    pub(crate) fn new(_: &ActiveEventLoop) -> Self {
        Self { awake: None }
    }

    pub(crate) fn is_filled_by(&self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }

    pub(crate) fn fill_with(&self, window: &Window, fills: bool) {
        window.set_fullscreen(fills.then_some(Fullscreen::Borderless(None)));
    }

    /// The size of the monitor without its task bar.
    #[cfg(windows)]
    pub(crate) fn work_area(&self, monitor: &MonitorHandle) -> PhysicalSize<u32> {
        use winsafe::{HMONITOR, POINT, co};
        let corner = POINT { x: monitor.position().x, y: monitor.position().y };
        let info =
            HMONITOR::MonitorFromPoint(corner, co::MONITOR::DEFAULTTONEAREST).GetMonitorInfo();
        info.map_or(monitor.size(), |info| {
            let area = info.rcWork;
            PhysicalSize::new(area.right - area.left, area.bottom - area.top).cast()
        })
    }

    /// macOS itself keeps a window clear of the menu bar.
    #[cfg(not(windows))]
    pub(crate) fn work_area(&self, monitor: &MonitorHandle) -> PhysicalSize<u32> {
        monitor.size()
    }

    pub(crate) fn least_scale(&self, monitor: &MonitorHandle) -> f64 {
        monitor.scale_factor()
    }

    pub(crate) fn keep_awake(&mut self, is_wanted: bool) {
        if is_wanted != self.awake.is_some() {
            let mut request = keepawake::Builder::default();
            self.awake = is_wanted.then(|| request.display(true).reason("A game is on").create());
        }
    }
}
