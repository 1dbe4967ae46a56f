//! Keeps a page's layout from one step to the next, since making it measures every text.

use crate::Look;
use crate::form::{Content, Layout};
use coinop_canvas::{Rect, Vec2};
use std::cell::RefCell;

/// A text whose size changes with the font.
const PROBE: &str = "Wig 10";

#[derive(Default)]
pub(super) struct LayoutCache(RefCell<Option<(Conditions, Layout)>>);

/// What a layout depends on, beside the form.
#[derive(PartialEq)]
struct Conditions {
    area: Rect,
    language: String,
    probe_size: Vec2,
    min_target: f32,
    is_fixed: bool,
}

impl LayoutCache {
    pub(super) fn clear(&mut self) {
        self.0.take();
    }

    pub(super) fn get(&self, form: &Content, area: Rect, look: Look) -> Layout {
        let now = Conditions {
            area,
            language: look.texts.language().into(),
            probe_size: look.theme.style(crate::theme::TEXT_SIZE).measure(PROBE),
            min_target: look.min_target,
            is_fixed: look.is_fixed,
        };
        let mut cached = self.0.borrow_mut();
        cached.take_if(|(then, _)| *then != now);
        let (_, layout) = cached.get_or_insert_with(|| (now, Layout::new(form, area, look)));
        layout.clone()
    }
}
