use bricks::rules::{BUILDING_STEPS, Event, FIELD, Phase, SMASH, Steer, World};
use bricks::{Bricks, TABLE, autopilot};
use coinop::prelude::*;
use coinop::storage::Snapshot;

fn start(storage: &Storage, flags: &[&str]) -> Headless<Bricks> {
    Headless::start(bricks::game(), flags, storage).unwrap()
}

fn in_play(storage: &Storage) -> Headless<Bricks> {
    let mut game = start(storage, &["--seed", "3"]);
    game.click("title-play");
    game
}

fn world(game: &Headless<Bricks>) -> &World {
    &game.state().world
}

/// Takes one step, working the mouse as the demo's pilot would.
fn play_well(game: &mut Headless<Bricks>) {
    let controls = autopilot::controls(world(game));
    if let Steer::To(x) = controls.steer {
        game.point_at([x, 300.0]);
    }
    if controls.act { game.press(Button::MouseLeft) } else { game.step(1) }
}

#[test]
fn a_score_played_from_the_title_is_still_there_after_a_restart() {
    let storage = Storage::in_memory();
    let mut game = in_play(&storage);
    for _ in 0..600 {
        play_well(&mut game);
    }
    game.set_held(Action::LEFT, true);
    let is_asked = game.step_until(20_000, |game| {
        if world(game).phase == Phase::Serving {
            game.press(SMASH);
        }
        !game.ids().is_empty()
    });
    let score = world(&game).score;
    assert!(is_asked && score > 0 && world(&game).lives == 0);
    game.set_held(Action::LEFT, false);
    game.step(60);
    game.type_text("Zoë");
    game.press(Button::Enter);
    drop(game);

    let mut game = start(&storage, &[]);
    assert_eq!(game.context().scores.best(TABLE), Some(score.into()));
    game.click("title-high-scores");
    let texts = game.texts();
    let score = game.context().texts.get(score);
    assert!(texts.contains(&"Zoë".into()) && texts.contains(&score), "{texts:?}");
}

#[test]
fn play_after_loading_a_checkpoint_equals_play_that_never_stopped() {
    let storage = Storage::in_memory();
    let mut unbroken = in_play(&storage);
    while (world(&unbroken).level, world(&unbroken).level_steps) != (1, BUILDING_STEPS) {
        assert_ne!(world(&unbroken).phase, Phase::Lost);
        play_well(&mut unbroken);
    }

    let mut loaded = start(&storage, &["--seed", "99"]);
    loaded.click("title-continue");
    unbroken.step(world(&loaded).level_steps - BUILDING_STEPS);
    let score_when_saved = world(&loaded).score;
    for _ in 0..3000 {
        assert_eq!(world(&loaded), world(&unbroken));
        play_well(&mut loaded);
        play_well(&mut unbroken);
    }
    assert!(world(&loaded).score > score_when_saved + 1000);
}

#[test]
fn saves_hold_the_whole_game() {
    assert_eq!(bricks::game().check_saves(), Ok(()));
}

#[test]
fn a_loaded_paddle_goes_on_to_where_the_mouse_was() {
    let storage = Storage::in_memory();
    let mut game = in_play(&storage);
    game.state_mut().world = World::at_level(1, 0);
    game.step(BUILDING_STEPS - 1);
    game.point_at([260.0, 100.0]);
    game.step(1);
    assert!(world(&game).paddle.x > 300.0);

    let mut loaded = start(&storage, &[]);
    loaded.click("title-continue");
    loaded.step(30);
    assert!((world(&loaded).paddle.x - 260.0).abs() < 0.01);
}

#[test]
fn steps_that_are_taken_again_give_the_same_world() {
    let storage = Storage::in_memory();
    let mut game = in_play(&storage);
    game.state_mut().world = World::at_level(1, 0);
    let before = world(&game).clone();
    let mut steps = Vec::new();
    for _ in 0..600 {
        play_well(&mut game);
        steps.push(game.context().step.clone());
    }
    assert!(world(&game).score > 0 && storage.saves(1).list().len() == 1);

    // The rules get no context, so these steps cannot play or save anything.
    for mut again in [before.clone(), before] {
        let events: Vec<Event> = steps.iter().flat_map(|step| again.step(step)).collect();
        assert!(events.contains(&Event::Checkpoint));
        assert_eq!(&again, world(&game));
    }
}

