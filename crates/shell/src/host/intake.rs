//! What reaches the shell from its window, and who gets it.

use super::Shell;
use super::capture::capture_for;
use super::geometry::Surface;
use super::shortcut::{Chord, Chords};
use crate::context::{Command, PAUSE_BUTTONS};
use crate::game::{Controller, Design};
use crate::replay::{Grid, Script, WindowEvent};
use crate::screens::Exported;
use crate::screens::Shortcut;
use crate::store::{MAX_SIDE, MIN_SIZE, Time};
use coinop_canvas::Vec2;
use coinop_input::{Button, Device, Event, PadId};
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
    /// What an input method has so far.
    pub composition: String,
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
            composition: String::new(),
            script: None,
            is_replay,
            grid: Grid::for_picture(game.presentation.size),
            waiting: VecDeque::new(),
            chords: Chords::default(),
            viewer_chords: Chords::default(),
        }
    }

    /// The pointer at the nearest position that a replay can hold.
    pub(super) fn in_grid(&self, point: Vec2) -> Event {
        self.grid.snap(Event::Pointer(point.into()))
    }
}

impl Shell {
    /// Takes an event for the next step. The pointer and fingers are in the window's pixels. A pad's
    /// event counts as that of the only pad, which is in use: [`handle_pad`](Self::handle_pad) tells
    /// pads apart.
    pub fn handle(&mut self, event: Event) {
        if !self.takes_in(event) {
            return;
        }
        let from = match event {
            Event::Finger(id, at) => return self.touch(id, at),
            Event::Press(button) | Event::Release(button) if button.device() == Device::Pad => {
                Controller::Pad(PadId(0))
            }
            Event::Stick(..) | Event::PadLost | Event::PadFound => Controller::Pad(PadId(0)),
            _ => Controller::Keyboard,
        };
        if event == Event::FocusLost {
            self.forget_touches();
        }
        if self.pass_to_seats(from, event) {
            self.enqueue(event);
        }
    }

    /// Whether an event is for the menus and the game. During a replay it is for the viewer.
    pub(super) fn takes_in(&mut self, event: Event) -> bool {
        if self.intake.script.is_some() || self.playback.is_some() {
            let chord = self.intake.viewer_chords.read(event, &self.session);
            self.is_running &= chord != Some(Chord::Shortcut(Shortcut::Control('q')));
            if let Some(Chord::Shortcut(shortcut)) = chord
                && let Some(command) = capture_for(shortcut)
            {
                self.capture(command);
            }
            return false;
        }
        if self.is_loading()
            && matches!(event, Event::Press(_) | Event::Typed(_) | Event::Finger(..))
        {
            return false;
        }
        self.session.cx.is_touched &= !matches!(event, Event::Press(_));
        let numbers = match event {
            Event::Pointer(at) | Event::Stick(_, at) | Event::Finger(_, Some(at)) => at,
            Event::Wheel(notches) => [notches; 2],
            _ => [0.0; 2],
        };
        numbers.iter().all(|number| number.is_finite())
    }

    pub(super) fn enqueue(&mut self, event: Event) {
        self.submit(WindowEvent::Input(event));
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
        self.update_screen_buttons();
        // The bounds may have moved under a pointer that stands still.
        if self.intake.pointer_shift.is_some_and(|shift| shift != self.picture.camera_shift) {
            self.pass_to_game(Event::Pointer(self.menus.input.pointer()));
        }
        // A press may change what the next one means, so menus get one a tick.
        let mut is_full = false;
        while let Some(event) =
            self.intake.waiting.pop_front_if(|next| !is_full || matches!(next, Event::Typed(_)))
        {
            self.picture.changes.note();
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
        self.picture.changes.note();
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
                let file = self.exported_file(Exported::Settings);
                self.import_settings(&file.display().to_string(), &bytes);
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
        #[cfg(debug_assertions)]
        if self.dev.stepper.takes(event) {
            return;
        }
        self.pass_to_game(event);
    }

    /// The pixel at which a point in the game's units shows.
    pub(crate) fn window_point(&self, logical: Vec2) -> Vec2 {
        self.geometry().window_point(logical + self.picture.camera_shift)
    }

    /// The point in the game's units that shows at a pixel.
    pub(super) fn logical_point(&self, pixel: Vec2) -> Vec2 {
        self.geometry().logical_point(pixel) - self.picture.camera_shift
    }

    fn pass_to_game(&mut self, mut event: Event) {
        if let Event::Pointer(at) | Event::Finger(_, Some(at)) = &mut event {
            *at = self.logical_point((*at).into()).into();
        }
        let session = &mut self.session;
        if !session.stage.is_format_1 {
            event = self.intake.grid.snap(event);
        }
        if let Event::Pointer(at) = event {
            self.intake.pointer = at;
            self.intake.pointer_shift = Some(self.picture.camera_shift);
        }
        // When several play, the lost pad's empty seat stops the game.
        let is_pad_lost = event == Event::PadLost && session.running_player_count() == Some(1);
        if is_pad_lost {
            session.notices.add("notice-pad-lost".into());
        }
        if is_pad_lost || event == Event::FocusLost && !session.cx.is_demo && !session.is_online() {
            session.tasks.push(Command::Pause.into());
        }
        let pauses = matches!(event, Event::Press(button) | Event::Release(button) if PAUSE_BUTTONS.contains(&button));
        if !session.cx.is_demo || pauses && session.stage.only_demos {
            self.drive(event);
        }
    }
}
