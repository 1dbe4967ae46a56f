//! What reaches the shell from its window, and who gets it.

use super::Shell;
use super::capture::capture_for;
use super::geometry::Surface;
use super::shortcut::{Chord, Chords};
use crate::context::{Command, PAUSE_BUTTONS};
use crate::game::Design;
use crate::replay::{Grid, Script, WindowEvent};
use crate::screens::Shortcut;
use crate::store::{MAX_SIDE, MIN_SIZE, Time};
use coinop_canvas::Vec2;
use coinop_input::{Button, Event};
use coinop_mixer::Hold;
use std::collections::VecDeque;

/// The clock of steps is set anew when it is this far from the wall's.
const MAX_DRIFT_SECONDS: u64 = 5;

pub(super) struct Intake {
    /// The window that the pointer moves in: during a replay of format 1, the recorded one.
    pub surface: Surface,
    /// The pointer in the game's units.
    pub pointer: [f32; 2],
    /// The camera's shift when the pointer was last passed on, if it ever was.
    pointer_shift: Option<Vec2>,
    /// A replay of format 1, which stands in for the window.
    pub script: Option<Script>,
    /// Stays true once the replay has ended.
    pub is_replay: bool,
    grid: Grid,
    waiting: VecDeque<Event>,
    chords: Chords,
    /// The real keys during a replay, which can only end or capture it.
    viewer_chords: Chords,
}

impl Intake {
    pub(super) fn new(surface: Surface, is_replay: bool, game: &Design) -> Self {
        Self {
            surface,
            pointer: [0.0; 2],
            pointer_shift: None,
            script: None,
            is_replay,
            grid: Grid::for_picture(game.presentation.size),
            waiting: VecDeque::new(),
            chords: Chords::default(),
            viewer_chords: Chords::default(),
        }
    }
}

impl Shell {
    /// Takes an event for the next step. The pointer is in the window's pixels.
    pub fn handle(&mut self, event: Event) {
        if self.intake.script.is_some() || self.playback.is_some() {
            let chord = self.intake.viewer_chords.read(event, &self.session);
            self.is_running &= chord != Some(Chord::Shortcut(Shortcut::Control('q')));
            if let Some(Chord::Shortcut(shortcut)) = chord
                && let Some(command) = capture_for(shortcut)
            {
                self.capture(command);
            }
            return;
        }
        if self.is_loading() && matches!(event, Event::Press(_) | Event::Typed(_)) {
            return;
        }
        let numbers = match event {
            Event::Pointer(at) | Event::Stick(_, at) => at,
            Event::Wheel(notches) => [notches; 2],
            _ => [0.0; 2],
        };
        if numbers.iter().all(|number| number.is_finite()) {
            self.submit(WindowEvent::Input(event));
        }
    }

    /// Tells the window's size in pixels, and how many of them make a point.
    pub fn resize(&mut self, size: [u32; 2], scale: f32) {
        self.picture.resize(Surface::new(size, scale));
        if self.picture.surface != self.intake.surface {
            self.submit(WindowEvent::Resize { size, scale });
        }
    }

