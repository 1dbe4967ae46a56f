//! The browser calls back on the page's own thread, and follows the default card itself.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cpal::traits::{HostTrait, StreamTrait};

use super::output::{self, Pulse};
use crate::Renderer;

pub(super) struct Driver {
    /// Until the first start.
    renderer: Option<Renderer>,
    stream: Option<cpal::Stream>,
    pulse: Arc<Pulse>,
    wanted: bool,
    problem: Option<String>,
}

impl Driver {
    pub(super) fn new(renderer: Renderer) -> Self {
        let (renderer, pulse) = (Some(renderer), Arc::default());
        Self { renderer, stream: None, pulse, wanted: false, problem: None }
    }

    pub(super) fn set_wanted(&mut self, wanted: bool) {
        self.wanted = wanted;
        if let Err(error) = self.follow() {
            self.problem = Some(error.to_string());
        }
    }

    fn follow(&mut self) -> Result<(), cpal::Error> {
        if let Some(renderer) = self.renderer.take_if(|_| self.wanted) {
            let card = cpal::default_host().default_output_device();
            let card = card.ok_or(cpal::ErrorKind::DeviceNotAvailable)?;
            // Its default buffer is long enough to last through a frame that is drawn slowly.
            let control = renderer.control();
            self.stream = Some(output::play(&card, None, renderer, control, &self.pulse)?);
        }
        // Asked again each time, since a browser may have refused an earlier key.
        self.stream.iter().try_for_each(|it| if self.wanted { it.play() } else { it.pause() })
    }

    pub(super) fn is_running(&self) -> bool {
        self.wanted && self.pulse.callbacks.load(Relaxed) > 0 && !self.pulse.broken.load(Relaxed)
    }

    pub(super) fn problem(&self) -> Option<String> {
        self.problem.clone()
    }
}
