//! Draws the game's own picture: its world, its overlays and its transition.

use super::geometry::Geometry;
use crate::context::{Context, Frame};
use crate::game::Stage;
use crate::screens::Session;
use coinop_canvas::{Canvas, Transform, Vec2};
use coinop_scene::Scene;

const GHOST_OPACITY: f32 = 0.45;

/// Draws the scenes' worlds, and gives how far a camera has shifted them.
pub(super) fn draw_world(
    world: &dyn Scene<Context>,
    canvas: &mut Canvas,
    alpha: f32,
    cx: &Context,
) -> Vec2 {
    canvas.fill(cx.theme().background.alpha(1.0));
    in_frame(canvas, alpha, cx, |frame| world.render(frame))
}

/// Draws the world that the window shows, and the ghost over it.
pub(super) fn draw_shown_world(session: &Session, canvas: &mut Canvas, alpha: f32) -> Vec2 {
    let (stage, cx) = session.shown();
    let camera_shift = draw_world(&stage.scenes, canvas, alpha, cx);
    if let (Some(draw), Some(ghost), None) = (&stage.design.ghost, &session.ghost, &session.viewer)
        && let (Some(scene), Some(ghost)) = (stage.main_scene(), ghost.scene_beside(stage))
        && stage.is_main_scene_on_top()
        && !stage.is_covered()
    {
        canvas.faded(GHOST_OPACITY, |canvas| {
            in_frame(canvas, alpha, cx, |frame| draw(scene, ghost, frame));
        });
    }
    camera_shift
}

/// Draws what lies over the worlds. `alpha` is the clock's, whether or not the scenes move.
pub(super) fn draw_overlays(stage: &Stage, canvas: &mut Canvas, alpha: f32, cx: &Context) {
    let alpha_if = |is_moving| if is_moving { alpha } else { 1.0 };
    if !stage.is_backdrop() {
        in_frame(canvas, alpha_if(stage.is_moving), cx, |frame| stage.scenes.overlay(frame));
    }
    let change = &cx.scene_change;
    cx.shown_transition().draw(canvas, alpha_if(change.is_moving));
}

/// Draws in the game's units, within its picture, and fills the rest of the window with bars.
pub(super) fn in_window(
    canvas: &mut Canvas,
    geometry: &Geometry,
    cx: &Context,
    draw: impl FnOnce(&mut Canvas),
) {
    canvas.clear(cx.theme().letterbox.alpha(1.0));
    let to_window = Transform::mapping(cx.bounds(), geometry.viewport);
    canvas.clipped(geometry.picture, |canvas| canvas.transformed(to_window, draw));
}

fn in_frame(canvas: &mut Canvas, alpha: f32, cx: &Context, draw: impl FnOnce(&mut Frame)) -> Vec2 {
    let draw = |canvas: &mut Canvas| {
        let mut frame = Frame { canvas, alpha, cx, camera_shift: None };
        draw(&mut frame);
        frame.camera_shift.unwrap_or_default()
    };
    if cx.presentation.is_pixel_art { canvas.pixel_art(draw) } else { draw(canvas) }
}
