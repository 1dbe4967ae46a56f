//! Where the on-screen controls are in the window, and what they look like.

use crate::context::Context;
use crate::game::{CROSS, TouchControls};
use crate::host::geometry::{Geometry, Surface};
use coinop_canvas::{Canvas, Color, Rect, Vec2};
use coinop_input::Action;

// These are in points.
const CROSS_RADIUS: f32 = 75.0;
const CROSS_DEAD_ZONE: f32 = 12.0;
const BUTTON_RADIUS: f32 = 32.0;
const PAUSE_RADIUS: f32 = 22.0;
/// A thumb that misses a control by this much still works it.
const MARGIN: f32 = 6.0;

/// What a finger can come down on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Cross,
    Button,
    Pause,
}

/// The centres of the controls, in points.
pub(super) struct Layout {
    pub pixels_per_point: f32,
    cross: Option<Vec2>,
    buttons: Vec<(Action, Vec2)>,
    pause: Vec2,
}

impl Layout {
    pub(super) fn new(controls: TouchControls, surface: Surface, geometry: &Geometry) -> Self {
        let window = geometry.window.size() / surface.scale;
        let along = |place: f32, side: f32| if place < 0.0 { side + place } else { place };
        let in_window = |at: Vec2| Vec2::new(along(at.x, window.x), along(at.y, window.y));
        let top = geometry.menus.bar_height / surface.scale;
        Self {
            pixels_per_point: surface.scale,
            cross: controls.cross.map(in_window),
            buttons: controls.buttons.into_iter().map(|(it, at)| (it, in_window(at))).collect(),
            pause: Vec2::new(window.x - PAUSE_RADIUS - 8.0, top + PAUSE_RADIUS + 8.0),
        }
    }

    pub(super) fn target_at(&self, point: Vec2) -> Option<Target> {
        if self.button_at(point).is_some() {
            Some(Target::Button)
        } else if self.cross.is_some_and(|cross| cross.distance(point) < CROSS_RADIUS + MARGIN) {
            Some(Target::Cross)
        } else {
            (self.pause.distance(point) < PAUSE_RADIUS + MARGIN).then_some(Target::Pause)
        }
    }

    /// What a finger holds that came down on `target` and is now at `point`. It may slide from
    /// button to button, and far off the cross.
    pub(super) fn actions(&self, target: Target, point: Vec2) -> Vec<Action> {
        match (target, self.cross) {
            (Target::Cross, Some(center)) => {
                let way = point - center;
                // Each direction has 120 degrees, so a diagonal has 30.
                let least = (way.length() / 2.0).max(CROSS_DEAD_ZONE);
                let leans = |direction: Vec2| way.dot(direction) > least;
                CROSS.into_iter().filter(|(_, it)| leans(*it)).map(|(action, _)| action).collect()
            }
            (Target::Button, _) => self.button_at(point).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn button_at(&self, point: Vec2) -> Option<Action> {
        let is_hit = |center: &Vec2| center.distance(point) < BUTTON_RADIUS + MARGIN;
        self.buttons.iter().find(|(_, center)| is_hit(center)).map(|(action, _)| *action)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, held: &[Action], cx: &Context) {
        let theme = cx.theme();
        let ink =
            |action| if held.contains(&action) { theme.accent } else { theme.text.alpha(0.85) };
        let disc = |canvas: &mut Canvas, center: Vec2, radius: f32, rim: Color| {
            canvas.circle(center, radius, theme.panel.alpha(0.55));
            canvas.stroke_circle(center, radius, 2.0, rim.alpha(0.6));
        };
        canvas.scaled(Vec2::ZERO, self.pixels_per_point, |canvas| {
            if let Some(center) = self.cross {
                disc(canvas, center, CROSS_RADIUS, theme.text);
                for (action, way) in CROSS.into_iter().filter(|it| cx.input.bindings().has(it.0)) {
                    let base = center + way * 36.0;
                    let across = Vec2::new(way.y, way.x) * 16.0;
                    canvas.polygon([base + across, base + way * 22.0, base - across], ink(action));
                }
            }
            for &(action, center) in &self.buttons {
                disc(canvas, center, BUTTON_RADIUS, ink(action));
                let style = theme.style(13.0).color(ink(action)).centered();
                let label = in_two_lines(&cx.texts.get(cx.action_label(action)));
                canvas.text(label, center, &style.fit(2.0 * BUTTON_RADIUS - 8.0));
            }
            disc(canvas, self.pause, PAUSE_RADIUS, theme.text);
            for x in [-4.5, 4.5] {
                canvas
                    .rect(Rect::centered(self.pause + Vec2::new(x, 0.0), [5.0, 16.0]), theme.text);
            }
        });
    }
}

/// Breaks a label after the space or the hyphen that is nearest to its middle.
fn in_two_lines(label: &str) -> String {
    let breaks = label.match_indices([' ', '-']).map(|(index, _)| index + 1);
    match breaks.min_by_key(|index| index.abs_diff(label.len() / 2)) {
        Some(index) => format!("{}\n{}", label[..index].trim_end(), &label[index..]),
        None => label.into(),
    }
}
