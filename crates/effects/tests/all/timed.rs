use coinop_effects::Timed;

#[test]
fn each_effect_ends_at_its_own_time() {
    let mut effects = Timed::default();
    effects.start("long", 2.0);
    effects.update(0.5);
    effects.start("short", 1.0);
    effects.update(0.5);
    let progress = Vec::from_iter(effects.iter().map(|(&name, timer)| (name, timer.progress())));
    assert_eq!(progress, [("long", 0.5), ("short", 0.5)]);
    assert_eq!(effects.latest().unwrap().0, &"short");
    effects.update(0.5);
    assert_eq!(effects.latest().unwrap().0, &"long");
    effects.update(0.5);
    assert_eq!(effects.latest(), None);
}

#[test]
fn an_effect_without_a_duration_never_shows() {
    let mut effects = Timed::default();
    for seconds in [0.0, -1.0, f32::NAN] {
        effects.start((), seconds);
    }
    assert_eq!(effects.latest(), None);
}

#[test]
fn fades_rise_and_fall_at_the_ends() {
    let mut effects = Timed::default();
    effects.start((), 4.0);
    let (_, timer) = effects.latest().unwrap();
    let timers = [-1.0, 0.25, 2.0, 3.5, 9.0].map(|seconds| timer.advanced(seconds));
    assert_eq!(timers.map(|timer| timer.fade_in_out(1.0)), [0.0, 0.25, 1.0, 0.5, 0.0]);
    assert_eq!(timers.map(|timer| timer.fade_out(1.0)), [1.0, 1.0, 1.0, 0.5, 0.0]);
    assert_eq!(timers.map(|timer| timer.fade_in_out(0.0)), [1.0; 5]);
}
