//! The replays of high scores in use: watched from their table, or as a ghost.

use super::Shell;
use crate::error::Error;
use crate::game::{Beginning, DAILY_TABLE, Phase};
use crate::replay::{Ghost, Replayer};
use crate::screens::{ScoreDialog, Session, Viewer, ViewerControls};
use coinop_i18n_texts::Text;
use coinop_mixer::Mixer;
use std::path::Path;

impl Shell {
    /// Plays the replay of the entry in this place, counted from 1.
    pub(super) fn watch(&mut self, table: usize, place: usize) {
        let session = &mut self.session;
        let Some((file, bytes)) = read_replay(table, place, session) else {
            return session.notices.add("replay-missing".into());
        };
        // A game that is only paused still needs its sounds.
        let is_heard = session.stage.phase != Phase::Playing;
        let audio = if is_heard { session.stage.audio.clone() } else { Mixer::silent() };
        match Replayer::read(Path::new(&file), &bytes, &session.game, audio) {
            Ok(mut replayer) => {
                replayer.game.cx.options.accessibility = session.cx.options.accessibility.clone();
                replayer.begin();
                session.viewer = Some(Viewer::new(replayer, (table, place), bytes));
                self.menus.open(ViewerControls::default(), session);
            }
            Err(error) => self.report_replay(&error),
        }
    }

    pub(super) fn stop_watching(&mut self) {
        let Some(Viewer { entry, .. }) = self.session.viewer.take() else { return };
        self.menus.close_page();
        match self.session.stage.phase {
            Phase::Playing => {}
            Phase::Over(_) => self.session.stage.audio.reset(),
            // The replay has stopped the title's music.
            Phase::Title => {
                self.begin(Beginning::Title);
                self.menus.open(ScoreDialog::at(entry), &mut self.session);
            }
        }
    }

    pub(super) fn export_replay(&mut self) {
        let Some(viewer) = &self.session.viewer else { return };
        let bytes = viewer.bytes.clone();
        self.save_capture("replay", &bytes);
    }

    /// Lets a tick pass for the viewer, and brings the ghost up to the player's step.
    pub(super) fn advance_replays(&mut self) {
        let Session { viewer, ghost, stage, cx, ticks_per_step, .. } = &mut self.session;
        if let Some(ghost) = ghost {
            ghost.keep_up_with(stage);
        }
        let Some(viewer) = viewer else { return };
        let input = &self.menus.input;
        if input.pointer_moved() || input.pressed_buttons().next().is_some() {
            viewer.idle_ticks = 0;
        }
        if viewer.tick(*ticks_per_step, cx.texts.language()) {
            self.picture.changes.note();
        }
        if let Some(failure) = viewer.replayer.playback.take_failure() {
            self.report_replay(&failure);
        }
    }

    /// The best run that began as this game does.
    pub(super) fn find_ghost(&self, beginning: &Beginning) -> Option<Ghost> {
        let session = &self.session;
        if session.game.ghost.is_none() || !session.game.players.contains(&1) {
            return None;
        }
        let table = match beginning {
            Beginning::NewGame if !session.stage.only_demos => session.cx.scores.index(None)?,
            Beginning::Daily(_) => session.cx.scores.index(Some(DAILY_TABLE))?,
            _ => return None,
        };
        let entries = (1..).zip(session.cx.scores.entries(table));
        entries.filter(|(_, entry)| !entry.rewound).find_map(|(place, _)| {
            let (_, bytes) = read_replay(table, place, session)?;
            Ghost::open(&bytes, beginning, &session.game)
        })
    }

    pub(super) fn report_replay(&mut self, failure: &Error) {
        self.session.notices.add_trouble(match failure {
            Error::Astray { step, .. } => Text::new("notice-astray").arg("step", *step),
            other => Text::literal(other.to_string()),
        });
    }
}

fn read_replay(table: usize, place: usize, session: &Session) -> Option<(String, Vec<u8>)> {
    let scores = &session.cx.scores;
    let entries = scores.entries(table);
    session.replays.read(&scores.tables[table].0, entries.get(place - 1)?).ok()
}
