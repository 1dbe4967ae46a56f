use crate::pacing::Pacing;
use crate::pads::{self, Pads};
use crate::pointer::Pointer;
use crate::view::View;
use crate::{Error, host, keyboard};
use coinop_mixer::Renderer;
use coinop_shell::host::Shell;
use coinop_shell::input::Event;
use std::process::ExitCode;
use web_time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

/// Desktops do not count a pad as use, so we keep the screen on for this long after its last press.
const PAD_KEEPS_AWAKE: Duration = Duration::from_secs(5 * 60);
/// X11 says that a new window lacks the focus, just before it gets it. That must not pause a game
/// that `coinop dev` has resumed.
const WAIT_FOR_FOCUS: Duration = Duration::from_secs(1);

/// Carries events and time to the shell, and its pictures to the window.
pub(crate) struct App {
    pub(crate) shell: Shell,
    view: Option<View>,
    /// Whether the open window does without the graphics adapter.
    is_software: bool,
    /// Whether every window must, because of the flag or since the adapter has failed.
    must_be_software: bool,
    audio: host::AudioOutput,
    signals: host::ExitSignals,
    pacing: Pacing,
    /// Whether the last frame had nothing to draw.
    is_still: bool,
    pads: Pads,
    pad_last_used: Option<Instant>,
    pointer: Pointer,
    modifiers: ModifiersState,
    has_focus: bool,
    /// When the window opened, until it has had the focus.
    awaits_focus_since: Option<Instant>,
    is_covered: bool,
    /// Whether the shell was last told that it has the focus.
    is_attended: bool,
    pub(crate) exit_code: ExitCode,
}

impl App {
    pub(crate) fn new(shell: Shell, renderer: Renderer, must_be_software: bool) -> Self {
        Self {
            shell,
            view: None,
            is_software: false,
            must_be_software,
            audio: host::AudioOutput::new(renderer),
            signals: host::ExitSignals::watch(),
            pacing: Pacing::new(Instant::now()),
            is_still: false,
            pads: Pads::new(),
            pad_last_used: None,
            pointer: Pointer::default(),
            modifiers: ModifiersState::empty(),
            has_focus: true,
            awaits_focus_since: None,
            is_covered: false,
            is_attended: true,
            exit_code: ExitCode::SUCCESS,
        }
    }

    fn step(&mut self, now: Instant) {
        if self.awaits_focus_since.take_if(|since| now - *since > WAIT_FOR_FOCUS).is_some() {
            self.update_attention();
        }
        // Pads, unlike keys, go on reporting while the player is in another program.
        while let Some((pad, event)) = self.pads.next_event() {
            if self.is_attended || !matches!(event, Event::Press(_) | Event::Stick(..)) {
                self.audio.allow();
                self.shell.handle_pad(pad, event);
            }
            if pads::is_use(event) {
                self.pad_last_used = Some(now);
            }
        }
        self.shell.set_time(crate::time());
        self.shell.advance(self.pacing.lap(now));
        for rumble in self.shell.take_rumbles() {
            self.pads.rumble(rumble);
        }
        if let Some(view) = &mut self.view {
            view.agree_with(&mut self.shell, now);
            let is_pad_in_use = self.pad_last_used.is_some_and(|used| now - used < PAD_KEEPS_AWAKE);
            view.keep_awake(is_pad_in_use && self.is_attended);
        }
    }

    fn frame(&mut self) -> Result<(), Error> {
        let start = Instant::now();
        self.step(start);
        let Some(view) = &mut self.view else { return Ok(()) };
        self.pacing.start_frame(start, view.frame_period());
        let picture = self.shell.draw();
        let took = start.elapsed();
        let upload = view.present(picture)?;
        self.shell.frame_took(took + upload);
        Ok(())
    }

    fn wants_software(&self) -> bool {
        self.must_be_software || self.shell.display().software
    }

    /// Opens the window, or another in its place. One that Direct3D has had shows nothing else.
    fn open_view(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.take().is_some() {
            // The keys that are down will never come up in the new window.
            self.has_focus = false;
            self.is_covered = false;
            self.update_attention();
        }
        self.is_software = self.wants_software();
        match View::open(event_loop, &mut self.shell, self.is_software) {
            Ok(view) => self.view = Some(view),
            Err(error) => self.fail(event_loop, error),
        }
        self.pacing = Pacing::new(Instant::now());
    }

