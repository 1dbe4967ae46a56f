use super::Shell;
use super::changes::Changes;
use super::geometry::{Geometry, Surface};
use super::pace::{BUDGET, KEPT_FRAMES, Pace};
use super::world::{draw_overlays, draw_shown_world, draw_world, in_window};
use crate::context::Context;
use crate::screens::{Menus, Placement, Session};
use crate::store::RenderMode;
use coinop_canvas::{Canvas, Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_ui::Painter;
use std::time::Duration;

/// The canvases, and what only they care about.
pub(super) struct Picture {
    pub surface: Surface,
    pub pace: Pace,
    pub changes: Changes,
    pub shows_frame_times: bool,
    /// How far a camera moved the bounds in the last frame. Overlays and the pointer go with them.
    pub camera_shift: Vec2,
    pub window: Canvas,
    /// The world at its logical size.
    coarse: Canvas,
}

impl Picture {
    pub(super) fn new(surface: Surface) -> Self {
        Self {
            surface,
            pace: Pace::default(),
            changes: Changes::default(),
            shows_frame_times: false,
            camera_shift: Vec2::ZERO,
            window: Canvas::new(1, 1),
            coarse: Canvas::new(1, 1),
        }
    }

    /// Forgets what was drawn from files that have been reloaded.
    #[cfg(debug_assertions)]
    pub(super) fn clear_cached(&mut self) {
        self.window.clear_cached();
        self.coarse.clear_cached();
        self.changes.note();
    }

    pub(super) fn resize(&mut self, surface: Surface) {
        if surface != self.surface {
            self.surface = surface;
            self.pace = Pace::default();
            self.changes.note();
        }
    }
}

impl Shell {
    pub(crate) fn draw_at(&mut self, alpha: f32) -> &Canvas {
        self.paint_game(alpha, |canvas, draw| draw(canvas));
        self.record_clip();
        self.paint_phone_overlay(alpha, |canvas, draw| draw(canvas));
        self.calm_picture();
        self.paint_touch_controls(|canvas, draw| draw(canvas));
        self.paint_status(|canvas, draw| draw(canvas));
        self.paint_menus(|canvas, draw| draw(canvas));
        self.paint_composition();
        self.picture.changes.note_drawing(self.picture.window.fingerprint(), self.session.ticks);
        self.filter_colors();
        &self.picture.window
    }

    /// That of the picture as it would be drawn now. The window's canvas only collects the calls,
    /// since nothing here reads its pixels.
    pub(super) fn fingerprint(&mut self) -> u64 {
        self.paint_all(|canvas, draw| draw(canvas));
        self.paint_composition();
        self.picture.window.fingerprint()
    }

    /// Every text in the game's own picture, in the order of drawing.
    pub(crate) fn transcribe_game(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        self.paint_game(1.0, |canvas, draw| texts.extend(canvas.transcribe(draw)));
        texts
    }

    /// Every text in the window, in the order of drawing.
    pub(crate) fn transcribe(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        self.paint_all(|canvas, draw| texts.extend(canvas.transcribe(draw)));
        texts
    }

    fn paint_all(&mut self, mut on: impl FnMut(&mut Canvas, &mut dyn FnMut(&mut Canvas))) {
        self.paint_game(1.0, &mut on);
        self.paint_phone_overlay(1.0, &mut on);
        self.paint_touch_controls(&mut on);
        self.paint_status(&mut on);
        self.paint_menus(on);
    }

    /// A small picture of the game, for a save.
    pub(crate) fn thumbnail(&mut self) -> Canvas {
        let Session { stage, cx, .. } = &self.session;
        let canvas = sized(&mut self.picture.coarse, cx.presentation.size);
        draw_world(stage.scenes.kept().unwrap_or(&stage.scenes), canvas, 1.0, cx);
        canvas.thumbnail(160, 120)
    }

    /// Draws the game without the shell's menus. `on` is given each canvas in turn, and what to
    /// draw on it.
    pub(super) fn paint_game(
        &mut self,
        alpha: f32,
        mut on: impl FnMut(&mut Canvas, &mut dyn FnMut(&mut Canvas)),
    ) {
        let Self { session, picture, .. } = self;
        let (stage, cx) = session.shown();
        let geometry = Geometry::new(picture.surface, session);
        let world_alpha = if stage.is_moving { alpha } else { 1.0 };
        let is_coarse = match session.display.render_mode {
            RenderMode::Automatic => !picture.pace.keeps_time() && geometry.zoom > 1.0,
            mode => mode == RenderMode::Pixel,
        };
        let area = geometry.logical_picture(cx.bounds());
        let mut camera_shift = Vec2::ZERO;
        if is_coarse {
            let canvas = sized(&mut picture.coarse, [area.width as u32, area.height as u32]);
            on(canvas, &mut |canvas| {
                camera_shift = canvas.translated(-area.top_left(), |canvas| {
                    draw_shown_world(session, canvas, world_alpha)
                });
            });
        }
        on(sized(&mut picture.window, picture.surface.size), &mut |canvas| {
            in_window(canvas, &geometry, cx, |canvas| {
                if is_coarse {
                    canvas.blit(&picture.coarse, area);
                } else {
                    camera_shift = draw_shown_world(session, canvas, world_alpha);
                }
                // By whole pixels, so that what stands in a corner stays sharp.
                camera_shift = (camera_shift * geometry.zoom).round() / geometry.zoom;
                canvas.translated(camera_shift, |canvas| draw_overlays(stage, canvas, alpha, cx));
            });
        });
        picture.camera_shift = camera_shift;
    }

    fn paint_menus(&mut self, on: impl FnOnce(&mut Canvas, &mut dyn FnMut(&mut Canvas))) {
        let Self { session, menus, picture, .. } = self;
        let geometry = Geometry::new(picture.surface, session);
        let pace = picture.shows_frame_times.then_some(&picture.pace);
        let draw = |canvas: &mut Canvas| draw_menus(canvas, menus, pace, &geometry, session);
        let is_pixel_art = session.game.presentation.is_pixel_art;
        on(&mut picture.window, &mut |canvas| {
            if is_pixel_art { canvas.pixel_art(draw) } else { draw(canvas) }
        });
    }
}

fn draw_menus(
    canvas: &mut Canvas,
    menus: &Menus,
    pace: Option<&Pace>,
    geometry: &Geometry,
    session: &Session,
) {
    let cx = &session.cx;
    let Placement { bar_scale, bar_window, page_scale, page_area, .. } = geometry.menus;
    // A dialogue box leaves the picture as it is.
    if menus.page().is_some_and(|page| !page.is_at_bottom()) {
        canvas.rect(geometry.picture, cx.theme().background.alpha(0.6));
    }
    canvas.scaled(Vec2::ZERO, page_scale, |canvas| {
        session.captions.draw(canvas, page_area, cx.look());
        let look = geometry.menus.page_look(cx);
        let mut painter = Painter::new(canvas, look);
        let mut notice_area = page_area;
        if let Some(page) = menus.page() {
            page.draw(&mut painter, page_area);
            notice_area = page.notice_area(page_area, look);
        }
        painter.notices(session.notices.shown(), notice_area);
        if let Some(pace) = pace {
            frame_times(canvas, pace, page_area, cx);
        }
    });
    // The pointer is at the origin until it first moves.
    let [x, y] = menus.input.pointer();
    let is_pointed_at = x > 0.0 && y < geometry.menus.bar_height;
    let is_in_menus = menus.is_open() && !menus.is_on_own_screen();
    if !session.hides_bar() || is_in_menus || is_pointed_at {
        canvas.scaled(Vec2::ZERO, bar_scale, |canvas| {
            Painter::new(canvas, geometry.menus.bar_look(cx)).menu_bar(&menus.bar, bar_window);
        });
    }
}

fn sized(canvas: &mut Canvas, [width, height]: [u32; 2]) -> &mut Canvas {
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.resize(width, height);
    }
    canvas
}

/// A bar for each frame, under a line at a sixtieth of a second.
fn frame_times(canvas: &mut Canvas, pace: &Pace, area: Rect, cx: &Context) {
    let theme = cx.theme();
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
