//! A canvas draws its calls later, in bands and on several threads. None of that may show.

use std::collections::HashMap;
use std::thread;

use coinop_canvas::{
    Canvas, Color, ColorBlindness, ColorFilter, Paint, Path, Rect, Sprite, TextStyle, Transform,
};
use fastrand::Rng;

use crate::at;
use crate::wild_input::{draw_something, fuzz};

/// A frame that is large enough to be shared between threads.
fn large_frame(seed: u64, threads: usize, after_each_call: fn(&Canvas)) -> Vec<u8> {
    let random = &mut Rng::with_seed(seed);
    let mut canvas = Canvas::new(1203, 900);
    canvas.set_max_threads(threads);
    canvas.fill(Color::NAVY);
    for _ in 0..150 {
        let place = Transform::translate([random.f32() * 1000.0, random.f32() * 800.0]);
        let view = Transform::scale(1.0 + 9.0 * random.f32()).then(place);
        canvas.transformed(view, |canvas| {
            let area = Rect::new(-5.0, -5.0, 40.0, 30.0);
            canvas.clipped(area, |canvas| draw_something(canvas, random));
        });
        after_each_call(&canvas);
    }
    canvas.filter(&ColorFilter::correcting(ColorBlindness::Protanopia));
    canvas.pixels().to_vec()
}

#[test]
fn all_cores_give_the_pixels_that_one_gives() {
    for seed in 0..12 {
        assert!(large_frame(seed, usize::MAX, |_| ()) == large_frame(seed, 1, |_| ()), "{seed}");
    }
}

#[test]
fn reading_the_pixels_after_each_call_changes_none() {
    for seed in 0..6 {
        let read = large_frame(seed, 1, |canvas| _ = canvas.pixel(0, 0));
        assert!(read == large_frame(seed, 1, |_| ()), "{seed}");
    }
}

/// A call that is read at once cannot be left out for being hidden.
#[test]
fn what_later_calls_hide_in_part_still_shows_everywhere_else() {
    let picture = |seed: u64, is_read: bool| {
        let mut random = Rng::with_seed(seed);
        let mut canvas = Canvas::new(2000, 100);
        for _ in 0..40 {
            let [x, y, width, height] =
                [2000.0, 60.0, 700.0, 200.0].map(|most| most * random.f32());
            let rect = Rect::new(x - 100.0, y - 50.0, width, height);
            let hole = [random.u32(..9), random.u32(..24)];
            let color =
                |x, y| Color::hex(random.u32(..)).alpha(if [x, y] == hole { 0.5 } else { 1.0 });
            let sprite = Sprite::from_fn(9, 20, color).unwrap().smooth(random.bool());
            let color = Color::hex(random.u32(..)).alpha(if random.bool() { 0.5 } else { 1.0 });
            match random.u8(..9) {
                0 => canvas.rect(rect, color),
                1 => canvas.round_rect(rect, 30.0, color),
                2 => canvas.clipped(rect, |canvas| canvas.clear(color)),
                3 => canvas.faded(0.5, |canvas| canvas.sprite_in(&sprite, rect)),
                4 => canvas.additive(|canvas| canvas.sprite_in(&sprite, rect)),
                5 => canvas.sprite_in(&sprite.flipped_y().tinted(color), rect),
                6 => canvas.clipped(rect.inset(20.0), |it| it.sprite_in(&sprite.flipped_x(), rect)),
                _ => canvas.sprite_in(&sprite, rect),
            }
            if is_read {
                canvas.pixels();
            }
        }
        canvas.pixels().to_vec()
    };
    for seed in 0..100 {
        assert!(picture(seed, false) == picture(seed, true), "{seed}");
    }
}

#[test]
fn several_threads_can_each_draw_a_large_frame_at_once() {
    let expected = large_frame(1, 1, |_| ());
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert!(large_frame(1, usize::MAX, |_| ()) == expected));
        }
    });
}