    /// Tells that the desktop has put the window into full screen, or taken it out.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.submit(WindowEvent::FullScreen(full_screen));
    }

    /// Tells what the player's layout has printed on a key.
    pub fn set_key_label(&mut self, key: Button, label: &str) {
        self.submit(WindowEvent::KeyLabel(key, label.to_owned()));
    }

    /// Tells the time, which dates scores and saves.
    pub fn set_time(&mut self, time: Time) {
        let known = self.session.time();
        if time.unix_seconds.abs_diff(known.unix_seconds) > MAX_DRIFT_SECONDS
            || time.utc_offset_seconds != known.utc_offset_seconds
        {
            self.submit(WindowEvent::Time(time));
        }
    }

    /// Hands this tick's events to the menus and the game.
    pub(super) fn take_in(&mut self) {
        self.play_script();
        // The bounds may have moved under a pointer that stands still.
        if self.intake.pointer_shift.is_some_and(|shift| shift != self.picture.camera_shift) {
            self.pass_to_game(Event::Pointer(self.menus.input.pointer()));
        }
        // A press may change what the next one means, so menus get one a tick.
        let mut is_full = false;
        while let Some(event) =
            self.intake.waiting.pop_front_if(|next| !is_full || matches!(next, Event::Typed(_)))
        {
            let chord = self.intake.chords.read(event, &self.session);
            let is_shortcut = chord.is_some_and(|chord| self.use_chord(chord));
            let is_swallowed = match event {
                Event::Press(_) => is_shortcut,
                Event::Typed(_) => self.intake.chords.is_alt_held(&self.session),
                _ => false,
            };
            if !is_swallowed {
                self.pass_on(event);
            }
            is_full |= is_shortcut;
            if let Event::Press(button) = event {
                is_full |= self.menus.is_open() || PAUSE_BUTTONS.contains(&button);
            }
        }
    }

    fn submit(&mut self, event: WindowEvent) {
        if self.intake.script.is_none() {
            self.accept(event);
        }
    }

    fn accept(&mut self, event: WindowEvent) {
        let session = &mut self.session;
        match event {
            WindowEvent::Input(event) => {
                // At once, since a hidden window may take no further step.
                if matches!(event, Event::FocusLost | Event::FocusGained)
                    && !session.stage.only_demos
                {
                    session.stage.audio.set_held(Hold::Focus, event == Event::FocusLost);
                }
                self.intake.waiting.push_back(event);
            }
            WindowEvent::Resize { size, scale } => {
                let surface = Surface::new(size, scale);
                self.intake.surface = surface;
                if !session.display.full_screen && session.platform.can_exit {
                    let points =
                        |axis: usize| (surface.size[axis] as f32 / surface.scale).round() as u32;
                    session.display.size =
                        [0, 1].map(|axis| points(axis).clamp(MIN_SIZE[axis], MAX_SIDE));
                }
            }
            WindowEvent::FullScreen(full_screen) => session.display.full_screen = full_screen,
            WindowEvent::KeyLabel(key, label) => _ = session.cx.key_labels.insert(key, label),
            WindowEvent::Time(time) => session.set_time(time),
            WindowEvent::Import(bytes) => {
                self.import_settings(&self.exported_file().display().to_string(), &bytes);
            }
        }
    }

    fn play_script(&mut self) {
        let ticks = self.session.ticks;
        while let Some(event) = self.intake.script.as_mut().and_then(|script| script.next(ticks)) {
            self.accept(event);
        }
        if self.intake.script.take_if(|script| script.end <= ticks).is_some() {
            // The player takes over, in their own window and with no key down.
            let Surface { size, scale } = self.picture.surface;
            self.accept(WindowEvent::Resize { size, scale });
            self.session.stage.is_format_1 = false;
            self.session.stage.audio.set_held(Hold::Focus, false);
            self.intake.waiting.extend(self.intake.chords.held().map(Event::Release));
        }
    }

    fn pass_on(&mut self, event: Event) {
        self.menus.input.handle(event);
        self.pass_to_game(event);
    }

    /// The pixel at which a point in the game's units shows.
    pub(crate) fn window_point(&self, logical: Vec2) -> Vec2 {
        self.geometry().window_point(logical + self.picture.camera_shift)
    }

    fn pass_to_game(&mut self, mut event: Event) {
        if let Event::Pointer(at) = &mut event {
            let shift = self.picture.camera_shift;
            self.intake.pointer_shift = Some(shift);
            *at = (self.geometry().logical_point((*at).into()) - shift).into();
        }
        let session = &mut self.session;
        if !session.stage.is_format_1 {
            event = self.intake.grid.snap(event);
        }
        if let Event::Pointer(at) = event {
            self.intake.pointer = at;
        }
        if matches!(event, Event::FocusLost | Event::PadLost) && !session.cx.is_demo {
            session.tasks.push(Command::Pause.into());
        }
        let pauses = matches!(event, Event::Press(button) | Event::Release(button) if PAUSE_BUTTONS.contains(&button));
        if !session.cx.is_demo || pauses && session.stage.only_demos {
            self.drive(event);
        }
    }
}