#[test]
fn a_checkpoint_of_the_first_version_still_opens() {
    let save = include_bytes!("../fixtures/checkpoint-1.save");
    let files = Snapshot::default().file("saves/auto-1-af64724c8602eb6e.save", *save);
    let mut game = start(&Storage::from_snapshot(files), &[]);
    game.click("title-continue");
    let World { level, score, lives, wall, .. } = world(&game);
    assert_eq!((*level, *score, *lives, wall.remaining()), (1, 4365, 3, 67));
}

#[test]
fn the_menus_can_be_heard() {
    let after_moving_the_focus = |is_spoken| {
        let silent = bricks::game().title_music(|_| ());
        let mut game = Headless::new(silent);
        if is_spoken {
            game.press(Button::F9);
        }
        game.step(180);
        game.press(Button::Down);
        game.step(15);
        game.listen(20).samples().iter().any(|sample| sample.abs() > 0.02)
    };
    assert_eq!([false, true].map(after_moving_the_focus), [false, true]);
}

#[test]
fn keys_pad_and_mouse_all_move_the_paddle_and_the_last_used_wins() {
    let mut game = in_play(&Storage::in_memory());
    game.point_at([300.0, 100.0]);
    game.step(10);
    assert!((world(&game).paddle.x - 300.0).abs() < 0.01);
    for (button, way) in [(Button::Right, 1.0), (Button::PadRight, 1.0), (Button::A, -1.0)] {
        let before = world(&game).paddle.x;
        game.set_held(button, true);
        game.step(10);
        game.set_held(button, false);
        game.step(30);
        assert!((world(&game).paddle.x - before) * way > 50.0, "{button:?}");
    }
}

#[test]
fn the_panels_and_the_banner_speak_the_players_language() {
    let mut game = start(&Storage::in_memory(), &["--lang", "de"]);
    game.click("title-play");
    let texts = game.texts();
    for expected in ["PUNKTE", "LEBEN", "Morgenrot", "Leertaste: Aufschlag"] {
        assert!(texts.contains(&expected.into()), "{expected} in {texts:?}");
    }
}

#[test]
fn the_demo_is_heard_and_does_not_clip() {
    let sound = start(&Storage::in_memory(), &["--demo"]).listen(1200);
    let peak = sound.samples().iter().fold(0.0, |peak, sample| sample.abs().at_least(peak));
    assert!((0.2..0.95).contains(&peak), "{peak}");
}

#[test]
fn after_random_input_the_paddle_is_in_the_field_and_the_panel_shows_the_level() {
    let mut game = in_play(&Storage::in_memory());
    let mut random = Random::new(1);
    let mut positions = Vec::new();
    for _ in 0..3000 {
        game.act_at_random(&mut random);
        let Some(Bricks { world, .. }) = game.scene() else { continue };
        let paddle = world.paddle.rect();
        assert!(paddle.x > FIELD.x - 0.01 && paddle.right() < FIELD.right() + 0.01, "{paddle:?}");
        positions.push(paddle.x);
        if world.level_steps.is_multiple_of(100) && game.ids().is_empty() {
            let name = Text::new(format!("level-{}", world.level + 1));
            let name = game.context().texts.get(name);
            assert!(game.texts().contains(&name), "{name} is not shown");
        }
    }
    let leftmost = positions.iter().copied().fold(f32::INFINITY, f32::at_most);
    let rightmost = positions.iter().copied().fold(0.0, f32::at_least);
    assert!(rightmost - leftmost > FIELD.width / 2.0, "the input hardly reached the game");
}

#[test]
fn the_translations_are_whole() {
    assert_eq!(bricks::game().check_texts(), []);
}

#[test]
fn the_demo_does_not_flash() {
    // Long enough for the chains of bombs in the second level.
    assert_eq!(bricks::game().check_flashes(65), Ok(()));
}
