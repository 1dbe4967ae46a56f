//! The scenes in vello_cpu, on one thread and with its 8-bit pipeline, which is its fastest. Paths
//! and runs of glyphs are built ahead of the timing.

use std::sync::Arc;

use coinop_canvas::{Color, Rect};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath, Circle, Shape};
use vello_cpu::peniko::{Blob, FontData, ImageQuality, ImageSampler};
use vello_cpu::{
    Glyph, Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, RenderMode, Resources,
    TargetInit,
};

use crate::for_peers::{FONT, glyphs_of, premultiplied};
use crate::scenes::{self, Art, BACKGROUND, Busy, SHEET, SPRITE_SIDE, TILE_SIDE, Tiles, Turned};

const SIDE: f64 = SPRITE_SIDE as f64;
const SPRITE: kurbo::Rect = kurbo::Rect::new(0.0, 0.0, SIDE, SIDE);
/// How far, in pixels, a path may stray from an arc.
const TOLERANCE: f64 = 0.1;

pub struct Vello {
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
    tiles: [Image; 3],
    disc: Image,
}

/// The busy frame, made ready.
pub struct Prepared<'a> {
    frame: &'a Busy,
    shapes: Vec<(BezPath, AlphaColor<Srgb>)>,
    ball: Image,
    font: FontData,
    lines: Vec<Vec<Glyph>>,
}

impl<'a> Prepared<'a> {
    pub fn new(frame: &'a Busy) -> Self {
        let rects = frame.rects.iter().map(|&(rect, radius, fill)| {
            (to_kurbo(rect).to_rounded_rect(f64::from(radius)).to_path(TOLERANCE), color(fill))
        });
        let circles = frame.circles.iter().map(|&(center, radius, fill)| {
            (Circle::new((center.x, center.y), radius.into()).to_path(TOLERANCE), color(fill))
        });
        let lines = frame.lines.iter().map(|(text, start)| {
            let glyphs = glyphs_of(text, &frame.style()).into_iter();
            glyphs.map(|(id, x)| Glyph { id: id.into(), x: start.x + x, y: start.y }).collect()
        });
        Self {
            frame,
            shapes: rects.chain(circles).collect(),
            ball: image(scenes::ball, ImageQuality::Low),
            font: FontData::new(Blob::new(Arc::new(FONT)), 0),
            lines: lines.collect(),
        }
    }
}

impl Vello {
    pub fn new(size: [u32; 2]) -> Self {
        let [width, height] = size.map(|side| side as u16);
        Self {
            context: RenderContext::new(width, height),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
            tiles: Tiles::LAYERS.map(|art| image(art, ImageQuality::Medium)),
            disc: image(scenes::disc, ImageQuality::Medium),
        }
    }

    pub fn busy(&mut self, prepared: &Prepared, caches_glyphs: bool) -> &[u8] {
        let Prepared { frame, shapes, ball, font, lines } = prepared;
        let context = &mut self.context;
        for (path, color) in shapes {
            context.set_paint(*color);
            context.fill_path(path);
        }
        context.set_paint(ball.clone());
        for corner in &frame.sprites {
            context.set_transform(Affine::translate((f64::from(corner.x), f64::from(corner.y))));
            context.fill_rect(&SPRITE);
        }
        context.reset_transform();
        context.set_paint(color(Color::WHITE));
        for line in lines {
            let run = context.glyph_run(&mut self.resources, font).font_size(frame.text_size);
            run.hint(false).atlas_cache(caches_glyphs).fill_glyphs(line.iter().copied()).unwrap();
        }
        context.set_paint(color(SHEET));
        context.fill_rect(&kurbo::Rect::new(0.0, 0.0, frame.size[0].into(), frame.size[1].into()));
        self.finish()
    }

    pub fn tiles(&mut self, scene: &Tiles, frame: i32) -> &[u8] {
        let scale = Affine::scale(f64::from(TILE_SIDE) / SIDE);
        for (layer, image) in self.tiles.iter().enumerate() {
            self.context.set_paint(image.clone());
            for [x, y] in scene.corners(layer, frame) {
                self.context.set_transform(scale.then_translate((x.into(), y.into()).into()));
                self.context.fill_rect(&SPRITE);
            }
        }
        self.finish()
    }

    pub fn turned(&mut self, scene: &Turned) -> &[u8] {
        self.context.set_paint(self.disc.clone());
        for &(square, radians) in &scene.squares {
            let square = to_kurbo(square);
            let place =
                Affine::scale(square.width() / SIDE).then_translate(square.origin().to_vec2());
            self.context.set_transform(place.then_rotate_about(radians.into(), square.center()));
            self.context.fill_rect(&SPRITE);
        }
        self.finish()
    }

    fn finish(&mut self) -> &[u8] {
        let settings = RasterizerSettings {
            render_mode: RenderMode::OptimizeSpeed,
            target_init: TargetInit::Clear(color(BACKGROUND)),
            ..RasterizerSettings::default()
        };
        self.context.flush();
        self.context.render_with(&mut self.pixmap, &mut self.resources, settings);
        self.context.reset();
        self.pixmap.data_as_u8_slice()
    }
}

fn image(art: Art, quality: ImageQuality) -> Image {
    let mut pixmap = Pixmap::new(SPRITE_SIDE as u16, SPRITE_SIDE as u16);
    pixmap.data_as_u8_slice_mut().copy_from_slice(&premultiplied(art));
    pixmap.recompute_may_have_transparency();
    let sampler = ImageSampler { quality, ..ImageSampler::default() };
    Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler }
}

fn color(Color { r, g, b, a }: Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(r, g, b, a)
}

fn to_kurbo(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}
