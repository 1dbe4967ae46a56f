//! Fingers, which work the on-screen controls, the pointer, or the game itself.

mod layout;

use super::Shell;
use crate::context::Command;
use coinop_canvas::{Canvas, Vec2};
use coinop_input::{Action, Button, Event};
use layout::{Layout, Target};

/// What a finger does, which is settled as it comes down.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It is the mouse and its left button, besides being a finger to the game.
    Pointer,
    /// It is only a finger to the game.
    Finger,
    Control(Target),
}

struct Touch {
    id: u8,
    role: Role,
    /// In the window's pixels.
    at: Vec2,
}

#[derive(Default)]
pub(super) struct TouchScreen {
    touches: Vec<Touch>,
    /// What the game was last told that the on-screen controls hold.
    held: Vec<Action>,
}

impl Shell {
    /// Whether the last press was a finger's.
    pub fn is_touched(&self) -> bool {
        self.session.cx.is_touched
    }

    /// Takes an [`Event::Finger`], in the window's pixels.
    pub(super) fn touch(&mut self, id: u8, at: Option<[f32; 2]>) {
        self.session.cx.is_touched = true;
        self.picture.changes.note();
        let known = self.touch_screen.touches.iter().position(|touch| touch.id == id);
        let role = match (known, at) {
            (Some(index), Some(at)) => {
                let touch = &mut self.touch_screen.touches[index];
                touch.at = at.into();
                touch.role
            }
            (Some(index), None) => self.touch_screen.touches.remove(index).role,
            (None, Some(at)) => self.put_finger_down(id, at.into()),
            (None, None) => return,
        };
        if let Role::Control(_) = role {
            return self.update_screen_buttons();
        }
        self.enqueue(Event::Finger(id, at));
        if role == Role::Pointer {
            self.enqueue(at.map_or(Event::Release(Button::MouseLeft), Event::Pointer));
            if known.is_none() {
                self.enqueue(Event::Press(Button::MouseLeft));
            }
        }
    }

    /// The end of a touch may go to whichever window took the focus.
    pub(super) fn forget_touches(&mut self) {
        self.touch_screen = TouchScreen::default();
    }

    /// Tells the game what the on-screen controls hold, which is nothing while they are hidden.
    pub(super) fn update_screen_buttons(&mut self) {
        let mut held = Vec::new();
        if let Some(layout) = self.touch_layout() {
            for touch in &self.touch_screen.touches {
                if let Role::Control(target) = touch.role {
                    held.extend(layout.actions(target, touch.at / layout.pixels_per_point));
                }
            }
        }
        let game = self.session.game.clone();
        for (index, action) in (0..=u8::MAX).zip(game.controls.actions()) {
            if held.contains(&action) != self.touch_screen.held.contains(&action) {
                self.enqueue(Event::ScreenButton(index, held.contains(&action)));
            }
        }
        self.touch_screen.held = held;
    }

    /// Draws the on-screen controls, if they show. `on` is given the canvas, and what to draw on it.
    pub(super) fn paint_touch_controls(
        &mut self,
        on: impl FnOnce(&mut Canvas, &mut dyn FnMut(&mut Canvas)),
    ) {
        if let Some(layout) = self.touch_layout() {
            let held = &self.touch_screen.held;
            on(&mut self.picture.window, &mut |canvas| layout.draw(canvas, held, &self.session.cx));
        }
    }

    fn put_finger_down(&mut self, id: u8, at: Vec2) -> Role {
        let target = self.touch_layout().and_then(|it| it.target_at(at / it.pixels_per_point));
        let has_pointer = self.touch_screen.touches.iter().any(|it| it.role == Role::Pointer);
        let role = match target {
            Some(target) => Role::Control(target),
            None if has_pointer => Role::Finger,
            None => Role::Pointer,
        };
        if target == Some(Target::Pause) {
            self.session.tasks.push(Command::Pause.into());
        }
        self.touch_screen.touches.push(Touch { id, role, at });
        role
    }

    /// The on-screen controls, while they show.
    fn touch_layout(&self) -> Option<Layout> {
        let session = &self.session;
        let shows = session.cx.is_touched
            && session.running_player_count() == Some(1)
            && self.is_player_at_play()
            && !self.menus.is_open()
            && !self.is_replaying();
        let controls = || session.game.touch_controls(&session.cx.input);
        shows.then(|| Layout::new(controls(), self.intake.surface, &self.geometry()))
    }
}
