use crate::{Command, Context, Next, Random};
use coinop_input::{Event, Input};
use coinop_mixer::Mixer;
use coinop_scene::{Scene, Stack};

/// How long a demo's last picture stands.
const DEMO_REST_SECONDS: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Title,
    Playing,
    Over,
}

/// The game's own scenes, and whether they are a title's backdrop, a game or a finished one.
pub(crate) struct Stage {
    pub world: Stack<Context>,
    pub phase: Phase,
    /// The real mixer, also while a silent demo has another.
    pub audio: Mixer,
    /// Whether the autopilot plays every game, for `--demo`.
    pub only_demos: bool,
    /// Where the pointer is, for a game that has just begun.
    pub pointer: [f32; 2],
    /// The number of scenes under the game's own pause or end scene.
    covered: Option<usize>,
    /// The step at which a finished demo starts again.
    restart: Option<u64>,
    games: u64,
    backdrops: u64,
}

impl Stage {
    pub(crate) fn new(audio: Mixer, only_demos: bool) -> Self {
        Self {
            world: Stack::new(),
            phase: Phase::Title,
            audio,
            only_demos,
            pointer: [0.0; 2],
            covered: None,
            restart: None,
            games: 0,
            backdrops: 0,
        }
    }

    pub(crate) fn show_title(&mut self, cx: &mut Context) {
        let game = cx.game.clone();
        self.enter(Phase::Title, cx);
        game.title_music.iter().for_each(|play| play(&self.audio));
        match &game.title_scene {
            Some(title) => self.begin(false, title, cx),
            None => self.start_backdrop(cx),
        }
    }

    /// Game number n has the seed plus n, however long the title showed.
    pub(crate) fn play(
        &mut self,
        start: impl FnOnce(&mut Context) -> Box<dyn Scene<Context>>,
        cx: &mut Context,
    ) {
        self.enter(Phase::Playing, cx);
        cx.random = Random::new(cx.platform.seed.wrapping_add(self.games));
        self.games += 1;
        self.begin(self.only_demos, start, cx);
    }

    /// Puts the game's own pause or end scene on top.
    pub(crate) fn cover(&mut self, scene: Box<dyn Scene<Context>>, cx: &mut Context) {
        self.covered = Some(self.world.len());
        self.world.apply(Next::Push(scene), cx);
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.covered.is_some()
    }

    /// Whether the title's demo runs, which no menu stops.
    pub(crate) fn is_attracting(&self, cx: &Context) -> bool {
        self.has_backdrop(cx) && cx.game.autopilot.is_some() && self.restart.is_none()
    }

    pub(crate) fn has_backdrop(&self, cx: &Context) -> bool {
        self.phase == Phase::Title && cx.game.title_scene.is_none()
    }

    /// Takes a step, unless a menu stops it, and says whether it did.
    pub(crate) fn update(&mut self, under_menu: bool, cx: &mut Context) -> bool {
        let game = cx.game.clone();
        if self.restart.is_some_and(|step| step <= cx.steps) {
            match self.phase {
                Phase::Title => self.start_backdrop(cx),
                _ if under_menu => {}
                _ => self.play(&game.start, cx),
            }
        }
        let is_finished = self.restart.is_some() || self.phase == Phase::Over && !self.is_covered();
        let runs = !is_finished && (!under_menu || self.is_attracting(cx));
        if let Some(pilot) = game.autopilot.as_ref().filter(|_| cx.is_demo && runs) {
            pilot(&self.world, &mut cx.input);
        }
        cx.input.step();
        if under_menu && !self.is_attracting(cx) {
            cx.input.take_all();
        }
        if runs {
            let asked = cx.requests.len();
            let next = self.world.update(cx);
            self.follow(next, cx);
            if cx.is_demo {
                self.answer_demo(asked, cx);
            }
        }
        runs
    }

    /// Acts on what is left of a scene's wish once the stack has done its part.
    pub(crate) fn follow(&mut self, next: Next, cx: &mut Context) {
        let is_uncovered = self.covered.take_if(|below| self.world.len() <= *below).is_some();
        if matches!(next, Next::Quit) {
            cx.command(Command::Exit);
        } else if self.world.is_empty() || is_uncovered && self.phase == Phase::Over {
            cx.command(Command::Title);
        }
    }

    /// A demo gets no dialogs and no saves, and starts again whenever it wants to leave.
    fn answer_demo(&mut self, from: usize, cx: &mut Context) {
        use crate::request::Request::{Ask, Command as Do, GameOver};
        cx.saves.forget_wishes();
        for request in cx.requests.split_off(from) {
            match request {
                Ask(_) => cx.answer = Some(0),
                GameOver(_) | Do(Command::NewGame | Command::Title | Command::Exit) => {
                    self.restart = Some(cx.step_after(DEMO_REST_SECONDS));
                }
                _ => {}
            }
        }
    }

    fn enter(&mut self, phase: Phase, cx: &mut Context) {
        self.phase = phase;
        self.audio.reset();
        cx.audio = self.audio.clone();
    }

    fn start_backdrop(&mut self, cx: &mut Context) {
        cx.audio = Mixer::silent();
        cx.random = Random::new(!cx.platform.seed.wrapping_add(self.backdrops));
        self.backdrops += 1;
        let (game, asked) = (cx.game.clone(), cx.requests.len());
        self.begin(true, &game.start, cx);
        self.answer_demo(asked, cx);
    }

    fn begin(
        &mut self,
        is_demo: bool,
        start: impl FnOnce(&mut Context) -> Box<dyn Scene<Context>>,
        cx: &mut Context,
    ) {
        (self.covered, self.restart, cx.answer, cx.is_demo) = (None, None, None, is_demo);
        cx.saves.set_allowed(true);
        cx.saves.forget_wishes();
        cx.input = Input::new(cx.input.bindings().clone());
        if !is_demo {
            cx.input.handle(Event::Pointer(self.pointer));
            cx.input.step();
        }
        let scene = start(cx);
        self.world.apply(Next::Replace(scene), cx);
    }
}
