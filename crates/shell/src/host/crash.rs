//! A panic in the game: the player is told, nothing stored is touched, and the replay is kept.

use super::Shell;
use super::picture::Picture;
use super::recording::GameRecording;
use crate::error::{Error, warn};
use crate::panics;
use crate::replay::Ending;
use crate::screens::Crashed;
use crate::store::keep_crash;
use coinop_mixer::Mixer;
use std::panic::PanicHookInfo;

/// For a platform on which a panic ends the program, as in a browser. It can be used from a panic
/// hook, while the shell itself is borrowed.
#[derive(Clone)]
pub struct CrashReporter {
    recording: GameRecording,
    audio: Mixer,
}

impl CrashReporter {
    /// A panic's message and place, as a replay and the player are told them.
    pub fn describe(panic: &PanicHookInfo) -> String {
        panics::describe(panic)
    }

    /// Silences the game, and gives the text of a replay that ends in this panic.
    pub fn report(&self, panic: &str) -> Option<String> {
        self.audio.set_muted(true);
        self.recording.to_text(&Ending::panic(panic))
    }
}

impl Shell {
    /// See [`CrashReporter`]. Where a panic can be caught, the shell does all that by itself.
    pub fn crash_reporter(&self) -> CrashReporter {
        let audio = self.session.stage.audio.clone();
        CrashReporter { recording: self.recording.game.clone(), audio }
    }

    /// One of the game's or the shell's messages, in the player's language.
    pub fn text(&self, id: &'static str) -> String {
        self.session.cx.texts.get(id)
    }

    /// Does work that runs the game's code. In a test, a panic is left to the test.
    pub(super) fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if self.is_test {
            return work(self);
        }
        if let Err(panic) = panics::catch(|| work(self)) {
            self.crash(panic);
        }
    }

    /// Throws the scenes away unsaved, since their state may be what is wrong.
    fn crash(&mut self, panic: String) {
        // With no scenes left, only the shell itself can have panicked. It cannot be trusted to ask.
        if std::mem::replace(&mut self.has_crashed, true) {
            self.is_running = false;
            return;
        }
        let file = self.keep_replay_of_fault(&Ending::panic(&panic));
        if let Err(error) = self.recording.finish_file() {
            warn(error);
        }
        self.playback = None;
        self.intake.script = None;
        self.local = Default::default();
        // A panic in the middle of drawing leaves a clip and a transform behind.
        self.picture = Picture::new(self.picture.surface);
        panics::catch(|| self.drop_games()).ok();
        self.menus.open(Crashed { panic: panic.clone(), file }, &mut self.session);
        self.failure = Some(Error::Panic(panic));
    }

    fn drop_games(&mut self) {
        #[cfg(feature = "online")]
        self.leave_room();
        let session = &mut self.session;
        session.cx.saves.cancel_pending();
        session.cx.requests.clear();
        session.tasks.clear();
        session.ghost = None;
        session.viewer = None;
        session.stage.abandon(&mut session.cx);
        self.menus.close_all(session);
    }

    /// Gives how messages name its file.
    pub(super) fn keep_replay_of_fault(&self, ending: &Ending) -> Option<String> {
        // The replay that was playing is the one that ends in this panic.
        if self.intake.is_replay || self.session.viewer.is_some() {
            return None;
        }
        let text = self.recording.game.to_text(ending)?;
        let replays = self.session.platform.storage.replays();
        let kept = keep_crash(&replays, self.session.time().unix_seconds, &text);
        kept.inspect(|file| warn(format!("a replay of what happened is in {file}")))
            .inspect_err(|error| warn(error))
            .ok()
    }
}
