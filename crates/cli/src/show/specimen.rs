//! A text in a font, as a picture.

use anyhow::{Result, ensure};
use coinop::canvas::{Align, Canvas, Color, Font, Sprite, TextStyle, Vec2};

const DEFAULT_TEXT: &str = "The quick brown fox jumps over the lazy dog. 0123456789";
const DEFAULT_SIZE: f32 = 32.0;
/// In pixels, on each side.
const MARGIN: f32 = 16.0;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "For a font")]
pub(super) struct Specimen {
    /// The text to draw [default: an English sentence]
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    /// The pixels to the em [default: 32, or a bitmap font's own]
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    size: Option<f32>,
    /// Breaks lines to stay within this many pixels
    #[arg(long, value_name = "W", value_parser = positive, allow_negative_numbers = true)]
    wrap: Option<f32>,
    /// The weight of a variable font, such as 400 or 700
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    weight: Option<f32>,
}

impl Specimen {
    pub(super) fn draw(&self, font: &Font) -> Result<Canvas> {
        let font = self.weight.map_or_else(|| font.shaped(), |weight| font.weight(weight));
        let size = self.size.or(font.pixel_size()).unwrap_or(DEFAULT_SIZE);
        let wrap = self.wrap.unwrap_or(f32::INFINITY);
        let style = TextStyle::new(size).font(&font).align(Align::Start).wrap(wrap);
        let text = self.text.as_deref().unwrap_or(DEFAULT_TEXT);

        let lines = style.measure(text);
        let width = (lines.x.max(self.wrap.unwrap_or(0.0)) + 2.0 * MARGIN).ceil();
        let height = (lines.y + 2.0 * MARGIN).ceil();
        ensure!(
            width.max(height) <= Sprite::MAX_SIDE as f32,
            "the picture would be {width} × {height} pixels; the limit is {} a side",
            Sprite::MAX_SIDE
        );
        if let Err(fault) = style.check(text) {
            eprintln!("warning: {fault}");
        } else if let Some(borrowed) = text.chars().find(|&it| !font.has_glyph(it)) {
            eprintln!("note: the font lacks {borrowed:?}, which comes from the built-in font");
        }
        let mut canvas = Canvas::new(width as u32, height as u32);
        canvas.clear(Color::BLACK);
        canvas.text(text, Vec2::new(MARGIN, MARGIN), &style);
        Ok(canvas)
    }
}

fn positive(text: &str) -> Result<f32, &'static str> {
    let number = text.parse::<f32>().ok().filter(|it| it.is_finite() && *it > 0.0);
    number.ok_or("it must be a number above 0")
}
