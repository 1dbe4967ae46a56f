//! Scaled and turned sprites, against the formulas of their filters.

use coinop_canvas::{Canvas, Color, Rect, Sprite, Transform, Vec2};
use fastrand::Rng;

use crate::{at, drawn, greatest_difference};

/// An opaque part of a picture of random colours, which may be flipped.
fn random_sprite(random: &mut Rng) -> Sprite {
    let [width, height] = [(); 2].map(|()| random.u32(1..20));
    let noise = |_, _| Color::hex(random.u32(..));
    let whole = Sprite::from_fn(width, height, noise).unwrap();
    let [x, y] = [width, height].map(|side| random.u32(..side.div_ceil(2)));
    let part = whole.part(x, y, random.u32(1..30), random.u32(1..30));
    let part = if random.bool() { part.flipped_x() } else { part };
    if random.bool() { part.flipped_y() } else { part }
}

/// Red, green and blue at a place in texels.
fn bilinear(sprite: &Sprite, place: Vec2) -> [f32; 3] {
    let x = (place.x - 0.5).clamp(0.0, sprite.size().x - 1.0);
    let y = (place.y - 0.5).clamp(0.0, sprite.size().y - 1.0);
    let mut sums = [0.0; 3];
    for (row, down) in [(y.floor(), 1.0 - y.fract()), (y.ceil(), y.fract())] {
        for (column, across) in [(x.floor(), 1.0 - x.fract()), (x.ceil(), x.fract())] {
            let Color { r, g, b, .. } = sprite.pixel(column as u32, row as u32).unwrap();
            for (sum, channel) in sums.iter_mut().zip([r, g, b]) {
                *sum += f32::from(channel) * across * down;
            }
        }
    }
    sums
}

#[test]
fn a_smooth_sprite_mixes_the_four_nearest_texels_at_any_size_and_angle() {
    let random = &mut Rng::with_seed(1);
    let mut checked = 0;
    for round in 0..200 {
        let sprite = random_sprite(random);
        let side = |side: f32| (side * (0.7 + 4.0 * random.f32())).ceil();
        let rect = Rect::at([9.0, 7.0], [sprite.size().x, sprite.size().y].map(side));
        let radians = if round % 2 == 0 { 0.0 } else { 7.0 * random.f32() };
        let turn = Transform::rotate(radians).about(rect.center());
        let canvas = drawn(|canvas| canvas.transformed(turn, |it| it.sprite_in(&sprite, rect)));
        let to_texels = Transform::mapping(rect, Rect::at(Vec2::ZERO, sprite.size()));
        let inside = rect.inset(if radians == 0.0 { 0.0 } else { 0.75 });
        for [x, y] in (0..100 * 100).map(|index| [index % 100, index / 100]) {
            let center = turn.inverse().unwrap().apply([x as f32 + 0.5, y as f32 + 0.5]);
            if inside.contains(center) {
                let Color { r, g, b, a } = at(&canvas, x, y);
                let expected = bilinear(&sprite, to_texels.apply(center));
                // Each of the two mixes rounds its share and its result.
                let is_near =
                    |(found, expected): (u8, f32)| (f32::from(found) - expected).abs() <= 2.0;
                assert!(a == 255 && [r, g, b].into_iter().zip(expected).all(is_near), "{round}");
                checked += 1;
            }
        }
    }
    assert!(checked > 50_000);
}

#[test]
fn pixel_art_shows_the_texel_under_each_pixel_at_any_size() {
    let random = &mut Rng::with_seed(2);
    for round in 0..200 {
        let [columns, rows] = [(); 2].map(|()| random.u32(1..40));
        let numbered = Sprite::from_fn(columns, rows, |x, y| Color::rgb(x as u8, y as u8, 0));
        let sprite = numbered.unwrap().smooth(false);
        let [width, height] = [(); 2].map(|()| random.u32(1..70));
        let is_flipped = random.bool();
        let sprite = if is_flipped { sprite.flipped_x() } else { sprite };
        let mut canvas = Canvas::new(width, height);
        canvas.sprite_in(&sprite, Rect::new(0.0, 0.0, width as f32, height as f32));
        for [x, y] in (0..width * height).map(|index| [index % width, index / width]) {
            let column = (2 * x + 1) * columns / (2 * width);
            let row = (2 * y + 1) * rows / (2 * height);
            assert_eq!(canvas.pixel(x, y), sprite.pixel(column, row), "round {round}");
        }
    }
}

/// Light has no seams to hide, so a rectangle of it covers each pixel by its area.
#[test]
fn a_turned_rectangle_of_light_covers_what_its_polygon_does() {
    let random = &mut Rng::with_seed(3);
    for round in 0..300 {
        let side = |()| random.choice([0.3, 5.0, 60.0, 3e3]).unwrap() * (0.2 + random.f32());
        let rect = Rect::centered([50.3, 49.6], [(); 2].map(side));
        let radians = random.choice([1e-3, 0.02, 7.0, 7.0]).unwrap() * (0.1 + random.f32());
        let mirror = Transform::stretch(if random.bool() { -1.0 } else { 1.0 }, 1.0);
        let view = mirror.then(Transform::rotate(radians)).about(rect.center());
        let lit = |draw: &dyn Fn(&mut Canvas)| {
            drawn(|canvas| canvas.additive(|canvas| canvas.transformed(view, draw)))
        };
        let as_rect = lit(&|canvas| canvas.rect(rect, Color::WHITE));
        let as_polygon = lit(&|canvas| canvas.polygon(rect.corners(), Color::WHITE));
        assert!(greatest_difference(&as_rect, &as_polygon) <= 1, "round {round}");
    }
}
