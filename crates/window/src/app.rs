use crate::pacing::Pacing;
use crate::pads::Pads;
use crate::pointer::Pointer;
use crate::view::View;
use crate::{Error, host, keyboard};
use coinop_mixer::Renderer;
use coinop_shell::host::Shell;
use coinop_shell::input::Event;
use std::process::ExitCode;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

/// Carries events and time to the shell, and its pictures to the window.
pub(crate) struct App {
    name: String,
    pub(crate) shell: Shell,
    view: Option<View>,
    audio: host::AudioOutput,
    signals: host::ExitSignals,
    pacing: Pacing,
    pads: Pads,
    pointer: Pointer,
    modifiers: ModifiersState,
    has_focus: bool,
    is_covered: bool,
    /// Whether the shell was last told that it has the focus.
    is_attended: bool,
    pub(crate) exit_code: ExitCode,
}

impl App {
    pub(crate) fn new(name: String, shell: Shell, renderer: Renderer) -> Self {
        Self {
            name,
            shell,
            view: None,
            audio: host::AudioOutput::new(renderer),
            signals: host::ExitSignals::watch(),
            pacing: Pacing::new(Instant::now()),
            pads: Pads::new(),
            pointer: Pointer::default(),
            modifiers: ModifiersState::empty(),
            has_focus: true,
            is_covered: false,
            is_attended: true,
            exit_code: ExitCode::SUCCESS,
        }
    }

    fn step(&mut self, now: Instant) {
        // Pads, unlike keys, go on reporting while the player is in another program.
        while let Some((pad, event)) = self.pads.next_event() {
            if self.is_attended || !matches!(event, Event::Press(_) | Event::Stick(..)) {
                self.audio.allow();
                self.shell.handle_pad(pad, event);
            }
        }
        self.shell.set_time(crate::time());
        self.shell.advance(self.pacing.lap(now));
        for rumble in self.shell.take_rumbles() {
            self.pads.rumble(rumble);
        }
        if let Some(view) = &mut self.view {
            view.agree_with(&mut self.shell);
        }
    }

    fn frame(&mut self) -> Result<(), Error> {
        let start = Instant::now();
        self.step(start);
        let Some(view) = &mut self.view else { return Ok(()) };
        self.pacing.start_frame(start, view.frame_period());
        let picture = self.shell.draw();
        let took = start.elapsed();
        view.present(picture)?;
        self.shell.frame_took(took);
        Ok(())
    }

    /// A game that cannot be seen pauses, even if it still has the keyboard.
    fn update_attention(&mut self) {
        let is_attended = self.has_focus && !self.is_covered;
        if std::mem::replace(&mut self.is_attended, is_attended) != is_attended {
            self.shell.handle(if is_attended { Event::FocusGained } else { Event::FocusLost });
        }
    }

    fn is_hidden(&self, view: &View) -> bool {
        self.is_covered || (!self.has_focus && view.is_minimised())
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.exit_code = error.report();
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_none() {
            match View::open(event_loop, &self.name, &mut self.shell) {
                Ok(view) => self.view = Some(view),
                Err(error) => self.fail(event_loop, error),
            }
            self.pacing = Pacing::new(Instant::now());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        use WindowEvent::*;
        let Some(view) = &mut self.view else { return };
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
            ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            Resized(_) | ScaleFactorChanged { .. } | Moved(_) => view.notice_change(),
            Focused(has_focus) => {
                self.has_focus = has_focus;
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
        if !self.shell.is_running() || self.signals.has_any() {
            return event_loop.exit();
        }
        let mut wake = self.pacing.idle_step();
        if now < self.pacing.next_frame() {
            wake = wake.min(self.pacing.next_frame());
        } else if let Some(view) = self.view.as_ref().filter(|view| !self.is_hidden(view)) {
            view.request_frame();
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
