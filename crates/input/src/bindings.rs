use crate::{Action, Button};

/// A game's actions, the buttons that do them, and how they repeat.
///
/// ```
/// # use coinop_input::{Action, Bindings, Button};
/// const JUMP: Action = Action::new("jump");
/// let bindings = Bindings::standard().without([Action::FIRE]).bind(JUMP, [Button::Space]);
/// assert_eq!(bindings.buttons(JUMP), [Button::Space]);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings(Vec<Binding>);

#[derive(Clone, Debug, PartialEq)]
struct Binding {
    action: Action,
    buttons: Vec<Button>,
    repeat: Option<(u32, u32)>,
}

impl Bindings {
    /// No actions.
    pub fn new() -> Self {
        Self::default()
    }

    /// The four directions on the arrows, WASD, the pad's cross and its left stick, and
    /// [`Action::FIRE`] on space, enter, the left mouse button and the pad's lower button.
    pub fn standard() -> Self {
        use Button::*;
        Self::new()
            .bind(Action::LEFT, [Left, A, PadLeft, LeftStickLeft])
            .bind(Action::RIGHT, [Right, D, PadRight, LeftStickRight])
            .bind(Action::UP, [Up, W, PadUp, LeftStickUp])
            .bind(Action::DOWN, [Down, S, PadDown, LeftStickDown])
            .bind(Action::FIRE, [Space, Enter, MouseLeft, PadSouth])
    }

    /// Adds an action, or gives one other buttons.
    pub fn bind(mut self, action: Action, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.set_buttons(action, buttons);
        self
    }

    /// Leaves out actions that the game has no use for.
    pub fn without(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        for action in actions {
            self.0.retain(|binding| binding.action != action);
        }
        self
    }

    /// Keeps every action, and those of their buttons that `keep` accepts.
    pub fn filter(mut self, keep: impl Fn(Button) -> bool) -> Self {
        for binding in &mut self.0 {
            binding.buttons.retain(|button| keep(*button));
        }
        self
    }

    /// Makes a held action [repeat](crate::Input::repeated): first `delay_steps` after the press,
    /// then every `period_steps`.
    pub fn repeat(mut self, action: Action, delay_steps: u32, period_steps: u32) -> Self {
        self.entry(action).repeat = Some((delay_steps.max(1), period_steps.max(1)));
        self
    }

    /// Gives an action other buttons.
    pub fn set_buttons(&mut self, action: Action, buttons: impl IntoIterator<Item = Button>) {
        self.entry(action).buttons = buttons.into_iter().collect();
    }

    /// Makes `button` the action's only one on its device. Those on other devices stay.
    pub fn rebind(&mut self, action: Action, button: Button) {
        let buttons = &mut self.entry(action).buttons;
        buttons.retain(|old| old.device() != button.device());
        buttons.push(button);
        buttons.sort_by_key(|button| button.device() as u8);
    }

    /// The actions, in the order in which they were added.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.0.iter().map(|binding| binding.action)
    }

    /// Whether this is one of the actions, with or without a button.
    pub fn has(&self, action: Action) -> bool {
        self.find(action).is_some()
    }

    /// The buttons that do an action.
    pub fn buttons(&self, action: Action) -> &[Button] {
        self.find(action).map_or(&[], |binding| &binding.buttons)
    }

    /// The other actions that share a button with this one, each with that button.
    pub fn conflicts(&self, action: Action) -> impl Iterator<Item = (Action, Button)> {
        self.actions().filter(move |other| *other != action).flat_map(move |other| {
            let shared = move |button: &&Button| self.buttons(action).contains(button);
            self.buttons(other).iter().filter(shared).map(move |button| (other, *button))
        })
    }

    pub(crate) fn repeats_after(&self, action: Action, held_steps: u32) -> bool {
        let repeat = self.find(action).and_then(|binding| binding.repeat);
        repeat.is_some_and(|(delay, period)| {
            held_steps.checked_sub(delay).is_some_and(|since| since % period == 0)
        })
    }

    fn find(&self, action: Action) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.action == action)
    }

    fn entry(&mut self, action: Action) -> &mut Binding {
        let index = self.actions().position(|known| known == action);
        let index = index.unwrap_or_else(|| {
            self.0.push(Binding { action, buttons: Vec::new(), repeat: None });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}
