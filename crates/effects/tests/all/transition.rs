use coinop_effects::Transition;
use coinop_effects::canvas::{Canvas, Color};

/// The opacity of the cover at some points of a picture of 80 by 40 pixels.
fn cover<const N: usize>(transition: &Transition, alpha: f32, points: [[u32; 2]; N]) -> [u8; N] {
    let mut canvas = Canvas::new(80, 40);
    transition.draw(&mut canvas, alpha);
    points.map(|[x, y]| canvas.pixel(x, y).unwrap().a)
}

#[test]
fn the_scene_changes_once_under_a_whole_cover_whatever_the_length() {
    let points = [[0, 0], [79, 0], [10, 10], [0, 39], [79, 39]];
    for seconds in [1.0, 0.37, 0.001, 0.0, -1.0, f32::NAN, f32::INFINITY] {
        let wipe = Transition::wipe(seconds, [1.0, 1.0]);
        for mut transition in
            [Transition::fade(seconds), wipe, Transition::iris(seconds, [10.0; 2])]
        {
            assert_eq!(cover(&transition, 1.0, points), [0; 5]);
            let mut changes = 0;
            for _ in 0..62 {
                if transition.update(1.0 / 60.0) {
                    changes += 1;
                    assert_eq!(cover(&transition, 0.0, points), [255; 5]);
                }
            }
            assert_eq!(changes, 1);
            assert!(transition.is_finished());
            assert_eq!(cover(&transition, 0.0, points), [0; 5]);
        }
    }
}

#[test]
fn a_fade_is_half_dark_at_a_quarter_of_its_time_also_between_steps() {
    let mut fade = Transition::fade(8.0).color(Color::WHITE);
    fade.update(1.0);
    fade.update(2.0);
    assert_eq!(cover(&fade, 0.5, [[5, 5]]), [128]);
}

#[test]
fn a_wipe_comes_in_on_one_side_and_leaves_on_the_other() {
    let mut wipe = Transition::wipe(4.0, [1.0, 0.0]);
    let points = [[0, 0], [39, 39], [40, 0], [79, 39]];
    wipe.update(1.0);
    assert_eq!(cover(&wipe, 1.0, points), [255, 255, 0, 0]);
    wipe.update(1.0);
    wipe.update(1.0);
    assert_eq!(cover(&wipe, 1.0, points), [0, 0, 255, 255]);
}

#[test]
fn an_iris_closes_on_one_point_and_opens_on_another() {
    let mut iris = Transition::iris(4.0, [0.0, 0.0]).opening_on([80.0, 40.0]);
    // Half of the diagonal is 44.7 pixels.
    let points = [[0, 0], [43, 0], [46, 0], [79, 39]];
    iris.update(1.0);
    assert_eq!(cover(&iris, 1.0, points), [0, 0, 255, 255]);
    iris.update(1.0);
    iris.update(1.0);
    assert_eq!(cover(&iris, 1.0, points), [255, 255, 255, 0]);
}

#[test]
fn the_default_transition_is_over() {
    let mut transition = Transition::default();
    assert!(transition.is_finished());
    assert!(!transition.update(1.0));
    let mut canvas = Canvas::new(1, 1);
    transition.draw(&mut canvas, 0.0);
    assert_eq!(canvas.pixel(0, 0).unwrap().a, 0);
}
