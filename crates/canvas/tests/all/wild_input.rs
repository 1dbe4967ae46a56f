//! Nothing panics, hangs or draws outside its clip, whatever it is given.

use std::time::Instant;

use coinop_canvas::{Canvas, Color, Font, Paint, Path, Rect, Sprite, TextStyle, Transform, Vec2};
use fastrand::Rng;

use crate::drawn;

/// Runs so many rounds, or for `COINOP_FUZZ_SECONDS` if that is set.
pub(crate) fn fuzz(rounds: u64, mut round: impl FnMut(&mut Rng)) {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").ok().map(|text| text.parse().unwrap());
    let start = Instant::now();
    let goes_on =
        |&seed: &u64| seconds.map_or(seed < rounds, |limit| start.elapsed().as_secs() < limit);
    for seed in (0..).take_while(goes_on) {
        round(&mut Rng::with_seed(seed));
    }
}

fn number(random: &mut Rng) -> f32 {
    const WILD: [f32; 10] =
        [0.0, 1.0, 0.5, 1e-30, 1e-3, 7e4, 3e9, f32::MAX, f32::INFINITY, f32::NAN];
    match random.u8(..12) {
        0 => random.choice(WILD).unwrap(),
        1 => -random.choice(WILD).unwrap(),
        2 => random.i8(-9..40).into(),
        _ => random.f32() * 50.0 - 8.0,
    }
}

pub(crate) fn draw_something(canvas: &mut Canvas, random: &mut Rng) {
    let [a, b, c] = [(); 3].map(|()| Vec2::new(number(random), number(random)));
    let rect = Rect::at(a, b);
    let n = number(random);
    let m = number(random);
    let paint = match random.u8(..3) {
        0 => Color::hsv(n, m, 1.0).alpha(m).into(),
        1 => Paint::linear(b, c, Color::RED, Color::TRANSPARENT).stop(n / 40.0, Color::BLUE),
        _ => Paint::radial(c, n, Color::WHITE, Color::BLUE),
    };
    let path = Path::new().quad_to(c, a).cubic_to(b, c, a).arc(b, n, m, c.x).close().line_to(c);
    let sprite = Sprite::from_fn(5, 3, |x, _| Color::RED.alpha(x as f32 / 4.0)).unwrap();
    let sprite = sprite.smooth(random.bool()).part(n as u32 / 9, 0, m as u32, 2);
    let choice = random.u8(..26);
    let inner = |canvas: &mut Canvas| draw_something(canvas, random);
    match choice {
        0 => canvas.rect(rect, paint),
        1 => canvas.round_rect(rect, n, paint),
        2 => canvas.circle(a, n, paint),
        3 => canvas.path(&path, paint),
        4 => canvas.stroke_path(&path, m, paint),
        5 => canvas.stroke_round_rect(rect, n, m, paint),
        6 => canvas.line(a, b, n, paint),
        7 => canvas.shadow(rect, n, m, Color::BLACK),
        8 => canvas.glow(a, n, Color::GOLD),
        9 => canvas.sprite_in(&sprite, rect),
        10 => canvas.blit(&canvas.thumbnail(n as u32, m as u32), rect),
        11 => _ = canvas.text("Wé\t1 j-\n漢", a, &TextStyle::new(n).wrap(m).color(paint)),
        12 => {
            _ = canvas.text(
                "ab",
                a,
                &TextStyle::new(n).fit(m).letter_spacing(b.x).line_height(b.y),
            );
        }
        13 => canvas.fill(paint),
        14 => canvas.transformed(Transform::new(a / 20.0, b / 20.0, c), inner),
        15 => canvas.transformed(Transform::stretch(n / 9.0, m / 9.0), inner),
        16 => canvas.scaled(a, n / 9.0, inner),
        17 => canvas.rotated(a, n, inner),
        18 => canvas.translated(a, inner),
        19 => canvas.clipped(rect, inner),
        20 => canvas.clipped_to(&path, inner),
        21 => canvas.faded(n / 40.0, inner),
        22 => canvas.additive(inner),
        23 => canvas.nine_slice(&sprite, rect, [n as u32, m as u32, 1, 0]),
        24 => canvas.sprite_in(&sprite.outlined(Color::BLUE).transposed(), rect),
        _ => canvas.cached(n.to_bits(), rect, inner),
    }
}

#[test]
fn drawing_survives_mutation() {
    let clip = Rect::new(4.0, 4.0, 30.0, 20.0);
    fuzz(10_000, |random| {
        let mut canvas = Canvas::new(40, 30);
        canvas.clipped(clip, |canvas| {
            draw_something(canvas, random);
            canvas.clear(Color::TRANSPARENT);
        });
        assert!(canvas.pixels() == [0; 40 * 30 * 4]);
    });
}

/// Drawing a frame on several cores rests on this.
#[test]
fn drawing_in_bands_of_rows_gives_the_same_pixels_as_drawing_at_once() {
    fuzz(10_000, |random| {
        let split = random.u32(1..30) as f32;
        let mut whole = Canvas::new(40, 30);
        draw_something(&mut whole, &mut random.clone());
        let mut banded = Canvas::new(40, 30);
        for band in [Rect::new(0.0, 0.0, 40.0, split), Rect::new(0.0, split, 40.0, 30.0)] {
            banded.clipped(band, |canvas| draw_something(canvas, &mut random.clone()));
        }
        assert!(whole.pixels() == banded.pixels(), "{random:?}");
    });
}

#[test]
fn a_canvas_with_no_pixels_takes_any_drawing() {
    fuzz(500, |random| {
        let mut canvas = Canvas::new(0, random.u32(..3));
        draw_something(&mut canvas, random);
        assert!(canvas.pixels().is_empty());
    });
}

pub(crate) fn mutated(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.usize(1..2 + original.len() / 400) {
        bytes[random.usize(..original.len())] = random.u8(..);
    }
    bytes.truncate(random.usize(..original.len() * 8));
    bytes
}

#[test]
fn loading_survives_mutation() {
    let png = drawn(|canvas| canvas.circle([9.0, 9.0], 8.0, Color::RED)).to_png().unwrap();
    let mut canvas = Canvas::new(60, 30);
    let mut loaded = 0;
    fuzz(200, |random| {
        let art = mutated(b"#.#\n.#.\n#.#", random);
        let art = Sprite::from_art(&String::from_utf8_lossy(&art), &[('#', Color::RED)]);
        for sprite in [art, Sprite::from_png(&mutated(&png, random))].into_iter().flatten() {
            canvas.sprite(&sprite, [0.0, 0.0]);
        }
        if let Ok(font) =
            Font::from_bytes(&mutated(include_bytes!("../../fonts/Inter-Bold.otf"), random))
        {
            canvas.text("AVé8g", [0.0, 0.0], &TextStyle::new(20.0).font(&font));
            #[cfg(feature = "shaping")]
            canvas.text("AVé (א8)", [0.0, 0.0], &TextStyle::new(20.0).font(&font.weight(500.0)));
            loaded += 1;
        }
    });
    assert!(loaded > 0, "no damaged font got as far as being drawn");
}
