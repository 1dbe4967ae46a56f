use crate::{Host, Next, Scene};
use std::any::{Any, TypeId, type_name};

/// A scene that ends with an answer. Show it with [`Next::ask`].
///
/// ```
/// # use coinop_scene::{Dialog, Host, Next, Scene, Stack};
/// # struct Engine;
/// # impl Host for Engine {
/// #     type Frame<'a> = f32;
/// #     fn alpha<'f>(frame: &'f mut Self::Frame<'_>) -> &'f mut f32 { frame }
/// # }
/// struct AskAge;
///
/// impl Dialog<Engine> for AskAge {
///     type Answer = u32;
///     fn update(&mut self, _: &mut Engine) -> Option<u32> {
///         Some(36)
///     }
/// }
///
/// struct Form(Option<u32>);
///
/// impl Scene<Engine> for Form {
///     fn update(&mut self, _: &mut Engine) -> Next<Engine> {
///         Next::ask(AskAge, |form: &mut Self, _, age| {
///             form.0 = Some(age);
///             Next::Stay
///         })
///     }
///     fn render(&self, _: &mut f32) {}
/// }
///
/// let mut stack = Stack::new();
/// stack.push(Form(None));
/// stack.update(&mut Engine);
/// stack.update(&mut Engine);
/// assert_eq!(stack.find::<Form>().unwrap().0, Some(36));
/// ```
pub trait Dialog<H: Host>: 'static {
    /// What it finds out.
    type Answer: 'static;

    /// Called once, in the step that asks, before the first update.
    fn open(&mut self, _cx: &mut H) {}

    /// Moves on by one step. An answer closes the dialog.
    fn update(&mut self, cx: &mut H) -> Option<Self::Answer>;

    /// Draws the dialog over all worlds.
    fn overlay(&self, _frame: &mut H::Frame<'_>) {}
}

type Callback<H, A> = Box<dyn FnOnce(&mut dyn Any, &mut H, A) -> Next<H>>;
type Delivery<H> = Box<dyn FnOnce(&mut dyn Any, &mut H) -> Next<H>>;

/// A dialog's answer on its way to the scene that asked.
pub struct Answer<H: Host> {
    pub(crate) asker: SceneType,
    pub(crate) deliver: Delivery<H>,
}

#[derive(Clone, Copy)]
pub(crate) struct SceneType {
    pub id: TypeId,
    pub name: &'static str,
}

impl<H: Host> Next<H> {
    /// Shows `dialog`. Once it has closed, `then` gets the answer and the highest scene of type
    /// `S`, which is the scene that asked.
    ///
    /// # Panics
    /// In a debug build, when the dialog closes and there is no scene of that type.
    pub fn ask<S: Scene<H>, D: Dialog<H>>(
        dialog: D,
        then: impl FnOnce(&mut S, &mut H, D::Answer) -> Self + 'static,
    ) -> Self {
        let then = move |asker: &mut dyn Any, cx: &mut H, answer| match asker.downcast_mut() {
            Some(asker) => then(asker, cx, answer),
            None => Next::Stay,
        };
        let asker = SceneType { id: TypeId::of::<S>(), name: type_name::<S>() };
        let asking = Asking { dialog, asker, then: Some(Box::new(then)) };
        Self::push(DialogScene(Box::new(asking)))
    }
}

/// A dialog of any type, as a scene on the stack.
pub(crate) struct DialogScene<H: Host>(pub Box<dyn AnyDialog<H>>);

impl<H: Host> Scene<H> for DialogScene<H> {
    fn update(&mut self, cx: &mut H) -> Next<H> {
        self.0.update(cx).map_or(Next::Stay, Next::Answer)
    }

    fn render(&self, _frame: &mut H::Frame<'_>) {}

    fn overlay(&self, frame: &mut H::Frame<'_>) {
        self.0.overlay(frame);
    }
}

pub(crate) trait AnyDialog<H: Host> {
    fn dialog(&self) -> &dyn Any;
    fn open(&mut self, cx: &mut H);
    fn update(&mut self, cx: &mut H) -> Option<Answer<H>>;
    fn overlay(&self, frame: &mut H::Frame<'_>);
}

struct Asking<H: Host, D: Dialog<H>> {
    dialog: D,
    asker: SceneType,
    then: Option<Callback<H, D::Answer>>,
}

impl<H: Host, D: Dialog<H>> AnyDialog<H> for Asking<H, D> {
    fn dialog(&self) -> &dyn Any {
        &self.dialog
    }

    fn open(&mut self, cx: &mut H) {
        self.dialog.open(cx);
    }

    fn update(&mut self, cx: &mut H) -> Option<Answer<H>> {
        let answer = self.dialog.update(cx)?;
        let then = self.then.take()?;
        let deliver = move |asker: &mut dyn Any, cx: &mut H| then(asker, cx, answer);
        Some(Answer { asker: self.asker, deliver: Box::new(deliver) })
    }

    fn overlay(&self, frame: &mut H::Frame<'_>) {
        self.dialog.overlay(frame);
    }
}
