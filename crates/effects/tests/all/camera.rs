use coinop_effects::Camera;
use coinop_effects::canvas::{Canvas, Color, Rect, Sprite, Transform, Vec2};

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const LEVEL: Rect = Rect::new(0.0, 0.0, 1000.0, 500.0);
const STEP: f32 = 1.0 / 60.0;

#[test]
fn the_target_drags_the_camera_only_from_the_edge_of_the_dead_zone() {
    let mut camera = Camera::new(SCREEN).dead_zone([40.0, 20.0]).smoothing(0.0);
    camera.follow([500.0, 200.0], STEP);
    camera.follow([519.0, 191.0], STEP);
    assert_eq!(camera.center(), Vec2::new(500.0, 200.0));
    camera.follow([530.0, 170.0], STEP);
    assert_eq!(camera.center(), Vec2::new(510.0, 180.0));
}

#[test]
fn smoothing_takes_the_same_way_at_any_step_rate() {
    for rate in [10, 30, 60, 240] {
        let mut camera = Camera::new(SCREEN).smoothing(0.25);
        camera.jump_to(Vec2::ZERO);
        for step in 1..=rate / 2 {
            camera.follow([200.0 * step as f32 / rate as f32, 0.0], 1.0 / rate as f32);
        }
        // A first-order lag behind a ramp, after two time constants.
        let expected = 100.0 - 200.0 * 0.25 * (1.0 - (-2.0_f32).exp());
        assert!((camera.center().x - expected).abs() < 0.01, "{rate}: {camera:?}");
    }
}

#[test]
fn the_view_keeps_within_the_bounds_at_any_zoom_and_a_small_world_is_centred() {
    let mut camera = Camera::new(SCREEN).within(LEVEL);
    camera.jump_to([-50.0, 9000.0]);
    assert_eq!(camera.view(), Rect::new(0.0, 320.0, 320.0, 180.0));
    camera.zoom_to(0.5);
    for _ in 0..300 {
        camera.follow([-50.0, 9000.0], STEP);
        assert!(camera.view().x > -0.001 && camera.view().bottom() < 500.001);
    }
    assert!((camera.view().width - 640.0).abs() < 0.01);
    camera.set_zoom(0.25);
    assert_eq!(camera.center(), LEVEL.center());
}

#[test]
fn points_convert_both_ways_as_they_are_drawn() {
    let mut camera = Camera::new(SCREEN);
    camera.jump_to([500.0, 200.0]);
    camera.set_zoom(2.0);
    let on_screen = Vec2::new(180.0, 80.0);
    assert_eq!(camera.to_screen([510.0, 195.0]), on_screen);
    assert_eq!(camera.transform(SCREEN, 1.0).apply([510.0, 195.0]), on_screen);
    assert_eq!(camera.to_world(on_screen), Vec2::new(510.0, 195.0));
}

#[test]
fn frames_lie_between_steps_but_not_between_the_ends_of_a_jump() {
    let mut camera = Camera::new(SCREEN).smoothing(0.0).looking_at([260.0, 90.0]);
    camera.follow([268.0, 90.0], STEP);
    assert_eq!(camera.transform(SCREEN, 0.25).origin, Vec2::new(-102.0, 0.0));
    camera.jump_to([660.0, 90.0]);
    assert_eq!(camera.transform(SCREEN, 0.25).origin, Vec2::new(-500.0, 0.0));
}

#[test]
fn a_wider_picture_shows_the_whole_view_and_nothing_beyond_the_bounds() {
    let wide = Rect::new(-50.0, 0.0, 420.0, 180.0);
    for (target, left) in [(0.0, 0.0), (180.0, 0.0), (500.0, 290.0), (1000.0, 580.0)] {
        let mut camera = Camera::new(SCREEN).within(LEVEL);
        camera.jump_to([target, 90.0]);
        let shown = camera.transform(wide, 1.0).inverse().unwrap().upright(wide).unwrap();
        assert_eq!(shown, Rect::new(left, 0.0, 420.0, 180.0));
        assert_eq!(shown.intersection(camera.view()), Some(camera.view()));
    }
}

#[test]
fn snapped_pixel_art_scrolls_by_single_pixels_and_keeps_them_even() {
    let stripes = Sprite::from_art("#.#.#.", &[('#', Color::WHITE)]).unwrap();
    for pixels in 0..8 {
        let mut camera = Camera::new(Rect::new(0.0, 0.0, 10.0, 1.0)).snap_to_pixels();
        camera.jump_to([5.07 + pixels as f32 / 4.0, 0.5]);
        let mut canvas = Canvas::new(40, 4);
        canvas.transformed(Transform::scale(4.0), |canvas| {
            camera.draw(canvas, 1.0, |canvas| {
                canvas.sprite(&stripes, [2.0, 0.0]);
                canvas.rect(Rect::new(8.0, 0.0, 1.0, 1.0), Color::WHITE);
            });
        });
        for x in 0..40 {
            let is_white = [2, 4, 6, 8].contains(&((x + pixels) / 4));
            assert_eq!(canvas.pixel(x, 0).unwrap().a, if is_white { 255 } else { 0 });
        }
    }
}

#[test]
fn numbers_that_make_no_sense_leave_the_camera_as_it_was() {
    let mut camera = Camera::new(SCREEN);
    camera.jump_to([5.0, 5.0]);
    let before = camera;
    for bad in [f32::NAN, f32::INFINITY] {
        camera.follow([bad, 0.0], STEP);
        camera.follow([9.0, 9.0], bad);
        camera.jump_to([0.0, bad]);
        camera.set_zoom(bad);
    }
    camera.zoom_to(0.0);
    assert_eq!(camera, before);
}
