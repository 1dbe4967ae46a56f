use coinop_shell::input::{Button, Event};
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};

/// How far a touchpad or a browser scrolls for one notch of a wheel, in points.
const NOTCH: f64 = 100.0;
const MAX_FINGERS: usize = 10;

/// The mouse, and the fingers on the screen.
#[derive(Default)]
pub(crate) struct Pointer {
    /// The system's id of each finger that is down, at the index that is the shell's id.
    fingers: [Option<u64>; MAX_FINGERS],
}

impl Pointer {
    pub(crate) fn translate(&mut self, event: &WindowEvent, scale: f64) -> Option<Event> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => Some(Event::Pointer(position.into())),
            WindowEvent::MouseInput { state, button, .. } => {
                let change = if state.is_pressed() { Event::Press } else { Event::Release };
                mouse_button(button).map(change)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / NOTCH) as f32,
                };
                Some(Event::Wheel(notches))
            }
            WindowEvent::Touch(touch) => self.touch(touch),
            // The end of a touch may go to whichever window took the focus.
            WindowEvent::Focused(false) => {
                *self = Self::default();
                None
            }
            _ => None,
        }
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch) -> Option<Event> {
        let index_of = |wanted| self.fingers.iter().position(|finger| *finger == wanted);
        let index = match phase {
            TouchPhase::Started => index_of(Some(id)).or(index_of(None))?,
            _ => index_of(Some(id))?,
        };
        let is_down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
        self.fingers[index] = is_down.then_some(id);
        Some(Event::Finger(index as u8, is_down.then_some(location.into())))
    }
}

fn mouse_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::MouseLeft),
        MouseButton::Right => Some(Button::MouseRight),
        MouseButton::Middle => Some(Button::MouseMiddle),
        _ => None,
    }
}
