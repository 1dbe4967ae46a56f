use coinop_canvas::{Canvas, Color, Rect, Sprite, TextStyle};

use crate::{at, drawn, greatest_difference, ink};

const AREA: Rect = Rect::new(5.0, 5.0, 40.0, 30.0);

fn scene(canvas: &mut Canvas) {
    canvas.circle(AREA.center(), 20.0, Color::RED.alpha(0.8));
    canvas.text("Hi", AREA.center(), &TextStyle::new(12.0).centered());
}

/// Whether the picture had to be drawn.
fn show(canvas: &mut Canvas, key: u32, area: Rect, scale: f32) -> bool {
    let mut was_drawn = false;
    canvas.scaled([0.0, 0.0], scale, |canvas| {
        canvas.cached(key, area, |canvas| {
            was_drawn = true;
            scene(canvas);
        });
    });
    was_drawn
}

#[test]
fn a_picture_is_drawn_again_only_for_a_new_key_or_scale() {
    let canvas = &mut Canvas::new(100, 100);
    assert!(show(canvas, 1, AREA, 1.0));
    assert!(!show(canvas, 1, AREA, 1.0));
    assert!(!show(canvas, 1, AREA.translated([3.3, 8.6]), 1.0));
    assert!(show(canvas, 2, AREA, 1.0));
    assert!(!show(canvas, 1, AREA, 1.0));
    assert!(show(canvas, 1, AREA, 2.0));
}

#[test]
fn a_picture_is_drawn_again_after_the_cache_is_cleared() {
    let canvas = &mut Canvas::new(100, 100);
    show(canvas, 1, AREA, 1.0);
    canvas.clear_cached();
    assert!(show(canvas, 1, AREA, 1.0));
    assert!(!show(canvas, 1, AREA, 1.0));
}

#[test]
fn a_kept_picture_looks_and_reads_like_one_drawn_directly() {
    let direct =
        drawn(|canvas| canvas.scaled([0.0, 0.0], 2.0, |canvas| canvas.clipped(AREA, scene)));
    let mut canvas = Canvas::new(100, 100);
    for _ in 0..2 {
        canvas.clear(Color::TRANSPARENT);
        assert_eq!(canvas.transcribe(|canvas| _ = show(canvas, 1, AREA, 2.0)), ["Hi"]);
        assert!(greatest_difference(&canvas, &direct) <= 1);
    }
}

#[test]
fn two_places_in_the_code_may_use_one_key() {
    let canvas = drawn(|canvas| {
        canvas.cached((), AREA, |canvas| canvas.fill(Color::RED));
        canvas.cached((), AREA, |canvas| canvas.fill(Color::BLUE));
    });
    assert_eq!(at(&canvas, 10, 10), Color::BLUE);
}

#[test]
fn a_backdrop_fills_the_same_pixels_as_a_clip_at_any_scale() {
    for scale in (0..50).map(|step| 0.5 + step as f32 * 0.0317) {
        let fill = |canvas: &mut Canvas| canvas.rect(AREA, Color::RED);
        let clear = |canvas: &mut Canvas| canvas.clear(Color::RED);
        let cached = drawn(|canvas| {
            canvas.scaled([1.3, 0.4], scale, |canvas| canvas.cached((), AREA, fill));
        });
        let clipped =
            drawn(|canvas| canvas.scaled([1.3, 0.4], scale, |canvas| canvas.clipped(AREA, clear)));
        assert!(ink(&cached) > 0.0);
        assert_eq!(greatest_difference(&cached, &clipped), 0);
    }
}

#[test]
fn the_picture_used_longest_ago_makes_room() {
    let canvas = &mut Canvas::new(100, 100);
    let large = Rect::new(0.0, 0.0, 700.0, 700.0);
    let drawn = [1, 2, 1, 3, 1, 2].map(|key| show(canvas, key, large, 1.0));
    assert_eq!(drawn, [true, true, false, true, false, true]);
}

#[test]
fn a_sprite_as_a_key_stands_for_its_clones_and_for_nothing_else() {
    let art = || Sprite::from_art("#.", &[('#', Color::RED)]).unwrap();
    let sprite = art();
    let mut canvas = Canvas::new(100, 100);
    let mut is_drawn = |sprite: Sprite| {
        let mut was_drawn = false;
        canvas.cached(sprite, AREA, |_| was_drawn = true);
        was_drawn
    };
    assert!(is_drawn(sprite.clone()));
    assert!(!is_drawn(sprite.clone()));
    for other in [art(), sprite.flipped_x(), sprite.tinted(Color::BLUE), sprite.part(0, 0, 1, 1)] {
        assert!(is_drawn(other));
    }
}
