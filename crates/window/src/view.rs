use crate::{Error, host};
use coinop_shell::canvas::Canvas;
use coinop_shell::host::{Display, Shell};
use std::sync::Arc;
use std::time::Duration;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

/// The open window, kept in step with what the shell wants of it.
pub(crate) struct View {
    surface: host::Surface,
    window: Arc<Window>,
    /// What the shell last asked for. Only its changes are passed on, since the desktop may refuse.
    wanted: Display,
    title: String,
    /// What the shell was last told.
    told: Option<Shape>,
    has_changed: bool,
    frame_period: Duration,
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    pixels: [u32; 2],
    scale: f64,
    full_screen: bool,
}

impl View {
    pub(crate) fn open(
        event_loop: &ActiveEventLoop,
        name: &str,
        shell: &mut Shell,
    ) -> Result<Self, Error> {
        let attributes = host::window_attributes(event_loop, name, shell);
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::no_window)?);
        let wanted = shell.display();
        let surface = host::Surface::new(&window, wanted.vsync)?;
        window.set_visible(true);
        Ok(Self {
            surface,
            window,
            wanted,
            title: String::new(),
            told: None,
            has_changed: true,
            frame_period: Duration::ZERO,
        })
    }

    /// The window has moved or has a new size. Of many such changes in a frame, the last counts.
    pub(crate) fn notice_change(&mut self) {
        self.has_changed = true;
    }

    /// Does what the shell has come to want, then tells it what has become of the window.
    pub(crate) fn agree_with(&mut self, shell: &mut Shell) {
        self.follow(shell);
        if std::mem::take(&mut self.has_changed) {
            self.frame_period = host::frame_period(&self.window, self.wanted.vsync);
            self.report(shell);
            self.wanted = shell.display();
        }
    }

    fn follow(&mut self, shell: &Shell) {
        let now = shell.display();
        let before = std::mem::replace(&mut self.wanted, now);
        if now.full_screen != before.full_screen {
            self.window.set_fullscreen(now.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if now.size != before.size && !now.full_screen {
            self.has_changed |= host::request_size(&self.window, now.size);
        }
        if now.vsync != before.vsync {
            self.surface.set_vsync(now.vsync);
            self.has_changed = true;
        }
        let title = shell.title();
        if title != self.title {
            host::set_title(&self.window, &title);
            self.title = title;
        }
    }

    fn report(&mut self, shell: &mut Shell) {
        let shape = Shape {
            pixels: <[u32; 2]>::from(self.window.inner_size())
                .map(|side| side.min(Canvas::MAX_SIDE)),
            scale: self.window.scale_factor(),
            full_screen: self.window.fullscreen().is_some(),
        };
        // Windows gives a minimised window no size.
        if shape.pixels.contains(&0) || self.told == Some(shape) {
            return;
        }
        // The player can also enter and leave full screen by the desktop's or browser's own means.
        let has_switched = self.told.is_some_and(|told| told.full_screen != shape.full_screen);
        if has_switched && shape.full_screen != self.wanted.full_screen {
            shell.set_full_screen(shape.full_screen);
        }
        shell.resize(shape.pixels, shape.scale as f32);
        self.told = Some(shape);
    }

    pub(crate) fn scale(&self) -> f64 {
        self.told.map_or(1.0, |told| told.scale)
    }

    pub(crate) fn frame_period(&self) -> Duration {
        self.frame_period
    }

    /// X11 and Windows send no event for this, so it has to be asked.
    pub(crate) fn is_minimised(&self) -> bool {
        self.window.is_minimized() == Some(true)
    }

    pub(crate) fn raise(&self) {
        self.window.set_minimized(false);
        self.window.focus_window();
    }

    pub(crate) fn request_frame(&self) {
        self.window.request_redraw();
    }

    pub(crate) fn present(&mut self, rgba: &[u8]) -> Result<(), Error> {
        match self.told {
            Some(Shape { pixels, .. }) => self.surface.present(rgba, pixels),
            None => Ok(()),
        }
    }
}
