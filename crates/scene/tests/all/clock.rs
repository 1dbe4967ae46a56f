use coinop_scene::Clock;
use std::time::Duration;

#[test]
fn an_hour_of_uneven_frames_is_exactly_an_hour_of_steps() {
    let mut clock = Clock::default();
    let frames = [1, 7, 42, 50].into_iter().cycle().take(4 * 36_000);
    let steps: u32 = frames.map(|ms| clock.advance(Duration::from_millis(ms))).sum();
    assert_eq!((steps, clock.alpha()), (60 * 3600, 0.0));
}

#[test]
fn alpha_is_the_part_of_a_step_that_is_left_over() {
    let mut clock = Clock::new(100);
    assert_eq!(clock.advance(Duration::from_micros(32_500)), 3);
    assert_eq!(clock.alpha(), 0.25);
}

#[test]
fn a_sleep_is_not_caught_up_on() {
    let mut clock = Clock::default();
    assert_eq!(clock.advance(Duration::MAX), 1);
    assert_eq!(clock.advance(Duration::from_millis(17)), 1);
}
