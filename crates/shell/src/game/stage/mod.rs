//! The game's own scenes, and all that can happen to them.

mod begin;
mod checks;
mod demo;
mod past;
#[cfg(feature = "online")]
mod predict;
mod rewind;
mod screens;
mod step;
mod transition;

pub(crate) use checks::Checks;

use super::design::{AnyHistory, Design};
use super::rules::{AnyFollow, AnyRules};
use super::{DAILY_TABLE, StageEvent};
use crate::context::{Command, Context, Next, Outcome, PAUSE_BUTTONS, Request, Step, StepCommand};
use crate::store::Encoder;
use coinop_input::PlayerInput;
use coinop_mixer::Mixer;
use coinop_scene::{Scene, Stack};
use coinop_storage::Error;
use demo::Demo;
use past::Past;
use rewind::PendingEnd;
use screens::Screens;
use std::any::Any;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Title,
    Playing,
    Over(Outcome),
}

/// The game's scenes, whether they are a title's backdrop, a game or a finished one.
pub(crate) struct Stage {
    pub design: Rc<Design>,
    pub scenes: Stack<Context>,
    pub screens: Screens,
    pub phase: Phase,
    /// The real mixer, also while a silent demo has another.
    pub audio: Mixer,
    /// Whether the autopilot plays every game, for `--demo`.
    pub only_demos: bool,
    /// Whether a replay of format 1 is playing. It holds keys and clicks in menus, so the menus
    /// must answer them as they did when it was made.
    pub is_format_1: bool,
    /// Whether [`StageEvent::StepBack`] works in a game that does not offer rewinding.
    pub can_step_back: bool,
    pub checks: Checks,
    /// The steps that this game has taken, less those that it has gone back.
    pub game_steps: u64,
    /// Whether the last of them went to the rules, and changed no scene.
    pub is_in_rules: bool,
    /// Whether the player held the action that rewinds in the last step.
    pub is_rewinding: bool,
    /// The steps and waits since the program began.
    pub steps: u64,
    /// Whether the scenes took the last step, and so have two states to draw between.
    pub is_moving: bool,
    /// The seed of the next game.
    pub next_seed: u64,
    seed: u64,
    /// The number of scenes under the game's own pause or end scene.
    covered: Option<usize>,
    /// What the next step gets beside the first player's devices.
    commands: Vec<StepCommand>,
    /// Those of steps that went to a scene over the rules.
    commands_missed_by_rules: Vec<StepCommand>,
    players: [Option<PlayerInput>; Step::MAX_PLAYERS],
    demo: Demo,
    past: Past,
    pending_end: Option<PendingEnd>,
}

impl Stage {
    pub(crate) fn new(design: Rc<Design>, audio: Mixer, seed: u64) -> Self {
        Self {
            past: Past::new(design.steps_per_second),
            pending_end: None,
            design,
            scenes: Stack::new(),
            screens: Screens::default(),
            phase: Phase::Title,
            audio,
            only_demos: false,
            is_format_1: false,
            can_step_back: false,
            checks: Checks::None,
            game_steps: 0,
            is_in_rules: true,
            is_rewinding: false,
            steps: 0,
            is_moving: false,
            seed,
            next_seed: seed,
            covered: None,
            commands: Vec::new(),
            commands_missed_by_rules: Vec::new(),
            players: Default::default(),
            demo: Demo::default(),
        }
    }

    /// Carries out an event. What the game asks for in turn is left in `cx.requests`. It fails only
    /// on a saved game that does not load, and then changes nothing.
    pub(crate) fn apply(&mut self, event: StageEvent, cx: &mut Context) -> Result<(), Error> {
        // Requests that a test made between events are not a demo's to drop.
        let earlier = std::mem::take(&mut cx.requests);
        let mut result = Ok(());
        let mut wants_pause = false;
        match event {
            StageEvent::Step => {
                self.step(false, cx);
                wants_pause = PAUSE_BUTTONS.into_iter().any(|button| cx.input.take(button));
            }
            StageEvent::Wait => self.step(true, cx),
            StageEvent::Input(event) => cx.input.handle(event),
            StageEvent::InputState(state) => cx.input.restore(&state),
            StageEvent::Player(index, input) => {
                if let Some(player) = self.players.get_mut(usize::from(index)) {
                    *player = Some(input.sanitized());
                }
            }
            StageEvent::Command(command) => self.run_command(command, cx),
            StageEvent::Begin(beginning, pointer) => result = self.begin(beginning, pointer, cx),
            StageEvent::Pause => self.pause(cx),
            StageEvent::End(place) => self.end(place, cx),
            StageEvent::Stored(stored) => stored.restore(&self.design, cx),
            StageEvent::Screen(input) => {
                self.commit(cx);
                self.use_screen(input, cx);
            }
            StageEvent::Commit => self.commit(cx),
            StageEvent::StepBack => self.step_back(cx),
            StageEvent::Seed(seed) => self.next_seed = seed,
        }
        self.check_invariants();
        self.open_screens(cx);
        if cx.is_demo {
            self.answer_demo(cx);
        }
        if self.phase != Phase::Playing {
            cx.requests.retain(|request| !matches!(request, Request::GameOver(_)));
        }
        cx.requests.splice(..0, earlier);
        if self.phase == Phase::Playing {
            self.notice_game_over(cx);
        }
        if wants_pause {
            cx.command(Command::Pause);
        }
        result
    }

