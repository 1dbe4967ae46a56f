//! The part of the content that the window shows, and the controls that move it.

use coinop::prelude::*;

const MAX_ZOOM: f32 = 64.0;
const ZOOM_PER_NOTCH: f32 = std::f32::consts::SQRT_2;
/// In the window's units a second.
const SCROLL_SPEED: f32 = 600.0;

pub(super) struct View {
    screen: Rect,
    bounds: Rect,
    min_zoom: f32,
    zoom: f32,
    /// The point of the content in the middle of the screen.
    center: Vec2,
    /// The point of the content that is being dragged.
    grabbed: Vec2,
}

impl View {
    /// Shows all of `bounds` on `screen`, as far as `min_zoom` allows.
    pub(super) fn fitting(bounds: Rect, screen: Rect, min_zoom: f32) -> Self {
        let fit = (screen.width / bounds.width).min(screen.height / bounds.height);
        let zoom = if fit >= 1.0 { fit.floor() } else { fit };
        let zoom = zoom.clamp(min_zoom, MAX_ZOOM);
        Self { screen, bounds, min_zoom, zoom, center: bounds.center(), grabbed: Vec2::ZERO }
    }

    pub(super) fn update(&mut self, input: &Input, seconds: f32) {
        if input.pressed(Button::Home) {
            *self = Self::fitting(self.bounds, self.screen, self.min_zoom);
        }
        let pointer = Vec2::from(input.pointer());
        if input.pressed(Button::MouseLeft) {
            self.grabbed = self.point_at(pointer);
        }
        if input.held(Button::MouseLeft) {
            self.put(self.grabbed, pointer);
        }
        self.zoom_about(pointer, input.wheel());
        // By the characters, since every layout has them on other keys.
        let count = |signs: &[char]| input.typed().matches(signs).count() as f32;
        self.zoom_about(self.screen.center(), count(&['+', '=']) - count(&['-']));

        let across = input.axis(Action::LEFT, Action::RIGHT);
        let down = input.axis(Action::UP, Action::DOWN);
        self.center += Vec2::new(across, down) * (SCROLL_SPEED * seconds / self.zoom);
        self.center = self.bounds.nearest(self.center);
    }

    pub(super) fn zoom(&self) -> f32 {
        self.zoom
    }

    /// From the content's pixels to the screen.
    pub(super) fn transform(&self) -> Transform {
        let shift = self.screen.center() - self.center * self.zoom;
        Transform::scale(self.zoom).then(Transform::translate(shift.round()))
    }

    fn zoom_about(&mut self, pivot: Vec2, notches: f32) {
        if notches != 0.0 {
            let point = self.point_at(pivot);
            self.zoom = (self.zoom * ZOOM_PER_NOTCH.powf(notches)).clamp(self.min_zoom, MAX_ZOOM);
            self.put(point, pivot);
        }
    }

    /// The point of the content at a place on the screen.
    fn point_at(&self, place: Vec2) -> Vec2 {
        self.center + (place - self.screen.center()) / self.zoom
    }

    /// Brings a point of the content to a place on the screen.
    fn put(&mut self, point: Vec2, place: Vec2) {
        self.center = point - (place - self.screen.center()) / self.zoom;
    }
}
