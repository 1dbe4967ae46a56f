use super::replay::{Recorder, Script, Stimulus};
use super::{Shell, Time};
use crate::display::{MAX_SIDE, MIN_SIZE};
use crate::geometry::Surface;
use crate::shortcut::{Chords, Shortcut};
use crate::{Command, PAUSE_BUTTONS};
use coinop_input::{Button, Event};
use coinop_mixer::Hold;
use std::collections::VecDeque;

/// The clock of steps is set anew when it is this far from the wall's.
const MAX_DRIFT_SECONDS: u64 = 5;

/// The one door for all that comes from outside, and so the place to record and replay it.
pub(super) struct Intake {
    /// The window that the pointer moves in: during a replay, the recorded one.
    pub surface: Surface,
    pub recorder: Option<Recorder>,
    pub script: Option<Script>,
    /// Stays true once the script has ended.
    pub is_replay: bool,
    waiting: VecDeque<Event>,
    chords: Chords,
    /// The real keys during a replay, which can only end it.
    watcher: Chords,
}

impl Intake {
    pub(super) fn new(
        surface: Surface,
        recorder: Option<Recorder>,
        script: Option<Script>,
    ) -> Self {
        let (waiting, chords, watcher) = Default::default();
        Self { surface, recorder, is_replay: script.is_some(), script, waiting, chords, watcher }
    }
}

impl Shell {
    /// Takes an event for the next step. The pointer is in the window's pixels.
    pub fn handle(&mut self, event: Event) {
        if self.intake.script.is_some() {
            self.is_running &=
                self.intake.watcher.read(event, &self.cx) != Some(Shortcut::Control('q'));
        }
        let numbers = match event {
            Event::Pointer(at) | Event::Stick(_, at) => at,
            Event::Wheel(notches) => [notches; 2],
            _ => [0.0; 2],
        };
        if numbers.iter().all(|number| number.is_finite()) {
            self.submit(Stimulus::Input(event));
        }
    }

    /// Tells the window's size in pixels, and how many of them make a point.
    pub fn resize(&mut self, size: [u32; 2], scale: f32) {
        self.picture.resize(Surface::new(size, scale));
        if self.picture.surface != self.intake.surface {
            self.submit(Stimulus::Resize(self.picture.surface));
        }
    }

    /// Tells that the desktop has put the window into full screen, or taken it out.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        if full_screen != self.cx.display.full_screen {
            self.submit(Stimulus::FullScreen(full_screen));
        }
    }

    /// Tells what the player's layout has printed on a key.
    pub fn set_key_label(&mut self, key: Button, label: &str) {
        if self.cx.key_labels.get(&key).is_none_or(|known| known != label) {
            self.submit(Stimulus::KeyLabel(key, label.to_owned()));
        }
    }

    /// Tells the time, which dates scores and saves.
    pub fn set_time(&mut self, time: Time) {
        let known = self.cx.time();
        if time.unix_seconds.abs_diff(known.unix_seconds) > MAX_DRIFT_SECONDS
            || time.utc_offset_seconds != known.utc_offset_seconds
        {
            self.submit(Stimulus::Time(time));
        }
    }

    pub(super) fn submit(&mut self, stimulus: Stimulus) {
        if self.intake.script.is_none() {
            self.accept(stimulus);
        }
    }

    fn accept(&mut self, stimulus: Stimulus) {
        let cx = &mut self.cx;
        self.intake.recorder.iter_mut().for_each(|recorder| recorder.write(cx.steps, &stimulus));
        match stimulus {
            Stimulus::Input(event) => {
                // At once, since a hidden window may take no further step.
                if matches!(event, Event::FocusLost | Event::FocusGained) && !self.stage.only_demos
                {
                    self.stage.audio.set_held(Hold::Focus, event == Event::FocusLost);
                }
                self.intake.waiting.push_back(event);
            }
            Stimulus::Resize(surface) => {
                self.intake.surface = surface;
                if !cx.display.full_screen && cx.platform.can_exit {
                    let points =
                        |axis: usize| (surface.size[axis] as f32 / surface.scale).round() as u32;
                    cx.display.size =
                        [0, 1].map(|axis| points(axis).clamp(MIN_SIZE[axis], MAX_SIDE));
                }
            }
            Stimulus::FullScreen(full_screen) => cx.display.full_screen = full_screen,
            Stimulus::KeyLabel(key, label) => _ = cx.key_labels.insert(key, label),
            Stimulus::Time(time) => (cx.platform.time, cx.time_step) = (time, cx.steps),
            Stimulus::Import(bytes) => self.import_settings(&bytes),
        }
    }

    /// Hands this step's events to the menus and the game.
    pub(super) fn take_in(&mut self) {
        while let Some(stimulus) = self.intake.script.as_mut().and_then(|it| it.next(self.cx.steps))
        {
            self.accept(stimulus);
        }
        if self.intake.script.take_if(|script| script.end <= self.cx.steps).is_some() {
            // The player takes over, in their own window and with no key down.
            self.accept(Stimulus::Resize(self.picture.surface));
            self.stage.audio.set_held(Hold::Focus, false);
            self.intake.waiting.extend(self.intake.chords.held().map(Event::Release));
        }
        // A press may change what the next one means, so menus get one a step.
        let mut is_full = false;
        while let Some(event) =
            self.intake.waiting.pop_front_if(|next| !is_full || matches!(next, Event::Typed(_)))
        {
            let shortcut = self.intake.chords.read(event, &self.cx);
            let is_shortcut = shortcut.is_some_and(|shortcut| self.use_shortcut(shortcut));
            let is_swallowed = match event {
                Event::Press(_) => is_shortcut,
                Event::Typed(_) => self.intake.chords.is_alt_held(&self.cx),
                _ => false,
            };
            if !is_swallowed {
                self.pass_on(event);
            }
            is_full |= is_shortcut
                || matches!(event, Event::Press(button) if self.menus.is_open() || PAUSE_BUTTONS.contains(&button));
        }
    }

    fn pass_on(&mut self, mut event: Event) {
        self.menus.input.handle(event);
        if let Event::Pointer(at) = &mut event {
            *at = self.geometry().logical_point((*at).into()).into();
            self.stage.pointer = *at;
        }
        if matches!(event, Event::FocusLost | Event::PadLost) && !self.cx.is_demo {
            self.cx.command(Command::Pause);
        }
        let pauses = matches!(event, Event::Press(button) | Event::Release(button) if PAUSE_BUTTONS.contains(&button));
        if !self.cx.is_demo || pauses && self.stage.only_demos {
            self.cx.input.handle(event);
        }
    }
}
