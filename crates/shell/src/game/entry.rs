use crate::context::{Context, Next};
use coinop_input::Button;
use coinop_scene::Scene;
use std::any::Any;
use std::marker::PhantomData;

type Action = Box<dyn Fn(&mut dyn Any, &mut Context) -> Next>;
type Condition = Box<dyn Fn(&dyn Any) -> bool>;

/// An entry of a game's own in the menu bar, between the standard ones. It can be chosen while a
/// game is being played. Its id is also that of its message, which may have a `.mnemonic`.
///
/// ```
/// # use coinop_shell::{Context, Frame, MenuEntry, Outcome, input::Button, scene::Scene};
/// # struct Puzzle;
/// # impl Scene<Context> for Puzzle { fn render(&self, _: &mut Frame) {} }
/// let give_up = MenuEntry::new("game-give-up", |_: &mut Puzzle, cx| cx.game_over(Outcome::lost()))
///     .shortcut(Button::F5);
/// ```
pub struct MenuEntry<S>(pub(super) AnyEntry, PhantomData<S>);

pub(crate) struct AnyEntry {
    pub id: &'static str,
    pub action: Action,
    pub enabled: Condition,
    pub checked: Option<Condition>,
    pub shortcut: Option<Button>,
    pub in_help: bool,
}

impl<S: Scene<Context>> MenuEntry<S> {
    /// An entry of the Game menu.
    pub fn new(id: &'static str, action: impl Fn(&mut S, &mut Context) -> Next + 'static) -> Self {
        let action = move |scene: &mut dyn Any, cx: &mut Context| {
            scene.downcast_mut().map_or(Next::Stay, |scene| action(scene, cx))
        };
        let entry = AnyEntry {
            id,
            action: Box::new(action),
            enabled: Box::new(|_| true),
            checked: None,
            shortcut: None,
            in_help: false,
        };
        Self(entry, PhantomData)
    }

    /// Puts it in the Help menu instead.
    #[must_use]
    pub fn in_help(mut self) -> Self {
        self.0.in_help = true;
        self
    }

    /// A key that chooses it.
    #[must_use]
    pub fn shortcut(mut self, key: Button) -> Self {
        self.0.shortcut = Some(key);
        self
    }

    /// When it can be chosen.
    #[must_use]
    pub fn enabled(mut self, when: impl Fn(&S) -> bool + 'static) -> Self {
        self.0.enabled = condition(when);
        self
    }

    /// When it has a tick.
    #[must_use]
    pub fn checked(mut self, when: impl Fn(&S) -> bool + 'static) -> Self {
        self.0.checked = Some(condition(when));
        self
    }
}

fn condition<S: 'static>(when: impl Fn(&S) -> bool + 'static) -> Condition {
    Box::new(move |scene| scene.downcast_ref().is_some_and(&when))
}
