use crate::sample::playing;
use coinop_shell::canvas::{Canvas, Color, Vec2};
use coinop_shell::{Burst, Callouts, Particles, Shake};

#[test]
fn particles_fly_their_way_and_end() {
    let mut particles = Particles::default();
    particles.emit(
        [10.0, 10.0],
        Burst::new(5000, Color::RED).towards(0.0, 0.0).speed(100.0).drag(0.0).seconds(2.0),
    );
    assert_eq!(particles.count(), 4096);
    particles.update(0.5);
    let mut canvas = Canvas::new(80, 20);
    particles.draw(&mut canvas, 1.0);
    let red = [20, 47, 70].map(|x| canvas.pixel(x, 10) == Some(Color::RED));
    assert_eq!(red, [false, true, false], "they are 25 to 50 units on");
    particles.update(1.6);
    assert_eq!(particles.count(), 0);
}

#[test]
fn a_shake_ends_and_can_be_turned_off() {
    let (mut player, mut shake) = (playing(), Shake::default());
    let cx = player.context();
    shake.knock(8.0);
    shake.knock(2.0);
    assert_eq!(shake.offset(cx).length(), 8.0);
    cx.options.set(&Shake::SETTING, false);
    assert_eq!(shake.offset(cx), Vec2::ZERO);
    cx.options.set(&Shake::SETTING, true);
    (0..60).for_each(|_| shake.update(cx.seconds));
    assert_eq!(shake.offset(cx), Vec2::ZERO);
}

#[test]
fn a_callout_is_written_in_the_players_language_and_ends() {
    let (mut player, mut callouts) = (playing(), Callouts::default());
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
