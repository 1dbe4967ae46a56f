//! Only from inside the crate can a canvas be made to use older vector instructions.

use fearless_simd::Level;

use crate::{Canvas, Color, Paint, Rect, Sprite, TextStyle, Vec2};

fn picture(simd: Level) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = |_, _| Color::hex(random.u32(..)).alpha(random.f32());
    let sprite = Sprite::from_fn(23, 17, noise).unwrap();
    let mut canvas = Canvas::new(301, 200);
    canvas.surface.simd = simd;
    for _ in 0..600 {
        let center = Vec2::new(300.0 * random.f32(), 200.0 * random.f32());
        let rect = Rect::centered(center, [(); 2].map(|()| 3.0 + 50.0 * random.f32()));
        let color = Color::hex(random.u32(..)).alpha(random.f32());
        let paint = Paint::radial(center, 30.0, color, Color::GOLD);
        let radians = if random.bool() { 7.0 * random.f32() } else { 0.0 };
        canvas.rotated(center, radians, |canvas| match random.u8(..8) {
            0 => canvas.rect(rect, paint),
            1 => canvas.stroke_round_rect(rect, 6.0, 2.5, color),
            2 => canvas.shadow(rect, 4.0, 5.0, color),
            3 => canvas.additive(|canvas| canvas.glow(center, rect.width, color)),
            4 => _ = canvas.text("Wég", center, &TextStyle::new(rect.width).color(color)),
            5 => canvas.sprite_in(&sprite.tinted(color).flipped_x(), rect),
            _ => canvas.sprite_in(&sprite.clone().smooth(random.bool()), rect),
        });
    }
    canvas.pixels().to_vec()
}

#[test]
fn all_vector_instructions_that_this_processor_has_give_the_same_pixels() {
    let best = Level::new();
    let expected = picture(best);
    let others = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    for level in others.into_iter().flatten() {
        assert!(picture(level) == expected, "{level:?}");
    }
}
