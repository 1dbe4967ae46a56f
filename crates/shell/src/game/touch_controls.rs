use super::{Design, Game};
use coinop_canvas::Vec2;
use coinop_input::{Action, Bindings, Input};

/// The actions of the cross, each with its direction.
pub(crate) const CROSS: [(Action, Vec2); 4] = [
    (Action::LEFT, Vec2::new(-1.0, 0.0)),
    (Action::RIGHT, Vec2::new(1.0, 0.0)),
    (Action::UP, Vec2::new(0.0, -1.0)),
    (Action::DOWN, Vec2::new(0.0, 1.0)),
];

/// The controls that lie over a game once the screen is touched.
///
/// A position is the centre of a control, in points from the window's top left corner. A negative
/// number counts from the right or the bottom. The cross is 150 points wide, and a button 64.
///
/// ```
/// # use coinop_shell::{TouchControls, input::Action};
/// let left_handed = TouchControls::new().cross([-90.0, -100.0]).button(Action::FIRE, [60.0, -80.0]);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TouchControls {
    pub(crate) cross: Option<Vec2>,
    pub(crate) buttons: Vec<(Action, Vec2)>,
}

impl TouchControls {
    /// No controls but the pause button.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a cross, with those of the four standard directions that the game has.
    #[must_use]
    pub fn cross(self, center: impl Into<Vec2>) -> Self {
        Self { cross: Some(center.into()), ..self }
    }

    /// Adds a button. Its label is the message `action-NAME`.
    #[must_use]
    pub fn button(mut self, action: Action, center: impl Into<Vec2>) -> Self {
        self.buttons.push((action, center.into()));
        self
    }

    /// A cross under the left thumb, and the other actions under the right one in blocks of six.
    fn standard(bindings: &Bindings) -> Self {
        let is_direction = |action: &Action| CROSS.iter().any(|(direction, _)| direction == action);
        let mut controls = Self::new();
        if bindings.actions().any(|action| is_direction(&action)) {
            controls = controls.cross([90.0, -100.0]);
        }
        for (index, action) in bindings.actions().filter(|it| !is_direction(it)).enumerate() {
            let column = (index % 2 + index / 6 * 2) as f32;
            let row = (index % 6 / 2) as f32;
            // The outer column is higher, along the arc of a thumb.
            let lift = if index % 2 == 0 { 24.0 } else { 0.0 };
            controls = controls.button(action, [-52.0 - 76.0 * column, -56.0 - lift - 76.0 * row]);
        }
        controls
    }
}

impl<S> Game<S> {
    /// Places the on-screen controls. Without this call there is a cross for the four standard
    /// directions, and a button for each other action, unless taps alone can play the game.
    #[must_use]
    pub fn touch_controls(self, controls: TouchControls) -> Self {
        self.change(|design| design.touch_controls = Some(controls))
    }
}

impl Design {
    pub(crate) fn touch_controls(&self, input: &Input) -> TouchControls {
        match &self.touch_controls {
            Some(own) => own.clone(),
            // What rules ask about is not known, since they read a copy of the input.
            None if self.rules.is_none() && input.is_asked_only_about_pointer() => {
                TouchControls::new()
            }
            None => TouchControls::standard(&self.controls),
        }
    }
}
