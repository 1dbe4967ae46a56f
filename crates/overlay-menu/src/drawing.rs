//! The menu on a Coinop canvas.

use std::sync::Arc;

use coinop_canvas::{self as canvas, Align, Anchor, Canvas, Color, Font, Paint, Sprite, TextStyle};

use crate::{Error, Layout, Menu, Rect, Rgba, Row, RowLayout};

const DISABLED_ICON_OPACITY: f32 = 0.35;

/// What [`Menu::draw`] can show as a row's icon.
pub trait Icon {
    /// Draws itself within `square`.
    fn draw(&self, canvas: &mut Canvas, square: canvas::Rect);
}

impl Icon for () {
    fn draw(&self, _: &mut Canvas, _: canvas::Rect) {}
}

impl Icon for Sprite {
    fn draw(&self, canvas: &mut Canvas, square: canvas::Rect) {
        let scale = square.width / self.width().max(self.height()) as f32;
        canvas.sprite_in(self, canvas::Rect::centered(square.center(), self.size() * scale));
    }
}

impl From<canvas::Rect> for Rect {
    fn from(rect: canvas::Rect) -> Self {
        <[f32; 4]>::from(rect).into()
    }
}

impl From<Rect> for canvas::Rect {
    fn from(rect: Rect) -> Self {
        <[f32; 4]>::from(rect).into()
    }
}

impl<T, I> Menu<T, I> {
    /// Opens a menu beside `anchor` and within `bounds`, in the canvas's bold font. No rows is an
    /// error.
    pub fn new(
        title: impl Into<String>,
        rows: impl IntoIterator<Item = Row<T, I>>,
        anchor: impl Into<Rect>,
        bounds: impl Into<Rect>,
    ) -> Result<Self, Error> {
        Self::measured(title, rows, anchor, bounds, measure_in(Font::bold()))
    }

    /// Measures and draws in a font of your own.
    pub fn set_font(&mut self, font: &Font) {
        self.font = Some(font.clone());
        self.measure = Arc::new(measure_in(font.clone()));
        self.remeasure();
    }
}

impl<T, I: Icon> Menu<T, I> {
    /// Draws the menu, if it is open.
    pub fn draw(&self, canvas: &mut Canvas) {
        let layout = self.layout();
        if layout.opacity == 0.0 {
            return;
        }
        canvas.scaled(layout.pivot, layout.scale, |canvas| {
            canvas.faded(layout.opacity, |canvas| {
                self.draw_panel(canvas, &layout);
                layout.rows.iter().for_each(|row| self.draw_row(canvas, row));
            });
        });
    }

    fn draw_panel(&self, canvas: &mut Canvas, layout: &Layout) {
        let (style, radius) = (&self.style, self.style.corner_radius);
        let (panel, header): (canvas::Rect, _) = (layout.panel.into(), layout.header.into());
        let gradient =
            |rect, [top, bottom]: [Rgba; 2]| Paint::vertical(rect, color(top), color(bottom));
        canvas.shadow(panel.translated([0.0, 3.0]), radius, 5.0, color(style.shadow));
        canvas.round_rect(panel, radius, gradient(panel, style.background));
        canvas.clipped(header, |canvas| {
            canvas.round_rect(panel, radius, gradient(header, style.header));
        });
        let border = panel.inset(style.border_width / 2.0);
        canvas.stroke_round_rect(border, radius, style.border_width, color(style.border));
        let title = self.text_style(style.title_size, style.title, layout.title);
        canvas.text(&self.title, layout.title.center(), &title.centered());
        if let Some(bar) = layout.scrollbar {
            let thumb = canvas::Rect::centered(
                bar.thumb.center(),
                [bar.thumb.width / 2.0, bar.thumb.height.max(bar.thumb.width) - style.border_width],
            );
            canvas.round_rect(thumb, thumb.width, color(style.border));
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, layout: &RowLayout) {
        let (style, row) = (&self.style, &self.rows[layout.index]);
        if self.highlighted == Some(layout.index) {
            let area = canvas::Rect::from(layout.area).inset(style.border_width + 0.5);
            canvas.round_rect(area, style.corner_radius / 2.0, color(style.highlight));
        }
        if let Some(icon) = &row.icon {
            let opacity = if row.enabled { 1.0 } else { DISABLED_ICON_OPACITY };
            canvas.faded(opacity, |canvas| icon.draw(canvas, layout.icon.into()));
        }
        let text = |ink, room| {
            self.text_style(style.text_size, if row.enabled { ink } else { style.disabled }, room)
        };
        let [_, y] = layout.area.center();
        canvas.text(&row.label, [layout.label.x, y], &text(style.label, layout.label));
        if let Some(note) = &row.note {
            let style = text(style.note, layout.note).align(Align::Right);
            canvas.text(note, [layout.note.right(), y], &style);
        }
    }

    fn text_style(&self, size: f32, ink: Rgba, room: Rect) -> TextStyle {
        let font = self.font.clone().unwrap_or_else(Font::bold);
        TextStyle::new(size).font(&font).color(color(ink)).anchor(Anchor::Middle).fit(room.width)
    }
}

fn measure_in(font: Font) -> impl Fn(&str, f32) -> f32 {
    move |text, size| TextStyle::new(size).font(&font).measure(text).x
}

fn color([red, green, blue, alpha]: Rgba) -> Color {
    Color::rgba(red, green, blue, alpha)
}
