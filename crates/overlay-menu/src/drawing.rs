//! The menu on a Coinop canvas.

use std::sync::Arc;

use coinop_canvas::{Align, Anchor, Canvas, Color, Font, Paint, Sprite, TextStyle};

use crate::{Error, Layout, Menu, Rect, Rgba, Row, RowLayout, Style};

const DISABLED_ICON_OPACITY: f32 = 0.35;
/// The longer and the shorter side of the largest bounds in which a menu is compact.
const COMPACT_BOUNDS: [f32; 2] = [480.0, 300.0];
/// The commonest size of an icon in pixel art.
const PIXEL_ICON_SIZE: f32 = 16.0;

/// What [`Menu::draw`] can show as a row's icon.
///
/// ```
/// use coinop_canvas::{Canvas, Color, Rect};
/// use coinop_overlay_menu::{Icon, Row};
///
/// struct Coin;
///
/// impl Icon for Coin {
///     fn draw(&self, canvas: &mut Canvas, square: Rect) {
///         canvas.circle(square.center(), square.width / 2.0, Color::GOLD);
///     }
/// }
///
/// let row = Row::new("Sell", 's').icon(Coin);
/// ```
pub trait Icon {
    /// Draws itself within `square`.
    fn draw(&self, canvas: &mut Canvas, square: Rect);
}

impl Icon for () {
    fn draw(&self, _: &mut Canvas, _: Rect) {}
}

impl Icon for Sprite {
    fn draw(&self, canvas: &mut Canvas, square: Rect) {
        let scale = square.width / self.width().max(self.height()) as f32;
        canvas.sprite_in(self, Rect::centered(square.center(), self.size() * scale));
    }
}

impl<T, I> Menu<T, I> {
    /// Opens a menu beside `anchor` and within `bounds`, in the canvas's bold font. It is
    /// [compact](Style::compact) in bounds of up to 480 × 300. It is an error to give no rows.
    pub fn new(
        title: impl Into<String>,
        rows: impl IntoIterator<Item = Row<T, I>>,
        anchor: impl Into<Rect>,
        bounds: impl Into<Rect>,
    ) -> Result<Self, Error> {
        let mut menu = Self::measured(title, rows, anchor, bounds, measure_in(Font::bold()))?;
        let Rect { width, height, .. } = menu.bounds;
        if width.max(height) <= COMPACT_BOUNDS[0] && width.min(height) <= COMPACT_BOUNDS[1] {
            let mut style = Style::compact();
            if menu.rows.iter().any(|row| row.icon.is_some()) {
                style.icon_size = PIXEL_ICON_SIZE;
                style.row_height = PIXEL_ICON_SIZE + 4.0;
            }
            menu.set_style(style);
        }
        Ok(menu)
    }

    /// Measures and draws in a font of your own. A bitmap font takes the whole multiple of its
    /// size that is nearest to the style's, so that its pixels are even.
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
                for row in &layout.rows {
                    self.draw_row(canvas, row);
                }
            });
        });
    }

    fn draw_panel(&self, canvas: &mut Canvas, layout: &Layout) {
        let style = &self.style;
        let radius = style.corner_radius;
        let scale = style.scale();
        let Layout { panel, header, .. } = *layout;
        let gradient =
            |rect, [top, bottom]: [Rgba; 2]| Paint::vertical(rect, color(top), color(bottom));
        canvas.shadow(
            panel.translated([0.0, 3.0 * scale]),
            radius,
            5.0 * scale,
            color(style.shadow),
        );
        canvas.round_rect(panel, radius, gradient(panel, style.background));
        canvas.clipped(header, |canvas| {
            canvas.round_rect(panel, radius, gradient(header, style.header));
        });
        let border = panel.inset(style.border_width / 2.0);
        canvas.stroke_round_rect(border, radius, style.border_width, color(style.border));
        let title = self.text_style(style.title_size, style.title, layout.title);
        canvas.text(&self.title, layout.title.center(), &title.centered());
        if let Some(bar) = layout.scrollbar {
            let length = bar.thumb.height.max(bar.thumb.width) - style.border_width;
            let thumb = Rect::centered(bar.thumb.center(), [bar.thumb.width / 2.0, length]);
            canvas.round_rect(thumb, thumb.width, color(style.border));
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, layout: &RowLayout) {
        let style = &self.style;
        let row = &self.rows[layout.index];
        if self.highlighted == Some(layout.index) {
            let area = layout.area.inset(style.border_width + 0.5);
            canvas.round_rect(area, style.corner_radius / 2.0, color(style.highlight));
        }
        if let Some(icon) = &row.icon {
            let opacity = if row.enabled { 1.0 } else { DISABLED_ICON_OPACITY };
            canvas.faded(opacity, |canvas| icon.draw(canvas, layout.icon));
        }
        let text = |rgba, room| {
            self.text_style(style.text_size, if row.enabled { rgba } else { style.disabled }, room)
        };
        let mut flush = |words: &str, rgba, room: Rect, is_left: bool| {
            let (x, align) =
                if is_left { (room.x, Align::Left) } else { (room.right(), Align::Right) };
            canvas.text(words, [x, layout.area.center().y], &text(rgba, room).align(align));
        };
        flush(&row.label, style.label, layout.label, !self.is_mirrored);
        if let Some(note) = &row.note {
            flush(note, style.note, layout.note, self.is_mirrored);
        }
    }

    fn text_style(&self, size: f32, rgba: Rgba, room: Rect) -> TextStyle {
        let font = self.font.clone().unwrap_or_else(Font::bold);
        even_style(&font, size).color(color(rgba)).anchor(Anchor::Middle).fit(room.width)
    }
}

fn measure_in(font: Font) -> impl Fn(&str, f32) -> f32 {
    move |text, size| even_style(&font, size).measure(text).x
}

fn even_style(font: &Font, size: f32) -> TextStyle {
    let size = font.pixel_size().map_or(size, |own| own * (size / own).round().max(1.0));
    TextStyle::new(size).font(font)
}

fn color([red, green, blue, alpha]: Rgba) -> Color {
    Color::rgba(red, green, blue, alpha)
}
