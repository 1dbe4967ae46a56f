use crate::context::{Context, Next, Step};
use coinop_scene::Scene;
use serde::Serialize;
use std::any::Any;

/// A game's rules as plain data: the same steps always lead to the same state.
///
/// [`step`](Self::step) sees the step and the rules' own fields, and nothing else. So a step can be
/// taken again on a clone with no sound, save or score repeated. Rules that need random numbers
/// hold a [`Random`](crate::Random). [`Follow`] has an example.
pub trait Rules: Clone + Serialize + 'static {
    /// What a step tells its scene, such as a list of things that happened.
    type Events;

    /// Moves on by one step.
    fn step(&mut self, step: &Step) -> Self::Events;
}

/// A main scene that shows [`Rules`]. With [`Game::rules`](crate::Game::rules) the shell steps the
/// rules and then calls [`follow`](Self::follow), in place of the scene's `update`.
///
/// ```
/// use coinop_shell::{Context, Follow, Frame, Game, Headless, Next, Rules, Step};
/// use coinop_shell::{input::Action, scene::Scene};
///
/// #[derive(Clone, Default, serde::Serialize)]
/// struct Taps(u32);
///
/// impl Rules for Taps {
///     type Events = ();
///
///     fn step(&mut self, step: &Step) {
///         self.0 += u32::from(step.player(0).pressed(Action::FIRE));
///     }
/// }
///
/// struct Tapper(Taps);
///
/// impl Follow for Tapper {
///     type Rules = Taps;
///
///     fn rules(&mut self) -> &mut Taps {
///         &mut self.0
///     }
///
///     fn follow(&mut self, (): (), cx: &mut Context) -> Next {
///         if self.0.0 == 10 { cx.game_over(10) } else { Next::Stay }
///     }
/// }
///
/// impl Scene<Context> for Tapper {
///     fn render(&self, _: &mut Frame) {}
/// }
///
/// let mut player = Headless::new(Game::new("Tapper", |_| Tapper(Taps::default())).rules());
/// player.click("title-play");
/// player.press(Action::FIRE);
/// assert_eq!(player.state().0.0, 1);
/// ```
pub trait Follow: Scene<Context> {
    /// The game's rules.
    type Rules: Rules;

    /// The rules that this scene shows.
    fn rules(&mut self) -> &mut Self::Rules;

    /// Plays sounds, starts effects, saves and ends the game, by what the rules have just done. It
    /// runs once for each step that is shown.
    fn follow(&mut self, events: <Self::Rules as Rules>::Events, cx: &mut Context) -> Next;
}

/// Steps and encodes the rules of a scene whose type is no longer known.
#[derive(Clone, Copy)]
pub(crate) struct RulesRunner {
    /// Gives `None` for a scene of another type, as does `encode`.
    pub step: fn(&mut dyn Any, &mut Context) -> Option<Next>,
    pub encode: fn(&mut dyn Any) -> Option<String>,
}

impl RulesRunner {
    pub(super) fn new<S: Follow>() -> Self {
        Self { step: step::<S>, encode: encode::<S> }
    }
}

fn step<S: Follow>(scene: &mut dyn Any, cx: &mut Context) -> Option<Next> {
    let scene: &mut S = scene.downcast_mut()?;
    let events = scene.rules().step(&cx.step);
    Some(scene.follow(events, cx))
}

fn encode<S: Follow>(scene: &mut dyn Any) -> Option<String> {
    ron::to_string(scene.downcast_mut::<S>()?.rules()).ok()
}
