//! Beginning a title or a game, which leaves nothing of what came before.

use super::{Phase, Stage};
use crate::context::{Context, Next, Saves, Step};
use crate::game::design::AnyScene;
use crate::game::{Beginning, SAVED_GAME};
use coinop_input::Event;
use coinop_math::Random;
use coinop_scene::Stack;
use coinop_storage::{Error, SavedState};

impl Stage {
    /// The seed with which a new stage makes this beginning just as this one is about to.
    pub(crate) fn seed_for(&self, beginning: &Beginning) -> u64 {
        if *beginning == Beginning::Title { self.title_seed() } else { self.next_seed }
    }

    /// Drops the scenes of a game that has crashed. Nothing may follow but a beginning.
    pub(crate) fn abandon(&mut self, cx: &mut Context) {
        self.enter(Phase::Title, cx);
        self.is_moving = false;
        self.is_rewinding = false;
        drop(self.take_scenes(cx));
    }

    pub(super) fn begin(
        &mut self,
        beginning: Beginning,
        pointer: [f32; 2],
        cx: &mut Context,
    ) -> Result<(), Error> {
        let design = self.design.clone();
        match beginning {
            Beginning::Title => self.show_title(pointer, cx),
            Beginning::SavedGame { version, state }
                if let Some(resume) =
                    design.decode(&SavedState::from_text(SAVED_GAME, version, &state)) =>
            {
                self.play(resume?, pointer, cx);
            }
            Beginning::Together(players) => {
                let start = |cx: &mut Context| {
                    cx.step.player_count =
                        players.clamp(*design.players.start(), *design.players.end());
                    (design.start)(cx)
                };
                self.play(start, pointer, cx);
            }
            Beginning::Daily(day) if design.has_daily => {
                let start = |cx: &mut Context| {
                    cx.day = Some(day);
                    cx.random = Random::new(design.daily_seed(day));
                    (design.start)(cx)
                };
                self.play(start, pointer, cx);
            }
            _ => self.play(&design.start, pointer, cx),
        }
        Ok(())
    }

    fn show_title(&mut self, pointer: [f32; 2], cx: &mut Context) {
        let design = self.design.clone();
        self.enter(Phase::Title, cx);
        if let Some(play) = &design.title_music {
            play(&self.audio);
        }
        match &design.title_scene {
            Some(title) => {
                if !self.is_format_1 {
                    self.seed_title(cx);
                }
                self.start_scenes(title, Some(pointer), cx);
            }
            None => self.start_backdrop(cx),
        }
    }

    /// Game number n has the seed plus n, however long the title showed.
    pub(super) fn play(
        &mut self,
        start: impl FnOnce(&mut Context) -> AnyScene,
        pointer: [f32; 2],
        cx: &mut Context,
    ) {
        self.enter(Phase::Playing, cx);
        cx.random = Random::new(self.next_seed);
        self.next_seed = self.next_seed.wrapping_add(1);
        let pointer = if self.only_demos { None } else { Some(pointer) };
        self.start_scenes(start, pointer, cx);
    }

    fn enter(&mut self, phase: Phase, cx: &mut Context) {
        self.phase = phase;
        self.audio.reset();
        cx.audio = self.audio.clone();
    }

    /// Leaves nothing of the scenes before. With no player's `pointer`, the new ones are a demo.
    pub(super) fn start_scenes(
        &mut self,
        start: impl FnOnce(&mut Context) -> AnyScene,
        pointer: Option<[f32; 2]>,
        cx: &mut Context,
    ) {
        let old_scenes = self.take_scenes(cx);
        cx.is_demo = pointer.is_none();
        cx.step = Step::empty(&self.design.controls, cx.seconds);
        cx.step.player_count = *self.design.players.start();
        cx.input.reset();
        if let Some(pointer) = pointer {
            cx.input.handle(Event::Pointer(pointer));
            cx.input.step();
        }
        let scene = start(cx);
        self.scenes.apply(Next::Push(scene), cx);
        drop(old_scenes);
    }

    fn take_scenes(&mut self, cx: &mut Context) -> Stack<Context> {
        // A new stack, so that nothing that was posted to the old one reaches the next scenes.
        let old_scenes = std::mem::take(&mut self.scenes);
        if !self.is_format_1 {
            self.scenes.keep(self.design.main_scene);
        }
        self.covered = None;
        self.screens.close_all(cx);
        self.commands.clear();
        self.commands_missed_by_rules.clear();
        self.demo.reset();
        self.past.clear();
        self.pending_end = None;
        self.game_steps = 0;
        cx.day = None;
        cx.is_rewound = false;
        cx.poster = self.scenes.poster();
        cx.saves = Saves::default();
        cx.scene_change = Default::default();
        old_scenes
    }
}
