use crate::{Context, Next};
use coinop_input::Button;
use coinop_scene::{Scene, Stack};
use std::marker::PhantomData;

type World = Stack<Context>;
type Deed = Box<dyn Fn(&mut World, &mut Context) -> Option<Next>>;
type Test = Box<dyn Fn(&World) -> bool>;

/// An entry of a game's own in the menu bar, between the standard ones. It can be chosen while a
/// game is being played. Its id is also that of its message, which may have a `.mnemonic`.
pub struct MenuEntry<S>(pub(crate) AnyEntry, PhantomData<S>);

pub(crate) struct AnyEntry {
    pub id: &'static str,
    pub action: Deed,
    pub enabled: Test,
    pub checked: Option<Test>,
    pub shortcut: Option<Button>,
    pub in_help: bool,
}

impl<S: Scene<Context>> MenuEntry<S> {
    /// An entry of the Game menu.
    pub fn new(id: &'static str, action: impl Fn(&mut S, &mut Context) -> Next + 'static) -> Self {
        let action =
            Box::new(move |world: &mut World, cx: &mut _| Some(action(world.find_mut()?, cx)));
        let enabled = test(|_: &S| true);
        Self(
            AnyEntry { id, action, enabled, checked: None, shortcut: None, in_help: false },
            PhantomData,
        )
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
        self.0.enabled = test(when);
        self
    }

    /// When it has a tick.
    #[must_use]
    pub fn checked(mut self, when: impl Fn(&S) -> bool + 'static) -> Self {
        self.0.checked = Some(test(when));
        self
    }
}

fn test<S: Scene<Context>>(when: impl Fn(&S) -> bool + 'static) -> Test {
    Box::new(move |world| world.find().is_some_and(&when))
}
