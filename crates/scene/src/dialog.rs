use crate::{Host, Next, Scene};
use std::any::Any;

/// A scene that ends with an answer. Show it with [`Next::ask`].
pub trait Dialog<H: Host>: 'static {
    /// What it finds out.
    type Answer: 'static;

    /// Moves on by one step. An answer closes the dialog.
    fn update(&mut self, cx: &mut H) -> Option<Self::Answer>;

    /// Draws the dialog over all worlds.
    fn overlay(&self, _frame: &mut H::Frame<'_>) {}
}

type Delivery<H> = Box<dyn FnOnce(&mut dyn Any, &mut H) -> Next<H>>;

/// A dialog's answer on its way to the scene that asked.
pub struct Answer<H: Host>(pub(crate) Delivery<H>);

impl<H: Host> Next<H> {
    /// Shows `dialog`. Once it has closed, `then` gets the scene that asked, and the answer.
    ///
    /// `S` is the type of the asking scene: with any other, the answer is dropped.
    pub fn ask<S: Scene<H>, D: Dialog<H>>(
        dialog: D,
        then: impl FnOnce(&mut S, &mut H, D::Answer) -> Self + 'static,
    ) -> Self {
        let address = move |answer| {
            Answer(Box::new(move |asker: &mut dyn Any, cx: &mut H| {
                asker.downcast_mut().map_or(Next::Stay, |asker| then(asker, cx, answer))
            }))
        };
        Self::push(Asking { dialog, address: Some(address) })
    }
}

struct Asking<D, F> {
    dialog: D,
    address: Option<F>,
}

impl<H, D, F> Scene<H> for Asking<D, F>
where
    H: Host,
    D: Dialog<H>,
    F: FnOnce(D::Answer) -> Answer<H> + 'static,
{
    fn update(&mut self, cx: &mut H) -> Next<H> {
        let Some(answer) = self.dialog.update(cx) else { return Next::Stay };
        self.address.take().map_or(Next::Pop, |address| Next::Answer(address(answer)))
    }

    fn render(&self, _frame: &mut H::Frame<'_>) {}

    fn overlay(&self, frame: &mut H::Frame<'_>) {
        self.dialog.overlay(frame);
    }
}
