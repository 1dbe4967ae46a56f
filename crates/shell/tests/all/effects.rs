use crate::sample::playing;
use coinop_shell::canvas::{Canvas, Color, Vec2};
use coinop_shell::{Callouts, Context, Shake};

#[test]
fn a_shake_ends_and_can_be_turned_off() {
    let mut player = playing();
    let mut shake = Shake::default();
    let cx = player.context();
    shake.knock(8.0);
    shake.knock(2.0);
    assert_eq!(shake.offset(cx).length(), 8.0);
    cx.options.set(&Shake::SETTING, false);
    assert!(!cx.options.get(&Shake::SETTING));
    assert_eq!(shake.offset(cx), Vec2::ZERO);
    cx.options.set(&Shake::SETTING, true);
    for _ in 0..60 {
        shake.update(cx.seconds);
    }
    assert_eq!(shake.offset(cx), Vec2::ZERO);
}

#[test]
fn effects_take_the_context_behind_any_reference() {
    let mut player = playing();
    let mut shake = Shake::default();
    shake.knock(8.0);
    let in_update: &mut Context = player.context();
    assert_eq!(shake.offset(in_update).length(), 8.0);
    let mut in_frame: &Context = in_update;
    assert_eq!(shake.offset(in_frame).length(), 8.0);
    // What `let Frame { cx, .. } = frame` gives.
    let destructured: &mut &Context = &mut in_frame;
    Callouts::default().draw(&mut Canvas::new(1, 1), 1.0, destructured);
    assert_eq!(shake.offset(destructured).length(), 8.0);
}

#[test]
fn a_callout_is_written_in_the_players_language_and_ends() {
    let mut player = playing();
    let mut callouts = Callouts::default();
    let cx = player.context();
    callouts.emit([50.0, 50.0], 1250, 16.0, Color::GOLD);
    cx.texts.set_language("de");
    let drawn = |callouts: &Callouts| {
        Canvas::new(99, 99).transcribe(|canvas| callouts.draw(canvas, 1.0, cx))
    };
    assert_eq!(drawn(&callouts).last().unwrap(), "1.250");
    callouts.update(1.2);
    assert!(drawn(&callouts).is_empty());
}
