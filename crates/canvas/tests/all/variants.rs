use std::hash::{BuildHasher, RandomState};

use coinop_canvas::{Color, Rect, Sprite};

use crate::sprites::{art, as_art};

const ORIGIN: [f32; 2] = [0.0, 0.0];

#[test]
fn a_palette_swap_replaces_each_colour_once_and_keeps_flips() {
    let swaps =
        [(Color::RED, Color::GREEN), (Color::GREEN, Color::RED), (Color::BLUE, Color::TRANSPARENT)];
    let sprite = art("rgbw.").flipped_x().recolored(&swaps);
    assert_eq!(as_art(5, 1, |canvas| canvas.sprite(&sprite, ORIGIN)), ".w.rg");
}

#[test]
fn a_palette_swap_keeps_a_pixel_translucent() {
    let ghost = Sprite::from_fn(1, 1, |_, _| Color::RED.alpha(0.2)).unwrap();
    let swapped = ghost.recolored(&[(Color::RED, Color::WHITE)]);
    assert_eq!(swapped.pixel(0, 0), Some(Color::WHITE.alpha(0.2)));
}

#[test]
fn an_outline_surrounds_a_frame_without_moving_it_or_seeing_its_neighbours() {
    let frame = art("grrg g.rg").part(1, 0, 2, 2).outlined(Color::WHITE);
    assert_eq!((frame.width(), frame.height()), (2, 2));
    assert_eq!(as_art(4, 4, |canvas| canvas.sprite(&frame, [1.0, 1.0])), ".ww. wrrw .wrw ..w.");
    let flipped = frame.flipped_x().recolored(&[(Color::WHITE, Color::BLUE)]);
    assert_eq!(as_art(4, 4, |canvas| canvas.sprite(&flipped, [1.0, 1.0])), ".bb. brrb brb. .b..");
    let twice = art("r").outlined(Color::WHITE).outlined(Color::BLUE);
    assert_eq!(as_art(5, 1, |canvas| canvas.sprite(&twice, [2.0, 0.0])), "bwrwb");
    let wide = Rect::new(2.0, 0.0, 2.0, 1.0);
    assert_eq!(
        as_art(6, 1, |canvas| canvas.sprite_in(&art("r").outlined(Color::WHITE), wide)),
        "wwrrww"
    );
}

#[test]
fn a_silhouette_has_one_colour() {
    let flash = art("r.b").silhouette(Color::WHITE);
    assert_eq!(as_art(3, 1, |canvas| canvas.sprite(&flash, ORIGIN)), "w.w");
}

#[test]
fn transposing_and_flipping_make_quarter_turns() {
    let sprite = art(".... .rgb .w..").part(1, 1, 3, 2);
    let shown = |sprite: Sprite| as_art(2, 3, |canvas| canvas.sprite(&sprite, ORIGIN));
    assert_eq!(shown(sprite.transposed()), "rw g. b.");
    assert_eq!(shown(sprite.transposed().flipped_x()), "wr .g .b");
    assert_eq!(shown(sprite.flipped_x().transposed()), "b. g. rw");
}

#[test]
fn a_variant_is_made_once_until_too_many_are_kept() {
    // Two sprites hash alike only if they share their pixels.
    let hasher = RandomState::new();
    let sprite = Sprite::from_fn(200, 200, |_, _| Color::RED).unwrap();
    let outlined = |color| hasher.hash_one(sprite.clone().outlined(color));
    let first = outlined(Color::WHITE);
    assert_ne!(outlined(Color::BLUE), first);
    assert_eq!(outlined(Color::WHITE), first);
    for gray in 0..40 {
        outlined(Color::rgb(gray, gray, gray));
    }
    assert_ne!(outlined(Color::WHITE), first);
}

#[test]
fn a_nine_slice_stretches_all_but_its_corners() {
    let frame = art("rgbb w.gg rgbb");
    let sliced = |sprite: &Sprite, width: u32, height: u32| {
        let rect = Rect::new(0.0, 0.0, width as f32, height as f32);
        as_art(width, height, |canvas| canvas.nine_slice(sprite, rect, [1, 1, 2, 1]))
    };
    assert_eq!(sliced(&frame, 6, 4), "rgggbb w...gg w...gg rgggbb");
    assert_eq!(sliced(&frame.flipped_x(), 6, 3), "bbgggr gg...w bbgggr");
    assert_eq!(sliced(&frame, 2, 2), "rb rb");
    let rect = Rect::new(1.0, 1.0, 3.0, 1.0);
    let outlined = art("r").outlined(Color::WHITE);
    assert_eq!(as_art(5, 3, |canvas| canvas.nine_slice(&outlined, rect, 0)), ".www. wrrrw .www.");
    assert_eq!(as_art(4, 2, |canvas| canvas.nine_slice(&art("r"), rect, 99)), ".... .rrr");
}
