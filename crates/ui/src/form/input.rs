use coinop_input::Button;
use serde::{Deserialize, Serialize};

/// What the player did to a dialog in one step. The default is that they did nothing.
///
/// It names widgets by their ids, so a recording of these plays back in a window of any size.
// Replays store the fields by their position here, and so the variants of `Gesture`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FormInput {
    /// Whether Escape, or its like on a gamepad, was pressed.
    pub cancelled: bool,
    /// The characters that were typed.
    pub typed: String,
    /// Whether Backspace, or its like, was pressed or repeats.
    pub erased: bool,
    /// A button that went down, whatever it is bound to.
    pub button: Option<Button>,
    /// The id of the widget that was used, and what was done to it.
    pub(crate) widget: Option<(String, Gesture)>,
}

/// What the player did to one widget.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Gesture {
    Choose,
    /// Left is -1, and right is 1.
    Adjust(i32),
    /// The pointer holds a slider at this fraction of its track.
    Drag {
        fraction: f32,
        just_began: bool,
    },
    /// What was typed or erased is for this text field.
    Edit,
    /// What was typed takes the place of this text field's text.
    Replace,
}

impl FormInput {
    /// The input that cancels a dialog, as Escape does.
    pub fn cancel() -> Self {
        Self { cancelled: true, ..Self::default() }
    }

    /// The input that gives a text field a whole new text, as from a keyboard on the screen.
    pub fn fill_in(id: &str, text: String) -> Self {
        Self { typed: text, widget: Some((id.into(), Gesture::Replace)), ..Self::default() }
    }

    /// The id of the widget that was chosen.
    pub fn chosen(&self) -> Option<&str> {
        let (id, gesture) = self.widget.as_ref()?;
        (*gesture == Gesture::Choose).then_some(id)
    }

    /// Whether the player chose or adjusted a widget, which is the moment for a sound. A drag
    /// counts only in its first step.
    pub fn uses_widget(&self) -> bool {
        match self.widget {
            Some((_, Gesture::Drag { just_began, .. })) => just_began,
            Some((_, Gesture::Edit | Gesture::Replace)) | None => false,
            Some(_) => true,
        }
    }
}
