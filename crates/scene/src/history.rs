use std::collections::VecDeque;
use std::mem;
use std::ops::{Deref, DerefMut};

/// The most edits that can be undone; older ones are forgotten.
const DEPTH: usize = 1000;

/// A state whose last 1,000 edits can be undone and redone. It dereferences to the current state;
/// a change made that way, without [`edit`](Self::edit), is no edit of its own.
///
/// ```
/// # use coinop_scene::History;
/// let mut moves = History::new(vec!["e4"]);
/// moves.edit().push("e5");
/// moves.undo();
/// assert_eq!(*moves, ["e4"]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct History<T> {
    past: VecDeque<T>,
    current: T,
    future: Vec<T>,
}

impl<T> History<T> {
    /// A state with nothing to undo.
    pub fn new(state: T) -> Self {
        Self { past: VecDeque::new(), current: state, future: Vec::new() }
    }

    /// Starts an edit: remembers the state for undo, and gives it to be changed.
    /// What was undone can no longer be redone.
    pub fn edit(&mut self) -> &mut T
    where
        T: Clone,
    {
        if self.past.len() == DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(self.current.clone());
        self.future.clear();
        &mut self.current
    }

    /// Goes back to before the last edit, if there is one.
    pub fn undo(&mut self) {
        if let Some(state) = self.past.pop_back() {
            self.future.push(mem::replace(&mut self.current, state));
        }
    }

    /// Takes back the last undo, if there is one.
    pub fn redo(&mut self) {
        if let Some(state) = self.future.pop() {
            self.past.push_back(mem::replace(&mut self.current, state));
        }
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is an edit to redo.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes the current state final: nothing is left to undo or redo.
    pub fn commit(&mut self) {
        self.past.clear();
        self.future.clear();
    }
}

impl<T> Deref for History<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.current
    }
}

impl<T> DerefMut for History<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.current
    }
}
