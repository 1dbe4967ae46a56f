use coinop_shell::input::{Button, Event};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};

/// How far a touchpad or a browser scrolls for one notch of a wheel, in points.
const NOTCH: f64 = 100.0;

/// The mouse, and the first finger on the screen as its left button.
#[derive(Default)]
pub(crate) struct Pointer {
    finger: Option<u64>,
}

impl Pointer {
    pub(crate) fn translate(&mut self, event: &WindowEvent, scale: f64) -> [Option<Event>; 2] {
        match *event {
            WindowEvent::CursorMoved { position, .. } => [Some(at(position)), None],
            WindowEvent::MouseInput { state, button, .. } => {
                let change = if state.is_pressed() { Event::Press } else { Event::Release };
                [mouse_button(button).map(change), None]
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / NOTCH) as f32,
                };
                [Some(Event::Wheel(notches)), None]
            }
            WindowEvent::Touch(touch) => self.touch(touch),
            // The end of a touch may go to whichever window took the focus.
            WindowEvent::Focused(false) => {
                self.finger = None;
                [None, None]
            }
            _ => [None, None],
        }
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch) -> [Option<Event>; 2] {
        let is_ours = self.finger == Some(id);
        match phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(id);
                [Some(at(location)), Some(Event::Press(Button::MouseLeft))]
            }
            TouchPhase::Moved if is_ours => [Some(at(location)), None],
            TouchPhase::Ended | TouchPhase::Cancelled if is_ours => {
                self.finger = None;
                [None, Some(Event::Release(Button::MouseLeft))]
            }
            _ => [None, None],
        }
    }
}

fn at(position: PhysicalPosition<f64>) -> Event {
    Event::Pointer(position.into())
}

fn mouse_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::MouseLeft),
        MouseButton::Right => Some(Button::MouseRight),
        MouseButton::Middle => Some(Button::MouseMiddle),
        _ => None,
    }
}