    /// The game's main scene. After it has ended, this is the last one that there was.
    pub(crate) fn main_scene(&self) -> Option<&dyn Any> {
        Some(self.scenes.latest(self.design.main_scene)?)
    }

    pub(crate) fn main_scene_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self.scenes.latest_mut(self.design.main_scene)?)
    }

    /// Whether the main scene is the one being played, so that its state is the whole game.
    pub(crate) fn is_main_scene_on_top(&self) -> bool {
        let played = self.scenes.iter().take(self.covered.unwrap_or(usize::MAX)).last();
        played.is_some_and(|scene| (scene as &dyn Any).type_id() == self.design.main_scene)
    }

    pub(crate) fn history(&mut self) -> Option<&mut dyn AnyHistory> {
        let get_history = self.design.history.as_ref()?;
        get_history(self.scenes.latest_mut(self.design.main_scene)?)
    }

    /// A copy of what a save would hold now.
    pub(crate) fn copy_state(&self, cx: &Context) -> Option<Encoder> {
        let encode = (self.design.saver?.copy_state)(self.main_scene()?, cx)?;
        // Encoding reads the state back, to be sure that it will load.
        #[cfg(feature = "assets")]
        let encode = {
            let assets = cx.assets.clone();
            Box::new(move || assets.scope(encode))
        };
        Some(encode)
    }

    /// The game's [`Rules`](super::Rules) as text, if it has them.
    pub(crate) fn encode_rules(&mut self) -> Option<String> {
        Some(self.rules()?.encode())
    }

    pub(crate) fn rules(&mut self) -> Option<&mut dyn AnyRules> {
        Some(self.follower()?.any_rules())
    }

    fn follower(&mut self) -> Option<&mut dyn AnyFollow> {
        (self.design.rules?)(self.main_scene_mut()?)
    }

    /// Whether the game's own pause or end scene is on top.
    pub(crate) fn is_covered(&self) -> bool {
        self.covered.is_some()
    }

    pub(crate) fn is_under_pause_scene(&self) -> bool {
        self.phase == Phase::Playing && self.is_covered()
    }

    /// Whether the scenes are only the picture behind the shell's title.
    pub(crate) fn is_backdrop(&self) -> bool {
        self.phase == Phase::Title && self.design.title_scene.is_none()
    }

    /// Whether a game is running that a person plays.
    pub(crate) fn is_played(&self) -> bool {
        self.phase == Phase::Playing && !self.only_demos
    }

    pub(crate) fn player_may_save(&self, cx: &Context) -> bool {
        self.design.saves_at_any_time() && cx.saves.is_allowed() && !cx.is_demo
    }

    fn pause(&mut self, cx: &mut Context) {
        if let Some(make) = &self.design.pause_scene
            && !cx.is_demo
        {
            let scene = make(cx);
            self.cover(scene, cx);
        }
    }

    fn end(&mut self, place: Option<usize>, cx: &mut Context) {
        let Phase::Over(outcome) = &mut self.phase else { return };
        outcome.place = place;
        if let Some(make) = &self.design.end_scene {
            let scene = make(cx, outcome.clone());
            self.cover(scene, cx);
        }
    }

    fn cover(&mut self, scene: Box<dyn Scene<Context>>, cx: &mut Context) {
        self.skip_transition(cx);
        self.covered = Some(self.scenes.len());
        self.scenes.apply(Next::Push(scene), cx);
    }

    fn change_scenes(&mut self, next: Next, cx: &mut Context) {
        let next = self.scenes.apply(next, cx);
        self.finish_change(next, cx);
    }

    /// Acts on what is left of a scene's [`Next`] once the stack has done its part.
    fn finish_change(&mut self, next: Next, cx: &mut Context) {
        let is_uncovered = self.covered.take_if(|below| self.scenes.len() <= *below).is_some();
        if matches!(next, Next::Quit) {
            cx.requests.push(Request::Quit);
        } else if self.scenes.is_empty() || is_uncovered && matches!(self.phase, Phase::Over(_)) {
            cx.command(Command::Title);
        }
    }

    /// Ends the game at its first [`Request::GameOver`], and drops any other.
    fn notice_game_over(&mut self, cx: &mut Context) {
        let is_end = |request: &mut Request| matches!(request, Request::GameOver(_));
        let ends: Vec<Request> = cx.requests.extract_if(.., is_end).collect();
        let Some(Request::GameOver(mut outcome)) = ends.into_iter().next() else { return };
        if self.put_off_end(&outcome, cx) {
            return;
        }
        if cx.day.is_some() && cx.scores.index(Some(DAILY_TABLE)).is_some() {
            outcome.table = Some(DAILY_TABLE.into());
        }
        self.phase = Phase::Over(outcome.clone());
        self.past.clear();
        self.screens.close_all(cx);
        cx.requests.push(Request::GameOver(outcome));
    }
}
