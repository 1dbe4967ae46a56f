use crate::{Button, Error, Stick};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Something that the player did. `Display` and `FromStr` are its text form.
///
/// ```
/// # use coinop_input::{Button, Event};
/// assert_eq!("press space".parse(), Ok(Event::Press(Button::Space)));
/// ```
// Replays store a variant by its position here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A button went down. The system's key repeats are ignored.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// The pointer is now here.
    Pointer([f32; 2]),
    /// The wheel turned by so many notches; positive is away from the player.
    Wheel(f32),
    /// A character was typed, after dead keys and the layout have had their say.
    Typed(char),
    /// A stick is now here, from -1 to 1 each way, with right and down positive and no dead zone.
    Stick(Stick, [f32; 2]),
    /// The window lost the focus, which releases everything.
    FocusLost,
    /// The window has the focus again.
    FocusGained,
    /// A gamepad went away, which releases its buttons.
    PadLost,
    /// A gamepad was connected.
    PadFound,
    /// The finger with this id has come down or moved here, or with `None` was lifted.
    Finger(u8, Option<[f32; 2]>),
    /// The on-screen button of the action with this index in the bindings went down or came up.
    ScreenButton(u8, bool),
}

impl Event {
    /// Whether this move of the pointer or a stick leaves nothing to learn from an `earlier` one in
    /// the same step. A stick that has pressed or released a direction in between does not.
    pub fn supersedes(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Pointer(_), Self::Pointer(_)) => true,
            (Self::Stick(stick, at), Self::Stick(other, before)) if stick == other => {
                stick.zones(at) == stick.zones(before)
            }
            _ => false,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(button) => write!(f, "press {button}"),
            Self::Release(button) => write!(f, "release {button}"),
            Self::Pointer([x, y]) => write!(f, "pointer {x} {y}"),
            Self::Wheel(notches) => write!(f, "wheel {notches}"),
            Self::Typed(character) => write!(f, "typed {}", u32::from(*character)),
            Self::Stick(Stick::Left, [x, y]) => write!(f, "left-stick {x} {y}"),
            Self::Stick(Stick::Right, [x, y]) => write!(f, "right-stick {x} {y}"),
            Self::FocusLost => f.write_str("focus-lost"),
            Self::FocusGained => f.write_str("focus-gained"),
            Self::PadLost => f.write_str("pad-lost"),
            Self::PadFound => f.write_str("pad-found"),
            Self::Finger(id, Some([x, y])) => write!(f, "finger {id} {x} {y}"),
            Self::Finger(id, None) => write!(f, "finger {id} lifted"),
            Self::ScreenButton(index, true) => write!(f, "screen-button {index} down"),
            Self::ScreenButton(index, false) => write!(f, "screen-button {index} up"),
        }
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = || Error::BadEvent(text.to_owned());
        let number = |word: &str| word.parse().ok().filter(|n: &f32| n.is_finite()).ok_or_else(bad);
        let index = |word: &str| word.parse().map_err(|_| bad());
        let lower = text.to_ascii_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["press", button] => Self::Press(button.parse()?),
            ["release", button] => Self::Release(button.parse()?),
            ["pointer", x, y] => Self::Pointer([number(x)?, number(y)?]),
            ["wheel", notches] => Self::Wheel(number(notches)?),
            ["typed", code] => {
                Self::Typed(code.parse().ok().and_then(char::from_u32).ok_or_else(bad)?)
            }
            ["left-stick", x, y] => Self::Stick(Stick::Left, [number(x)?, number(y)?]),
            ["right-stick", x, y] => Self::Stick(Stick::Right, [number(x)?, number(y)?]),
            ["focus-lost"] => Self::FocusLost,
            ["focus-gained"] => Self::FocusGained,
            ["pad-lost"] => Self::PadLost,
            ["pad-found"] => Self::PadFound,
            ["finger", id, x, y] => Self::Finger(index(id)?, Some([number(x)?, number(y)?])),
            ["finger", id, "lifted"] => Self::Finger(index(id)?, None),
            ["screen-button", action, "down"] => Self::ScreenButton(index(action)?, true),
            ["screen-button", action, "up"] => Self::ScreenButton(index(action)?, false),
            _ => return Err(bad()),
        })
    }
}
