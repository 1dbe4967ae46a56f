//! A window so small that the game's picture shrinks, and its text with it.

use super::Shell;
use super::geometry::Geometry;
use crate::context::Frame;
use coinop_canvas::{Canvas, Rect, Transform, Vec2};

impl Shell {
    /// Tells the game how far its picture has shrunk. A replay tells that itself.
    pub(super) fn update_phone_scale(&mut self) {
        if self.is_replaying() || self.session.stage.is_format_1 {
            return;
        }
        let geometry = self.geometry();
        let scale = self.intake.surface.scale / geometry.zoom;
        self.session.cx.phone_scale = (geometry.menus.is_phone && scale > 1.0).then_some(scale);
    }

    /// Draws the game's overlay for phones, if it has one. `on` is given the canvas, and what to draw
    /// on it.
    pub(super) fn paint_phone_overlay(
        &mut self,
        alpha: f32,
        on: impl FnOnce(&mut Canvas, &mut dyn FnMut(&mut Canvas)),
    ) {
        let (stage, cx) = self.session.shown();
        let Some(draw) = &stage.design.phone_overlay else { return };
        let Some(scene) = stage.main_scene() else { return };
        if cx.phone_scale.is_none() || stage.is_backdrop() || !stage.is_main_scene_on_top() {
            return;
        }
        let surface = self.picture.surface;
        let geometry = Geometry::new(surface, &self.session);
        let room = Rect::between([0.0, geometry.menus.bar_height], geometry.window.size());
        let corner = (geometry.picture.top_left() - room.top_left()) / surface.scale;
        let picture = Rect::at(corner, geometry.picture.size() / surface.scale);
        let alpha = if stage.is_moving { alpha } else { 1.0 };
        let to_pixels = Transform::mapping(Rect::at(Vec2::ZERO, room.size() / surface.scale), room);
        on(&mut self.picture.window, &mut |canvas| {
            canvas.clipped(room, |canvas| {
                canvas.transformed(to_pixels, |canvas| {
                    draw(scene, &mut Frame { canvas, alpha, cx, camera_shift: None }, picture);
                });
            });
        });
    }
}
