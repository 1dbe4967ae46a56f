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

    /// Runs before each step, for a scene whose menus give the rules their orders: it adds those to
    /// `cx.step.commands`, and leaves the rules as they are. They do not reach other machines online.
    fn prepare(&mut self, _cx: &mut Context) {}

    /// Plays sounds, starts effects, saves and ends the game, by what the rules have just done. It
    /// runs once for each step that is shown, and leaves the rules as they are.
    fn follow(&mut self, events: <Self::Rules as Rules>::Events, cx: &mut Context) -> Next;

    /// Called in place of `follow` once the rules have gone [back](crate::Game::rewind) by a step.
    /// This is where a camera goes back with them.
    fn follow_back(&mut self, _cx: &mut Context) {}
}

/// [`Rules`] of any type.
pub(crate) trait AnyRules: Any {
    fn copy(&self) -> Box<dyn AnyRules>;
    /// Takes the state of other rules of the same type.
    fn restore(&mut self, from: &dyn AnyRules);
    /// Takes a step that nobody follows.
    fn step_unseen(&mut self, step: &Step);
    fn encode(&self) -> String;
}

impl<R: Rules> AnyRules for R {
    fn copy(&self) -> Box<dyn AnyRules> {
        Box::new(self.clone())
    }

    fn restore(&mut self, from: &dyn AnyRules) {
        if let Some(from) = (from as &dyn Any).downcast_ref() {
            self.clone_from(from);
        }
    }

    fn step_unseen(&mut self, step: &Step) {
        self.step(step);
    }

    fn encode(&self) -> String {
        ron::to_string(self).unwrap_or_default()
    }
}

/// A [`Follow`] of any type.
pub(crate) trait AnyFollow {
    fn any_rules(&mut self) -> &mut dyn AnyRules;
    fn prepare_step(&mut self, cx: &mut Context);
    /// Steps the rules with `cx.step`, and follows them.
    fn step(&mut self, cx: &mut Context) -> Next;
    fn step_back(&mut self, earlier: &dyn AnyRules, cx: &mut Context);
}

impl<S: Follow> AnyFollow for S {
    fn any_rules(&mut self) -> &mut dyn AnyRules {
        self.rules()
    }

    fn prepare_step(&mut self, cx: &mut Context) {
        self.prepare(cx);
    }

    fn step(&mut self, cx: &mut Context) -> Next {
        let events = self.rules().step(&cx.step);
        self.follow(events, cx)
    }

    fn step_back(&mut self, earlier: &dyn AnyRules, cx: &mut Context) {
        self.rules().restore(earlier);
        self.follow_back(cx);
    }
}

/// Finds the rules in a scene whose type is no longer known. It gives `None` for any other scene.
pub(crate) type AsFollow = fn(&mut dyn Any) -> Option<&mut dyn AnyFollow>;

pub(super) fn as_follow<S: Follow>(scene: &mut dyn Any) -> Option<&mut dyn AnyFollow> {
    Some(scene.downcast_mut::<S>()?)
}
