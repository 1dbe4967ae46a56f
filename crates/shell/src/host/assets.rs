//! The game's assets: the wait for them at the start, and their errors.

use super::Shell;
use crate::error::{Error, warn};
use coinop_assets::{Assets, Loading, Progress};
use coinop_canvas::{Align, Canvas, Rect};
use coinop_i18n_texts::Text;
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// Shows in place of the game until its files have arrived.
pub(super) struct LoadingScreen {
    /// `None` while it waits to try again.
    loading: Option<Loading>,
    until_retry: Duration,
    fraction: f32,
    error: Option<coinop_assets::Error>,
    canvas: Canvas,
}

impl LoadingScreen {
    /// Gives `None` if there is nothing to wait for. Headless, it does the waiting itself.
    pub(super) fn open(assets: &Assets, is_headless: bool) -> Result<Option<Self>, Error> {
        if assets.is_loaded() {
            return Ok(None);
        }
        let mut loading = assets.load_in_background();
        if is_headless {
            let failure =
                |error: coinop_assets::Error| Error::file(error.path.as_ref(), error.cause);
            while loading.poll().map_err(failure)? != Progress::Done {
                std::thread::yield_now();
            }
            return Ok(None);
        }
        Ok(Some(Self {
            loading: Some(loading),
            until_retry: Duration::ZERO,
            fraction: 0.0,
            error: None,
            canvas: Canvas::new(1, 1),
        }))
    }

    /// Tells whether all files are there.
    fn advance(&mut self, elapsed: Duration, assets: &Assets) -> bool {
        self.until_retry = self.until_retry.saturating_sub(elapsed);
        if !self.until_retry.is_zero() {
            return false;
        }
        match self.loading.get_or_insert_with(|| assets.load_in_background()).poll() {
            Ok(Progress::Done) => return true,
            Ok(Progress::Waiting(fraction)) if fraction > self.fraction => {
                self.fraction = fraction;
                self.error = None;
            }
            Ok(Progress::Waiting(_)) => {}
            Err(error) => {
                if self.error.as_ref() != Some(&error) {
                    warn(&error);
                }
                self.error = Some(error);
                self.loading = None;
                self.until_retry = RETRY_AFTER;
            }
        }
        false
    }
}

impl Shell {
    /// Goes on with the loading, and opens the game once it is done.
    pub(super) fn advance_loading(&mut self, elapsed: Duration) {
        let assets = &self.session.cx.assets;
        if self.loading.take_if(|screen| screen.advance(elapsed, assets)).is_some() {
            self.open();
        }
    }

    pub(super) fn draw_loading(&mut self) -> &[u8] {
        let Some(LoadingScreen { canvas, fraction, error, .. }) = &mut self.loading else {
            return &[];
        };
        let cx = &self.session.cx;
        let theme = cx.theme();
        let surface = self.picture.surface;
        canvas.resize(surface.size[0], surface.size[1]);
        canvas.fill(theme.background.alpha(1.0));
        let [width, height] = surface.size.map(|side| side as f32 / surface.scale);
        canvas.scaled([0.0, 0.0], surface.scale, |canvas| {
            let bar = Rect::new(width / 4.0, height / 2.0, width / 2.0, 8.0);
            let style = theme.style(16.0).align(Align::Center).wrap(width * 0.9);
            canvas.text(cx.texts.get("loading"), [width / 2.0, bar.y - 32.0], &style);
            canvas.progress_bar(bar, *fraction, theme.accent, theme.shade(0.2));
            if let Some(error) = error {
                let text = Text::new("loading-failed").arg("cause", error.to_string());
                canvas.text(cx.texts.get(text), [width / 2.0, bar.y + 24.0], &style);
            }
        });
        canvas.pixels()
    }

    /// Tells of the files that the game has got placeholders for.
    pub(super) fn report_asset_errors(&mut self) {
        for error in self.session.cx.assets.take_errors() {
            assert!(!self.session.cx.input.is_strict(), "{error}");
            self.session.notices.add_trouble(Text::literal(error.to_string()));
        }
    }
}
