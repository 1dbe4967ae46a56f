//! Encodes and writes a capture without holding up the game.

use super::clip::Clip;
use coinop_canvas::{Canvas, GifEncoder};
use coinop_storage::Files;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

/// Whether the file was written, or else why not.
pub(super) type Written = Result<(), String>;

pub(super) enum Content {
    Png(Canvas),
    Gif(Clip, GifEncoder),
}

pub(super) struct Work {
    pub content: Content,
    pub path: PathBuf,
    pub files: Arc<dyn Files>,
}

impl Work {
    /// Encodes one frame of a GIF, and says whether there was one left.
    fn encode_frame(&mut self) -> bool {
        let Content::Gif(clip, encoder) = &mut self.content else { return false };
        let Some((frame, seconds)) = clip.pop() else { return false };
        encoder.add(&frame, seconds);
        true
    }

    fn finish(mut self) -> Written {
        while self.encode_frame() {}
        let bytes = match self.content {
            Content::Png(canvas) => canvas.to_png(),
            Content::Gif(_, encoder) => encoder.finish(),
        };
        let bytes = bytes.map_err(|cause| cause.to_string())?;
        self.files.write(&self.path, &bytes).map_err(|cause| cause.to_string())
    }
}

pub(super) enum Job {
    OnThread(JoinHandle<Written>),
    /// With no thread, a little is done between two frames.
    Stepwise(Box<Work>),
}

impl Job {
    pub(super) fn start(work: Work, has_threads: bool) -> Result<Self, String> {
        if !has_threads {
            return Ok(Self::Stepwise(Box::new(work)));
        }
        let thread = thread::Builder::new().name("coinop-capture".into()).spawn(|| work.finish());
        thread.map(Self::OnThread).map_err(|cause| cause.to_string())
    }

    /// Works on a little, and says whether [`finish`](Self::finish) would now be quick.
    pub(super) fn poll(&mut self) -> bool {
        match self {
            Self::OnThread(thread) => thread.is_finished(),
            Self::Stepwise(work) => !work.encode_frame(),
        }
    }

    pub(super) fn finish(self) -> Written {
        match self {
            Self::OnThread(thread) => thread.join().unwrap_or_else(|_| Err("a panic".into())),
            Self::Stepwise(work) => work.finish(),
        }
    }
}
