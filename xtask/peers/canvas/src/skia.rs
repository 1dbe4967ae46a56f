//! The busy frame in tiny-skia. Every path, those of the text too, is built ahead of the timing.

use coinop_canvas::{Color, Rect, Vec2};
use tiny_skia::{FillRule, IntSize, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Transform};

use crate::for_peers::{FONT, glyphs_of, premultiplied};
use crate::scenes::{BACKGROUND, Busy, SHEET, SPRITE_SIDE, ball};

pub struct Skia {
    pixmap: Pixmap,
    shapes: Vec<(Path, Paint<'static>)>,
    sprite: Pixmap,
    sprites: Vec<Vec2>,
    glyphs: Vec<Path>,
}

impl Skia {
    pub fn new(frame: &Busy) -> Self {
        let rects = frame.rects.iter().map(|&(rect, radius, color)| (rounded(rect, radius), color));
        let circles = frame.circles.iter().map(|&(center, radius, color)| {
            (PathBuilder::from_circle(center.x, center.y, radius).unwrap(), color)
        });
        let side = IntSize::from_wh(SPRITE_SIDE, SPRITE_SIDE).unwrap();
        Self {
            pixmap: Pixmap::new(frame.size[0], frame.size[1]).unwrap(),
            shapes: rects.chain(circles).map(|(path, color)| (path, paint(color))).collect(),
            sprite: Pixmap::from_vec(premultiplied(ball), side).unwrap(),
            sprites: frame.sprites.clone(),
            glyphs: glyphs(frame),
        }
    }

    pub fn draw(&mut self) -> &[u8] {
        let pixmap = &mut self.pixmap;
        let same = Transform::identity();
        let Color { r, g, b, a } = BACKGROUND;
        pixmap.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
        for (path, paint) in &self.shapes {
            pixmap.fill_path(path, paint, FillRule::Winding, same, None);
        }
        let plain = PixmapPaint::default();
        for &Vec2 { x, y } in &self.sprites {
            pixmap.draw_pixmap(x as i32, y as i32, self.sprite.as_ref(), &plain, same, None);
        }
        let white = paint(Color::WHITE);
        for glyph in &self.glyphs {
            pixmap.fill_path(glyph, &white, FillRule::Winding, same, None);
        }
        let all =
            tiny_skia::Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32);
        pixmap.fill_rect(all.unwrap(), &Paint { anti_alias: false, ..paint(SHEET) }, same, None);
        pixmap.data()
    }
}

fn paint(Color { r, g, b, a }: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

fn rounded(rect: Rect, radius: f32) -> Path {
    // The handle length that makes a cubic curve a quarter circle.
    const HANDLE: f32 = 0.552_284_8;
    let mut path = PathBuilder::new();
    let mut outwards = Vec2::new(-radius, 0.0);
    path.move_to(rect.x, rect.y + radius);
    for center in rect.inset(radius).corners() {
        let next = outwards.perpendicular();
        let from = center + outwards;
        let to = center + next;
        let a = from + next * HANDLE;
        let b = to + outwards * HANDLE;
        path.line_to(from.x, from.y);
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
        outwards = next;
    }
    path.close();
    path.finish().unwrap()
}

/// tiny-skia has no text, so it is given each glyph's outline, at the place where Coinop sets it.
fn glyphs(frame: &Busy) -> Vec<Path> {
    let face = ttf_parser::Face::parse(FONT, 0).unwrap();
    let scale = frame.text_size / f32::from(face.units_per_em());
    let mut glyphs = Vec::new();
    for (text, start) in &frame.lines {
        for (glyph, x) in glyphs_of(text, &frame.style()) {
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, start.x + x, start.y);
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(ttf_parser::GlyphId(glyph), &mut pen);
            glyphs.extend(pen.0.finish().and_then(|path| path.transform(place)));
        }
    }
    glyphs
}

struct Pen(PathBuilder);

#[rustfmt::skip]
impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) { self.0.move_to(x, y); }
    fn line_to(&mut self, x: f32, y: f32) { self.0.line_to(x, y); }
    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) { self.0.quad_to(a, b, x, y); }
    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) { self.0.cubic_to(a, b, c, d, x, y); }
    fn close(&mut self) { self.0.close(); }
}