    /// A game that cannot be seen pauses, even if it still has the keyboard.
    fn update_attention(&mut self) {
        let is_attended = (self.has_focus || self.awaits_focus_since.is_some()) && !self.is_covered;
        if std::mem::replace(&mut self.is_attended, is_attended) != is_attended {
            self.shell.handle(if is_attended { Event::FocusGained } else { Event::FocusLost });
        }
    }

    /// Asks for the frame that is due or, while the picture stands still, only takes its step.
    fn start_frame(&mut self, now: Instant) {
        let Some(view) = &self.view else { return };
        if self.is_covered || (!self.has_focus && view.is_minimised()) {
            return;
        }
        if self.is_still {
            self.step(now);
        }
        let Some(view) = &self.view else { return };
        self.is_still = !view.needs_frame() && !self.shell.needs_drawing();
        if !self.is_still || !self.shell.is_paused() {
            self.pacing.wake(now);
        }
        if self.is_still {
            self.pacing.start_still_frame(now, self.pads.has_any());
        } else {
            view.request_frame();
        }
    }

    /// Takes the steps that a sleeping menu is behind by, so that an event does not come before them.
    fn wake(&mut self) {
        let now = Instant::now();
        if self.pacing.is_asleep(now) {
            self.step(now);
        }
        self.pacing.wake(now);
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        if let Error::NoAdapter(_) = error {
            host::warn(&format!("note: {error}"));
            self.must_be_software = true;
            return self.open_view(event_loop);
        }
        self.exit_code = error.report();
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_none() {
            self.open_view(event_loop);
            self.awaits_focus_since = Some(Instant::now());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        use WindowEvent::*;
        self.wake();
        let Some(view) = self.view.as_mut().filter(|view| view.id() == id) else { return };
        view.tell_screen_reader(&event);
        if matches!(event, KeyboardInput { .. } | MouseInput { .. } | Touch(_)) {
            self.audio.allow();
        }
        if let Some(event) = self.pointer.translate(&event, view.scale()) {
            self.shell.handle(event);
        }
        match event {
            // Synthetic presses are keys that were down as the focus came, such as Alt and Tab.
            KeyboardInput { event, is_synthetic: false, .. } => {
                keyboard::handle(&event, self.modifiers, &mut self.shell);
            }
            Ime(event) => keyboard::handle_input_method(&event, &mut self.shell),
            ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            Resized(_) | ScaleFactorChanged { .. } | Moved(_) => view.notice_change(),
            Focused(has_focus) => {
                self.has_focus = has_focus || view.has_lent_focus();
                if has_focus {
                    self.awaits_focus_since = None;
                }
                self.update_attention();
            }
            Occluded(is_covered) => {
                self.is_covered = is_covered;
                self.audio.set_hidden(is_covered);
                self.update_attention();
            }
            RedrawRequested => {
                if let Err(error) = self.frame() {
                    self.fail(event_loop, error);
                }
            }
            CloseRequested => {
                self.shell.request_close();
                // It may come from a task bar, with the shell's question out of sight.
                if self.shell.is_running() {
                    view.raise();
                }
            }
            Destroyed => event_loop.exit(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // Wayland never says that a window is hidden; it just stops granting frames.
        let now = Instant::now();
        if now >= self.pacing.idle_step() {
            self.step(now);
        }
        if now >= self.pacing.next_frame() {
            self.start_frame(now);
        }
        if !self.shell.is_running() || self.signals.has_any() {
            return event_loop.exit();
        }
        if self.view.is_some() && self.is_software != self.wants_software() {
            self.open_view(event_loop);
        }
        let mut wake = self.pacing.idle_step();
        if now < self.pacing.next_frame() {
            wake = wake.min(self.pacing.next_frame());
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    /// Quit on macOS, and closing a page, end the program right after this. So nothing can wait until
    /// `run` returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
        if let Err(error) = self.shell.close() {
            self.exit_code = Error::from(error).report();
        }
    }
}
