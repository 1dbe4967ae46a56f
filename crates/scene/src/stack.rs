use crate::{Host, Next, Scene};
use std::any::Any;
use std::sync::mpsc::{Receiver, Sender, channel};

type Change<H> = Box<dyn FnOnce(&mut H) -> Next<H> + Send>;

/// Scenes on top of each other. Only the top one updates; all of them draw.
///
/// A stack is itself a scene, which ends ([`Next::Pop`]) when it is empty.
pub struct Stack<H: Host> {
    scenes: Vec<Box<dyn Scene<H>>>,
    /// Whether the top scene took the last step, and so has two states to draw between.
    moving: bool,
    poster: Poster<H>,
    posted: Receiver<Change<H>>,
}

impl<H: Host> Stack<H> {
    /// A stack with no scene.
    pub fn new() -> Self {
        let (sender, posted) = channel();
        Self { scenes: Vec::new(), moving: false, poster: Poster(sender), posted }
    }

    /// Puts a scene on top.
    pub fn push(&mut self, scene: impl Scene<H>) {
        self.change().push(Box::new(scene));
    }

    /// Takes the top scene off, if there is one.
    pub fn pop(&mut self) -> Option<Box<dyn Scene<H>>> {
        self.change().pop()
    }

    /// Replaces all scenes by one.
    pub fn replace(&mut self, scene: impl Scene<H>) {
        *self.change() = vec![Box::new(scene)];
    }

    /// The scene that updates.
    pub fn top(&self) -> Option<&dyn Scene<H>> {
        self.scenes.last().map(Box::as_ref)
    }

    /// The number of scenes.
    pub fn len(&self) -> usize {
        self.scenes.len()
    }

    /// Whether there is no scene.
    pub fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    /// The highest scene of type `S`.
    pub fn find<S: Scene<H>>(&self) -> Option<&S> {
        self.scenes.iter().rev().find_map(|scene| (scene.as_ref() as &dyn Any).downcast_ref())
    }

    /// The highest scene of type `S`, to be changed.
    pub fn find_mut<S: Scene<H>>(&mut self) -> Option<&mut S> {
        self.scenes
            .iter_mut()
            .rev()
            .find_map(|scene| (scene.as_mut() as &mut dyn Any).downcast_mut())
    }

    /// A way to change this stack and its host from any thread.
    pub fn poster(&self) -> Poster<H> {
        self.poster.clone()
    }

    /// Does what `next` says, as if the top scene had returned it.
    /// Gives [`Next::Quit`] back, and [`Next::Stay`] for all else.
    pub fn apply(&mut self, next: Next<H>, cx: &mut H) -> Next<H> {
        match next {
            Next::Stay | Next::Quit => return next,
            Next::Push(scene) => self.change().push(scene),
            Next::Pop => drop(self.pop()),
            Next::Replace(scene) => *self.change() = vec![scene],
            Next::Answer(answer) => {
                self.pop();
                cx.scene_changed();
                let Some(asker) = self.scenes.last_mut() else { return Next::Stay };
                let next = answer.0(asker.as_mut(), cx);
                return self.apply(next, cx);
            }
        }
        cx.scene_changed();
        Next::Stay
    }

    /// Draws all worlds from the bottom up, then all overlays in the same order.
    pub fn draw(&self, frame: &mut H::Frame<'_>) {
        self.render(frame);
        self.overlay(frame);
    }

    fn change(&mut self) -> &mut Vec<Box<dyn Scene<H>>> {
        self.moving = false;
        &mut self.scenes
    }

    fn draw_each<'a>(
        &self,
        frame: &mut H::Frame<'a>,
        draw: impl Fn(&dyn Scene<H>, &mut H::Frame<'a>),
    ) {
        let alpha = *H::alpha(frame);
        for (index, scene) in self.scenes.iter().enumerate() {
            let moving = self.moving && index + 1 == self.scenes.len();
            *H::alpha(frame) = if moving { alpha } else { 1.0 };
            draw(scene.as_ref(), frame);
        }
        *H::alpha(frame) = alpha;
    }
}

impl<H: Host> Default for Stack<H> {
    fn default() -> Self {
        Self::new()
    }
}

impl<H: Host> Scene<H> for Stack<H> {
    fn update(&mut self, cx: &mut H) -> Next<H> {
        // Collected first, so that a change which posts another cannot hold up the step.
        for change in self.posted.try_iter().collect::<Vec<_>>() {
            let next = change(cx);
            if let Next::Quit = self.apply(next, cx) {
                return Next::Quit;
            }
        }
        let Some(top) = self.scenes.last_mut() else { return Next::Pop };
        let next = top.update(cx);
        self.moving = true;
        self.apply(next, cx)
    }

    fn render(&self, frame: &mut H::Frame<'_>) {
        self.draw_each(frame, |scene, frame| scene.render(frame));
    }

    fn overlay(&self, frame: &mut H::Frame<'_>) {
        self.draw_each(frame, |scene, frame| scene.overlay(frame));
    }
}

/// Sends changes to a [`Stack`] from any thread.
pub struct Poster<H: Host>(Sender<Change<H>>);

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
