//! What a desktop's window is like.

use super::Screen;
use super::layout::layout;
use crate::keys;
use coinop_shell::host::Shell;
use std::time::Duration;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

/// Vsync should set the pace, but not every driver waits for it. The timer runs a little fast, so
/// that it matters only then.
const FRAMES_PER_REFRESH_WITH_VSYNC: f64 = 1.02;
const FRAMES_PER_REFRESH_WITHOUT: f64 = 2.0;
const USUAL_REFRESH_HZ: f64 = 60.0;

/// Room for borders and a title bar, in points. Their real size is known only once they show.
const FRAME: [u32; 2] = [16, 40];

pub(crate) fn window_attributes(
    event_loop: &ActiveEventLoop,
    screen: &Screen,
    shell: &mut Shell,
) -> WindowAttributes {
    for (button, character) in layout().unwrap_or_default() {
        shell.set_key_label(button, &keys::label(character));
    }
    let display = shell.display();
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|it| screen.work_area(&it).to_logical(screen.least_scale(&it)));
    let icon =
        shell.icon().and_then(|(rgba, [width, height])| Icon::from_rgba(rgba, width, height).ok());
    let attributes = Window::default_attributes()
        .with_title(shell.title())
        .with_window_icon(icon)
        .with_inner_size(within(room, display.size))
        .with_min_inner_size(LogicalSize::<u32>::from(Shell::MIN_SIZE))
        .with_fullscreen(display.full_screen.then_some(Fullscreen::Borderless(None)))
        // Finding the graphics adapter takes a moment, and an empty window would flash meanwhile.
        .with_visible(false);
    named(attributes)
}

/// X11 and Wayland desktops find the game's desktop entry, and so its icon, by the program's name.
#[cfg(target_os = "linux")]
fn named(attributes: WindowAttributes) -> WindowAttributes {
    let name = program_name();
    winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &name, &name)
}

#[cfg(target_os = "linux")]
pub(super) fn program_name() -> String {
    let program = std::env::current_exe().unwrap_or_default();
    program.file_name().unwrap_or_default().to_string_lossy().into()
}

#[cfg(not(target_os = "linux"))]
fn named(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

/// The stored size may be from a larger monitor, or typed.
fn within(room: Option<LogicalSize<u32>>, size: [u32; 2]) -> LogicalSize<u32> {
    let room = room.map_or([u32::MAX; 2], Into::into);
    let side = |axis: usize| size[axis].min(room[axis].saturating_sub(FRAME[axis]));
    [0, 1].map(|axis| side(axis).max(Shell::MIN_SIZE[axis])).into()
}

/// Says whether the size has changed at once, in which case no event will tell.
pub(crate) fn request_size(window: &Window, screen: &Screen, size: [u32; 2]) -> bool {
    window.set_maximized(false);
    let area = window.current_monitor().map(|monitor| screen.work_area(&monitor));
    let room = area.map(|area| area.to_logical(window.scale_factor()));
    window.request_inner_size(within(room, size)).is_some()
}

pub(crate) fn set_title(window: &Window, title: &str) {
    window.set_title(title);
}

pub(crate) fn frame_period(window: &Window, vsync: bool) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    // Virtual screens report nothing, or nonsense.
    let hz = millihertz.map(|it| f64::from(it) / 1000.0).filter(|hz| (20.0..=1000.0).contains(hz));
    let frames = if vsync { FRAMES_PER_REFRESH_WITH_VSYNC } else { FRAMES_PER_REFRESH_WITHOUT };
    Duration::from_secs_f64(1.0 / (hz.unwrap_or(USUAL_REFRESH_HZ) * frames))
}
