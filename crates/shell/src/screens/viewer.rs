//! Watching the replay of a high score.

use crate::replay::Replayer;

/// The speeds of watching, in quarters of the game's own.
pub(super) const SPEEDS: [u32; 6] = [4, 8, 16, 32, 1, 2];
/// A long way is sought in parts of so many steps a tick, so that the window goes on answering.
const SEEK_STEPS: u64 = 300;

/// A replay that is being watched in place of the stage.
pub(crate) struct Viewer {
    pub replayer: Replayer,
    /// The table and the place of its entry.
    pub entry: (usize, usize),
    /// The replay as it is stored.
    pub bytes: Vec<u8>,
    pub is_paused: bool,
    /// Ticks since the player last did anything.
    pub idle_ticks: u32,
    /// Ticks for which nothing is heard, since all the sounds of a seek start at once.
    pub muted_ticks: u32,
    recorded_language: String,
    pub(super) length_steps: u64,
    /// The step that it is on its way to.
    pub(super) goal: u64,
    /// An index into [`SPEEDS`].
    pub(super) speed: usize,
    /// How much of the next step has passed, in the unit of the speeds times ticks.
    progress: u32,
}

impl Viewer {
    pub(crate) fn new(replayer: Replayer, entry: (usize, usize), bytes: Vec<u8>) -> Self {
        Self {
            recorded_language: replayer.game.cx.texts.language().into(),
            length_steps: replayer.playback.step_count(),
            replayer,
            entry,
            bytes,
            is_paused: false,
            idle_ticks: 0,
            muted_ticks: 0,
            goal: 0,
            speed: 0,
            progress: 0,
        }
    }

    /// Lets one tick pass, and says whether the picture has changed.
    pub(crate) fn tick(&mut self, ticks_per_step: u32, language: &str) -> bool {
        // The game steps in the language that it was recorded in, and is drawn in the viewer's.
        self.set_language(&self.recorded_language.clone());
        let has_moved = self.advance(ticks_per_step);
        self.recorded_language = self.replayer.game.cx.texts.language().into();
        self.set_language(language);
        has_moved
    }

    fn set_language(&mut self, tag: &str) {
        let texts = &mut self.replayer.game.cx.texts;
        if texts.language() != tag {
            texts.set_language(tag);
        }
    }

    fn advance(&mut self, ticks_per_step: u32) -> bool {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        self.muted_ticks = self.muted_ticks.saturating_sub(1);
        let old_step = self.step();
        if self.goal != old_step {
            self.muted_ticks = self.replayer.game.stage.design.steps_per_second * ticks_per_step;
        } else if !self.is_paused {
            self.progress += SPEEDS[self.speed];
            self.goal += u64::from(self.progress / (SPEEDS[0] * ticks_per_step));
            self.progress %= SPEEDS[0] * ticks_per_step;
        }
        if self.goal < old_step {
            self.replayer.restart();
        }
        let reach = self.goal.min(self.step() + SEEK_STEPS);
        while self.step() < reach && !self.replayer.playback.is_finished() {
            self.replayer.step();
        }
        if self.replayer.playback.is_finished() {
            self.goal = self.step();
            self.is_paused = true;
        }
        self.step() != old_step
    }

    /// How far a frame lies between two steps of the replay, if it lies so far between two ticks.
    pub(crate) fn alpha(&self, tick_alpha: f32, ticks_per_step: u32) -> f32 {
        if self.is_paused {
            return 1.0;
        }
        let passed = self.progress as f32 + tick_alpha * SPEEDS[self.speed] as f32;
        (passed / (SPEEDS[0] * ticks_per_step) as f32).min(1.0)
    }

    fn step(&self) -> u64 {
        self.replayer.game.stage.steps
    }
}
