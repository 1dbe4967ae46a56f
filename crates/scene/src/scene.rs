use crate::Answer;
use std::any::Any;

/// What scenes run in. The host itself is what they update with.
pub trait Host: Sized + 'static {
    /// What scenes draw on.
    type Frame<'a>;

    /// How far the frame lies between the previous step (0) and the current one (1).
    /// The stack sets it to 1 for scenes that stand still.
    fn alpha<'f>(frame: &'f mut Self::Frame<'_>) -> &'f mut f32;

    /// Called when another scene has come to the top: the time to forget the press that did it.
    fn scene_changed(&mut self) {}
}

/// One screen of a game: a title, a level, a dialog.
pub trait Scene<H: Host>: Any {
    /// Moves on by one fixed step, and says what happens next. As provided, the scene stands still.
    fn update(&mut self, _cx: &mut H) -> Next<H> {
        Next::Stay
    }

    /// Draws the world.
    fn render(&self, frame: &mut H::Frame<'_>);

    /// Draws what lies over the worlds of all scenes, such as the score.
    fn overlay(&self, _frame: &mut H::Frame<'_>) {}
}

/// What happens after a step.
#[non_exhaustive]
pub enum Next<H: Host> {
    /// The scene goes on.
    Stay,
    /// Another scene goes on top, and this one freezes beneath it.
    Push(Box<dyn Scene<H>>),
    /// The scene ends, and the one beneath it goes on.
    Pop,
    /// All scenes end, and this one starts.
    Replace(Box<dyn Scene<H>>),
    /// A dialog ends and the scene that asked gets its answer. See [`Next::ask`].
    Answer(Answer<H>),
    /// The program ends.
    Quit,
}

impl<H: Host> Next<H> {
    /// [`Next::Push`] without the box.
    pub fn push(scene: impl Scene<H>) -> Self {
        Self::Push(Box::new(scene))
    }

    /// [`Next::Replace`] without the box.
    pub fn replace(scene: impl Scene<H>) -> Self {
        Self::Replace(Box::new(scene))
    }
}
