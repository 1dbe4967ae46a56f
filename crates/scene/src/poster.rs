use crate::{Host, Next};
use std::sync::mpsc::Sender;

pub(crate) type Change<H> = Box<dyn FnOnce(&mut H) -> Next<H> + Send>;

/// Sends changes to a [`Stack`](crate::Stack) from any thread.
pub struct Poster<H: Host>(pub(crate) Sender<Change<H>>);

impl<H: Host> Poster<H> {
    /// Runs `change` before the stack's next step, and does what it returns.
    /// Nothing happens if the stack is gone.
    pub fn post(&self, change: impl FnOnce(&mut H) -> Next<H> + Send + 'static) {
        self.0.send(Box::new(change)).ok();
    }
}

impl<H: Host> Clone for Poster<H> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