#[test]
fn a_copy_of_a_canvas_keeps_what_it_had_at_that_moment() {
    let mut source = Canvas::new(1, 1);
    let mut target = Canvas::new(2, 1);
    source.fill(Color::RED);
    target.blit(&source, Rect::new(0.0, 0.0, 1.0, 1.0));
    source.fill(Color::GREEN);
    target.sprite(&source.to_sprite(), [1.0, 0.0]);
    source.fill(Color::BLUE);
    assert_eq!(at(&source, 0, 0), Color::BLUE);
    assert_eq!([0, 1].map(|x| at(&target, x, 0)), [Color::RED, Color::GREEN]);
}

#[test]
fn each_of_very_many_calls_is_drawn_once() {
    let mut canvas = Canvas::new(400, 1);
    canvas.additive(|canvas| {
        for call in 0..400 * 200 {
            canvas.rect(Rect::new((call % 400) as f32, 0.0, 1.0, 1.0), Color::rgb(1, 0, 0));
        }
    });
    assert!(canvas.pixels() == [200, 0, 0, 255].repeat(400));
}

#[test]
fn the_same_calls_give_the_same_fingerprint_and_other_pixels_give_another() {
    let mut pictures = HashMap::new();
    let mut used = Canvas::new(40, 30);
    fuzz(5_000, |random| {
        let mut fresh = Canvas::new(40, 30);
        for canvas in [&mut fresh, &mut used] {
            canvas.clear_cached();
            canvas.clear(Color::NAVY);
            draw_something(canvas, &mut random.clone());
        }
        assert_eq!(used.fingerprint(), fresh.fingerprint());
        let known = pictures.entry(fresh.fingerprint()).or_insert_with(|| fresh.pixels().to_vec());
        assert!(known == fresh.pixels());
        // The other frames are never drawn, and must leave nothing behind.
        assert!(random.bool() || used.pixels() == fresh.pixels());
    });
    assert!(pictures.len() > 1_000, "only {} pictures", pictures.len());
}

#[test]
fn any_one_change_to_a_frame_changes_its_fingerprint() {
    let fingerprint = |changed: Option<usize>| {
        let mut count = 0;
        let mut is_changed = || {
            count += 1;
            changed == Some(count)
        };
        let mut number = || if is_changed() { 9.0 } else { 8.0 };
        let red = |level: f32| Color::rgb(level as u8, 0, 0);
        let mut canvas = Canvas::new(40, 30);
        canvas.clear(red(number()));
        canvas.circle([number(), 5.0], number(), red(number()));
        let gradient = Paint::radial([0.0, 0.0], number(), red(number()), Color::RED);
        canvas.line([0.0, 0.0], [20.0, number()], 2.0, gradient.stop(0.5, red(number())));
        let color = red(number());
        let sprite = Sprite::from_fn(4, 4, |_, _| color).unwrap();
        canvas.rotated([0.0, 0.0], number() / 20.0, |canvas| canvas.sprite(&sprite, [9.0, 2.0]));
        let corner = Path::polygon([[0.0, 0.0], [20.0, 20.0], [0.0, number()]]);
        canvas.clipped_to(&corner, |canvas| canvas.fill(Color::GOLD));
        canvas.faded(number() / 10.0, |canvas| canvas.fill(Color::GOLD));
        canvas.text(number().to_string(), [0.0, number()], &TextStyle::new(12.0));
        let mut other = Canvas::new(4, 4);
        other.fill(red(number()));
        canvas.blit(&other, Rect::new(0.0, 0.0, 8.0, 8.0));
        let kind =
            if is_changed() { ColorBlindness::Protanopia } else { ColorBlindness::Tritanopia };
        canvas.filter(&ColorFilter::simulating(kind));
        (canvas.fingerprint(), count)
    };
    let (usual, count) = fingerprint(None);
    assert_eq!(fingerprint(None).0, usual);
    for changed in 1..=count {
        assert_ne!(fingerprint(Some(changed)).0, usual, "change {changed}");
    }
}
