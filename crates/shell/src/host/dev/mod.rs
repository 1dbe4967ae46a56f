//! What only a debug build does: reloading saved files, single steps, and resuming under `coinop dev`.

mod place;
mod resume;
mod stepper;
mod texts;

use super::{Flags, Shell};
use crate::error::warn;
use crate::screens::Session;
use coinop_i18n_texts::Text;
use resume::Journal;
use std::collections::BTreeSet;
use std::time::Duration;
use stepper::Stepper;
use texts::WatchedText;

/// How often files are looked at.
const INTERVAL: Duration = Duration::from_millis(100);

/// The path of a file that was reloaded, or why it was not.
type Reloaded = Result<String, String>;

#[derive(Default)]
pub(super) struct Dev {
    since_look: Duration,
    texts: Vec<WatchedText>,
    /// The notices about files that have not been reloaded since.
    errors: BTreeSet<String>,
    #[cfg(feature = "assets")]
    assets: Option<coinop_assets::Watcher>,
    /// There under `coinop dev`.
    pub journal: Option<Journal>,
    pub stepper: Stepper,
}

impl Dev {
    /// Headless it watches nothing, so that a test does not depend on what is saved meanwhile.
    pub(super) fn new(session: &Session, flags: &Flags) -> Self {
        if flags.headless {
            return Self::default();
        }
        // A replay or a recording must run from its own beginning.
        let may_resume = !flags.demo && flags.replay.is_none() && flags.record.is_none();
        let folder = if may_resume { session.platform.dev_folder.as_deref() } else { None };
        Self {
            since_look: Duration::ZERO,
            errors: BTreeSet::new(),
            texts: session.game.texts.iter().filter_map(WatchedText::new).collect(),
            #[cfg(feature = "assets")]
            assets: session.cx.assets.watch(),
            journal: folder.map(Journal::new),
            stepper: Stepper::enabled(),
        }
    }
}

impl Shell {
    /// Runs between steps, so that none sees two versions of a file.
    pub(super) fn advance_dev(&mut self, elapsed: Duration) {
        let mut outcomes: Vec<Reloaded> = Vec::new();
        #[cfg(feature = "assets")]
        if let Some(watcher) = &self.dev.assets {
            outcomes.extend(watcher.poll().into_iter().map(|it| it.map_err(|it| it.to_string())));
        }
        self.dev.since_look += elapsed;
        if self.dev.since_look >= INTERVAL {
            self.dev.since_look = Duration::ZERO;
            let texts = &mut self.session.cx.texts;
            outcomes.extend(self.dev.texts.iter_mut().filter_map(|file| file.poll(texts)));
            self.keep_place();
        }
        self.stop_if_asked();
        self.show_reloaded(&outcomes);
    }

    /// The notices are for the game's maker, and so in the language of the errors.
    fn show_reloaded(&mut self, outcomes: &[Reloaded]) {
        let notices = &mut self.session.notices;
        let paths: Vec<_> = outcomes.iter().flatten().collect();
        let is_mended = |error: &String| paths.iter().any(|path| error.contains(*path));
        for error in self.dev.errors.extract_if(.., is_mended) {
            notices.withdraw(&Text::literal(error));
        }
        for error in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
            let message = format!("Not reloaded: {error}");
            warn(&message);
            notices.add_trouble(Text::literal(&message));
            self.dev.errors.insert(message);
        }
        let message = match paths[..] {
            [] => return,
            [path] => format!("Reloaded {path}"),
            [path, ..] => format!("Reloaded {path} and {} more", paths.len() - 1),
        };
        notices.add(Text::literal(message));
        self.picture.clear_cached();
        self.session.stage.audio.refresh_music();
    }
}
