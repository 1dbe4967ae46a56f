use super::Shell;
use super::pace::{BUDGET, KEPT_FRAMES, Pace};
use crate::geometry::{Geometry, Surface};
use crate::ui::{BAR_HEIGHT, Painter};
use crate::{Context, Frame, RenderMode};
use coinop_canvas::{Canvas, Color, Rect, Transform, Vec2};
use coinop_i18n_texts::Text;
use coinop_scene::{Scene, Stack};
use std::time::Duration;

/// The canvases, and what only they care about.
pub(super) struct Picture {
    pub surface: Surface,
    pub pace: Pace,
    pub shows_frame_times: bool,
    /// Whether the game took the last step, and so has two states to draw between.
    pub is_moving: bool,
    window: Canvas,
    /// The world at its logical size.
    coarse: Canvas,
}

impl Picture {
    pub(super) fn new(surface: Surface) -> Self {
        let [window, coarse] = [(); 2].map(|()| Canvas::new(1, 1));
        Self {
            surface,
            pace: Pace::default(),
            shows_frame_times: false,
            is_moving: false,
            window,
            coarse,
        }
    }

    pub(super) fn resize(&mut self, surface: Surface) {
        if surface != self.surface {
            (self.surface, self.pace) = (surface, Pace::default());
        }
    }
}

impl Shell {
    pub(crate) fn draw_at(&mut self, alpha: f32) -> &Canvas {
        self.paint(alpha, |canvas, draw| draw(canvas));
        &self.picture.window
    }

    /// Every text in the window, in the order of drawing.
    pub(crate) fn transcribe(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        self.paint(1.0, |canvas, draw| texts.extend(canvas.transcribe(draw)));
        texts
    }

    /// The world as a small PNG, for a save.
    pub(super) fn thumbnail(&mut self) -> Vec<u8> {
        let canvas = sized(&mut self.picture.coarse, self.cx.game.size);
        draw_world(&self.stage.world, canvas, 1.0, &self.cx);
        canvas.thumbnail(160, 120).to_png().unwrap_or_default()
    }

    /// Draws the window. `on` is given each canvas in turn, and what to draw on it.
    fn paint(&mut self, alpha: f32, mut on: impl FnMut(&mut Canvas, &mut dyn FnMut(&mut Canvas))) {
        let Self { cx, stage, menus, picture, .. } = self;
        let (theme, geometry) = (&cx.game.theme, Geometry::new(picture.surface, cx));
        let Geometry { viewport, bar_scale, page_scale, .. } = geometry;
        let alpha = if picture.is_moving { alpha } else { 1.0 };
        let is_coarse = match cx.display.render_mode {
            RenderMode::Automatic => !picture.pace.keeps_time() && geometry.zoom > 1.0,
            mode => mode == RenderMode::Pixel,
        };
        if is_coarse {
            let canvas = sized(&mut picture.coarse, cx.game.size);
            on(canvas, &mut |canvas| draw_world(&stage.world, canvas, alpha, cx));
        }

        on(sized(&mut picture.window, picture.surface.size), &mut |canvas| {
            letterbox(canvas, geometry.window, viewport, theme.letterbox.alpha(1.0));
            if is_coarse {
                canvas.blit(&picture.coarse, viewport);
            }
            canvas.clipped(viewport, |canvas| {
                canvas.transformed(Transform::mapping(cx.bounds(), viewport), |canvas| {
                    if !is_coarse {
                        draw_world(&stage.world, canvas, alpha, cx);
                    }
                    if !stage.has_backdrop(cx) {
                        stage.world.overlay(&mut Frame { canvas, alpha, cx });
                    }
                });
            });
            if menus.page().is_some() {
                canvas.rect(viewport, theme.background.alpha(0.6));
            }

            let overflows = &mut Vec::new();
            canvas.scaled(Vec2::ZERO, page_scale, |canvas| {
                let (painter, area) =
                    (&mut Painter { canvas, cx, overflows }, geometry.page_area());
                menus.page().into_iter().for_each(|page| page.draw(painter, area));
                painter.notices(area);
                if picture.shows_frame_times {
                    frame_times(canvas, &picture.pace, area, cx);
                }
            });
            // The pointer is at the origin until it first moves.
            let [x, y] = menus.input.pointer();
            let is_pointed_at = x > 0.0 && y < BAR_HEIGHT * bar_scale;
            if !cx.display.full_screen || menus.is_open() || is_pointed_at {
                canvas.scaled(Vec2::ZERO, bar_scale, |canvas| {
                    Painter { canvas, cx, overflows }
                        .bar(&menus.bar, geometry.window.width / bar_scale);
                });
            }
        });
    }
}

fn sized(canvas: &mut Canvas, [width, height]: [u32; 2]) -> &mut Canvas {
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.resize(width, height);
    }
    canvas
}

fn draw_world(world: &Stack<Context>, canvas: &mut Canvas, alpha: f32, cx: &Context) {
    canvas.fill(cx.game.theme.background.alpha(1.0));
    world.render(&mut Frame { canvas, alpha, cx });
}

fn letterbox(canvas: &mut Canvas, window: Rect, viewport: Rect, color: Color) {
    canvas.rect(Rect { height: viewport.y, ..window }, color);
    canvas.rect(Rect { y: viewport.bottom(), ..window }, color);
    canvas.rect(Rect { width: viewport.x, ..window }, color);
    canvas.rect(Rect { x: viewport.right(), ..window }, color);
}

/// A bar for each frame, under a line at a sixtieth of a second.
fn frame_times(canvas: &mut Canvas, pace: &Pace, area: Rect, cx: &Context) {
    let theme = &cx.game.theme;
    let graph = Rect::new(area.right() - 256.0, area.y + 16.0, 2.0 * KEPT_FRAMES as f32, 60.0);
    canvas.round_rect(
        Rect { height: graph.height + 36.0, ..graph.inset(-8.0) },
        theme.radius,
        theme.panel.alpha(0.9),
    );
    for (index, time) in pace.times.iter().enumerate() {
        let height = graph.height * (time.div_duration_f32(BUDGET) / 2.0).min(1.0);
        let bar = Rect::new(graph.x + 2.0 * index as f32, graph.bottom() - height, 2.0, height);
        canvas.rect(bar, if *time > BUDGET { theme.warning } else { theme.accent });
    }
    canvas.rect(Rect { y: graph.center().y, height: 1.0, ..graph }, theme.shade(0.5));

    let millis = |time: Duration| (time.as_secs_f64() * 1e4).round() / 10.0;
    let mean = pace.times.iter().sum::<Duration>() / pace.times.len().max(1) as u32;
    let worst = pace.times.iter().copied().max().unwrap_or_default();
    let text = Text::new("frame-times").arg("mean", millis(mean)).arg("worst", millis(worst));
    let style = theme.style(12.0).tabular().fit(graph.width);
    canvas.text(cx.texts.get(text), [graph.x, graph.bottom() + 6.0], &style);
}
