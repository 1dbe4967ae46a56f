use crate::full_screen::FullScreen;
use crate::{Error, host};
use coinop_shell::canvas::Canvas;
use coinop_shell::host::{Display, Shell};
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

/// Wayland sends no event when a window comes onto a monitor, so its rate is asked for this often.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// The open window, kept in step with what the shell wants of it.
pub(crate) struct View {
    screen_reader: host::ScreenReader,
    surface: host::Surface,
    screen: host::Screen,
    window: Arc<Window>,
    /// What the shell last asked for. Only its changes are passed on, since the desktop may refuse.
    wanted: Display,
    full_screen: FullScreen,
    title: String,
    input_method: host::InputMethod,
    /// What the shell was last told.
    told: Option<Shape>,
    has_changed: bool,
    /// Whether the last picture has reached the screen, and is still there.
    is_shown: bool,
    next_check: Instant,
    frame_period: Duration,
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    pixels: [u32; 2],
    scale: f64,
}

impl View {
    pub(crate) fn open(
        event_loop: &ActiveEventLoop,
        shell: &mut Shell,
        software: bool,
    ) -> Result<Self, Error> {
        let screen = host::Screen::new(event_loop);
        let attributes = host::window_attributes(event_loop, &screen, shell);
        let window = Arc::new(event_loop.create_window(attributes).map_err(Error::no_window)?);
        let wanted = shell.display();
        let surface = host::Surface::new(&window, wanted.vsync, software)?;
        let screen_reader = host::ScreenReader::new(event_loop, &window);
        window.set_visible(true);
        let mut full_screen = FullScreen::default();
        if wanted.full_screen {
            full_screen.note_request(Instant::now());
        }
        Ok(Self {
            screen_reader,
            surface,
            screen,
            input_method: host::InputMethod::new(&window),
            window,
            wanted,
            full_screen,
            title: String::new(),
            told: None,
            has_changed: true,
            is_shown: false,
            next_check: Instant::now(),
            frame_period: Duration::ZERO,
        })
    }

    pub(crate) fn id(&self) -> WindowId {
        self.window.id()
    }

    pub(crate) fn tell_screen_reader(&mut self, event: &winit::event::WindowEvent) {
        self.screen_reader.handle(&self.window, event);
    }

    /// The window has moved or has a new size. Of many such changes in a frame, the last counts.
    pub(crate) fn notice_change(&mut self) {
        self.has_changed = true;
    }

    /// Does what the shell has come to want, then tells it what has become of the window.
    pub(crate) fn agree_with(&mut self, shell: &mut Shell, now: Instant) {
        self.follow(shell, now);
        self.screen_reader.agree_with(shell);
        // Asked each time, since the change may come after the window's last event.
        let actual = self.screen.is_filled_by(&self.window);
        if self.full_screen.is_overruled(self.wanted.full_screen, actual, now) {
            shell.set_full_screen(actual);
        }
        self.is_shown &= !self.has_changed;
        if std::mem::take(&mut self.has_changed) || now >= self.next_check {
            self.next_check = now + CHECK_INTERVAL;
            self.frame_period = host::frame_period(&self.window, self.wanted.vsync);
            self.report(shell);
        }
        self.wanted = shell.display();
    }

    /// Keeps the screen from blanking, or lets it blank again.
    pub(crate) fn keep_awake(&mut self, is_wanted: bool) {
        self.screen.keep_awake(is_wanted);
    }

    fn follow(&mut self, shell: &mut Shell, now: Instant) {
        let wanted = shell.display();
        let before = std::mem::replace(&mut self.wanted, wanted);
        if wanted.full_screen != before.full_screen {
            self.screen.fill_with(&self.window, wanted.full_screen);
            self.full_screen.note_request(now);
        }
        if wanted.size != before.size && !wanted.full_screen {
            self.has_changed |= host::request_size(&self.window, &self.screen, wanted.size);
        }
        if wanted.vsync != before.vsync {
            self.surface.set_vsync(wanted.vsync);
            self.has_changed = true;
        }
        self.input_method.follow(shell, &self.window);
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
        };
        // Windows gives a minimised window no size.
        if shape.pixels.contains(&0) || self.told == Some(shape) {
            return;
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

    /// A page's input method takes the focus from the canvas, and passes the keys on.
    pub(crate) fn has_lent_focus(&self) -> bool {
        self.input_method.has_focus()
    }

    pub(crate) fn needs_frame(&self) -> bool {
        !self.is_shown
    }

    pub(crate) fn raise(&self) {
        self.window.set_minimized(false);
        self.window.focus_window();
    }

    pub(crate) fn request_frame(&self) {
        self.window.request_redraw();
    }

    /// Shows a picture, and gives the time that this took, without the wait for the screen.
    pub(crate) fn present(&mut self, rgba: &[u8]) -> Result<Duration, Error> {
        let Some(Shape { pixels, .. }) = self.told else { return Ok(Duration::ZERO) };
        let upload = self.surface.present(rgba, pixels)?;
        self.is_shown = upload.is_some();
        Ok(upload.unwrap_or_default())
    }
}
