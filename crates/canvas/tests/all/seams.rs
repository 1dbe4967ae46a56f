//! Rectangles and sprites that meet.

use std::f32::consts::FRAC_PI_2;

use coinop_canvas::{Canvas, Color, Rect, Sprite, Transform, Vec2};
use fastrand::Rng;

use crate::{assert_near, at, drawn, ink};

const SIDE: u32 = 32;

/// The least and the greatest alpha on a canvas that `tile` has paved with squares of 3 units.
fn paved(random: &mut Rng, radians: f32, mut tile: impl FnMut(&mut Canvas, Rect)) -> [u8; 2] {
    let scale = random.choice([0.2, 0.5, 1.5, 2.5, 0.4 + 5.0 * random.clone().f32()]).unwrap();
    let offset = Vec2::splat(16.0 + random.choice([0.0, 0.5, random.clone().f32()]).unwrap());
    let view =
        Transform::scale(scale).then(Transform::rotate(radians)).then(Transform::translate(offset));
    let reach = (9.0 / scale).ceil() as i32;
    let mut canvas = Canvas::new(SIDE, SIDE);
    canvas.transformed(view, |canvas| {
        for row in -reach..reach {
            for column in -reach..reach {
                tile(canvas, Rect::new(3.0 * column as f32, 3.0 * row as f32, 3.0, 3.0));
            }
        }
    });
    let alphas = || canvas.pixels().chunks(4).map(|pixel| pixel[3]);
    [alphas().min().unwrap(), alphas().max().unwrap()]
}

#[test]
fn no_background_shows_between_rectangles_or_sprites_at_any_scale_and_angle() {
    let random = &mut Rng::with_seed(1);
    for round in 0..120 {
        let radians = if round % 3 == 0 { 0.0 } else { 7.0 * random.f32() };
        let alpha = random.choice([255, 255, 200, 128, 40]).unwrap();
        let color = Color::rgba(200, 100, 0, alpha);
        let sprite = Sprite::from_fn(2, 2, |_, _| color).unwrap().smooth(random.bool());
        let of_rects = paved(random, radians, |canvas, rect| canvas.rect(rect, color));
        let of_sprites = paved(random, radians, |canvas, rect| canvas.sprite_in(&sprite, rect));
        // Each of the pieces in a pixel is rounded to a byte.
        for found in of_rects.into_iter().chain(of_sprites) {
            assert!(found.abs_diff(alpha) <= 4, "round {round}: {found}, not {alpha}");
        }
    }
}

#[test]
fn tiles_that_each_make_their_own_quarter_turns_cover_every_pixel_once() {
    let random = &mut Rng::with_seed(2);
    let color = Color::WHITE.alpha(0.2);
    let sprite = Sprite::from_fn(2, 2, |_, _| color).unwrap();
    let mut turns = Rng::with_seed(3);
    for round in 0..60 {
        let alphas = paved(random, 0.0, |canvas, rect| {
            let is_thin = canvas.pixels_per_unit() * rect.width < 1.0;
            let radians = f32::from(turns.u8(..4)) * FRAC_PI_2;
            canvas.rotated(rect.center(), radians, |canvas| match turns.bool() || is_thin {
                true => canvas.sprite_in(&sprite, rect),
                false => canvas.rect(rect, color),
            });
        });
        assert_eq!(alphas, [51, 51], "round {round}");
    }
}

#[test]
fn an_upright_rectangle_fills_the_pixels_whose_centres_it_covers() {
    let canvas = drawn(|canvas| canvas.rect(Rect::new(1.4, 1.0, 2.25, 1.4), Color::WHITE));
    let alphas = |y| [0, 1, 2, 3, 4].map(|x| at(&canvas, x, y).a);
    assert_eq!([0, 1, 2].map(alphas), [[0; 5], [0, 255, 255, 255, 0], [0; 5]]);
}

#[test]
fn a_rectangle_that_is_thinner_than_a_pixel_shows_wherever_it_is() {
    for tenths in 0..10 {
        let line = Rect::new(5.0 + tenths as f32 / 10.0, 0.0, 0.3, 1.0);
        let found = ink(&drawn(|canvas| canvas.rect(line, Color::WHITE)));
        assert!((0.3..1.3).contains(&found), "{found} at {}", line.x);
    }
}

#[test]
fn a_turned_rectangle_has_smooth_edges_within_half_a_pixel_of_its_own() {
    let rect = Rect::new(20.0, 30.0, 60.0, 40.0);
    let canvas = drawn(|canvas| {
        canvas.rotated(rect.center(), 0.7, |canvas| canvas.rect(rect, Color::WHITE));
    });
    assert_near(ink(&canvas), 2400.0 + 200.0 / 4.0, 200.0 / 4.0);
    let blended = canvas.pixels().chunks(4).filter(|pixel| (16..240).contains(&pixel[3]));
    assert!(blended.count() > 80);
}
