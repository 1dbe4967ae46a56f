//! A change of scene behind a transition.

use super::{Context, Next};
use coinop_effects::Transition;

#[derive(Default)]
pub(crate) struct SceneChange {
    pub transition: Transition,
    /// What happens once the picture is covered. Until then the scenes stand still.
    pub next: Option<Next>,
    /// Whether the transition took the last step, and so has two states to draw between.
    pub is_moving: bool,
}

impl Context {
    /// Does `next` behind a transition: return what it gives from `update`. The scenes stand still
    /// until the picture is covered, and the new one runs while it is uncovered.
    ///
    /// With [`Next::Stay`] this scene goes on, and its next step is the one that nobody sees.
    ///
    /// ```
    /// # use coinop_shell::{Context, Frame, Next, Transition, scene::Scene};
    /// # struct Cellar;
    /// # impl Scene<Context> for Cellar { fn render(&self, _: &mut Frame) {} }
    /// fn go_downstairs(cx: &mut Context) -> Next {
    ///     cx.transition(Transition::fade(0.5), Next::replace(Cellar))
    /// }
    /// ```
    pub fn transition(&mut self, transition: Transition, next: Next) -> Next {
        self.scene_change = SceneChange { transition, next: Some(next), is_moving: false };
        Next::Stay
    }
}
