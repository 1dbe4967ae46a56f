use coinop_animation::math::Vec2;
use coinop_animation::{Countdown, Ease, Tween};

#[test]
fn a_countdown_runs_out_once_and_in_the_step_that_fills_its_time() {
    for rate in [30, 50, 60, 144] {
        let mut countdown = Countdown::new(2.0);
        let ends: Vec<_> = (1..1000).filter(|_| countdown.update(1.0 / rate as f32)).collect();
        assert_eq!(ends, [2 * rate]);
        assert_eq!([countdown.remaining(), countdown.progress()], [0.0, 1.0]);
    }
}

#[test]
fn a_repeating_countdown_keeps_what_a_step_has_left_over() {
    let mut countdown = Countdown::repeating(0.25);
    let ends: Vec<_> = (1..=10).filter(|_| countdown.update(0.1)).collect();
    assert_eq!(ends, [3, 5, 8, 10]);
}

#[test]
fn the_default_countdown_is_over_and_one_without_time_ends_in_the_first_step() {
    assert!(!Countdown::default().is_running());
    assert!(!Countdown::default().update(0.1));
    for seconds in [0.0, -1.0, f32::NAN] {
        assert!(Countdown::new(seconds).update(0.1));
    }
}

#[test]
fn a_tween_stays_starts_again_or_turns_back_at_its_end() {
    let values = |mut tween: Tween<f32>| {
        [1.0, 3.0, 1.0, 9.0].map(|seconds| {
            tween.update(seconds);
            tween.value()
        })
    };
    let tween = Tween::new(0.0, 8.0, 4.0);
    assert_eq!(values(tween), [2.0, 8.0, 8.0, 8.0]);
    assert_eq!(values(tween.looping()), [2.0, 0.0, 2.0, 4.0]);
    assert_eq!(values(tween.ping_pong()), [2.0, 8.0, 6.0, 4.0]);
}

#[test]
fn a_tween_sets_off_again_from_where_it_is_also_after_saving() {
    let mut tween = Tween::new(Vec2::ZERO, Vec2::new(8.0, 16.0), 2.0).ease(Ease::InQuad);
    tween.update(1.0);
    let mut tween: Tween<Vec2> =
        serde_json::from_str(&serde_json::to_string(&tween).unwrap()).unwrap();
    tween.go_to(Vec2::new(6.0, 0.0), 2.0);
    assert_eq!(tween.value(), Vec2::new(2.0, 4.0));
    tween.update(1.0);
    assert_eq!(tween.value(), Vec2::new(3.0, 3.0));
}
