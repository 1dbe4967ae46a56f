use cab::Play;
use cab::rules::{Event, LEVELS, Phase, Remark};
use coinop::prelude::*;

fn started(flags: &[&str], storage: &Storage) -> Headless<Play> {
    let mut game = Headless::start(cab::game(), flags, storage).unwrap();
    game.click("title-play");
    game
}

fn await_event(game: &mut Headless<Play>, is_it: impl Fn(&Event) -> bool) {
    assert!(game.step_until(3600, |game| game.state().shift.events.iter().any(&is_it)));
}

fn silence_all_but(game: &mut Headless<Play>, heard: Bus) {
    for bus in [Bus::Music, Bus::Effects, Bus::Voice].into_iter().filter(|&bus| bus != heard) {
        game.context().audio.set_bus_gain(bus, 0.0);
    }
    game.listen(3);
}

/// The root mean square of the left and the right channel.
fn levels(sound: &Sound) -> [f32; 2] {
    let side = |side| sound.samples().iter().skip(side).step_by(2).map(|x| x * x).sum::<f32>();
    [0, 1].map(|index| (side(index) / sound.frames() as f32).sqrt())
}

#[test]
fn saves_hold_the_whole_game() {
    assert_eq!(cab::game().check_saves(), Ok(()));
}

#[test]
fn the_translations_are_sound() {
    assert_eq!(cab::game().check_texts(), []);
}

#[test]
fn a_call_comes_from_where_the_passenger_stands_with_a_subtitle() {
    for side in [0, 1] {
        let mut game = started(&["--lang", "de"], &Storage::in_memory());
        await_event(&mut game, |event| *event == Event::Said(Remark::Hail));
        let shift = &mut game.state_mut().shift;
        let passenger = shift.passenger.clone().unwrap();
        // A parked cab stays where it is put.
        shift.cab.position = passenger.position + Vec2::new([300.0, -300.0][side], 0.0);
        silence_all_but(&mut game, Bus::Voice);
        let heard = levels(&game.listen(40));
        assert!(heard[side] > 0.02 && heard[side] > 2.0 * heard[1 - side], "{heard:?}");
        let words = game.context().texts.get(Text::new(format!("{}-hail", passenger.person.id())));
        assert!(game.texts().contains(&words));
    }
}

#[test]
fn a_voice_ducks_the_music() {
    let [ducked, plain] = [true, false].map(|ducks| {
        let mut game = started(&[], &Storage::in_memory());
        if !ducks {
            game.context().audio.duck(Bus::Music, Bus::Voice, 1.0);
        }
        game.context().audio.set_bus_gain(Bus::Effects, 0.0);
        game.step(40);
        game.listen(40)
    });
    // The voice is the same in both, so what differs is music.
    let lost = levels(&plain.mix(&ducked.amplified(-1.0)));
    assert!(lost[0] > 0.005 && levels(&ducked)[0] < levels(&plain)[0], "{lost:?}");
}

#[test]
fn the_engine_answers_the_keys_and_the_cab_follows_the_pointer() {
    let mut game = started(&[], &Storage::in_memory());
    silence_all_but(&mut game, Bus::Effects);
    let parked = game.state().shift.cab.position;
    let idle = levels(&game.listen(20))[0];
    game.set_held(Action::UP, true);
    game.step(15);
    assert!(levels(&game.listen(15))[0] > 2.0 * idle);
    assert!(game.state().shift.cab.position.y < parked.y - 20.0);

    game.set_held(Action::UP, false);
    game.set_held(Button::MouseLeft, true);
    for (x, way) in [(0.0, -1.0), (959.0, 1.0)] {
        game.point_at([x, 270.0]);
        game.step(2);
        assert_eq!(game.state().shift.cab.engines.steer, way);
    }
}

#[test]
fn a_shift_goes_on_from_its_checkpoint_and_ends_in_the_table() {
    let storage = Storage::in_memory();
    let mut game = started(&[], &storage);
    game.state_mut().shift.delivered = LEVELS[0].fares;
    assert!(game.step_until(600, |game| game.state().shift.progress.level == 1));
    let saved = game.state().shift.clone();
    drop(game);

    let mut game = Headless::start(cab::game(), &[], &storage).unwrap();
    game.click("title-continue");
    let shift = &mut game.state_mut().shift;
    assert_eq!((shift.progress, &shift.cave.pads), (saved.progress, &saved.cave.pads));
    assert_eq!((shift.progress.level, shift.progress.money), (1, 85));

    shift.progress.cabs = 1;
    shift.cab.hull = 0.0;
    assert!(game.step_until(600, |game| game.state().shift.phase == Phase::Lost));
    game.step(90);
    game.type_text("Ada");
    game.press(Button::Enter);
    assert_eq!(game.context().scores.best("takings"), Some(85));
}

#[test]
fn a_car_sounds_higher_as_it_comes_than_as_it_goes() {
    let mut game = started(&[], &Storage::in_memory());
    silence_all_but(&mut game, Bus::Effects);
    game.context().audio.clear_effects(Bus::Effects);
    let shift = &mut game.state_mut().shift;
    shift.cab.position = Vec2::new(shift.cave.size.x / 2.0, shift.cave.lanes[0] + 60.0);

    let [coming, going] = [-400.0, 280.0].map(|offset| {
        assert!(game.step_until(900, |game| {
            let shift = &game.state().shift;
            shift
                .traffic
                .cars
                .first()
                .is_some_and(|car| car.position.x > shift.cab.position.x + offset)
        }));
        game.listen(24)
    });
    // The first car has a partial at 0.85 × 211 Hz, and sound travels 2,400 units a second.
    let speed = game.state().shift.traffic.cars[0].velocity.x;
    let [high, low] = [-speed, speed].map(|away| 0.85 * 211.0 * 2400.0 / (2400.0 + away));
    assert!(strength_at(&coming, high) > 3.0 * strength_at(&coming, low));
    assert!(strength_at(&going, low) > 3.0 * strength_at(&going, high));
}

fn strength_at(sound: &Sound, hz: f32) -> f32 {
    let turn = std::f32::consts::TAU * hz / sound.rate() as f32;
    let frames = sound.samples().chunks(2).enumerate();
    let turned = frames.map(|(n, frame)| Vec2::from_angle(turn * n as f32) * (frame[0] + frame[1]));
    turned.fold(Vec2::ZERO, |sum, part| sum + part).length()
}

#[test]
fn a_player_with_no_idea_does_no_harm() {
    let mut game = started(&[], &Storage::in_memory());
    let mut random = Random::new(1);
    let parked = game.state().shift.cab.position;
    let mut has_flown = false;
    for _ in 0..2000 {
        game.act_at_random(&mut random);
        let shift = &game.state().shift;
        assert!(Rect::at(Vec2::ZERO, shift.cave.size).contains(shift.cab.position));
        has_flown |= shift.cab.position != parked;
    }
    assert!(has_flown && !game.texts().is_empty());
}

#[test]
fn the_demo_does_not_flash() {
    assert_eq!(cab::game().check_flashes(20), Ok(()));
}
