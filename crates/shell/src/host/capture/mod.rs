//! Screenshots, and GIFs of the last ten seconds.

mod clip;
mod job;

use super::Shell;
use super::geometry::Geometry;
use crate::context::Command;
use crate::screens::Shortcut;
use crate::store::Platform;
use chrono::{DateTime, Datelike, Timelike};
use clip::Clip;
use coinop_canvas::{Canvas, GifEncoder};
use coinop_i18n_texts::Text;
use coinop_input::Button;
use coinop_storage::{Error, Files};
use job::{Content, Job, Work, Written};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Each with its id in the menu, and its key.
pub(super) const CAPTURES: [(Command, &str, Button); 2] =
    [(Command::Screenshot, "game-screenshot", Button::F6), (Command::Gif, "game-gif", Button::F8)];

/// The capture that a key stands for.
pub(super) fn capture_for(shortcut: Shortcut) -> Option<Command> {
    let capture = CAPTURES.into_iter().find(|&(.., key)| shortcut == Shortcut::Key(key));
    capture.map(|(command, ..)| command)
}

/// While this many files are being written, no other is begun.
const MAX_JOBS: usize = 4;

pub(super) struct Captures {
    /// These are the real machine's, since a replay is somebody else's text.
    folder: Option<PathBuf>,
    files: Arc<dyn Files>,
    has_threads: bool,
    clip: Clip,
    jobs: Vec<(PathBuf, Job)>,
}

impl Captures {
    pub(super) fn new(platform: &Platform) -> Self {
        Self {
            folder: platform.documents.clone(),
            files: platform.files.clone(),
            has_threads: platform.has_threads,
            clip: Clip::default(),
            jobs: Vec::new(),
        }
    }

    /// Whether there is a folder to put them in.
    pub(super) fn are_offered(&self) -> bool {
        self.folder.is_some()
    }

    /// A path that no file has, and that no job is about to take.
    fn free_path(&self, stem: &str, extension: &str) -> PathBuf {
        let folder = self.folder.clone().unwrap_or_default();
        let mut path = folder.join(format!("{stem}.{extension}"));
        let mut number = 1;
        while self.files.exists(&path) || self.jobs.iter().any(|(taken, _)| *taken == path) {
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        path
    }
}

impl Shell {
    /// Counts a tick towards the clip, unless the game stands still under a menu.
    pub(super) fn advance_clip(&mut self) {
        if self.session.shown().0.is_moving || !self.menus.is_open() {
            self.captures.clip.advance(1.0 / f64::from(self.session.ticks_per_second()));
        }
    }

    /// Offers the clip the game's picture, which has just been drawn.
    pub(super) fn record_clip(&mut self) {
        if self.captures.are_offered() {
            let Geometry { picture, zoom, .. } = Geometry::new(self.picture.surface, &self.session);
            let zoom = self.session.has_whole_pixels().then_some(zoom);
            self.captures.clip.record(&self.picture.window, picture, zoom);
        }
    }

    /// Carries out [`Command::Screenshot`] or [`Command::Gif`].
    pub(super) fn capture(&mut self, command: Command) {
        if !self.captures.are_offered() || self.captures.jobs.len() >= MAX_JOBS {
            return;
        }
        self.paint_game(1.0, |canvas, draw| draw(canvas));
        let (content, extension) = match command {
            Command::Gif => (self.take_clip(), "gif"),
            _ => (self.copy_picture(), "png"),
        };
        let path = self.captures.free_path(&self.dated_name(), extension);
        let work = Work { content, path: path.clone(), files: self.captures.files.clone() };
        match Job::start(work, self.captures.has_threads) {
            Ok(job) => self.captures.jobs.push((path, job)),
            Err(cause) => self.report_capture(&path, Err(cause)),
        }
    }

    /// Writes a file that is ready, beside the captures and named as they are.
    pub(super) fn save_capture(&mut self, extension: &str, bytes: &[u8]) {
        let path = self.captures.free_path(&self.dated_name(), extension);
        let written = self.captures.files.write(&path, bytes);
        self.report_capture(&path, written.map_err(|cause| cause.to_string()));
    }

    /// Works on the oldest file that is being made, and tells the player once it is written.
    pub(super) fn poll_captures(&mut self) {
        if self.captures.jobs.first_mut().is_some_and(|(_, job)| job.poll()) {
            let (path, job) = self.captures.jobs.remove(0);
            self.report_capture(&path, job.finish());
        }
    }

    pub(super) fn finish_captures(&mut self) {
        for (path, job) in std::mem::take(&mut self.captures.jobs) {
            self.report_capture(&path, job.finish());
        }
    }

    fn take_clip(&mut self) -> Content {
        self.record_clip();
        self.session.notices.add("notice-making-gif".into());
        let clip = std::mem::take(&mut self.captures.clip);
        let [width, height] = clip.shown_size();
        Content::Gif(clip, GifEncoder::new(width, height))
    }

    fn copy_picture(&self) -> Content {
        let Geometry { window, picture, .. } = Geometry::new(self.picture.surface, &self.session);
        let mut copy = Canvas::new(picture.width as u32, picture.height as u32);
        copy.blit(&self.picture.window, window.translated(-picture.top_left()));
        Content::Png(copy)
    }

    /// The game's name and the local time, so that the files sort in the order of their making.
    fn dated_name(&self) -> String {
        let time = self.session.time();
        let now = DateTime::from_timestamp(time.local(time.unix_seconds), 0).unwrap_or_default();
        let date = format!("{}-{:02}-{:02}", now.year(), now.month(), now.day());
        let clock = format!("{:02}{:02}{:02}", now.hour(), now.minute(), now.second());
        format!("{}-{date}-{clock}", self.name_for_files())
    }

    fn report_capture(&mut self, path: &Path, written: Written) {
        let file = path.display().to_string();
        let notices = &mut self.session.notices;
        match written {
            Ok(()) => notices.add(Text::new("notice-captured").arg("file", file)),
            Err(cause) => notices.report(&Error::CannotSave { file, cause }),
        }
    }
}
