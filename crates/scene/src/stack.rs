use crate::dialog::DialogScene;
use crate::poster::Change;
use crate::{Answer, Host, Next, Poster, Scene};
use std::any::{Any, TypeId};
use std::sync::mpsc::{Receiver, channel};

/// Scenes on top of each other. Only the top one updates; all of them draw.
///
/// A stack is itself a scene, which ends ([`Next::Pop`]) when it is empty. The
/// [front page](crate) has an example.
pub struct Stack<H: Host> {
    scenes: Vec<Box<dyn Scene<H>>>,
    /// Whether the top scene took the last step, and so has two states to draw between.
    moving: bool,
    kept_type: Option<TypeId>,
    kept: Option<Box<dyn Scene<H>>>,
    poster: Poster<H>,
    posted: Receiver<Change<H>>,
}

impl<H: Host> Stack<H> {
    /// A stack with no scene.
    pub fn new() -> Self {
        let (sender, posted) = channel();
        Self {
            scenes: Vec::new(),
            moving: false,
            kept_type: None,
            kept: None,
            poster: Poster(sender),
            posted,
        }
    }

    /// Puts a scene on top.
    pub fn push(&mut self, scene: impl Scene<H>) {
        self.add(Box::new(scene));
    }

    /// Takes the top scene off, if there is one.
    pub fn pop(&mut self) -> Option<Box<dyn Scene<H>>> {
        self.moving = false;
        self.scenes.pop()
    }

    /// Replaces all scenes by one.
    pub fn replace(&mut self, scene: impl Scene<H>) {
        self.end_from(0);
        self.push(scene);
    }

    /// The scene that updates.
    pub fn top(&self) -> Option<&dyn Scene<H>> {
        self.iter().next_back()
    }

    /// The scenes, from the bottom up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &dyn Scene<H>> {
        self.scenes.iter().map(Box::as_ref)
    }

    /// The number of scenes.
    pub fn len(&self) -> usize {
        self.scenes.len()
    }

    /// Whether there is no scene.
    pub fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    /// The highest scene or [dialog](crate::Dialog) of type `T`.
    pub fn find<T: Any>(&self) -> Option<&T> {
        self.iter().rev().find_map(|scene| {
            let scene: &dyn Any = scene;
            match scene.downcast_ref::<DialogScene<H>>() {
                Some(DialogScene(asking)) => asking.dialog().downcast_ref(),
                None => scene.downcast_ref(),
            }
        })
    }

    /// The highest scene of type `S`, to be changed.
    pub fn find_mut<S: Scene<H>>(&mut self) -> Option<&mut S> {
        self.scenes.iter_mut().rev().find_map(|scene| as_any(scene).downcast_mut())
    }

    /// Names the type of the main scene. When the last scene of this type ends, the stack keeps it
    /// aside until another one comes, so that a host can still save it. It neither updates nor draws.
    pub fn keep(&mut self, scene_type: TypeId) {
        self.kept_type = Some(scene_type);
    }

    /// The scene that is [kept aside](Self::keep), if there is one.
    pub fn kept(&self) -> Option<&dyn Scene<H>> {
        self.kept.as_deref()
    }

    /// The highest scene of a type, or else the kept scene if it has that type.
    pub fn latest(&self, scene_type: TypeId) -> Option<&dyn Scene<H>> {
        self.iter().rev().chain(self.kept()).find(|scene| type_of(*scene) == scene_type)
    }

    /// The same as [`latest`](Self::latest), to be changed.
    pub fn latest_mut(&mut self, scene_type: TypeId) -> Option<&mut dyn Scene<H>> {
        let mut scenes = self.scenes.iter_mut().rev().chain(&mut self.kept);
        Some(scenes.find(|scene| type_of(scene.as_ref()) == scene_type)?.as_mut())
    }

    /// A way to change this stack and its host from any thread.
    pub fn poster(&self) -> Poster<H> {
        self.poster.clone()
    }

    /// Takes a step as [`Scene::update`] does, with `update` in place of the top scene's own.
    pub fn update_with(
        &mut self,
        cx: &mut H,
        update: impl FnOnce(&mut dyn Scene<H>, &mut H) -> Next<H>,
    ) -> Next<H> {
        // Collected first, so that a change which posts another cannot hold up the step.
        for change in self.posted.try_iter().collect::<Vec<_>>() {
            let next = change(cx);
            if let Next::Quit = self.apply(next, cx) {
                return Next::Quit;
            }
        }
        let Some(top) = self.scenes.last_mut() else { return Next::Pop };
        let next = update(top.as_mut(), cx);
        self.moving = true;
        self.apply(next, cx)
    }

    /// Does what `next` says, as if the top scene had returned it.
    /// Gives [`Next::Quit`] back, and [`Next::Stay`] for all else.
    pub fn apply(&mut self, next: Next<H>, cx: &mut H) -> Next<H> {
        match next {
            Next::Stay | Next::Quit => return next,
            Next::Answer(answer) => return self.deliver(answer, cx),
            Next::Pop => self.end_top(),
            Next::Push(mut scene) => {
                if let Some(DialogScene::<H>(asking)) = as_any(&mut scene).downcast_mut() {
                    asking.open(cx);
                }
                self.add(scene);
            }
            Next::Replace(scene) => {
                self.end_from(0);
                self.add(scene);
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

    fn deliver(&mut self, answer: Answer<H>, cx: &mut H) -> Next<H> {
        self.end_top();
        cx.scene_changed();
        let asker = self.latest_mut(answer.asker.id);
        debug_assert!(asker.is_some(), "no scene of type {} takes the answer", answer.asker.name);
        let next = asker.map_or(Next::Stay, |asker| (answer.deliver)(asker, cx));
        self.apply(next, cx)
    }

    fn add(&mut self, scene: Box<dyn Scene<H>>) {
        if Some(type_of(scene.as_ref())) == self.kept_type {
            self.kept = None;
        }
        self.moving = false;
        self.scenes.push(scene);
    }

    fn end_top(&mut self) {
        self.end_from(self.scenes.len().saturating_sub(1));
    }

    /// Ends the scene at `index` and all above it.
    fn end_from(&mut self, index: usize) {
        self.moving = false;
        let ended = self.scenes.split_off(index);
        let is_main = |scene: &dyn Scene<H>| Some(type_of(scene)) == self.kept_type;
        if !self.iter().any(is_main)
            && let Some(main) = ended.into_iter().rfind(|scene| is_main(scene.as_ref()))
        {
            self.kept = Some(main);
        }
    }

    fn draw_each<'a>(
        &self,
        frame: &mut H::Frame<'a>,
        draw: impl Fn(&dyn Scene<H>, &mut H::Frame<'a>),
    ) {
        let alpha = *H::alpha(frame);
        for (index, scene) in self.iter().enumerate() {
            let moving = self.moving && index + 1 == self.scenes.len();
            *H::alpha(frame) = if moving { alpha } else { 1.0 };
            draw(scene, frame);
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
        self.update_with(cx, |scene, cx| scene.update(cx))
    }

    fn render(&self, frame: &mut H::Frame<'_>) {
        self.draw_each(frame, |scene, frame| scene.render(frame));
    }

    fn overlay(&self, frame: &mut H::Frame<'_>) {
        self.draw_each(frame, |scene, frame| scene.overlay(frame));
    }
}

fn as_any<H: Host>(scene: &mut Box<dyn Scene<H>>) -> &mut dyn Any {
    scene.as_mut()
}

fn type_of<H: Host>(scene: &dyn Scene<H>) -> TypeId {
    (scene as &dyn Any).type_id()
}
