use coinop_input::Button;

/// What the player did to a dialog in one step. The default is that they did nothing.
#[derive(Clone, Debug, Default, PartialEq)]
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Choose,
    /// Left is -1, and right is 1.
    Adjust(i32),
    /// The pointer holds a slider at this fraction of its track.
    Drag {
        fraction: f32,
        just_began: bool,
    },
}

impl FormInput {
    /// The input that cancels a dialog, as Escape does.
    pub fn cancel() -> Self {
        Self { cancelled: true, ..Self::default() }
    }

    /// Whether the player chose or adjusted a widget, which is the moment for a sound. A drag
    /// counts only in its first step.
    pub fn uses_widget(&self) -> bool {
        match self.widget {
            Some((_, Gesture::Drag { just_began, .. })) => just_began,
            Some(_) => true,
            None => false,
        }
    }
}
