//! What is being recorded: always the game or title that runs, and with `--record` everything.

use crate::context::Context;
use crate::error::Error;
use crate::game::{Stage, StageEvent};
use crate::replay::{Checksum, Ending, RecordFile, Recorder, checksum};
use crate::store::Time;
use std::cell::RefCell;
use std::rc::Rc;

/// Past this, a game has no replay. It is days of play, and keeps within the limits of reading.
const MAX_GAME_BYTES: usize = 32 << 20;

/// The recording since the last beginning. A browser's panic hook shares it, since nothing else of
/// the shell can be reached from there.
#[derive(Clone, Default)]
pub(crate) struct GameRecording(Rc<RefCell<Option<Recorder>>>);

impl GameRecording {
    #[cfg(feature = "online")]
    pub(super) fn set_guesses(&self, events: impl Iterator<Item = StageEvent>) {
        if let Some(recorder) = self.0.borrow_mut().as_mut() {
            recorder.set_guesses(events);
        }
    }

    pub(crate) fn to_text(&self, ending: &Ending) -> Option<String> {
        Some(self.0.try_borrow().ok()?.as_ref()?.to_text(ending))
    }
}

#[derive(Default)]
pub(crate) struct Recording {
    pub game: GameRecording,
    file: Option<RecordFile>,
    /// How long a menu has stood over the game with nothing else happening.
    waits: u32,
}

impl Recording {
    pub(super) fn new(file: Option<RecordFile>) -> Self {
        Self { file, ..Self::default() }
    }

    /// Records an event, and hands it to the stage.
    pub(super) fn apply(
        &mut self,
        event: &StageEvent,
        stage: &mut Stage,
        cx: &mut Context,
        now: Time,
    ) -> Result<(), coinop_storage::Error> {
        self.record_game(event, stage, cx, now);
        if let Some(file) = &mut self.file {
            file.recorder.record(event, stage, cx);
            file.write();
        }
        stage.apply(event.clone(), cx)?;
        let is_step = matches!(event, StageEvent::Step | StageEvent::Wait);
        let is_due = stage.steps.is_multiple_of(stage.design.steps_per_second.into());
        if is_step && is_due && stage.is_moving {
            self.add_checksum(checksum(stage, cx));
        }
        Ok(())
    }

    pub(crate) fn add_checksum(&mut self, checksum: Checksum) {
        if let Some(recorder) = self.game.0.borrow_mut().as_mut() {
            recorder.add_checksum(checksum);
        }
        if let Some(file) = &mut self.file {
            file.recorder.add_checksum(checksum);
        }
    }

    /// Whether there is a file of `--record` that has not been finished.
    pub(super) fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub(super) fn finish_file(&mut self) -> Result<(), Error> {
        self.file.take().map_or(Ok(()), RecordFile::finish)
    }

    fn record_game(&mut self, event: &StageEvent, stage: &Stage, cx: &Context, now: Time) {
        let mut game = self.game.0.borrow_mut();
        match event {
            StageEvent::Begin(beginning, _) => {
                *game = Some(Recorder::new(stage, stage.seed_for(beginning), now));
            }
            StageEvent::Wait if !cx.is_demo => self.waits = self.waits.saturating_add(1),
            StageEvent::Input(_) => {}
            _ => self.waits = 0,
        }
        game.take_if(|recorder| recorder.body().len() > MAX_GAME_BYTES);
        let Some(recorder) = game.as_mut() else { return };
        // Nobody wants to watch more than a second of a pause.
        if *event == StageEvent::Wait && !cx.is_demo && self.waits > stage.design.steps_per_second {
            recorder.skip_input();
        } else {
            recorder.record(event, stage, cx);
        }
    }
}
