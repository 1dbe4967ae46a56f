//! What the player's accessibility settings do to the finished picture.

use super::Shell;
use super::geometry::Geometry;
use coinop_canvas::{Color, ColorBlindness, ColorFilter, FlashMeter};

/// With more flashes than this in a second, the picture is dimmed. That is one more change, which
/// still leaves it within WCAG's three.
const MAX_FLASHES: f32 = 2.0;
/// Under this veil no colour has a luminance of 0.1 or is a saturated red, so nothing is a flash.
const VEIL: Color = Color::rgba(40, 40, 40, 200);
/// The veil stays this long after the last flash, and then takes as long again to lift.
const VEIL_SECONDS: f64 = 1.0;

#[derive(Default)]
pub(super) struct Filters {
    color: Option<(ColorBlindness, ColorFilter)>,
    meter: Option<FlashMeter>,
    /// When the picture last flashed too often.
    flash_seconds: Option<f64>,
}

impl Filters {
    /// Whether the veil is over the picture, and so is yet to lift.
    pub(super) fn is_dimming(&self) -> bool {
        self.flash_seconds.is_some()
    }
}

impl Shell {
    /// Hides the title's demo and dims a picture that flashes, if the player wants less of both.
    pub(super) fn calm_picture(&mut self) {
        let Self { session, picture, filters, .. } = self;
        if !session.cx.options.accessibility.less_motion {
            filters.meter = None;
            filters.flash_seconds = None;
            return;
        }
        let now = session.ticks as f64 / f64::from(session.ticks_per_second());
        let area = Geometry::new(picture.surface, session).picture;
        if session.shown().0.is_backdrop() && session.game.autopilot.is_some() {
            picture.window.rect(area, session.cx.theme().background.alpha(1.0));
        }
        let meter = filters.meter.get_or_insert_default();
        if meter.measure(&picture.window, area, now) > MAX_FLASHES {
            filters.flash_seconds = Some(now);
        }
        if let Some(then) = filters.flash_seconds {
            let opacity = (2.0 - (now - then) / VEIL_SECONDS).clamp(0.0, 1.0);
            picture.window.rect(area, VEIL.faded(opacity as f32));
            filters.flash_seconds.take_if(|_| opacity == 0.0);
        }
    }

    /// Corrects the whole window for the player's colour blindness.
    pub(super) fn filter_colors(&mut self) {
        let Some(kind) = self.session.cx.options.accessibility.color_filter else { return };
        let cached = &mut self.filters.color;
        cached.take_if(|(made_for, _)| *made_for != kind);
        let (_, filter) = cached.get_or_insert_with(|| (kind, ColorFilter::correcting(kind)));
        self.picture.window.filter(filter);
    }
}
