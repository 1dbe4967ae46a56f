//! The browser calls back on the page's own thread, and follows the default card itself.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cpal::traits::{HostTrait, StreamTrait};

use super::output::{self, Heartbeat};
use crate::Renderer;

pub(super) struct Driver {
    /// Until the first start.
    renderer: Option<Renderer>,
    stream: Option<cpal::Stream>,
    heartbeat: Arc<Heartbeat>,
    wanted: bool,
    problem: Option<String>,
}

impl Driver {
    pub(super) fn new(renderer: Renderer) -> Self {
        Self {
            renderer: Some(renderer),
            stream: None,
            heartbeat: Arc::default(),
            wanted: false,
            problem: None,
        }
    }

    pub(super) fn set_wanted(&mut self, wanted: bool) {
        self.wanted = wanted;
        if let Err(error) = self.update_stream() {
            self.problem = Some(error.to_string());
        }
    }

    fn update_stream(&mut self) -> Result<(), cpal::Error> {
        if self.wanted
            && let Some(renderer) = self.renderer.take()
        {
            let card = cpal::default_host().default_output_device();
            let card = card.ok_or(cpal::ErrorKind::DeviceNotAvailable)?;
            // Its default buffer is long enough to last through a frame that is drawn slowly.
            let control = renderer.control();
            self.stream = Some(output::play(&card, None, renderer, control, &self.heartbeat)?);
        }
        // Asked again each time, since a browser may have refused an earlier key.
        match &self.stream {
            Some(stream) if self.wanted => stream.play(),
            Some(stream) => stream.pause(),
            None => Ok(()),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.wanted
            && self.heartbeat.callbacks.load(Relaxed) > 0
            && !self.heartbeat.broken.load(Relaxed)
    }

    pub(super) fn problem(&self) -> Option<String> {
        self.problem.clone()
    }
}
